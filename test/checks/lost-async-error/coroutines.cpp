// Coroutines that are not awaited.
// RUN: %check_thimble %s %t

#include <coroutine>
#include <cstdio>
#include <exception>

struct Timeout {};
void refresh(int age) {
  if (age > 60)
    throw Timeout(); // note: 'refresh' throws here
}
struct Tick : std::suspend_always {
  void await_suspend(std::coroutine_handle<> waiter);
};
template <class Result> struct Eager {
  Result get_return_object() { return {}; }
  std::suspend_never initial_suspend() { return {}; }
  std::suspend_never final_suspend() noexcept { return {}; }
  void return_void() {}
};

namespace discards {
struct Forget {
  struct promise_type : Eager<Forget> {
    void unhandled_exception() {} // note: 'unhandled_exception' is empty
  };
};
Forget keepFresh(int age) {
  co_await Tick{};
  refresh(age); // note: 'keepFresh' calls 'refresh' here
}
Forget cannotFail(int &ticks) {
  co_await Tick{};
  ++ticks;
}
Forget handlesItself(int age) {
  co_await Tick{};
  try {
    refresh(age);
  } catch (Timeout) {
    std::fputs("stale\n", stderr);
  }
}
void start(int &age) {
  keepFresh(age); // warning: 'Timeout' can end the coroutine 'keepFresh'
  // note: log or store the exception in 'unhandled_exception'
  cannotFail(age);
  handlesItself(age);
}
} // namespace discards

namespace logs {
struct Logged {
  struct promise_type : Eager<Logged> {
    void unhandled_exception() { std::fputs("coroutine failed\n", stderr); }
  };
};
Logged keepFresh(int age) {
  co_await Tick{};
  refresh(age);
}
void start(int age) { keepFresh(age); }
} // namespace logs

namespace stores {
std::exception_ptr firstFailure;
struct Supervised {
  struct promise_type : Eager<Supervised> {
    void unhandled_exception() { firstFailure = std::current_exception(); }
  };
};
Supervised keepFresh(int age) {
  co_await Tick{};
  refresh(age);
}
void start(int age) { keepFresh(age); }
} // namespace stores
