// A thread-local variable may belong to another request after a suspension.
// RUN: %check_thimble %s %t

#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };
};
struct Readable {
  bool await_ready() { return false; }
  void await_suspend(std::coroutine_handle<> waiter);
  void await_resume() {}
};
void record(int value);

namespace read_afterwards {
thread_local int requestId;
void audit() { record(requestId); } // note: 'audit' reads 'requestId' here

Task handle(int id) {
  requestId = id; // note: 'requestId' is set here
  co_await Readable{}; // note: the coroutine suspends here
  audit(); // warning: thread-local 'requestId' is read after a suspension
  // note: 'handle' calls 'audit' here
  // note: copy the value into a local before the suspension
}
} // namespace read_afterwards

namespace set_by_the_caller {
thread_local int requestId;

Task reply() {
  co_await Readable{}; // note: the coroutine suspends here
  record(requestId); // warning: thread-local 'requestId' is read after a suspension
  // note: 'reply' reads 'requestId' here
}
void dispatch(int id) {
  requestId = id; // note: 'requestId' is set here
  reply();
}
} // namespace set_by_the_caller

namespace copied_before {
thread_local int requestId;

Task reply() {
  const int id = requestId;
  co_await Readable{};
  record(id);
}
void dispatch(int id) {
  requestId = id;
  reply();
}
} // namespace copied_before

namespace set_again {
thread_local int requestId;

Task handle(int id) {
  requestId = id;
  co_await Readable{};
  requestId = id;
  record(requestId);
}
} // namespace set_again

namespace never_suspends {
thread_local int requestId;

struct Ready {
  bool await_ready() { return true; }
  void await_suspend(std::coroutine_handle<>) {}
  void await_resume() {}
};
Task handle(int id) {
  requestId = id;
  co_await std::suspend_never{};
  co_await Ready{};
  record(requestId);
}
} // namespace never_suspends

namespace awaiter_restores_it {
thread_local int requestId;

struct Restoring : Readable {
  int saved = requestId;
  void await_resume() { requestId = saved; }
};
Task handle(int id) {
  requestId = id;
  co_await Restoring{};
  record(requestId);
}
} // namespace awaiter_restores_it

namespace pointer_copied_before {
struct Request {
  int id;
};
thread_local Request *current;

Task readThroughCopy() {
  Request *request = current;
  co_await Readable{};
  record(request->id);
}
Task readThroughVariable() {
  co_await Readable{};
  record(current->id); // warning: thread-local 'current' is read after a suspension
}
void dispatch(Request *request) { current = request; }
} // namespace pointer_copied_before
