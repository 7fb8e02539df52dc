// Paths that take contradictory branches are infeasible.
// RUN: %check_thimble %s %t

#include <pthread.h>

struct Table {
  pthread_mutex_t mutex, rows[8];
  int is_shared;
};
int failed(void);

void same_range(struct Table *table, int count) {
  if (count > 1)
    pthread_mutex_lock(&table->mutex);
  if (count <= 1)
    return;
  pthread_mutex_unlock(&table->mutex);
}
void narrower_range(struct Table *table, int count) {
  if (count > 1)
    pthread_mutex_lock(&table->mutex); // warning: 'mutex' is not unlocked
  if (count > 2)
    pthread_mutex_unlock(&table->mutex);
}

void same_field(struct Table *table) {
  if (table->is_shared)
    pthread_mutex_lock(&table->mutex);
  failed();
  if (table->is_shared)
    pthread_mutex_unlock(&table->mutex);
}
void return_between_tests(struct Table *table) {
  if (table->is_shared)
    pthread_mutex_lock(&table->mutex); // warning: 'mutex' is not unlocked
  if (failed())
    return; // note: 'return_between_tests' returns here
  if (table->is_shared)
    pthread_mutex_unlock(&table->mutex);
}

void stored_result(struct Table *table) {
  int status = 0;
  status = pthread_mutex_trylock(&table->mutex);
  if (failed())
    failed();
  if (status == 0)
    pthread_mutex_unlock(&table->mutex);
}
void overwritten_result(struct Table *table) {
  int status = 0;
  status = pthread_mutex_trylock(&table->mutex); // warning: 'mutex' is not unlocked
  if (status != 0)
    return;
  status = failed();
  if (status == 0)
    pthread_mutex_unlock(&table->mutex);
}

void all_rows(struct Table *table, int count) {
  for (int i = 0; i < count; ++i)
    pthread_mutex_lock(&table->rows[i]);
  for (int i = 0; i < count; ++i)
    pthread_mutex_unlock(&table->rows[i]);
}
void infinite_loop(struct Table *table) {
  for (;;) {
    pthread_mutex_lock(&table->mutex); // warning: 'mutex' is not unlocked
    if (failed())
      continue;
    pthread_mutex_unlock(&table->mutex);
  }
}
