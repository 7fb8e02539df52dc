# libuv. On POSIX its mutex and condition types are those of pthreads.
# Read for names that start with: uv_
version: 1
functions:
  - {names: [uv_mutex_lock, uv_rwlock_wrlock], does: [locks]}
  - {names: [uv_rwlock_rdlock], does: [locks, shared]}
  - {names: [uv_mutex_trylock, uv_rwlock_trywrlock], does: [locks, tries, zero-on-success]}
  - {names: [uv_rwlock_tryrdlock], does: [locks, shared, tries, zero-on-success]}
  - {names: [uv_mutex_unlock, uv_rwlock_wrunlock, uv_rwlock_rdunlock], does: [unlocks]}
  - {names: [uv_cond_wait], blocks: condition, object: 2, needs-timeout: uv_cond_timedwait}
  - {names: [uv_cond_timedwait], blocks: condition, object: 2}
  - {names: [uv_sem_wait], does: [takes-permit], blocks: thread}
  - {names: [uv_sem_post], does: [gives-permit]}
  - {names: [uv_once], does: [invokes, once], callable: 2}
  - {names: [uv_thread_create], does: [starts-thread, passes-arguments], callable: 2, errors: terminate}
  - {names: [uv_thread_join], does: [joins], blocks: thread}
  - {names: [uv_queue_work], does: [submits, unbounded], callable: 3, errors: terminate}
  - {names: [uv_timer_start], does: [handles-timer], callable: 2}
  - {names: [uv_run], unless: [{has: UV_RUN_NOWAIT}], does: [polls], blocks: thread}
  - {names: [uv_sleep], blocks: sleep}
  # With no callback, a request runs in the caller.
  - {names: [uv_getaddrinfo], when: [{argument: 3, zero: true}], blocks: dns}
  - {names: [uv_fs_fsync, uv_fs_fdatasync], when: [{argument: 4, zero: true}], blocks: file}
  - {names: [uv_key_get], does: [gets-context]}
  - {names: [uv_key_set], when: [{argument: 2, zero: true}], does: [clears-context]}
  - {names: [uv_key_set], does: [sets-context]}
  - {names: [uv_read_start, uv_udp_recv_start], does: [handles-event, receives], callable: 3}
  - names: [uv_listen, uv_tcp_connect, uv_pipe_connect, uv_write, uv_udp_send, uv_shutdown, uv_close, uv_getaddrinfo, uv_async_init,
            uv_idle_start, uv_prepare_start, uv_check_start, uv_poll_start, uv_signal_start, uv_fs_event_start]
    does: [handles-event]
  - {names: [uv_sem_trywait], does: [takes-permit, tries, zero-on-success]}
  - {names: [uv_barrier_wait], blocks: thread}
  - {names: [uv_thread_self], does: [identifies-thread]}
