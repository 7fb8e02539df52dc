// C: thread-specific keys, judged key by key, and _Thread_local.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <stdlib.h>

void record(const void *value);

static pthread_key_t user_key, buffer_key;
static _Thread_local const char *request_id;

static void *scratch(void) {
  void *buffer = pthread_getspecific(buffer_key);
  if (!buffer) {
    buffer = malloc(512);
    pthread_setspecific(buffer_key, buffer);
  }
  return buffer;
}

static void *audit(void *unused) {
  record(scratch());
  record(pthread_getspecific(user_key)); // note: 'audit' reads the other thread's 'user_key' here
  return NULL;
}

static void *audit_as(void *user) {
  pthread_setspecific(user_key, user);
  return audit(NULL);
}

static void *trace(void *unused) {
  record(request_id); // note: 'trace' reads the other thread's 'request_id' here
  return NULL;
}

static void *compress(void *unused) { return scratch(); }

void handle(void *user, const char *id, pthread_t *threads) {
  pthread_setspecific(user_key, user); // note: 'user_key' is set here
  request_id = id; // note: 'request_id' is set here
  record(scratch());
  pthread_create(&threads[0], NULL, audit, NULL); // warning: the task reads thread-local 'user_key'
  // note: copy the value at the submission
  pthread_create(&threads[1], NULL, audit_as, user);
  pthread_create(&threads[2], NULL, trace, NULL);
  // warning: the task reads thread-local 'request_id'
  pthread_create(&threads[3], NULL, compress, NULL);
}
