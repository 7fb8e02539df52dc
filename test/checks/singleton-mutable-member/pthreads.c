// C globals that threads reach.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <stdatomic.h>

struct stats {
  pthread_mutex_t lock;
  long requests;
  long errors; // warning: member 'errors' of shared 'stats' is modified without synchronisation
  // note: make it atomic
  atomic_long bytes;
  int verbose;
};

static struct stats stats = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void count_request(struct stats *s) { s->requests++; }

static void *worker(void *argument) {
  pthread_mutex_lock(&stats.lock);
  count_request(&stats);
  pthread_mutex_unlock(&stats.lock);
  atomic_fetch_add(&stats.bytes, 512);
  if (stats.verbose)
    stats.errors++; // note: 'worker' modifies it here with no lock held
  return argument;
}

int main(int argc, char **argv) {
  pthread_t workers[4];
  stats.verbose = argc > 1;
  for (int i = 0; i < 4; i++)
    pthread_create(&workers[i], NULL, worker, NULL);
    // note: 'worker' is started on a new thread here
  for (int i = 0; i < 4; i++)
    pthread_join(workers[i], NULL);
  return stats.requests != 4;
}
