// Context set on one thread and read on another.
// RUN: %check_thimble %s %t

#include <future>
#include <memory>
#include <string>
#include <thread>
#include <vector>

void record(int value);
void record(const std::string &value);

namespace thread {
thread_local std::string tenant;

void handle(const std::string &header) {
  tenant = header; // note: 'tenant' is set here
  std::thread([] { record(tenant); }).detach(); // warning: the task reads thread-local 'tenant'
  // note: a lambda in 'handle' reads the other thread's 'tenant' here
  // note: copy the value at the submission
}
void handleWithCopy(const std::string &header) {
  tenant = header;
  std::thread([copy = tenant] { record(copy); }).detach();
}
void handleWithArgument(const std::string &header) {
  tenant = header;
  std::thread([](std::string copy) { record(copy); }, tenant).detach();
}
} // namespace thread

namespace default_captures {
thread_local int userId;

void handle(int user) {
  userId = user; // note: 'userId' is set here
  std::jthread byValue([=] { record(userId); }); // warning: the task reads thread-local 'userId'
  // note: a lambda in 'handle' reads the other thread's 'userId' here
  std::jthread byReference([&] { record(userId); });
  // warning: the task reads thread-local 'userId'
  // note: a lambda in 'handle' reads the other thread's 'userId' here
  const int local = userId;
  std::jthread ofALocal([=] { record(local); });
}
} // namespace default_captures

namespace accessors {
struct Request {
  static Request &current() {
    static thread_local Request request;
    return request;
  }
  int deadline = 0;
};
int remaining() { return Request::current().deadline; }
// note: 'remaining' reads the other thread's 'request' here
int price(int item) { return item + remaining(); } // note: 'price' calls 'remaining' here
int weight(int item) { return item; }

int handle(int deadline) {
  Request::current().deadline = deadline; // note: 'request' is set here
  auto priced = std::async(std::launch::async, price, 1);
  // warning: the task reads thread-local 'request'
  auto weighed = std::async(std::launch::async, weight, 1);
  return priced.get() + weighed.get();
}
} // namespace accessors

namespace deferred_runs_in_the_caller {
thread_local int locale;

int handle(int requested) {
  locale = requested;
  return std::async(std::launch::deferred, [] { return locale; }).get();
}
} // namespace deferred_runs_in_the_caller

namespace gnu_thread_and_virtual_calls {
struct Transaction {
  int id;
};
static __thread Transaction *active;

struct Step {
  virtual void apply() = 0;
  virtual void describe() { record(0); }
};
struct Debit : Step {
  void apply() override { record(active->id); }
  // note: 'Debit::apply' reads the other thread's 'active' here
};
void handle(Transaction &transaction, Step &step) {
  active = &transaction; // note: 'active' is set here
  std::jthread applying(&Step::apply, &step); // warning: the task reads thread-local 'active'
  std::jthread describing(&Step::describe, &step);
}
} // namespace gnu_thread_and_virtual_calls

namespace constructor_and_macro {
thread_local int traceId;
#define CURRENT_TRACE() (traceId)

struct Span {
  int parent = CURRENT_TRACE(); // note: 'Span::Span' reads the other thread's 'traceId' here
};
void handle(int trace) {
  traceId = trace; // note: 'traceId' is set here
  std::jthread inside([] { record(Span().parent); });
  // warning: the task reads thread-local 'traceId'
  // note: a lambda in 'handle' calls 'Span::Span' here
  std::jthread outside([span = Span()] { record(span.parent); });
}
} // namespace constructor_and_macro

namespace function_object_template {
thread_local int shard;

template <class T> struct Save {
  T value;
  void operator()() const { record(value + shard); }
  // note: 'Save::operator()' reads the other thread's 'shard' here
};
void handle(int requested, std::vector<std::thread> &threads) {
  shard = requested; // note: 'shard' is set here
  threads.emplace_back(Save<int>{1}); // warning: the task reads thread-local 'shard'
}
} // namespace function_object_template

namespace set_in_a_caller {
thread_local int userId;

void notify() {
  std::thread([] { record(userId); }).detach(); // warning: the task reads thread-local 'userId'
  // note: a lambda in 'notify' reads the other thread's 'userId' here
}
void logIn(int user) { userId = user; }
void handle(int user) {
  logIn(user); // note: 'userId' is set here
  notify();
}
} // namespace set_in_a_caller

namespace never_set {
thread_local int precision = 6;

void handle() {
  std::jthread printing([] { record(precision); });
}
} // namespace never_set
