// C: a thread for each client, and pools on a linked list and on a ring.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/socket.h>

static sem_t permits;
static void *session(void *client) { return client; }
static void *session_with_permit(void *client) {
  sem_post(&permits);
  return client;
}

void serve(int listener) {
  for (;;) { // note: this loop iterates once for each input
    pthread_t thread;
    long client = accept(listener, NULL, NULL);
    pthread_create(&thread, NULL, session, (void *)client);
    // warning: 'serve' starts a new thread for each task
    // note: run the tasks on a fixed number of threads
    pthread_detach(thread);
  }
}

void serve_with_permits(int listener) {
  for (;;) {
    pthread_t thread;
    sem_wait(&permits);
    long client = accept(listener, NULL, NULL);
    pthread_create(&thread, NULL, session_with_permit, (void *)client);
    pthread_detach(thread);
  }
}

struct ring {
  pthread_mutex_t lock;
  pthread_cond_t changed;
  void (*slots[32])(void);
  unsigned head, tail;
};

static void *ring_worker(void *argument) {
  struct ring *ring = argument;
  for (;;) {
    pthread_mutex_lock(&ring->lock);
    while (ring->head == ring->tail)
      pthread_cond_wait(&ring->changed, &ring->lock);
    void (*run)(void) = ring->slots[ring->head++ % 32];
    pthread_mutex_unlock(&ring->lock);
    run();
  }
}

void ring_start(struct ring *ring, pthread_t *threads, int count) {
  for (int i = 0; i < count; i++)
    pthread_create(&threads[i], NULL, ring_worker, ring);
}

int ring_submit(struct ring *ring, void (*run)(void)) {
  pthread_mutex_lock(&ring->lock);
  int has_capacity = ring->tail - ring->head < 32;
  if (has_capacity)
    ring->slots[ring->tail++ % 32] = run;
  pthread_cond_signal(&ring->changed);
  pthread_mutex_unlock(&ring->lock);
  return has_capacity;
}
