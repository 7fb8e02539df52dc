// Sharing and locking idioms of larger programs.
// RUN: %check_thimble %s %t

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

template <class T> T &the() { // note: 'the' gives every thread the same object
  static T object;
  return object;
}

namespace predicates_run_under_the_lock {
class Inbox {
  std::mutex mutex_;
  std::condition_variable filled_;
  std::deque<int> letters_;
  int threshold_ = 0;

public:
  void put(int letter) {
    std::lock_guard lock(mutex_);
    letters_.push_back(letter);
    std::erase_if(letters_, [this](int each) { return each < threshold_++; });
  }
  void await() {
    std::unique_lock lock(mutex_);
    filled_.wait(lock, [this] { return !letters_.empty(); });
  }
};
void use() {
  the<Inbox>().put(1);
  the<Inbox>().await();
}
} // namespace predicates_run_under_the_lock

namespace stored_lambda_outlives_the_lock {
class Retries {
  std::mutex mutex_;
  int pending_ = 0;
  // warning: member 'pending_' of singleton 'Retries' is locked at some accesses and not at others
  // note: hold the same mutex at every access

public:
  void schedule() {
    std::lock_guard lock(mutex_);
    ++pending_; // note: 'Retries::schedule' modifies it here under 'mutex_'
    std::thread([this] { --pending_; }).detach();
    // note: a lambda in 'Retries::schedule' is started on a new thread here
    // note: a lambda in 'Retries::schedule' modifies it here with no lock held
  }
};
void use() { the<Retries>().schedule(); }
} // namespace stored_lambda_outlives_the_lock

namespace shards {
class Table {
  struct Shard {
    std::mutex mutex;
    std::map<int, int> rows;
  };
  Shard shards_[16];
  Shard &shardOf(int key) { return shards_[key % 16]; }

public:
  void put(int key) {
    Shard &shard = shardOf(key);
    std::lock_guard lock(shard.mutex);
    shard.rows[key] = 1;
  }
};
void use() { the<Table>().put(1); }
} // namespace shards

namespace spin_lock {
class Spin {
  std::atomic_flag taken_;

public:
  void lock() {
    while (taken_.test_and_set(std::memory_order_acquire)) {
    }
  }
  void unlock() { taken_.clear(std::memory_order_release); }
};
class Ids {
  Spin spin_;
  int last_ = 0;

public:
  int next() {
    std::lock_guard lock(spin_);
    return ++last_;
  }
};
int use() { return the<Ids>().next(); }
} // namespace spin_lock

namespace atomic_free_functions {
class Config {
  std::shared_ptr<const std::string> current_;
  long reloads_ = 0;

public:
  void reload() {
    std::atomic_store(&current_, std::make_shared<const std::string>("new"));
    __atomic_fetch_add(&reloads_, 1, __ATOMIC_RELAXED);
    __sync_fetch_and_add(&reloads_, 1);
    ++std::atomic_ref(reloads_);
  }
  auto current() { return std::atomic_load(&current_); }
};
void use() {
  std::thread([] { the<Config>().reload(); }).detach();
  the<Config>().current();
}
} // namespace atomic_free_functions

namespace pimpl {
class Cache {
  struct Impl {
    std::mutex mutex;
    std::map<int, int> entries;
  };
  std::unique_ptr<Impl> impl_ = std::make_unique<Impl>();

public:
  void put(int key) {
    std::lock_guard lock(impl_->mutex);
    impl_->entries[key] = 1;
  }
};
void use() { the<Cache>().put(1); }
} // namespace pimpl

namespace random_engine {
class Tokens {
  std::mt19937 engine_;
  // warning: member 'engine_' of singleton 'Tokens' is modified without synchronisation
  // note: guard every access with one mutex

public:
  int next() { return std::uniform_int_distribution(0, 9)(engine_); }
  // note: 'Tokens::next' modifies it here with no lock held
};
int use() { return the<Tokens>().next(); }
} // namespace random_engine

