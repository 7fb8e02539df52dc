# The Windows API.
# Read for names that start with: _RTL_ Acquire Release Enter Leave Try Sleep WaitFor CreateThread _beginthreadex QueueUser GetCurrentThread Tls Flush
version: 1
types:
  - {kind: recursive-mutex, names: [_RTL_CRITICAL_SECTION]}
  - {kind: mutex, names: [_RTL_SRWLOCK]}
  - {kind: synchronized, names: [_RTL_CONDITION_VARIABLE]}
functions:
  - {names: [EnterCriticalSection, AcquireSRWLockExclusive], does: [locks]}
  - {names: [AcquireSRWLockShared], does: [locks, shared]}
  - {names: [TryEnterCriticalSection, TryAcquireSRWLockExclusive], does: [locks, tries]}
  - {names: [TryAcquireSRWLockShared], does: [locks, shared, tries]}
  - {names: [LeaveCriticalSection, ReleaseSRWLockExclusive, ReleaseSRWLockShared], does: [unlocks]}
  - {names: [SleepConditionVariableCS, SleepConditionVariableSRW], blocks: condition, object: 2}
  - {names: [Sleep, SleepEx], unless: [{argument: 1, zero: true}], blocks: sleep}
  - {names: [WaitForSingleObject], unless: [{argument: 2, zero: true}], blocks: thread}
  - {names: [WaitForMultipleObjects], unless: [{argument: 4, zero: true}], blocks: thread}
  - {names: [CreateThread, _beginthreadex], does: [starts-thread, passes-arguments], callable: 3, errors: terminate}
  - {names: [QueueUserWorkItem], does: [submits, unbounded, passes-arguments], callable: 1, errors: terminate}
  - {names: [TrySubmitThreadpoolCallback], does: [submits, unbounded], callable: 1, errors: terminate}
  - {names: [GetCurrentThreadId], does: [identifies-thread]}
  - {names: [TlsGetValue], does: [gets-context]}
  - {names: [TlsSetValue], when: [{argument: 2, zero: true}], does: [clears-context]}
  - {names: [TlsSetValue], does: [sets-context]}
  - {names: [FlushFileBuffers], blocks: file}
