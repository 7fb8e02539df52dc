// The ways to hold a mutex, and to let go of it before the slow call.
// RUN: %check_thimble %s %t

#include <memory>
#include <mutex>
#include <optional>
#include <pthread.h>
#include <shared_mutex>
#include <unistd.h>

namespace standard_guards {
std::shared_mutex routesMutex;
std::recursive_mutex treeMutex;
int routes, nodes;

int lookUp() {
  std::shared_lock lock(routesMutex); // note: 'routesMutex' is locked here
  sleep(1); // warning: 'sleep' is called while 'routesMutex' is held
  // note: unlock before sleeping
  return routes;
}
void grow() {
  std::unique_lock<std::recursive_mutex> lock{treeMutex}; // note: 'treeMutex' is locked here
  ++nodes;
  sleep(1); // warning: 'sleep' is called while 'treeMutex' is held
}
void sleepFirst() {
  sleep(1);
  std::unique_lock lock(routesMutex);
  ++routes;
}
void temporaryGuard() {
  std::lock_guard<std::recursive_mutex>{treeMutex};
  sleep(1);
}
} // namespace standard_guards

namespace own_guard {
class Latch {
  pthread_mutex_t native_ = PTHREAD_MUTEX_INITIALIZER;

public:
  void enter() { pthread_mutex_lock(&native_); }
  void leave() { pthread_mutex_unlock(&native_); }
};
template <class L> class Hold {
  L *held_;

public:
  explicit Hold(L *latch) : held_(latch) { held_->enter(); }
  ~Hold() { held_->leave(); }
};
struct Table {
  Latch latch;
  int rows = 0;

  void compact() {
    Hold<Latch> hold(&latch); // note: 'latch' is locked here
    rows = 0;
    sleep(1); // warning: 'sleep' is called while 'latch' is held
  }
  void compactThenRest() {
    {
      Hold<Latch> hold(&latch);
      rows = 0;
    }
    sleep(1);
  }
};
} // namespace own_guard

namespace guard_in_name_only {
struct LockGuard {
  explicit LockGuard(int &depth) : depth(depth) { ++depth; }
  ~LockGuard() { --depth; }
  int &depth;
};
int depth;

void nest() {
  LockGuard guard(depth);
  sleep(1);
}
} // namespace guard_in_name_only

namespace macro_guard {
#define JOIN(a, b) a##b
#define NAMED(line) JOIN(guard, line)
#define SYNCHRONIZED(m) std::lock_guard<decltype(m)> NAMED(__LINE__)(m)
#define BACK_OFF() usleep(5000)
std::mutex mutex;
int failures;

void fail() {
  SYNCHRONIZED(mutex); // note: 'mutex' is locked here
  ++failures;
  BACK_OFF(); // warning: 'usleep' is called while 'mutex' is held
}
void failOutside() {
  {
    SYNCHRONIZED(mutex);
    ++failures;
  }
  BACK_OFF();
}
} // namespace macro_guard

namespace guard_factory {
class Index {
  std::mutex mutex_;
  int version_ = 0;
  std::unique_lock<std::mutex> exclusive() { return std::unique_lock(mutex_); }
  std::unique_lock<std::mutex> later() { return {mutex_, std::defer_lock}; }

public:
  void rebuild() {
    auto lock = exclusive(); // note: 'mutex_' is locked here
    ++version_;
    sleep(1); // warning: 'sleep' is called while 'mutex_' is held
  }
  void rebuildUnlocked() {
    auto lock = exclusive();
    ++version_;
    lock.unlock();
    sleep(1);
  }
  void rebuildDeferred() {
    auto lock = later();
    sleep(1);
    lock.lock();
    ++version_;
  }
};
} // namespace guard_factory

namespace manual {
std::mutex mutex;
int level;

void raise() {
  mutex.lock(); // note: 'mutex' is locked here
  ++level;
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
  mutex.unlock();
}
void raiseThenRest() {
  mutex.lock();
  ++level;
  mutex.unlock();
  sleep(1);
}
void restOnTheUnlockedBranch(bool busy) {
  mutex.lock();
  if (busy) {
    mutex.unlock();
    sleep(1);
    return;
  }
  ++level;
  mutex.unlock();
}
} // namespace manual

namespace try_lock {
std::mutex mutex;
int sweeps;

void sweep() {
  if (!mutex.try_lock()) // note: 'mutex' is locked here
    return;
  ++sweeps;
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
  mutex.unlock();
}
void spin() {
  while (!mutex.try_lock())
    usleep(50);
  ++sweeps;
  mutex.unlock();
}
} // namespace try_lock

