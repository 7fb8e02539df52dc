// Failures that are returned, not thrown.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <future>
#include <system_error>
#include <thread>

bool diskFull();

namespace error_code {
std::error_code flush() {
  if (diskFull())
    return std::make_error_code(std::errc::no_space_on_device);
    // note: 'flush' returns a failure here
  return {};
}
void asTheBody() {
  std::thread(flush).detach(); // warning: the task can fail with a status that is discarded
  // note: test the status in the task
}
void throughAFuture() {
  auto flushed = std::async(std::launch::async, flush); // warning: the task can return a failure
  // note: call 'get' on the future
  flushed.wait(); // note: 'wait' does not deliver the error
}
std::error_code delivered() { return std::async(std::launch::async, flush).get(); }
void tested() {
  std::jthread flushing([] {
    if (std::error_code error = flush())
      std::fputs(error.message().c_str(), stderr);
  });
}
} // namespace error_code

namespace own_status_type {
class [[nodiscard]] Status {
  int code_;

public:
  explicit Status(int code = 0) : code_(code) {}
  bool ok() const { return code_ == 0; }
};
Status compact() { return diskFull() ? Status(28) : Status(); }
// note: 'compact' returns a failure here

void dropped() {
  std::thread([] { return compact(); }).detach();
  // warning: the task can fail with a status that is discarded
  // note: a lambda in 'dropped' calls 'compact' here
}
void stored(Status &lastResult) {
  std::jthread compacting([&] { lastResult = compact(); });
}
} // namespace own_status_type

namespace callee_logs_the_failure {
std::error_code flush() {
  if (diskFull()) {
    std::fputs("disk full\n", stderr);
    return std::make_error_code(std::errc::no_space_on_device);
  }
  return {};
}
void start() { std::thread(flush).detach(); }
} // namespace callee_logs_the_failure

namespace a_value_is_no_status {
int countRows() { return 3; }
void start() { std::thread(countRows).detach(); }
} // namespace a_value_is_no_status

namespace made_from_itself {
template <class T> struct Result {
  Result(const Result *cause);
  bool ok() const;
};
Result<int> chain(int n) {
  Result<int> *last = nullptr;
  while (n--)
    last = new Result<int>(last);
  return *last;
}
void start() { std::thread(chain, 3).detach(); }
} // namespace made_from_itself

namespace discarded_in_a_helper {
void flushAndIgnore() { error_code::flush(); } // note: 'flushAndIgnore' calls 'flush' here
void flushAndSilence() { (void)error_code::flush(); }
void start() {
  std::thread([] { flushAndIgnore(); }).detach(); // warning: a status that is discarded
  std::thread([] { flushAndSilence(); }).detach();
}
} // namespace discarded_in_a_helper
