// C: a pool whose queue is a hand-made linked list.
// RUN: %check_thimble %s %t
// RUN: %check_thimble %s %t --variant=uncapped -- -DUNCAPPED

#include <pthread.h>
#include <stdlib.h>

struct job {
  void (*run)(void *);
  void *argument;
  struct job *next;
};
struct pool {
  pthread_mutex_t lock;
  pthread_cond_t ready;
  struct job *first;
  int waiting;
};

static void *worker(void *argument) {
  struct pool *pool = argument;
  for (;;) {
    pthread_mutex_lock(&pool->lock);
    while (!pool->first)
      pthread_cond_wait(&pool->ready, &pool->lock);
    struct job *job = pool->first;
    pool->first = job->next;
    pool->waiting--;
    pthread_mutex_unlock(&pool->lock);
    job->run(job->argument);
    free(job);
  }
}

void pool_start(struct pool *pool, pthread_t *thread) { pthread_create(thread, NULL, worker, pool); }
// note(uncapped): the thread that drains 'first' starts here

int pool_submit(struct pool *pool, void (*run)(void *), void *argument) {
  pthread_mutex_lock(&pool->lock);
#ifndef UNCAPPED
  if (pool->waiting >= 128) {
    pthread_mutex_unlock(&pool->lock);
    return -1;
  }
#endif
  struct job *job = malloc(sizeof *job);
  job->run = run;
  job->argument = argument;
  job->next = pool->first;
  pool->first = job;
  // warning(uncapped): 'pool_submit' adds work to 'first' with no limit on its length
  // note(uncapped): give the queue a capacity
  pool->waiting++;
  pthread_cond_signal(&pool->ready);
  pthread_mutex_unlock(&pool->lock);
  return 0;
}
