// Members that are locked everywhere, and members that only look so.
// RUN: %check_thimble %s %t

#include <map>
#include <mutex>
#include <pthread.h>
#include <shared_mutex>
#include <string>
#include <vector>

template <class T> struct Singleton {
  static T &instance() { // note: 'Singleton::instance' gives every thread the same object
    static T object;
    return object;
  }
};

namespace one_access_unlocked {
class Pool : public Singleton<Pool> {
  std::mutex mutex_;
  std::vector<int> idle_;
  // warning: member 'idle_' of singleton 'Pool' is locked at some accesses and not at others
  // note: hold the same mutex at every access
  int lent_ = 0;

public:
  int borrow() {
    if (idle_.empty()) // note: 'Pool::borrow' reads it here with no lock held
      return -1;
    std::lock_guard lock(mutex_);
    int handle = idle_.back();
    idle_.pop_back(); // note: 'Pool::borrow' modifies it here under 'mutex_'
    ++lent_;
    return handle;
  }
  int lent() {
    std::lock_guard lock(mutex_);
    return lent_;
  }
};
int use() { return Pool::instance().borrow() + Pool::instance().lent(); }
} // namespace one_access_unlocked

namespace after_an_early_unlock {
class Batches : public Singleton<Batches> {
  std::mutex mutex_;
  int open_ = 0;
  int closed_ = 0;
  // warning: member 'closed_' of singleton 'Batches' is modified without synchronisation
  // note: make it atomic

public:
  void close() {
    std::unique_lock lock(mutex_);
    --open_;
    lock.unlock();
    ++closed_; // note: 'Batches::close' modifies it here with no lock held
  }
};
void use() { Batches::instance().close(); }
} // namespace after_an_early_unlock

namespace different_mutexes {
class Topics : public Singleton<Topics> {
  std::mutex addMutex_, removeMutex_;
  std::map<int, int> subscribers_;
  // warning: member 'subscribers_' of singleton 'Topics' is guarded by different mutexes at different accesses
  int added_ = 0, removed_ = 0;

public:
  void add(int topic) {
    std::lock_guard lock(addMutex_);
    subscribers_[topic] = ++added_; // note: 'Topics::add' modifies it here under 'addMutex_'
  }
  void remove(int topic) {
    std::lock_guard lock(removeMutex_);
    removed_ += subscribers_.erase(topic);
    // note: 'Topics::remove' modifies it here under 'removeMutex_'
  }
};
void use() {
  Topics::instance().add(1);
  Topics::instance().remove(1);
}
} // namespace different_mutexes

namespace one_mutex_in_common {
class Topics : public Singleton<Topics> {
  std::mutex outer_, inner_;
  int count_ = 0;

public:
  void add() {
    std::scoped_lock lock(outer_, inner_);
    ++count_;
  }
  void remove() {
    std::lock_guard lock(inner_);
    --count_;
  }
};
void use() {
  Topics::instance().add();
  Topics::instance().remove();
}
} // namespace one_mutex_in_common

namespace shared_lock {
class Prices : public Singleton<Prices> {
  std::shared_mutex mutex_;
  std::map<int, int> list_;
  // warning: member 'list_' of singleton 'Prices' is modified under a shared lock
  // note: take the lock exclusively for the write
  std::map<int, int> sale_;

public:
  int price(int item) {
    std::shared_lock lock(mutex_);
    return sale_.count(item) ? sale_.at(item) : list_[item];
    // note: 'Prices::price' modifies it here under a shared lock on 'mutex_'
  }
  void discount(int item) {
    std::unique_lock lock(mutex_);
    sale_[item] = list_.at(item) / 2;
  }
};
int use() {
  Prices::instance().discount(1);
  return Prices::instance().price(1);
}
} // namespace shared_lock

namespace local_mutex_protects_nothing {
class Visits : public Singleton<Visits> {
  int count_ = 0;
  // warning: member 'count_' of singleton 'Visits' is modified without synchronisation

public:
  void add() {
    std::mutex mutex;
    std::lock_guard lock(mutex);
    ++count_; // note: 'Visits::add' modifies it here with no lock held
  }
};
void use() { Visits::instance().add(); }
} // namespace local_mutex_protects_nothing

namespace helpers {
class Cache : public Singleton<Cache> {
  std::mutex mutex_;
  std::map<int, int> entries_;
  int evictions_ = 0;
  // warning: member 'evictions_' of singleton 'Cache' is modified without synchronisation

