// RUN: %check_thimble %s %t %core_checks -- -I %root/tools/include
// RUN: gcc -fsyntax-only -std=c99 -pedantic -Wall -Werror -I %root/tools/include %s
// RUN: gcc -E -P -I %root/tools/include %s | not grep thimble::

#include <pthread.h>
#include <thimble/annotations.h>

pthread_mutex_t mutex;

THIMBLE_BLOCKING void fetch(void);
void compute(void);

void work(void) {
  pthread_mutex_lock(&mutex);
  compute();
  fetch(); // warning: 'fetch' can block
  pthread_mutex_unlock(&mutex);
}
