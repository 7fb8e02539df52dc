// C: the number of calls to a thread start does not remove the finding, and a
// loop that waits for a response is not driven by input.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <sys/socket.h>

static void *run_session(void *argument) { return argument; }

static void call0(void) {
  pthread_t thread;
  pthread_create(&thread, 0, run_session, 0); // warning: 'call0' starts a new thread for each task
}
#define FORWARD(caller, callee) static void caller(void) { callee(); }
FORWARD(call1, call0) FORWARD(call2, call1) FORWARD(call3, call2) FORWARD(call4, call3) FORWARD(call5, call4) FORWARD(call6, call5)
FORWARD(call7, call6) FORWARD(call8, call7) FORWARD(call9, call8) FORWARD(call10, call9) FORWARD(call11, call10) FORWARD(call12, call11)

void serve(int listener) {
  while (accept(listener, 0, 0) >= 0)
    call12();
}

static int query_status(int server) {
  char status;
  send(server, "?", 1, 0);
  recv(server, &status, 1, 0);
  return status;
}

void run_client(int server) {
  for (pthread_t thread; query_status(server);)
    pthread_create(&thread, 0, run_session, 0);
}
