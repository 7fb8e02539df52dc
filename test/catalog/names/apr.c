// REQUIRES: apr
// RUN: catalog-coverage apr.yaml --source %s \
// RUN:   -- -w -Wno-int-conversion -isystem /usr/include/apr-1.0

#include <apr_global_mutex.h>
#include <apr_poll.h>
#include <apr_queue.h>
#include <apr_reslist.h>
#include <apr_thread_cond.h>
#include <apr_thread_pool.h>
#include <apr_thread_rwlock.h>

void calls(long x) {
  apr_thread_mutex_lock(x); apr_thread_rwlock_wrlock(x); apr_proc_mutex_lock(x); apr_global_mutex_lock(x);
  apr_thread_rwlock_rdlock(x); apr_thread_mutex_trylock(x); apr_thread_mutex_timedlock(x, x);
  apr_thread_rwlock_trywrlock(x); apr_proc_mutex_trylock(x); apr_global_mutex_trylock(x);
  apr_thread_rwlock_tryrdlock(x); apr_thread_mutex_unlock(x); apr_thread_rwlock_unlock(x);
  apr_proc_mutex_unlock(x); apr_global_mutex_unlock(x); apr_thread_cond_wait(x, x);
  apr_thread_cond_timedwait(x, x, x); apr_queue_pop(x, x); apr_queue_push(x, x); apr_sleep(x);
  apr_thread_create(x, x, x, x, x); apr_thread_join(x, x); apr_thread_pool_push(x, x, x, x, x); apr_proc_wait(x, x, x, x);
  apr_reslist_acquire(x, x); apr_socket_recv(x, x, x); apr_socket_accept(x, x, x); apr_socket_connect(x, x);
  apr_socket_send(x, x, x); apr_pollset_poll(x, x, x, x); apr_sockaddr_info_get(x, x, x, x, x, x); apr_file_sync(x);
  apr_file_datasync(x);
}

void types(apr_thread_mutex_t *a, apr_thread_rwlock_t *b, apr_proc_mutex_t *c, apr_global_mutex_t *d,
           apr_thread_cond_t *e, apr_queue_t *f, apr_thread_pool_t *g) {}
void make_non_blocking(apr_socket_t *socket) { apr_socket_timeout_set(socket, 0); }
