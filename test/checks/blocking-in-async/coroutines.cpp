// Blocking calls in coroutines.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <coroutine>
#include <netdb.h>
#include <unistd.h>

struct Job {
  struct promise_type {
    Job get_return_object();
    std::suspend_never initial_suspend();
    std::suspend_never final_suspend() noexcept;
    std::suspend_always yield_value(int);
    void return_void();
    void unhandled_exception();
  };
};
std::suspend_always nextRequest();
std::suspend_always delay(int seconds);

namespace direct {
Job retry() {
  co_await nextRequest();
  sleep(1); // warning: 'sleep' is called in a coroutine
  // note: await the asynchronous form of the call
}
Job retryAsynchronously() { co_await delay(1); }
Job answer(std::future<int> result) {
  co_await nextRequest();
  result.get(); // warning: can block on another thread
}
} // namespace direct

namespace through_calls {
void resolve(const char *host) { gethostbyname(host); } // note: 'gethostbyname' blocks on a DNS lookup here
Job dial(const char *host) {
  co_await nextRequest();
  resolve(host); // warning: 'resolve' can block on a DNS lookup in a coroutine
}
Job outer(const char *host) {
  co_await nextRequest();
  dial(host);
}
} // namespace through_calls

namespace moved_to_a_pool {
using Workers = Pool<struct Tag>;
struct ResumeOn : std::suspend_always {
  void await_suspend(std::coroutine_handle<> frame) { pool.post([frame] { frame.resume(); }); }
  Workers &pool;
};
Job posts(Workers &pool) {
  co_await nextRequest();
  pool.post([] { sleep(1); });
}
Job resumesOnPool(Workers &pool) {
  co_await ResumeOn{{}, pool};
  sleep(1);
  co_await nextRequest();
}
} // namespace moved_to_a_pool

namespace wait_in_destructor {
struct Group {
  ~Group() {
    while (pending)
      usleep(1000);
  }
  int pending;
};
Job join() {
  Group group{};
  co_await nextRequest();
}
} // namespace wait_in_destructor

namespace generator {
Job generateValues() {
  sleep(1);
  co_yield 1;
}
} // namespace generator

namespace on_purpose {
[[clang::annotate("thimble::blocks_on_purpose")]] Job shutDown() {
  co_await nextRequest();
  sleep(1);
}
} // namespace on_purpose
