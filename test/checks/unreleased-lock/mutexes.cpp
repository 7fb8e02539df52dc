// A manual lock that one exit of the function does not unlock.
// RUN: %check_thimble %s %t

#include <map>
#include <mutex>
#include <pthread.h>
#include <stdexcept>

bool failed();

namespace returns {
std::mutex mutex;
int early() {
  mutex.lock(); // warning: 'mutex' is not unlocked on a path through 'early'
  if (failed())
    return -1; // note: 'early' returns here
  mutex.unlock(); // note: other paths release it here
  return 0;
}
int balanced() {
  mutex.lock();
  if (failed()) {
    mutex.unlock();
    return -1;
  }
  mutex.unlock();
  return 0;
}
void jumpsOverUnlock() {
  if (failed())
    goto out;
  mutex.lock(); // warning: is not unlocked
  if (failed())
    goto out;
  mutex.unlock();
out:
  failed();
}
void skipsInALoop() {
  for (int i = 0; i < 8; ++i) {
    mutex.lock(); // warning: is not unlocked
    if (failed())
      continue;
    mutex.unlock();
  }
}
void checksTwice(bool &done) {
  if (done)
    return;
  mutex.lock(); // warning: is not unlocked
  if (done)
    return;
  mutex.unlock();
}
} // namespace returns

namespace exceptions {
std::mutex mutex;
std::map<int, int> table;
void validate(int key) {
  if (key < 0)
    throw std::invalid_argument("key"); // note: 'validate' throws here
}
void fromACallee(int key) {
  mutex.lock(); // warning: 'mutex' is not unlocked when an exception leaves 'fromACallee'
  validate(key);
  mutex.unlock();
}
void fromTheLibrary(int key) {
  mutex.lock(); // warning: when an exception leaves
  ++table.at(key);
  mutex.unlock();
}
void handlerUnlocks(int key) {
  mutex.lock();
  try {
    validate(key);
  } catch (...) {
    mutex.unlock();
    throw;
  }
  mutex.unlock();
}
void handlerOmitsUnlock(int key) {
  try {
    mutex.lock(); // warning: is not unlocked
    validate(key);
    mutex.unlock();
  } catch (const std::exception &) {
    failed();
  }
}
void handlerOnlyRethrows(int key) {
  mutex.lock(); // warning: when an exception leaves
  try {
    validate(key);
  } catch (...) {
    throw;
  }
  mutex.unlock();
}
void throwsBefore(int key) {
  try {
    validate(key);
    mutex.lock();
    table.clear();
    mutex.unlock();
  } catch (const std::exception &) {
    failed();
  }
}
} // namespace exceptions

namespace attempts {
pthread_mutex_t mutex;
std::mutex other;
int lockCanFail() {
  if (pthread_mutex_lock(&mutex) != 0)
    return -1;
  pthread_mutex_unlock(&mutex);
  return 0;
}
void tried() {
  if (other.try_lock()) {
    failed();
    other.unlock();
  }
}
void triedAndNotUnlocked() {
  if (!other.try_lock()) // warning: 'other' is not unlocked
    return;
  if (failed())
    return;
  other.unlock();
}
} // namespace attempts

namespace same_condition {
std::mutex mutex;
void optional(bool isShared) {
  if (isShared)
    mutex.lock();
  failed();
  if (isShared)
    mutex.unlock();
}
void flagged() {
  mutex.lock();
  bool isHeld = true;
  if (failed()) {
    mutex.unlock();
    isHeld = false;
  }
  if (isHeld)
    mutex.unlock();
}
} // namespace same_condition

namespace guards {
template <typename F> struct Finally {
  ~Finally() { f(); }
  F f;
};
std::mutex mutex;
void adopted() {
  mutex.lock();
  std::lock_guard lock(mutex, std::adopt_lock);
  if (failed())
    throw std::runtime_error("no");
}
void deferred() {
  mutex.lock();
  Finally<void (*)()> unlock{[] { mutex.unlock(); }};
  if (failed())
    throw std::runtime_error("no");
}
} // namespace guards

namespace acquiring_functions {
struct Table {
  int *open(int key) {
    mutex.lock();
    if (key < 0) {
      mutex.unlock();
      return nullptr;
    }
    return &row;
  }
  void close() { mutex.unlock(); }
  std::mutex mutex;
  int row;
};
std::mutex mutex;
bool lockIfOpen() {
  mutex.lock();
  if (!failed())
    return true;
  mutex.unlock();
  return false;
}
} // namespace acquiring_functions

namespace own_mutex_class {
struct Mutex {
  bool lock() { return pthread_mutex_lock(&inner) == 0; }
  bool unlock() { return pthread_mutex_unlock(&inner) == 0; }
  pthread_mutex_t inner;
} mutex;
bool push() {
  mutex.lock(); // warning: 'mutex' is not unlocked
  if (failed())
    return false;
  mutex.unlock();
  return true;
}
void caller() { push(); }
} // namespace own_mutex_class

namespace words_that_end_in_lock {
std::mutex first, second;
int updateClock() {
  first.lock(); // warning: 'first' is not unlocked
  if (failed())
    return -1;
  first.unlock();
  return 0;
}
int wrlockIfReady() {
  second.lock();
  if (!failed())
    return 0;
  second.unlock();
  return -1;
}
} // namespace words_that_end_in_lock
