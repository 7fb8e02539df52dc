// RUN: %check_thimble %s %t
// Which threads run an access, and what orders them.
#include <mutex>
#include <thread>
#include <vector>

namespace join_of_another_thread {
std::vector<int> items; // warning: 'items'
void fill() {
  for (;;)
    items.push_back(1);
}
void run() {
  std::thread(fill).detach();
  std::thread other([] {});
  other.join();
  items.clear();
}
} // namespace join_of_another_thread

namespace join_of_the_writer {
std::vector<int> items;
void fill() { items.push_back(1); }
void run() {
  std::thread writer(fill);
  writer.join();
  items.clear();
}
} // namespace join_of_the_writer

namespace callers_hold_different_mutexes {
std::mutex first, second;
std::vector<int> items; // warning: 'items'
void add() { items.push_back(1); }
void run_first() {
  for (;;) {
    std::lock_guard lock(first);
    add();
  }
}
void run_second() {
  for (;;) {
    std::lock_guard lock(second);
    add();
  }
}
void run() { std::jthread a(run_first), b(run_second); }
} // namespace callers_hold_different_mutexes

namespace callers_hold_one_mutex {
std::mutex first, second;
std::vector<int> items;
void add() { items.push_back(1); }
void run_first() {
  std::lock_guard lock(first);
  add();
}
void run_second() {
  std::scoped_lock lock(first, second);
  add();
}
void run() { std::jthread a(run_first), b(run_second); }
} // namespace callers_hold_one_mutex

namespace thread_of_a_static_initializer {
std::vector<int> items; // warning: 'items'
void fill() {
  for (;;)
    items.push_back(1);
}
struct Starter {
  Starter() { std::thread(fill).detach(); }
} starter;
void run() { items.clear(); }
} // namespace thread_of_a_static_initializer

namespace static_initializer_without_a_thread {
std::vector<int> items;
struct Filler {
  Filler() { items.push_back(1); }
} filler;
void run() { items.clear(); }
} // namespace static_initializer_without_a_thread

int main() {
  static_initializer_without_a_thread::run();
  thread_of_a_static_initializer::run();
  join_of_the_writer::run();
  join_of_another_thread::run();
  callers_hold_different_mutexes::run();
  callers_hold_one_mutex::run();
}
