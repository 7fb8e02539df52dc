// REQUIRES: libuv
// RUN: catalog-coverage libuv.yaml --source %s -- -w -Wno-int-conversion

#include <uv.h>

void locks(uv_mutex_t *m, uv_rwlock_t *rw, uv_cond_t *c, uv_sem_t *s) {
  uv_mutex_lock(m); uv_mutex_trylock(m); uv_mutex_unlock(m);
  uv_rwlock_wrlock(rw); uv_rwlock_trywrlock(rw); uv_rwlock_wrunlock(rw);
  uv_rwlock_rdlock(rw); uv_rwlock_tryrdlock(rw); uv_rwlock_rdunlock(rw);
  uv_cond_wait(c, m); uv_cond_timedwait(c, m, 1); uv_sem_wait(s); uv_sem_post(s);
}

void work(uv_loop_t *loop, uv_key_t *key, void *p, int fd) {
  uv_once(p, p); uv_thread_create(p, p, p); uv_thread_join(p); uv_queue_work(loop, p, p, p);
  uv_timer_start(p, p, 1, 1); uv_run(loop, UV_RUN_DEFAULT); uv_sleep(1);
  uv_getaddrinfo(loop, p, NULL, p, p, p); uv_fs_fsync(loop, p, fd, NULL); uv_fs_fdatasync(loop, p, fd, NULL);
  uv_key_get(key); uv_key_set(key, p); uv_key_set(key, NULL);
}

void callbacks(long x) {
  uv_getaddrinfo(x, x, x, x, x, x); uv_read_start(x, x, x); uv_udp_recv_start(x, x, x); uv_listen(x, x, x);
  uv_tcp_connect(x, x, x, x); uv_pipe_connect(x, x, x, x); uv_write(x, x, x, x, x); uv_udp_send(x, x, x, x, x, x);
  uv_shutdown(x, x, x); uv_close(x, x); uv_async_init(x, x, x); uv_idle_start(x, x); uv_prepare_start(x, x);
  uv_check_start(x, x); uv_poll_start(x, x, x); uv_signal_start(x, x, x); uv_fs_event_start(x, x, x, x);
  uv_sem_trywait(x); uv_barrier_wait(x); uv_thread_self();
}
