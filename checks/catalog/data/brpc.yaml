# brpc's bthread and butil. A bthread is a fiber that can resume on another thread.
# Read for names that start with: bthread butil::
version: 1
namespaces: [bthread, butil]
types:
  - {kind: async-mutex, names: [bthread_mutex_t, bthread::Mutex, bthread_rwlock_t, bthread::RWLock]}
  - {kind: mutex, names: [butil::Mutex]}
  - {kind: guard, names: [butil::AutoLock]}
  - {kind: synchronized, names: [bthread_cond_t, bthread::ConditionVariable, bthread::CountdownEvent]}
functions:
  - {names: [bthread_mutex_lock, bthread_rwlock_wrlock], does: [locks, zero-on-success]}
  - {names: [bthread_rwlock_rdlock], does: [locks, shared, zero-on-success]}
  - {names: [bthread_mutex_trylock, bthread_mutex_timedlock, bthread_rwlock_trywrlock], does: [locks, tries, zero-on-success]}
  - {names: [bthread_mutex_unlock, bthread_rwlock_unlock], does: [unlocks]}
  - {names: [bthread_usleep, bthread_yield, bthread_cond_wait, bthread_cond_timedwait], does: [switches-fiber]}
  - {in: [bthread::ConditionVariable, bthread::CountdownEvent], names: [wait*, timed_wait], does: [switches-fiber]}
  - {names: [bthread_join], does: [joins, switches-fiber]}
  - {names: [bthread_start_background, bthread_start_urgent], does: [submits, passes-arguments], callable: 3, errors: terminate}
  - {names: [bthread_timer_add], does: [handles-timer, passes-arguments], callable: 3}
  - {names: [bthread_self], does: [identifies-thread]}
