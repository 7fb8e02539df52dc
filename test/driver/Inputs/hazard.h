// HAZARD(name) defines a function that sleeps under a lock.
#include <pthread.h>
#include <unistd.h>

extern pthread_mutex_t shared;
#define LOCKED(name, work)                                                     \
  void name(void) {                                                            \
    pthread_mutex_lock(&shared);                                               \
    work;                                                                      \
    pthread_mutex_unlock(&shared);                                             \
  }
#define HAZARD(name) LOCKED(name, sleep(1))
