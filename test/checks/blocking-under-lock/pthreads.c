// C, with POSIX and C11 mutexes.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <semaphore.h>
#include <sys/socket.h>
#include <threads.h>
#include <unistd.h>

struct table {
  pthread_mutex_t lock;
  pthread_cond_t changed;
  int peers[16];
  int count;
};

#define TABLE_LOCK(t) pthread_mutex_lock(&(t)->lock)
#define TABLE_UNLOCK(t) pthread_mutex_unlock(&(t)->lock)

static int greet(int fd) { return send(fd, "hello", 5, 0); }
// note: 'send' blocks on the network here

int table_add(struct table *t, int fd) {
  int result = -1;
  TABLE_LOCK(t); // note: 'lock' is locked here
  if (t->count == 16)
    goto out;
  t->peers[t->count++] = fd;
  result = greet(fd); // warning: 'greet' can block on the network while 'lock' is held
  // note: copy what the call needs
out:
  TABLE_UNLOCK(t);
  return result;
}

int table_add_then_greet(struct table *t, int fd) {
  TABLE_LOCK(t);
  t->peers[t->count++] = fd;
  TABLE_UNLOCK(t);
  return greet(fd);
}

void table_await_peer(struct table *t) {
  TABLE_LOCK(t);
  while (t->count == 0)
    pthread_cond_wait(&t->changed, &t->lock);
  TABLE_UNLOCK(t);
}

static pthread_rwlock_t config_lock = PTHREAD_RWLOCK_INITIALIZER;
int minimum_peers;

void table_await_quorum(struct table *t) {
  pthread_rwlock_rdlock(&config_lock); // note: 'config_lock' is locked here
  TABLE_LOCK(t);
  while (t->count < minimum_peers)
    pthread_cond_wait(&t->changed, &t->lock);
    // warning: 'pthread_cond_wait' can block on a condition variable while 'config_lock' is held
    // note: the wait releases only its own mutex
  TABLE_UNLOCK(t);
  pthread_rwlock_unlock(&config_lock);
}

void table_reap(struct table *t, pthread_t reader) {
  if (pthread_mutex_trylock(&t->lock) != 0) { // note: 'lock' is locked here
    usleep(100);
    return;
  }
  pthread_join(reader, NULL);
  // warning: 'pthread_join' can block on another thread while 'lock' is held
  // note: move the thread or future to a local, unlock, and then wait
  --t->count;
  TABLE_UNLOCK(t);
}

static mtx_t quota_lock;
static sem_t permits;
int quota;

void quota_take(void) {
  mtx_lock(&quota_lock); // note: 'quota_lock' is locked here
  sem_wait(&permits); // warning: 'sem_wait' can block on another thread while 'quota_lock' is held
  --quota;
  mtx_unlock(&quota_lock);
}

void quota_try_take(void) {
  mtx_lock(&quota_lock);
  if (sem_trywait(&permits) == 0)
    --quota;
  mtx_unlock(&quota_lock);
  thrd_sleep(&(struct timespec){.tv_sec = 1}, NULL);
}
