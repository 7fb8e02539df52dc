// Coroutines and fibers that suspend with a mutex held.
// RUN: %check_thimble %s %t

#include <coroutine>
#include <mutex>
#include <shared_mutex>
#include <ucontext.h>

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
std::suspend_always fetch();

namespace awaits {
std::mutex mutex;
Job guarded() {
  std::unique_lock lock(mutex); // note: 'mutex' is locked here
  co_await fetch(); // warning: 'mutex' is held while the coroutine is suspended
  // note: copy the guarded data and unlock
  co_await fetch();
}
Job lockedManually() {
  mutex.lock();
  co_await fetch(); // warning: 'mutex' is held
  mutex.unlock();
}
Job unlockedFirst() {
  std::unique_lock lock(mutex);
  lock.unlock();
  co_await fetch();
  lock.lock();
}
Job inItsOwnScope() {
  { std::lock_guard lock(mutex); }
  co_await fetch();
}
Job neverSuspends() {
  std::lock_guard lock(mutex);
  co_await std::suspend_never();
}
} // namespace awaits

namespace yields {
std::shared_mutex mutex;
Job rows() {
  std::shared_lock lock(mutex);
  for (int row = 0; row < 3; ++row)
    co_yield row; // warning: 'mutex' is held
}
} // namespace yields

namespace awaiter_unlocks {
struct Signal : std::suspend_always {
  void await_suspend(std::coroutine_handle<>) { lock.unlock(); }
  std::unique_lock<std::mutex> &lock;
};
std::mutex mutex;
Job wait() {
  std::unique_lock lock(mutex);
  co_await Signal{{}, lock};
}
} // namespace awaiter_unlocks

namespace coroutine_mutex {
struct AsyncMutex {
  std::suspend_always lock();
  void unlock();
} mutex;
Job update() {
  co_await mutex.lock();
  co_await fetch();
  mutex.unlock();
}
} // namespace coroutine_mutex

namespace fibers {
ucontext_t self, scheduler;
void yield() { swapcontext(&self, &scheduler); } // note: 'swapcontext' switches fibers here
std::mutex mutex;
void pump() {
  std::lock_guard lock(mutex);
  yield(); // warning: 'mutex' is held while 'yield' switches fibers
}
void park(std::unique_lock<std::mutex> &lock) {
  lock.unlock();
  yield();
  lock.lock();
}
void wait() {
  std::unique_lock lock(mutex);
  park(lock);
}

struct FiberMutex {
  void lock() {
    while (isTaken)
      yield();
    isTaken = true;
  }
  void unlock() { isTaken = false; }
  bool isTaken;
} fiberMutex;
void step() {
  fiberMutex.lock();
  yield();
  fiberMutex.unlock();
}
} // namespace fibers
