# SDL 2 and 3. Their mutexes are recursive.
# Read for names that start with: SDL_
version: 1
types:
  - {kind: recursive-mutex, names: [SDL_mutex, SDL_Mutex]}
  - {kind: synchronized, names: [SDL_cond, SDL_Condition, SDL_atomic_t, SDL_AtomicInt]}
  - {kind: semaphore, names: [SDL_semaphore, SDL_Semaphore]}
functions:
  - {names: [SDL_LockMutex, SDL_AtomicLock, SDL_LockSpinlock], does: [locks, zero-on-success]}
  # Success is zero in SDL 2, and true in SDL 3.
  - {names: [SDL_TryLockMutex], when: [{type: SDL_mutex}], does: [locks, tries, zero-on-success]}
  - {names: [SDL_TryLockMutex, SDL_AtomicTryLock, SDL_TryLockSpinlock], does: [locks, tries]}
  - {names: [SDL_UnlockMutex, SDL_AtomicUnlock, SDL_UnlockSpinlock], does: [unlocks]}
  - {names: [SDL_CondWait, SDL_WaitCondition], blocks: condition, object: 2, needs-timeout: SDL_CondWaitTimeout}
  - {names: [SDL_CondWaitTimeout, SDL_WaitConditionTimeout], blocks: condition, object: 2}
  - {names: [SDL_SemWait, SDL_WaitSemaphore], does: [takes-permit, zero-on-success], blocks: thread}
  - {names: [SDL_SemPost, SDL_SignalSemaphore], does: [gives-permit]}
  - {names: [SDL_Delay], unless: [{zero: true}], blocks: sleep}
  - {names: [SDL_CreateThread, SDL_CreateThreadWithStackSize, SDL_CreateThreadRuntime], does: [starts-thread], callable: 1, errors: terminate}
  - {names: [SDL_WaitThread], does: [joins], blocks: thread}
  - {names: [SDL_DetachThread], does: [detaches]}
  - {names: [SDL_ThreadID, SDL_GetCurrentThreadID], does: [identifies-thread]}
  - {names: [SDL_WaitEvent], does: [polls], blocks: thread}
  - {names: [SDL_Log, SDL_LogError, SDL_LogWarn, SDL_LogInfo, SDL_LogDebug], does: [logs]}
