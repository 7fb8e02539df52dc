#ifndef ORDERS_COROUTINES_H
#define ORDERS_COROUTINES_H

#include "Log.h"
#include "ThreadPool.h"

#include <coroutine>
#include <string>
#include <utility>

// The language fixes the names of a coroutine's hooks.
// NOLINTBEGIN(readability-identifier-naming)

/// A coroutine that yields lines of text on demand.
class Lines {
public:
  struct promise_type {
    Lines get_return_object() { return Lines(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(const std::string &Line) {
      Current = &Line;
      return {};
    }
    void return_void() { Current = nullptr; }
    void unhandled_exception() { throw; }

    const std::string *Current = nullptr;
  };

  Lines(Lines &&Other) noexcept : Frame(std::exchange(Other.Frame, {})) {}
  ~Lines() {
    if (Frame)
      Frame.destroy();
  }

  /// The next line, or null after the last one.
  const std::string *next() {
    Frame.resume();
    return Frame.promise().Current;
  }

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Lines(Handle Frame) : Frame(Frame) {}

  Handle Frame;
};

/// A coroutine that nobody waits for. What it throws is logged.
struct Detached {
  struct promise_type {
    Detached get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {
      try {
        throw;
      } catch (const std::exception &Error) {
        logError("coroutine", Error.what());
      }
    }
  };
};

/// Awaiting this moves a coroutine to one of the pool's workers.
struct ResumeOn {
  bool await_ready() const { return false; }
  void await_suspend(std::coroutine_handle<> Frame) const {
    Pool.post([Frame] { Frame.resume(); });
  }
  void await_resume() const {}

  ThreadPool &Pool;
};

// NOLINTEND(readability-identifier-naming)

#endif
