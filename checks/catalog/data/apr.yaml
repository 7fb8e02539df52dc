# The Apache Portable Runtime.
# Read for names that start with: apr_
version: 1
types:
  - {kind: mutex, names: [apr_thread_mutex_t, apr_thread_rwlock_t, apr_proc_mutex_t, apr_global_mutex_t]}
  - {kind: synchronized, names: [apr_thread_cond_t, apr_queue_t]}
  - {kind: pool, names: [apr_thread_pool]}
functions:
  - {names: [apr_thread_mutex_lock, apr_thread_rwlock_wrlock, apr_proc_mutex_lock, apr_global_mutex_lock], does: [locks, zero-on-success]}
  - {names: [apr_thread_rwlock_rdlock], does: [locks, shared, zero-on-success]}
  - names: [apr_thread_mutex_trylock, apr_thread_mutex_timedlock, apr_thread_rwlock_trywrlock, apr_proc_mutex_trylock, apr_global_mutex_trylock]
    does: [locks, tries, zero-on-success]
  - {names: [apr_thread_rwlock_tryrdlock], does: [locks, shared, tries, zero-on-success]}
  - {names: [apr_thread_mutex_unlock, apr_thread_rwlock_unlock, apr_proc_mutex_unlock, apr_global_mutex_unlock], does: [unlocks]}
  - {names: [apr_thread_cond_wait, apr_thread_cond_timedwait], blocks: condition, object: 2}
  - {names: [apr_queue_pop, apr_queue_push], blocks: thread}
  - {names: [apr_sleep], unless: [{zero: true}], blocks: sleep}
  - {names: [apr_thread_create], does: [starts-thread], callable: 3, errors: terminate}
  - {names: [apr_thread_join], does: [joins], blocks: thread, object: 2}
  - {names: [apr_thread_pool_push], does: [submits, unbounded], callable: 2, errors: terminate}
  - {names: [apr_proc_wait], unless: [{has: APR_NOWAIT}], blocks: process}
  - {names: [apr_reslist_acquire], blocks: pool}
  - {names: [apr_socket_timeout_set], when: [{argument: 2, zero: true}], does: [makes-non-blocking]}
  - {names: [apr_socket_recv], does: [receives], blocks: network}
  - {names: [apr_socket_accept], does: [receives], blocks: network, object: 2}
  - {names: [apr_socket_connect, apr_socket_send], blocks: network}
  - {names: [apr_pollset_poll], unless: [{argument: 2, zero: true}], does: [polls], blocks: network}
  - {names: [apr_sockaddr_info_get], unless: [{argument: 2, zero: true}], blocks: dns}
  - {names: [apr_file_sync, apr_file_datasync], blocks: file}