  void dropOldest() { entries_.erase(entries_.begin()); }
  void makeRoom() {
    if (entries_.size() > 100)
      dropOldest();
  }
  void countEviction() { ++evictions_; }
  // note: 'Cache::countEviction' modifies it here with no lock held

public:
  void put(int key) {
    std::lock_guard lock(mutex_);
    makeRoom();
    countEviction();
    entries_[key] = 1;
  }
  void expire() {
    countEviction(); // note: 'Cache::expire' calls 'Cache::countEviction' here
    std::lock_guard lock(mutex_);
    dropOldest();
  }
};
void use() {
  Cache::instance().put(1);
  Cache::instance().expire();
}
} // namespace helpers

namespace lambda_run_under_the_lock {
class Names : public Singleton<Names> {
  std::mutex mutex_;
  std::vector<std::string> names_;

  template <class F> auto locked(F body) {
    std::lock_guard lock(mutex_);
    return body();
  }

public:
  void add(std::string name) {
    locked([&] { names_.push_back(name); });
  }
  int size() {
    return locked([this] { return names_.size(); });
  }
};
int use() {
  Names::instance().add("a");
  return Names::instance().size();
}
} // namespace lambda_run_under_the_lock

namespace own_guard {
struct Hold {
  explicit Hold(pthread_mutex_t &mutex) : held(&mutex) { pthread_mutex_lock(held); }
  ~Hold() { pthread_mutex_unlock(held); }
  pthread_mutex_t *held;
};
class Ports : public Singleton<Ports> {
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  int next_ = 1024;
  int requests_ = 0;
  // warning: member 'requests_' of singleton 'Ports' is modified without synchronisation

public:
  int take() {
    ++requests_; // note: 'Ports::take' modifies it here with no lock held
    Hold hold(mutex_);
    return next_++;
  }
};
int use() { return Ports::instance().take(); }
} // namespace own_guard

namespace escapes {
class Directory : public Singleton<Directory> {
  std::mutex mutex_;
  std::vector<std::string> users_;
  // warning: member 'users_' of singleton 'Directory' escapes its lock
  // note: return a copy
  std::vector<std::string> groups_;
  // warning: member 'groups_' of singleton 'Directory' escapes its lock
  std::map<int, std::string> hosts_;
  // warning: member 'hosts_' of singleton 'Directory' is locked at some accesses and not at others

public:
  void add(int id, const std::string &name) {
    std::lock_guard lock(mutex_);
    users_.push_back(name); // note: 'Directory::add' modifies it here under 'mutex_'
    groups_.push_back(name); // note: 'Directory::add' modifies it here under 'mutex_'
    hosts_.erase(id); // note: 'Directory::add' modifies it here under 'mutex_'
  }
  const std::vector<std::string> &users() {
    std::lock_guard lock(mutex_);
    return users_; // note: 'Directory::users' returns a reference to 'users_' that outlives the lock
  }
  const std::string *group(int index) {
    std::lock_guard lock(mutex_);
    return &groups_[index]; // note: 'Directory::group' returns a reference to 'groups_' that outlives the lock
  }
  auto host(int id) {
    std::lock_guard lock(mutex_);
    return hosts_.find(id); // note: 'Directory::host' returns a reference to 'hosts_' that outlives the lock
  }
};
int use() {
  Directory &directory = Directory::instance();
  directory.add(1, "a");
  return directory.users().size() + directory.group(0)->size() + directory.host(1)->first;
}
} // namespace escapes

namespace copies_do_not_escape {
struct Gauge;
class Directory : public Singleton<Directory> {
  std::mutex mutex_;
  std::vector<std::string> users_;
  std::map<int, Gauge *> gauges_;
  const std::string domain_ = "example.org";

public:
  void add(const std::string &name, Gauge *gauge) {
    std::lock_guard lock(mutex_);
    users_.push_back(name);
    gauges_[users_.size()] = gauge;
  }
  std::vector<std::string> users() {
    std::lock_guard lock(mutex_);
    return users_;
  }
  Gauge *gauge(int id) {
    std::lock_guard lock(mutex_);
    return gauges_.find(id)->second;
  }
  const std::string &domain() {
    std::lock_guard lock(mutex_);
    return domain_;
  }
};
int use() {
  Directory &directory = Directory::instance();
  directory.add(directory.domain(), directory.gauge(1));
  return directory.users().size();
}
} // namespace copies_do_not_escape
