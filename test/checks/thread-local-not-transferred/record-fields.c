// The fields of a record that is allocated on first use, behind a key or a thread-local pointer.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <stdlib.h>

void record(long value);
static pthread_key_t table_key;

struct State {
  long tenant;
  long call_count;
};
static void **get_table(void) {
  void **table = pthread_getspecific(table_key);
  if (!table) {
    table = calloc(8, sizeof *table);
    pthread_setspecific(table_key, table);
  }
  return table;
}
static struct State *get_state(void) {
  struct State *state = get_table()[2];
  if (!state)
    get_table()[2] = state = calloc(1, sizeof *state);
  return state;
}
static void set_tenant(long tenant) { get_state()->tenant = tenant; }
static void record_tenant(struct State *state) {
  record(state->tenant); // note: 'record_tenant' reads the other thread's 'tenant' here
}

static void *read_tenant(void *unused) {
  record_tenant(get_state());
  return NULL;
}
static void *set_and_read_tenant(void *tenant) {
  set_tenant((long)tenant);
  return read_tenant(NULL);
}
static void *count_calls(void *unused) {
  record(++get_state()->call_count);
  return NULL;
}
static void *read_passed_state(void *state) {
  record(((struct State *)state)->tenant);
  return NULL;
}

void handle_request(long tenant, pthread_t *threads) {
  set_tenant(tenant); // note: 'tenant' is set here
  pthread_create(&threads[0], NULL, read_tenant, NULL); // warning: the task reads thread-local 'tenant'
  pthread_create(&threads[1], NULL, set_and_read_tenant, (void *)tenant);
  pthread_create(&threads[2], NULL, count_calls, NULL);
  pthread_create(&threads[3], NULL, read_passed_state, get_state());
}

struct Options {
  long locale;
};
static _Thread_local struct Options *options;
static struct Options *get_options(void) {
  if (!options)
    options = calloc(1, sizeof *options);
  return options;
}
static void *read_locale(void *unused) {
  record(get_options()->locale);
  return NULL;
}
void translate(long locale, pthread_t *thread) {
  get_options()->locale = locale;
  pthread_create(thread, NULL, read_locale, NULL); // warning: the task reads thread-local 'locale'
}
