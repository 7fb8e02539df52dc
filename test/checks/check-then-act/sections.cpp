// A test in one critical section, and its update in another.
// RUN: %check_thimble %s %t

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <unistd.h>

namespace get_or_create {
struct Sessions {
  std::shared_ptr<int> open(int user) {
    {
      std::lock_guard lock(mutex);
      if (auto known = all.find(user); known != all.end()) // note: 'all' is read here, in a separate critical section
        return known->second;
    }
    auto made = std::make_shared<int>();
    std::lock_guard lock(mutex);
    all[user] = made; // warning: 'all' is updated based on an earlier read
    // note: test and update in one critical section
    return made;
  }
  void inOneSection(int user) {
    std::lock_guard lock(mutex);
    if (!all.count(user))
      all[user] = std::make_shared<int>();
  }
  void checksAgain(int user) {
    std::unique_lock lock(mutex);
    if (all.count(user))
      return;
    lock.unlock();
    lock.lock();
    if (!all.count(user))
      all[user] = std::make_shared<int>();
  }
  bool has(int user) {
    std::lock_guard lock(mutex);
    return all.count(user);
  }
  void keepsTheFirst(int user) {
    if (has(user))
      return;
    std::lock_guard lock(mutex);
    all.try_emplace(user, std::make_shared<int>());
  }
  bool testsTheInsert(int user) {
    if (has(user))
      return false;
    std::lock_guard lock(mutex);
    return all.emplace(user, nullptr).second;
  }
  void anotherKey(int parent, int child) {
    if (!has(parent))
      return;
    std::lock_guard lock(mutex);
    all[child] = nullptr;
  }
  std::mutex mutex;
  std::map<int, std::shared_ptr<int>> all;
};
} // namespace get_or_create

namespace locked_methods {
class Names {
public:
  bool contains(const std::string &name) {
    std::lock_guard lock(mutex);
    return taken.contains(name);
  }
  void add(const std::string &name) {
    std::lock_guard lock(mutex);
    taken.insert(name); // note: 'taken' is updated here
  }

private:
  std::mutex mutex;
  std::set<std::string> taken;
};
bool signUp(Names &names, const std::string &name) {
  if (names.contains(name))
    return false;
  names.add(name); // warning: 'taken' is updated
  return true;
}
std::mutex outer;
void underAnOuterLock(Names &names, const std::string &name) {
  std::lock_guard lock(outer);
  if (!names.contains(name))
    names.add(name);
}
void unshared(const std::string &name) {
  Names names;
  if (!names.contains(name))
    names.add(name);
}
} // namespace locked_methods

namespace empty_then_pop {
struct Inbox {
  bool empty() {
    std::lock_guard lock(mutex);
    return items.empty();
  }
  int pop() {
    std::lock_guard lock(mutex);
    int first = items.front();
    items.pop_front();
    return first;
  }
  int tryPop() {
    std::lock_guard lock(mutex);
    if (items.empty())
      return -1;
    items.pop_front();
    return 0;
  }
  std::mutex mutex;
  std::deque<int> items;
};
int next(Inbox &inbox) { return inbox.empty() ? -1 : inbox.pop(); } // warning: 'items' is updated
int nextIfAny(Inbox &inbox) { return inbox.empty() ? -1 : inbox.tryPop(); }
} // namespace empty_then_pop

namespace numbers {
struct Account {
  long balance() {
    std::lock_guard lock(mutex);
    return cents;
  }
  void set(long value) {
    std::lock_guard lock(mutex);
    cents = value;
  }
  void take(long value) {
    std::lock_guard lock(mutex);
    cents -= value;
  }
  std::mutex mutex;
  long cents;
};
void withdraw(Account &account, long value) {
  if (account.balance() >= value)
    account.take(value); // warning: 'cents' is updated
}
void deposit(Account &account, long value) {
  account.set(account.balance() + value); // warning: 'cents' is updated
}
long reset(Account &account) {
  account.set(0);
  return account.balance();
}
} // namespace numbers

namespace cache_of_plain_values {
std::string fetch(int) {
  sleep(1);
  return "row";
}
std::mutex mutex;
std::map<int, std::string> cache;
std::string get(int key) {
  std::unique_lock lock(mutex);
  if (cache.count(key))
    return cache.at(key);
  lock.unlock();
  std::string row = fetch(key);
  lock.lock();
  cache[key] = row;
  return row;
}
} // namespace cache_of_plain_values
