// The owner of an object that a task refers to, and the joins of the task.
// RUN: %check_thimble %s %t

#include <memory>
#include <pthread.h>
#include <thread>

struct Order { int total; };
void *serve(void *order) { ++static_cast<Order *>(order)->total; return nullptr; }

namespace pointer_out_of_a_shared_pointer {
void onlyOwner() {
  auto order = std::make_shared<Order>();
  std::thread(serve, order.get()).detach(); // warning: refers to local 'order'
}
void sharesIt() {
  auto order = std::make_shared<Order>();
  std::thread([order, raw = order.get()] { serve(raw); }).detach();
}
void ownedElsewhere(const std::shared_ptr<Order> &given) {
  auto order = given;
  std::thread(serve, order.get()).detach();
}
} // namespace pointer_out_of_a_shared_pointer

namespace start_is_tested {
void joined() {
  Order order;
  pthread_t thread;
  if (pthread_create(&thread, nullptr, serve, &order) == 0)
    pthread_join(thread, nullptr);
}
void joinedOnFailure() {
  Order order;
  pthread_t thread;
  if (pthread_create(&thread, nullptr, serve, &order) != 0) // warning: refers to local 'order'
    pthread_join(thread, nullptr);
}
} // namespace start_is_tested

namespace joined_in_a_loop {
void joined(int count) {
  Order order;
  pthread_t threads[8];
  for (int i = 0; i < count; ++i)
    pthread_create(&threads[i], nullptr, serve, &order);
  for (int i = 0; i < count; ++i)
    pthread_join(threads[i], nullptr);
}
void detached(int count) {
  Order order;
  pthread_t threads[8];
  for (int i = 0; i < count; ++i)
    pthread_create(&threads[i], nullptr, serve, &order); // warning: refers to local 'order'
  for (int i = 0; i < count; ++i)
    pthread_detach(threads[i]);
}
} // namespace joined_in_a_loop

namespace pointer_parameter {
std::thread worker;
void capturesParameter(Order *order) {
  worker = std::thread([&] { serve(order); }); // warning: refers to local 'order'
}
void capturesPointee(Order *order) {
  worker = std::thread([order] { serve(order); });
}
} // namespace pointer_parameter

namespace calls_without_a_body {
void flush();
void waitFor(pthread_t thread);
void unrelated() {
  Order order;
  pthread_t thread;
  pthread_create(&thread, nullptr, serve, &order); // warning: refers to local 'order'
  flush();
}
void receivesHandle() {
  Order order;
  pthread_t thread;
  pthread_create(&thread, nullptr, serve, &order);
  waitFor(thread);
}
} // namespace calls_without_a_body

namespace completion_flag {
void testsFlag() {
  volatile bool done = false;
  std::thread([&] { done = true; }).detach();
  while (!done) {
  }
}
void ignoresFlag() {
  volatile bool done = false;
  std::thread([&] { done = true; }).detach(); // warning: refers to local 'done'
}
} // namespace completion_flag
