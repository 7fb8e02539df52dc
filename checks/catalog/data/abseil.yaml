# Abseil.
# Read for names that start with: absl
version: 1
namespaces: [absl]
types:
  - {kind: mutex, names: [absl::Mutex]}
  - {kind: guard, names: [absl::MutexLock, absl::WriterMutexLock, absl::MutexLockMaybe, absl::ReleasableMutexLock]}
  - {kind: shared-guard, names: [absl::ReaderMutexLock]}
  - {kind: synchronized, names: [absl::CondVar, absl::Notification, absl::BlockingCounter, absl::Barrier, absl::once_flag]}
  - {kind: vector, names: [absl::InlinedVector]}
  - {kind: set, names: [absl::flat_hash_set, absl::node_hash_set, absl::btree_set]}
  - {kind: map, names: [absl::flat_hash_map, absl::node_hash_map, absl::btree_map]}
  - {kind: function, names: [absl::AnyInvocable, absl::FunctionRef]}
  - {kind: holder, names: [absl::NoDestructor]}
  - {kind: status, names: [absl::Status, absl::StatusOr]}
  - {kind: scope-guard, names: [absl::Cleanup]}
functions:
  # 'LockWhenWithTimeout' holds the lock whatever it returns.
  - {in: [absl::Mutex], names: [LockWhen*, WriterLockWhen*], does: [locks], blocks: condition}
  - {in: [absl::Mutex], names: [ReaderLockWhen*], does: [locks, shared], blocks: condition}
  - {in: [absl::Mutex], names: [Lock*, WriterLock*], does: [locks]}
  - {in: [absl::Mutex], names: [ReaderLock*], does: [locks, shared]}
  - {in: [absl::Mutex], names: [TryLock, WriterTryLock], does: [locks, tries]}
  - {in: [absl::Mutex], names: [ReaderTryLock], does: [locks, shared, tries]}
  - {in: [absl::Mutex], names: [Unlock, WriterUnlock, ReaderUnlock], does: [unlocks]}
  - {in: [absl::Mutex], names: [Await], blocks: condition, needs-timeout: AwaitWithTimeout}
  - {in: [absl::Mutex], names: [AwaitWith*], blocks: condition}
  - in: [absl::MutexLock, absl::WriterMutexLock, absl::ReaderMutexLock, absl::MutexLockMaybe, absl::ReleasableMutexLock]
    names: [<constructor>]
    does: [locks]
    object: 1
  - {names: [absl::ReleasableMutexLock::Release], does: [unlocks]}
  - {in: [absl::CondVar], names: [Wait], blocks: condition, object: 1, needs-timeout: WaitWithTimeout}
  - {in: [absl::CondVar], names: [WaitWith*], blocks: condition, object: 1}
  # The function runs later, with the mutex held.
  - {names: [absl::Condition::<constructor>]}
  - {names: [absl::Notification::WaitForNotification*, absl::BlockingCounter::Wait, absl::Barrier::Block],
     unless: [{has: ZeroDuration}], blocks: thread}
  - {names: [absl::SleepFor], unless: [{has: ZeroDuration}], blocks: sleep}
  - {names: [absl::call_once], does: [invokes, once, passes-arguments], callable: 2}
  - {names: [absl::bind_front], does: [binds, passes-arguments], callable: 1}
  - {names: [absl::erase_if], does: [removes, destroys, invokes]}
  - {names: [absl::StrAppend], does: [mutates]}
  - {names: [absl::MakeCleanup]}
