// C: a pipe of pointers is a queue, and a pipe of wake-up bytes is not.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct connection {
  int descriptor;
};
static int connections[2], wake_ups[2];

static void *serve_connections(void *argument) {
  for (struct connection *next; read(connections[0], &next, sizeof next) > 0;)
    free(next);
  return argument;
}

static void *count_wake_ups(void *argument) {
  for (char byte; read(wake_ups[0], &byte, 1) > 0;)
    ;
  return argument;
}

void serve(int listener, pthread_t *threads) {
  pipe(connections);
  pipe(wake_ups);
  pthread_create(&threads[0], NULL, serve_connections, NULL); // note: the thread that drains 'connections' starts here
  pthread_create(&threads[1], NULL, count_wake_ups, NULL);
  for (;;) {
    struct connection *next = malloc(sizeof *next);
    next->descriptor = accept(listener, NULL, NULL);
    write(connections[1], &next, sizeof next); // warning: 'serve' adds work to 'connections'
    write(wake_ups[1], "!", 1);
  }
}
