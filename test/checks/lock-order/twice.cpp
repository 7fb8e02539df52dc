// A mutex that is locked by the thread which holds it.
// RUN: %check_thimble %s %t

#include <functional>
#include <mutex>
#include <pthread.h>
#include <shared_mutex>
#include <vector>

namespace public_method {
struct Stack {
  bool empty() {
    std::lock_guard lock(mutex); // note: 'Stack::empty' then locks 'mutex' again here
    return items.empty();
  }
  void pop() {
    std::lock_guard lock(mutex); // note: 'mutex' is locked here
    if (!empty()) // warning: 'mutex' is locked again by the thread that holds it
      items.pop_back();
  }
  void popLater() {
    { std::lock_guard lock(mutex); }
    empty();
  }
  std::mutex mutex;
  std::vector<int> items;
};
} // namespace public_method

namespace recursive {
std::recursive_mutex mutex;
void inner() { std::lock_guard lock(mutex); }
void outer() { std::lock_guard lock(mutex); inner(); }
} // namespace recursive

namespace pthreads {
pthread_mutex_t plain, nested;
void setUp() {
  pthread_mutexattr_t kind;
  pthread_mutexattr_settype(&kind, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&nested, &kind);
}
void touch(pthread_mutex_t *mutex) {
  pthread_mutex_lock(mutex);
  pthread_mutex_unlock(mutex);
}
void usePlain() {
  pthread_mutex_lock(&plain);
  touch(&plain); // warning: 'plain' is locked again
  pthread_mutex_unlock(&plain);
}
void useNested() {
  pthread_mutex_lock(&nested);
  touch(&nested);
  pthread_mutex_unlock(&nested);
}
} // namespace pthreads

namespace counts_its_owner {
class Reentrant {
public:
  void lock() {
    if (owner != pthread_self()) {
      inner.lock();
      owner = pthread_self();
    }
    ++depth;
  }
  void unlock() {
    if (--depth == 0)
      inner.unlock();
  }

private:
  std::mutex inner;
  pthread_t owner;
  int depth;
};
Reentrant mutex;
void inner() { std::lock_guard lock(mutex); }
void outer() { std::lock_guard lock(mutex); inner(); }
} // namespace counts_its_owner

namespace shared {
std::shared_mutex mutex;
void peek() { std::shared_lock lock(mutex); }
void read() {
  std::shared_lock lock(mutex);
  peek(); // warning: deadlocks if a writer waits in between
}
void upgrade() {
  std::shared_lock reading(mutex);
  std::unique_lock writing(mutex); // warning: 'mutex' is locked again
}
} // namespace shared

namespace told_whether_to_lock {
std::mutex mutex;
void flush(bool takeLock) {
  std::unique_lock lock(mutex, std::defer_lock);
  if (takeLock)
    lock.lock();
}
void close() { std::lock_guard lock(mutex); flush(false); }
void reopen() { std::lock_guard lock(mutex); flush(true); } // warning: locked again
} // namespace told_whether_to_lock

namespace callback_comes_back {
struct Bus {
  void subscribe(std::function<void()> handler) {
    std::lock_guard lock(mutex);
    handlers.push_back(std::move(handler));
  }
  void publish() {
    std::lock_guard lock(mutex);
    for (auto &handler : handlers)
      handler(); // warning: 'mutex' is locked again
  }
  void count() { std::lock_guard lock(mutex); }
  std::mutex mutex;
  std::vector<std::function<void()>> handlers;
};
void wire(Bus &bus) { bus.subscribe([&bus] { bus.count(); }); }
} // namespace callback_comes_back

namespace callback_goes_elsewhere {
struct Bus {
  void subscribe(std::function<void()> handler) { handlers.push_back(std::move(handler)); }
  void publish() {
    std::lock_guard lock(mutex);
    for (auto &handler : handlers)
      handler();
  }
  void count() { std::lock_guard lock(mutex); }
  std::mutex mutex;
  std::vector<std::function<void()>> handlers;
};
void wire(Bus &from, Bus &to) { from.subscribe([&to] { to.count(); }); }
} // namespace callback_goes_elsewhere

namespace one_distant_cause {
std::mutex stats;
void countFailure() { std::lock_guard lock(stats); }
void append() { countFailure(); }
void dump() {
  std::lock_guard lock(stats);
  append(); // warning: 'stats' is locked again
  append();
}
} // namespace one_distant_cause

namespace other_recursive_things {
enum Mode { Flat, Recursive };
void copyTree(Mode);
pthread_mutex_t plain, nested;
void copy() {
  pthread_mutex_lock(&plain);
  copyTree(Recursive);
  pthread_mutex_lock(&plain); // warning: 'plain' is locked again
}
void prepare(pthread_mutexattr_t *kind) {
  pthread_mutexattr_settype(kind, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&nested, kind);
}
void reenter() {
  pthread_mutex_lock(&nested);
  pthread_mutex_lock(&nested);
}
} // namespace other_recursive_things