namespace inherited_member {
struct Counting {
  int calls = 0;
  // warning: member 'calls' of singleton 'Counting' is modified without synchronisation
  // note: make it atomic
  void count() { ++calls; } // note: 'Counting::count' modifies it here with no lock held
};
struct Gateway : Counting {
  void send() { count(); }
};
void use() { the<Gateway>().send(); }
} // namespace inherited_member

namespace behind_an_interface {
struct Clock {
  virtual long now() = 0;
};
class Monotonic : public Clock {
  long last_ = 0;
  // warning: member 'last_' of singleton 'Monotonic' is modified without synchronisation
  long now() override { return ++last_; }
  // note: 'Monotonic::now' modifies it here with no lock held
  // note: 'Monotonic::now' modifies it here with no lock held
};
Clock &clock() { // note: 'clock' gives every thread the same object
  static Monotonic instance;
  return instance;
}
long use() { return clock().now(); } // note: 'use' calls 'Monotonic::now' here
} // namespace behind_an_interface

namespace private_copy {
struct Options {
  std::vector<int> ports;
  void add(int port) { ports.push_back(port); }
};
const Options &defaults() {
  static const Options options;
  return options;
}
Options customised() {
  Options mine = defaults();
  mine.add(8080);
  return mine;
}
} // namespace private_copy

namespace filled_by_its_initialiser {
struct Names {
  std::map<int, std::string> byCode;
};
Names &names() {
  static Names table = [] {
    Names built;
    built.byCode[200] = "OK";
    return built;
  }();
  return table;
}
bool knows(int code) { return names().byCode.count(code); }
} // namespace filled_by_its_initialiser

namespace owned_by_its_one_worker {
class Flusher {
  std::mutex mutex_;
  std::vector<int> pending_;
  std::vector<int> batch_;
  std::thread worker_{[this] { run(); }};

  void run() {
    for (;;) {
      batch_.clear();
      std::lock_guard lock(mutex_);
      batch_.swap(pending_);
    }
  }

public:
  void add(int record) {
    std::lock_guard lock(mutex_);
    pending_.push_back(record);
  }
};
void use() { the<Flusher>().add(1); }
} // namespace owned_by_its_one_worker

namespace reference_kept_past_the_unlock {
class Accounts {
  std::mutex mutex_;
  std::map<int, long> balances_;
  // warning: member 'balances_' of singleton 'Accounts' is locked at some accesses and not at others

public:
  void credit(int id) {
    std::unique_lock lock(mutex_);
    long &balance = balances_[id]; // note: 'Accounts::credit' modifies it here under 'mutex_'
    lock.unlock();
    balance += 10; // note: 'Accounts::credit' modifies it here with no lock held
  }
};
void use() { the<Accounts>().credit(1); }
} // namespace reference_kept_past_the_unlock

namespace locked_by_its_users {
struct Board {
  std::mutex mutex;
  std::vector<int> notes;
  void pin(int note) { notes.push_back(note); }
};
void use() {
  std::lock_guard lock(the<Board>().mutex);
  the<Board>().pin(1);
}
} // namespace locked_by_its_users

namespace guarded_by_a_file_level_mutex {
static std::mutex registryMutex;
struct Registry {
  std::vector<int> entries;
  void add(int entry) {
    std::lock_guard lock(registryMutex);
    entries.push_back(entry);
  }
};
void use() { the<Registry>().add(1); }
} // namespace guarded_by_a_file_level_mutex

namespace read_after_the_join {
struct Sum {
  std::mutex mutex;
  long total = 0;
  void add(int n) {
    std::lock_guard lock(mutex);
    total += n;
  }
};
long compute() {
  Sum sum;
  std::thread worker([&sum] { sum.add(1); });
  sum.add(2);
  worker.join();
  return sum.total;
}
} // namespace read_after_the_join
