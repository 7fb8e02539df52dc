// A mutex under which every user does input or output is there for that.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <unistd.h>

struct Journal { pthread_mutex_t mutex; int number; };
void writeHead(struct Journal *own, int file) {
  pthread_mutex_lock(&own->mutex);
  fsync(file);
  pthread_mutex_unlock(&own->mutex);
}
void writeTail(struct Journal *own, int file) {
  pthread_mutex_lock(&own->mutex);
  fsync(file);
  pthread_mutex_unlock(&own->mutex);
}

struct Ledger { pthread_mutex_t mutex; int total; };
void commitTotal(struct Ledger *own, int file) {
  pthread_mutex_lock(&own->mutex);
  fsync(file); // warning: 'fsync' can block on the disk
  pthread_mutex_unlock(&own->mutex);
}
void addToTotal(struct Ledger *own) {
  pthread_mutex_lock(&own->mutex);
  ++own->total;
  pthread_mutex_unlock(&own->mutex);
}
