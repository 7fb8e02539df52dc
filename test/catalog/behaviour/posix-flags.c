// RUN: %check_thimble %s %t --checks=thimble-blocking-under-lock
//
// Flags and timeouts decide whether a call waits.

#include <fcntl.h>
#include <mqueue.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/msg.h>
#include <sys/select.h>
#include <sys/socket.h>

pthread_mutex_t mutex;
char buffer[8];
#define LOCKED(call) pthread_mutex_lock(&mutex), ++buffer[0], call, pthread_mutex_unlock(&mutex)

void timeouts(fd_set *set, long seconds) {
  struct timeval zero = {0, 0}, assigned, raised = {0, 0};
  assigned.tv_sec = 0;
  assigned.tv_usec = 0;
  raised.tv_sec = seconds;
  LOCKED(select(1, set, 0, 0, &zero));
  LOCKED(select(1, set, 0, 0, &assigned));
  LOCKED(select(1, set, 0, 0, &raised)); // warning: 'select'
}

void short_timeout(fd_set *set) {
  struct timeval timeout = {0, 500};
  LOCKED(select(1, set, 0, 0, &timeout)); // warning: 'select'
}

void no_timeout(fd_set *set) {
  struct timeval *timeout = 0;
  LOCKED(select(1, set, 0, 0, timeout)); // warning: 'select'
}

void set_and_cleared(int flags) {
  int set = socket(AF_INET, SOCK_STREAM, 0), cleared = socket(AF_INET, SOCK_STREAM, 0);
  fcntl(set, F_SETFL, flags | O_NONBLOCK);
  fcntl(cleared, F_SETFL, flags & ~O_NONBLOCK);
  LOCKED(recv(set, buffer, 8, 0));
  LOCKED(recv(cleared, buffer, 8, 0)); // warning: 'recv'
}

void on_and_off(void) {
  int set = socket(AF_INET, SOCK_STREAM, 0), cleared = socket(AF_INET, SOCK_STREAM, 0), on = 1, off = 0;
  ioctl(set, FIONBIO, &on);
  ioctl(cleared, FIONBIO, &off);
  LOCKED(recv(set, buffer, 8, 0));
  LOCKED(recv(cleared, buffer, 8, 0)); // warning: 'recv'
}

void queues(int id) {
  mqd_t polled = mq_open("/a", O_RDONLY | O_NONBLOCK), awaited = mq_open("/b", O_RDONLY);
  LOCKED(msgrcv(id, buffer, 1, 0, IPC_NOWAIT));
  LOCKED(mq_receive(polled, buffer, 8, 0));
  LOCKED(mq_receive(awaited, buffer, 8, 0)); // warning: 'mq_receive'
}
