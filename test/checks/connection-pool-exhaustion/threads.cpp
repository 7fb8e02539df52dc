// A thread for each input that waits for a connection.
// RUN: %check_thimble %s %t -- -I%S/Inputs

#include "pool.h"

Pool<Client> pool;
sem_t workers;
timespec deadline;
pthread_t thread;

void *handle(void *) {
  Lease lease(pool);
  lease.client->query();
  return nullptr;
}
void serve(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    pthread_create(&thread, nullptr, handle, nullptr); // warning: a thread is started for each input, and each waits for a connection from 'Pool'
}

void startFixedWorkers() {
  for (int i = 0; i < 4; ++i)
    pthread_create(&thread, nullptr, handle, nullptr);
}

void *handleAndSignal(void *) {
  handle(nullptr);
  sem_post(&workers);
  return nullptr;
}
void serveWithSemaphore(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    sem_wait(&workers);
    pthread_create(&thread, nullptr, handleAndSignal, nullptr);
  }
}

void *handleWithTimeout(void *) {
  if (Client *client = pool.acquireBefore(deadline))
    pool.release(client);
  return nullptr;
}
void serveWithTimeout(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    pthread_create(&thread, nullptr, handleWithTimeout, nullptr);
}