namespace try_to_lock {
std::mutex mutex;
int sweeps;

void sweep() {
  std::unique_lock lock(mutex, std::try_to_lock); // note: 'mutex' is locked here
  if (lock.owns_lock()) {
    ++sweeps;
    sleep(1); // warning: 'sleep' is called while 'mutex' is held
  }
}
void sweepOrRest() {
  std::unique_lock lock(mutex, std::try_to_lock);
  if (!lock) {
    sleep(1);
    return;
  }
  ++sweeps;
}
} // namespace try_to_lock

namespace deferred_and_adopted {
std::mutex mutex;
int epoch;

void lockLate() {
  std::unique_lock lock(mutex, std::defer_lock);
  sleep(1);
  lock.lock(); // note: 'mutex' is locked here
  ++epoch;
  sleep(2); // warning: 'sleep' is called while 'mutex' is held
}
void adopt() {
  mutex.lock();
  {
    std::lock_guard lock(mutex, std::adopt_lock);
    ++epoch;
  }
  sleep(1);
}
void relockEachRound(int rounds) {
  std::unique_lock lock(mutex);
  while (epoch < rounds) {
    lock.unlock();
    sleep(1);
    lock.lock();
    ++epoch;
  }
}
} // namespace deferred_and_adopted

namespace scoped_unlocker {
class Unlocked {
  std::unique_lock<std::mutex> &lock_;

public:
  explicit Unlocked(std::unique_lock<std::mutex> &lock) : lock_(lock) { lock_.unlock(); }
  ~Unlocked() { lock_.lock(); }
};
std::mutex mutex;
int flushed;

void flush() {
  std::unique_lock lock(mutex);
  {
    Unlocked window(lock);
    sleep(1);
  } // note: 'mutex' is locked here
  ++flushed;
  sleep(2); // warning: 'sleep' is called while 'mutex' is held
}
} // namespace scoped_unlocker

namespace callee_releases {
class Writer {
  std::mutex mutex_, statsMutex_;
  int batches_ = 0;

  static void stall(std::mutex *held) {
    held->unlock();
    sleep(1); // note: 'sleep' is called here
    held->lock();
  }
  void finish(std::unique_lock<std::mutex> &lock) {
    ++batches_;
    lock.unlock();
    sleep(1);
  }

public:
  void write() {
    std::lock_guard lock(mutex_);
    stall(&mutex_);
    ++batches_;
  }
  void writeLast() {
    std::unique_lock lock(mutex_);
    finish(lock);
    sleep(1);
  }
  void releasesTheOther() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    std::lock_guard stats(statsMutex_);
    ++batches_;
    stall(&statsMutex_); // warning: 'Writer::stall' can sleep while 'mutex_' is held
  }
};
} // namespace callee_releases

namespace callee_acquires {
class Journal {
  std::mutex mutex_;
  int entries_ = 0;
  void begin() { mutex_.lock(); }
  void end() { mutex_.unlock(); }

public:
  void append() {
    begin(); // note: 'mutex_' is locked here
    ++entries_;
    sleep(1); // warning: 'sleep' is called while 'mutex_' is held
    end();
  }
  void appendThenRest() {
    begin();
    ++entries_;
    end();
    sleep(1);
  }
};
} // namespace callee_acquires

namespace exception_leaves_the_scope {
std::mutex mutex;
int budget;

void spend() {
  try {
    std::lock_guard lock(mutex);
    if (--budget < 0)
      throw budget;
  } catch (int) {
    sleep(1);
  }
}
void spendAndRestLocked() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  try {
    if (--budget < 0)
      throw budget;
  } catch (int) {
    sleep(1); // warning: 'sleep' is called while 'mutex' is held
  }
}
} // namespace exception_leaves_the_scope

namespace same_condition {
std::mutex mutex;
int ticks;

void tick(bool shared) {
  if (shared)
    mutex.lock();
  ++ticks;
  if (shared)
    mutex.unlock();
  sleep(1);
}
} // namespace same_condition

namespace thread_safety_attributes {
struct __attribute__((capability("mutex"))) Mutex {
  void Lock() __attribute__((acquire_capability()));
  void Unlock() __attribute__((release_capability()));
};
class Store {
public:
  void flushLocked() __attribute__((requires_capability(mu_))) {
  // note: 'Store::flushLocked' requires 'mu_'
    dirty_ = 0;
    sleep(1); // warning: 'sleep' is called while 'mu_' is held
  }
  void flushDroppingTheLock() __attribute__((requires_capability(mu_))) {
    mu_.Unlock();
    sleep(1);
    mu_.Lock();
    dirty_ = 0;
  }

  Mutex mu_;
  int dirty_ __attribute__((guarded_by(mu_)));
};
} // namespace thread_safety_attributes
