// RUN: %check_thimble %s %t %core_checks -- -I %root/tools/include
// RUN: %check_thimble %s %t %core_checks --variant=plain -- -I %root/tools/include -DPLAIN
// RUN: g++ -fsyntax-only -Wall -Wextra -Werror -I %root/tools/include %s

#include <thimble/annotations.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef PLAIN
#undef THIMBLE_ANNOTATE
#define THIMBLE_ANNOTATE(name)
#endif

pthread_mutex_t mutex;
THIMBLE_BLOCKS_ON_PURPOSE pthread_mutex_t pacing;

THIMBLE_NON_BLOCKING void brief() { usleep(1); }

void waits() {
  pthread_mutex_lock(&mutex);
  brief(); // warning(plain): sleep
  pthread_mutex_unlock(&mutex);
  pthread_mutex_lock(&pacing);
  sleep(1); // warning(plain): 'pacing' is held
  pthread_mutex_unlock(&pacing);
}

struct Totals {
  static Totals &instance() { static Totals one; return one; }
  void add() { ++approximate; }
  THIMBLE_STARTUP_ONLY void enrol() { ++modules; }
  THIMBLE_THREAD_SAFE int approximate; // warning(plain): 'approximate'
  int modules; // warning(plain): 'modules'
};

struct THIMBLE_CONFINED Screen {
  static Screen &instance() { static Screen one; return one; }
  void draw() { ++frames; }
  int frames; // warning(plain): 'frames'
};

void *session(void *) { return nullptr; }
THIMBLE_BOUNDED void serve(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    pthread_t thread;
    pthread_create(&thread, nullptr, session, nullptr); // warning(plain): a new thread
    pthread_detach(thread);
  }
}
