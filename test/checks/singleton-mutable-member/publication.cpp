// Data that is written once and then published, and confined classes.
// RUN: %check_thimble %s %t

#include <atomic>
#include <cassert>
#include <mutex>
#include <thread>
#include <vector>

template <class T> T &the() { // note: 'the' gives every thread the same object
  static T object;
  return object;
}

namespace call_once {
class Primes {
  std::once_flag filled_;
  std::vector<int> table_;
  void fill() {
    std::call_once(filled_, [this] { table_.push_back(2); });
  }

public:
  int at(int index) {
    fill();
    return table_[index];
  }
  int size() {
    fill();
    return table_.size();
  }
};
int use() { return the<Primes>().at(0) + the<Primes>().size(); }
} // namespace call_once

namespace reader_skips_call_once {
class Primes {
  std::once_flag filled_;
  std::vector<int> table_;
  // warning: member 'table_' of singleton 'Primes' is initialised under 'call_once'
  // note: call the same 'call_once' before every access

public:
  int at(int index) {
    std::call_once(filled_, [this] { table_.push_back(2); });
    // note: a lambda in 'Primes::at' modifies it here
    return table_[index];
  }
  int size() { return table_.size(); } // note: 'Primes::size' reads it here with no lock held
};
int use() { return the<Primes>().size() + the<Primes>().at(0); }
} // namespace reader_skips_call_once

namespace atomic_flag {
class Dictionary {
  std::mutex mutex_;
  std::atomic<bool> loaded_{false};
  std::vector<int> words_;

public:
  int word(int index) {
    if (!loaded_.load(std::memory_order_acquire)) {
      std::lock_guard lock(mutex_);
      if (!loaded_.load(std::memory_order_relaxed)) {
        words_.push_back(1);
        loaded_.store(true, std::memory_order_release);
      }
    }
    return words_[index];
  }
};
int use() { return the<Dictionary>().word(0); }
} // namespace atomic_flag

namespace reader_skips_the_flag {
class Dictionary {
  std::mutex mutex_;
  std::atomic<bool> loaded_{false};
  std::vector<int> words_;
  // warning: member 'words_' of singleton 'Dictionary' is locked at some accesses and not at others
  // note: hold the same mutex at every access

public:
  void load() {
    std::lock_guard lock(mutex_);
    if (loaded_)
      return;
    words_.push_back(1); // note: 'Dictionary::load' modifies it here under 'mutex_'
    loaded_ = true;
  }
  int first() { return loaded_ ? words_[0] : 0; }
  int size() { return words_.size(); } // note: 'Dictionary::size' reads it here with no lock held
};
void use() {
  std::thread([] { the<Dictionary>().load(); }).detach();
  // note: a lambda in 'use' is started on a new thread here
  // note: a lambda in 'use' calls 'Dictionary::load' here
  the<Dictionary>().first();
  the<Dictionary>().size();
}
} // namespace reader_skips_the_flag

namespace asserts_confinement {
class Widgets {
  const std::thread::id owner_ = std::this_thread::get_id();
  std::vector<int> shown_;
  void checkThread() const { assert(std::this_thread::get_id() == owner_); }

public:
  void show(int widget) {
    checkThread();
    shown_.push_back(widget);
  }
};
void use() { the<Widgets>().show(1); }
} // namespace asserts_confinement

namespace asserts_something_else {
class Widgets {
  std::vector<int> shown_;
  // warning: member 'shown_' of singleton 'Widgets' is modified without synchronisation
  // note: guard every access with one mutex

public:
  void show(int widget) {
    assert(widget > 0);
    shown_.push_back(widget); // note: 'Widgets::show' modifies it here with no lock held
  }
};
void use() { the<Widgets>().show(1); }
} // namespace asserts_something_else
