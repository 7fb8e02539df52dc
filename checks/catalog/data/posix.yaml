# POSIX, Linux, and the C library with its C11 threads.
version: 1
types:
  - {kind: mutex, names: [pthread_mutex_t, pthread_rwlock_t, mtx_t]}
  - {kind: semaphore, names: [sem_t]}
  - {kind: synchronized, names: [pthread_cond_t, pthread_barrier_t, cnd_t]}
functions:
  - {names: [pthread_mutex_lock, pthread_rwlock_wrlock, pthread_spin_lock, mtx_lock], does: [locks, zero-on-success]}
  - {names: [pthread_rwlock_rdlock], does: [locks, shared, zero-on-success]}
  - names: [pthread_mutex_trylock, pthread_mutex_timedlock, pthread_mutex_clocklock, pthread_rwlock_trywrlock, pthread_rwlock_timedwrlock,
            pthread_rwlock_clockwrlock, pthread_spin_trylock, mtx_trylock, mtx_timedlock]
    does: [locks, tries, zero-on-success]
  - {names: [pthread_rwlock_tryrdlock, pthread_rwlock_timedrdlock, pthread_rwlock_clockrdlock], does: [locks, shared, tries, zero-on-success]}
  - {names: [pthread_mutex_unlock, pthread_rwlock_unlock, pthread_spin_unlock, mtx_unlock], does: [unlocks]}
  - {names: [pthread_cond_wait], blocks: condition, object: 2, needs-timeout: pthread_cond_timedwait}
  - {names: [cnd_wait], blocks: condition, object: 2, needs-timeout: cnd_timedwait}
  - {names: [pthread_cond_timedwait, pthread_cond_clockwait, cnd_timedwait], blocks: condition, object: 2}
  - {names: [sem_wait], does: [takes-permit, zero-on-success], blocks: thread, needs-timeout: sem_timedwait}
  - {names: [sem_timedwait, sem_clockwait], does: [takes-permit, tries, zero-on-success], blocks: thread}
  - {names: [sem_trywait], does: [takes-permit, tries, zero-on-success]}
  - {names: [sem_post], does: [gives-permit]}
  - {names: [pthread_barrier_wait, pthread_timedjoin_np, pthread_clockjoin_np], blocks: thread}

  - {names: [pthread_create], does: [starts-thread, passes-arguments], callable: 3, errors: terminate}
  - {names: [thrd_create], does: [starts-thread, passes-arguments], callable: 2, errors: terminate}
  - {names: [pthread_join, thrd_join], does: [joins], blocks: thread}
  - {names: [pthread_detach, thrd_detach], does: [detaches]}
  - {names: [pthread_once, call_once], does: [invokes, once], callable: 2}
  - {names: [pthread_self, thrd_current, gettid], does: [identifies-thread]}
  - {names: [syscall], when: [{has: __NR_gettid}], does: [identifies-thread]}
  - {names: [pthread_setname_np], does: [names-thread]}
  - {names: [prctl], when: [{has: PR_SET_NAME}], does: [names-thread]}
  - {names: [pthread_getspecific, tss_get], does: [gets-context]}
  - {names: [pthread_setspecific, tss_set], when: [{argument: 2, zero: true}], does: [clears-context]}
  - {names: [pthread_setspecific, tss_set], does: [sets-context]}
  - {names: [swapcontext], does: [switches-fiber]}
  - {names: [qsort, bsearch], does: [invokes]}

  - {names: [sleep], unless: [{zero: true}], does: [takes-seconds], blocks: sleep}
  - {names: [usleep], unless: [{zero: true}], does: [takes-microseconds], blocks: sleep}
  - {names: [nanosleep, clock_nanosleep, thrd_sleep], blocks: sleep}
  - {names: [waitpid, waitid, wait4], unless: [{has: WNOHANG}], blocks: process}
  - {names: [system, pclose, wait], blocks: process}

  - {names: [socket, accept4], when: [{has: SOCK_NONBLOCK}], does: [uses-socket, makes-non-blocking], object: result}
  - {names: [socket], when: [{has: SOCK_DGRAM}], does: [uses-socket, makes-datagram], object: result}
  - {names: [socket], does: [uses-socket], object: result}
  - {names: [pipe, pipe2], does: [makes-pipe]}
  - {names: [fcntl, fcntl64], when: [{has: O_NONBLOCK}], does: [makes-non-blocking]}
  - {names: [ioctl], when: [{has: FIONBIO}], unless: [{argument: 3, zero: true}], does: [makes-non-blocking]}
  # Linux spells each option with a second macro. A loop can set both.
  - {names: [setsockopt], when: [{has: SO_RCVTIMEO_OLD}, {has: SO_SNDTIMEO_OLD}], does: [uses-socket], sets-timeouts: [SO_RCVTIMEO, SO_SNDTIMEO]}
  - {names: [setsockopt], when: [{has: SO_RCVTIMEO}], does: [uses-socket], sets-timeouts: [SO_RCVTIMEO]}
  - {names: [setsockopt], when: [{has: SO_RCVTIMEO_OLD}], does: [uses-socket], sets-timeouts: [SO_RCVTIMEO]}
  - {names: [setsockopt], when: [{has: SO_SNDTIMEO}], does: [uses-socket], sets-timeouts: [SO_SNDTIMEO]}
  - {names: [setsockopt], when: [{has: SO_SNDTIMEO_OLD}], does: [uses-socket], sets-timeouts: [SO_SNDTIMEO]}
  - {names: [setsockopt, getpeername, shutdown], does: [uses-socket]}
  - {names: [recv, recvfrom, recvmsg, recvmmsg], when: [{has: MSG_DONTWAIT}], does: [uses-socket, receives]}
  - {names: [recvmsg], when: [{has: MSG_ERRQUEUE}], does: [uses-socket]}
  - {names: [recv, recvfrom, recvmsg, recvmmsg], does: [uses-socket, receives], blocks: network, needs-timeout: SO_RCVTIMEO}
  - {names: [accept, accept4], does: [uses-socket, receives], blocks: network}
  - {names: [send, sendmsg, sendmmsg], unless: [{has: MSG_DONTWAIT}], does: [uses-socket, needs-stream], blocks: network}
  # The kernel ends a TCP connect after tcp_syn_retries.
  - {names: [connect], does: [uses-socket, needs-stream], blocks: network}
  - {names: [sendto], when: [{argument: 6, zero: true}], unless: [{has: MSG_DONTWAIT}], does: [uses-socket, needs-stream], blocks: network}
  - {names: [read, readv], does: [receives, needs-socket], blocks: network, needs-timeout: SO_RCVTIMEO}
  - {names: [write, writev, sendfile, sendfile64], does: [needs-socket, needs-stream], blocks: network}
  - {names: [poll], when: [{argument: 3, zero: true}], does: [polls]}
  - {names: [epoll_wait, epoll_pwait], when: [{argument: 4, zero: true}], does: [polls]}
  # A null timeout is none.
  - {names: [select], when: [{argument: 5, zero: true, type: timeval}], does: [polls]}
  - {names: [ppoll, pselect, epoll_pwait2], when: [{zero: true, type: timespec}], does: [polls]}
  - {names: [poll, ppoll, select, pselect, epoll_wait, epoll_pwait, epoll_pwait2], does: [polls], blocks: network}
  - {names: [getnameinfo], unless: [{has: NI_NUMERICHOST}, {argument: 3, zero: true}], blocks: dns}
  - {names: [getaddrinfo], unless: [{argument: 1, zero: true}], blocks: dns}
  - {names: [gethostbyname, gethostbyname_r, gethostbyname2, gethostbyaddr, gethostbyaddr_r], blocks: dns}
  - {names: [fgets, getline], when: [{has: stdin}], does: [receives]}
  - {names: [res_query, res_search, res_nquery, res_nsearch], blocks: dns}
  - {names: [mq_open], when: [{has: O_NONBLOCK}], does: [makes-non-blocking], object: result}
  - {names: [msgrcv], when: [{has: IPC_NOWAIT}], does: [receives]}
  - {names: [mq_receive, mq_timedreceive, msgrcv], does: [receives], blocks: process}
  - {names: [mq_send, mq_timedsend, msgsnd, semop, semtimedop], unless: [{caller-uses: IPC_NOWAIT}], blocks: process}
  - {names: [pause, sigsuspend, sigwait, sigwaitinfo], blocks: process}
  - {names: [sigtimedwait], unless: [{zero: true, type: timespec}], blocks: process}

  - {names: [fsync, fdatasync, sync, syncfs, nftw], blocks: file}
  - {names: [msync], unless: [{has: MS_ASYNC}], blocks: file}
  - {names: [flock], unless: [{has: LOCK_NB}, {has: LOCK_UN}], blocks: process}
  - {names: [lockf], when: [{has: F_LOCK}], blocks: process}
  - {names: [fcntl, fcntl64], when: [{has: F_SETLKW}], blocks: process}
  - {names: [fcntl, fcntl64], when: [{has: F_OFD_SETLKW}], blocks: process}
  - {names: [fcntl, fcntl64], when: [{has: F_SETLKW64}], blocks: process}
  - {names: [open, open64, openat, fopen, fopen64, stat, lstat, unlink, remove, rename, mkdir, rmdir, opendir], blocks: local-file}
  - {names: [fwrite, fread], blocks: local-file, object: 4}
  - {names: [pthread_atfork]}
  - {names: [fflush], blocks: local-file}
  - {names: [printf, fprintf, vprintf, vfprintf, __printf_chk, __fprintf_chk, puts, fputs, perror, syslog, vsyslog], does: [logs]}
  - {names: [memcpy, memmove, strcat, strncat], does: [mutates]}
  - {names: [sprintf, snprintf, vsnprintf], does: [mutates, fails-on-exhaustion]}
  - {names: [malloc, calloc, realloc, aligned_alloc, posix_memalign, strdup, strndup, asprintf, vasprintf], does: [fails-on-exhaustion]}
  - {names: [memcmp, memchr, strlen, strnlen, strcmp, strncmp, strcasecmp, strncasecmp, strchr, strrchr, strstr], does: [pure]}
  - {names: [memset, strcpy, strncpy], does: [assigns]}
