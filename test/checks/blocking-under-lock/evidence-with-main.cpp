// In a whole program, a wait matters only if another thread wants the mutex.
// RUN: %check_thimble %s %t

#include <mutex>
#include <thread>
#include <unistd.h>

namespace one_thread_takes_it {
std::mutex mutex;
void count() { std::lock_guard lock(mutex); }
void work() {
  count();
  std::lock_guard lock(mutex);
  sleep(1);
}
} // namespace one_thread_takes_it

namespace main_takes_it_too {
std::mutex mutex;
void count() { std::lock_guard lock(mutex); }
void work() {
  std::lock_guard lock(mutex);
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
}
} // namespace main_takes_it_too

namespace rivals_only_start_and_stop {
std::mutex mutex;
void init() { std::lock_guard lock(mutex); }
void stop() { std::lock_guard lock(mutex); }
void work() {
  std::lock_guard lock(mutex);
  sleep(1);
}
} // namespace rivals_only_start_and_stop

namespace classes_never_made {
struct Sink {
  virtual void put() = 0;
  virtual void flush() = 0;
};
struct Made : Sink {
  void put() override {}
  void flush() override { sleep(1); }
};
struct Unmade : Sink {
  void put() override { sleep(1); }
  void flush() override {}
};
std::mutex mutex;
void work(Sink *sink) {
  std::lock_guard lock(mutex);
  sink->put();
  sink->flush(); // warning: 'Sink::flush' can sleep while 'mutex' is held
}
void count() { std::lock_guard lock(mutex); }
} // namespace classes_never_made

int main() {
  std::thread(classes_never_made::work, new classes_never_made::Made).detach();
  classes_never_made::count();
  std::thread first(one_thread_takes_it::work);
  std::thread second(main_takes_it_too::work);
  std::thread third(rivals_only_start_and_stop::work);
  main_takes_it_too::count();
  rivals_only_start_and_stop::init();
  rivals_only_start_and_stop::stop();

  main_takes_it_too::mutex.lock();
  first.join(); // warning: 'join' can block
  main_takes_it_too::mutex.unlock();
  // This one is kept until the end.
  main_takes_it_too::mutex.lock();
  second.join();
  third.join();
}
