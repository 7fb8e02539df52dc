// REQUIRES: brpc
// RUN: catalog-coverage brpc.yaml --source %s -- -w -std=c++17

#include <bthread/bthread.h>
#include <bthread/condition_variable.h>
#include <bthread/countdown_event.h>
#include <bthread/rwlock.h>
#include <bthread/unstable.h>
#include <butil/synchronization/lock.h>

void types(bthread::RWLock &, butil::Mutex &, butil::AutoLock &) {}

void calls(bthread_mutex_t *m, bthread_rwlock_t *rw, bthread_cond_t *c, bthread::ConditionVariable &ready,
           std::unique_lock<bthread::Mutex> &held, bthread::CountdownEvent &done, timespec *t, bthread_t id) {
  bthread_mutex_lock(m); bthread_mutex_trylock(m); bthread_mutex_timedlock(m, t); bthread_mutex_unlock(m);
  bthread_rwlock_wrlock(rw); bthread_rwlock_rdlock(rw); bthread_rwlock_trywrlock(rw); bthread_rwlock_unlock(rw);
  bthread_usleep(1); bthread_yield(); bthread_cond_wait(c, m); bthread_cond_timedwait(c, m, t);
  ready.wait(held); done.timed_wait(*t); bthread_join(id, {}); bthread_self();
  bthread_start_background(&id, {}, {}, {}); bthread_start_urgent(&id, {}, {}, {}); bthread_timer_add({}, *t, {}, {});
}
