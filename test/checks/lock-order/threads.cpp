// RUN: %check_thimble %s %t
// Deadlocks that involve a thread, a callback, a deleter or a pointer.
#include <cstdio>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

class JoinsUnderLock {
  std::mutex mutex;
  bool done = false;
  std::thread worker{[this] {
    for (;;) {
      std::lock_guard lock(mutex);
      if (done)
        return;
    }
  }};

public:
  JoinsUnderLock() {}
  void finish() {
    std::lock_guard lock(mutex);
    done = true;
    worker.join(); // warning: 'mutex'
  }
};

class JoinsAfterUnlock {
  std::mutex mutex;
  bool done = false;
  std::thread worker{[this] {
    for (;;) {
      std::lock_guard lock(mutex);
      if (done)
        return;
    }
  }};

public:
  JoinsAfterUnlock() {}
  void finish() {
    std::unique_lock lock(mutex);
    done = true;
    lock.unlock();
    worker.join();
  }
};

class Notifier {
  std::mutex mutex;
  std::function<void()> listener;

public:
  void subscribe(std::function<void()> callback) {
    std::lock_guard lock(mutex);
    listener = callback;
  }
  void notify_locked() {
    std::lock_guard lock(mutex);
    listener(); // low: 'mutex'
  }
  void notify_unlocked() {
    std::unique_lock lock(mutex);
    auto copy = listener;
    lock.unlock();
    copy();
  }
};

namespace deleter {
std::mutex mutex;
struct Recycle {
  void operator()(int *) const { std::lock_guard lock(mutex); }
};
void reset_locked(std::unique_ptr<int, Recycle> &handle) {
  std::lock_guard lock(mutex);
  handle.reset(); // warning: 'mutex'
}
void reset_unlocked(std::unique_ptr<int, Recycle> &handle) { handle.reset(); }
} // namespace deleter

struct ReassignedPointer {
  std::mutex first, second, *current;
  ReassignedPointer() : current(&first) {}
  void lock_both() {
    current = &second;
    std::lock_guard outer(first);
    std::lock_guard inner(*current);
  }
};

struct FixedPointer {
  std::mutex first, *current;
  FixedPointer() : current(&first) {}
  void lock_both() {
    std::lock_guard outer(first);
    std::lock_guard inner(*current); // warning: 'first'
  }
};

struct LogsThreadId {
  std::mutex mutex;
  std::thread::id last;
  void record() {
    auto id = std::this_thread::get_id();
    std::lock_guard lock(mutex);
    last = id;
  }
  void record_locked() {
    std::lock_guard lock(mutex);
    record(); // warning: 'mutex'
  }
};
