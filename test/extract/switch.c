// RUN: %check_thimble %s %t --checks=thimble-blocking-under-lock,thimble-unreleased-lock
//
// The cases of a switch are conditions.

#include <pthread.h>
#include <unistd.h>

pthread_mutex_t mutex;
enum mode { POLL, WAIT, RETRY, FIRST = 10, LAST = 19 };

static void apply(int mode) {
  switch (mode) {
  case POLL:
    break;
  case WAIT:
  case RETRY + 1:
    sleep(1);
    break;
  default:
    break;
  }
}

void serve(void) {
  pthread_mutex_lock(&mutex);
  apply(POLL);
  apply(LAST);
  apply(WAIT); // warning: 'apply'
  pthread_mutex_unlock(&mutex);
}

void fall_through(enum mode mode) {
  pthread_mutex_lock(&mutex);
  switch (mode) {
  case FIRST ... LAST:
    pthread_mutex_unlock(&mutex);
    sleep(1);
    return;
  case POLL:
  case WAIT:
  case RETRY:
    sleep(1); // warning: 'sleep'
  }
  pthread_mutex_unlock(&mutex);
}
