// A semaphore's permit that is not released.
// RUN: %check_thimble %s %t

#include <semaphore.h>
#include <semaphore>
#include <stdexcept>
#include <thread>

bool failed();

namespace returns {
std::counting_semaphore<8> slots(8);
bool download() {
  slots.acquire(); // warning: a permit of 'slots' is not released on a path through 'download'
  if (failed())
    return false;
  slots.release();
  return true;
}
bool sheds() {
  if (!slots.try_acquire())
    return false;
  failed();
  slots.release();
  return true;
}
} // namespace returns

namespace released_by_a_task {
std::counting_semaphore<8> slots(8);
void check() {
  if (failed())
    throw std::runtime_error("bad job");
}
void start() {
  check();
  slots.acquire();
  std::thread([] { slots.release(); }).detach();
}
void startTooEarly() {
  slots.acquire(); // warning: when an exception leaves
  check();
  std::thread([] { slots.release(); }).detach();
}
} // namespace released_by_a_task

namespace signals {
sem_t items, room;
void consume() {
  sem_wait(&items);
  if (failed())
    return;
  sem_post(&room);
}
} // namespace signals

namespace posix {
sem_t slots;
int call() {
  if (sem_wait(&slots) == -1) // warning: a permit of 'slots'
    return -1;
  if (failed())
    return -2; // note: 'call' returns here
  sem_post(&slots);
  return 0;
}
} // namespace posix

namespace acquire_and_release_methods {
struct Pool {
  int *take() {
    free.acquire();
    if (failed()) {
      free.release();
      return nullptr;
    }
    return &item;
  }
  void put(int *) { free.release(); }
  std::counting_semaphore<8> free{8};
  int item;
};
} // namespace acquire_and_release_methods
