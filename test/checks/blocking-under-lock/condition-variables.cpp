// A wait releases one mutex. Any other stays held.
// RUN: %check_thimble %s %t

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <vector>

namespace direct {
class Gate {
  std::mutex stateMutex_, configMutex_;
  std::condition_variable opened_;
  bool open_ = false;
  int passes_ = 0;

public:
  void pass() {
    std::unique_lock state(stateMutex_);
    opened_.wait(state, [this] { return open_; });
  }
  void passSoon() {
    std::unique_lock state(stateMutex_);
    while (!open_)
      opened_.wait_for(state, std::chrono::seconds(1));
  }
  void passAndCount() {
    std::lock_guard config(configMutex_); // note: 'configMutex_' is locked here
    std::unique_lock state(stateMutex_);
    opened_.wait(state, [this] { return open_; });
    // warning: 'wait' can block on a condition variable while 'configMutex_' is held
    // note: the wait releases only its own mutex
    ++passes_;
  }
  void open() {
    std::lock_guard config(configMutex_);
    std::lock_guard state(stateMutex_);
    open_ = true;
    passes_ = 0;
    opened_.notify_all();
  }
};
} // namespace direct

namespace lock_passed_to_a_helper {
class Inbox {
  std::mutex mutex_;
  std::condition_variable_any filled_;
  int letters_ = 0;

  template <class Lock> void awaitLetter(Lock &lock) {
    while (letters_ == 0)
      filled_.wait(lock);
  }

public:
  void take() {
    std::unique_lock lock(mutex_);
    awaitLetter(lock);
    --letters_;
  }
};
} // namespace lock_passed_to_a_helper

namespace mutex_bound_at_construction {
class Signal {
  std::mutex *mutex_;
  std::condition_variable native_;

public:
  explicit Signal(std::mutex *mutex) : mutex_(mutex) {}
  void await() {
    std::unique_lock lock(*mutex_, std::adopt_lock);
    native_.wait(lock);
    lock.release();
  }
};
class Compactor {
  std::mutex mutex_;
  Signal finished_{&mutex_};
  int running_ = 0;

public:
  void awaitIdle() {
    std::lock_guard lock(mutex_);
    while (running_ > 0)
      finished_.await();
  }
};
} // namespace mutex_bound_at_construction

namespace connection_pool {
struct Connection {};
class Pool {
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<Connection *> idle_;

public:
  Connection *borrow() {
    std::unique_lock lock(mutex_);
    returned_.wait(lock, [this] { return !idle_.empty(); });
    // note: 'wait' blocks on a condition variable here
    Connection *connection = idle_.back();
    idle_.pop_back();
    return connection;
  }
  Connection *tryBorrow() {
    std::lock_guard lock(mutex_);
    if (idle_.empty())
      return nullptr;
    Connection *connection = idle_.back();
    idle_.pop_back();
    return connection;
  }
};
class Tenants {
  std::mutex mutex_;
  std::map<int, Connection *> assigned_;
  Pool pool_;

public:
  void assign(int tenant) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    assigned_[tenant] = pool_.borrow();
    // warning: 'Pool::borrow' can block on a condition variable while 'mutex_' is held
    // note: the wait releases only its own mutex
  }
  void assignIfIdle(int tenant) {
    std::lock_guard lock(mutex_);
    assigned_[tenant] = pool_.tryBorrow();
  }
};
} // namespace connection_pool
