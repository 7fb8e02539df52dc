// Locking idioms of larger programs.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <coroutine>
#include <fstream>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

namespace callee_leaks_the_lock_on_failure {
class Stock {
  std::mutex mutex_;
  std::set<int> sold_;

public:
  bool reserve(int item) {
    mutex_.lock();
    if (sold_.contains(item))
      return false;
    sold_.insert(item);
    mutex_.unlock();
    return true;
  }
};
void order(Stock &stock, int item) {
  if (!stock.reserve(item))
    return;
  sleep(1);
}
} // namespace callee_leaks_the_lock_on_failure

namespace own_try_lock {
class Slot {
  std::mutex mutex_;

public:
  int uses = 0;
  bool claim() { return mutex_.try_lock(); }
  void yield() { mutex_.unlock(); }
};
void use(Slot &slot) {
  while (!slot.claim()) // note: 'slot' is locked here
    usleep(10);
  ++slot.uses;
  sleep(1); // warning: 'sleep' is called while 'slot' is held
  // note: unlock before sleeping
  slot.yield();
}
} // namespace own_try_lock

namespace coroutine_started_under_the_lock {
struct Detached {
  struct promise_type {
    Detached get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};
struct OnPool : std::suspend_always {
  void await_suspend(std::coroutine_handle<> frame);
};
Detached sleepsElsewhere() {
  co_await OnPool{};
  sleep(1);
}
Detached sleepsFirst() {
  sleep(1); // note: 'sleep' is called here
  co_await OnPool{};
}
std::mutex mutex;
int started;

void startQuickly() {
  std::lock_guard lock(mutex);
  ++started;
  sleepsElsewhere();
}
void startSlowly() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++started;
  sleepsFirst(); // warning: 'sleepsFirst' can sleep while 'mutex' is held
}
} // namespace coroutine_started_under_the_lock

namespace guard_in_an_optional {
std::mutex mutex;
int epoch;

void held() {
  std::optional<std::lock_guard<std::mutex>> lock;
  lock.emplace(mutex); // note: 'mutex' is locked here
  ++epoch;
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
}
void released() {
  auto lock = std::make_unique<std::lock_guard<std::mutex>>(mutex);
  ++epoch;
  lock.reset();
  sleep(1);
}
} // namespace guard_in_an_optional

namespace guard_moved_into_a_callee {
std::mutex mutex;
int epoch;

void commit(std::unique_lock<std::mutex> lock) { ++epoch; }
void advance() {
  std::unique_lock lock(mutex);
  commit(std::move(lock));
  sleep(1);
}
} // namespace guard_moved_into_a_callee

namespace guard_reassigned {
std::mutex mutex;
int epoch;

void advance() {
  std::unique_lock lock(mutex);
  ++epoch;
  lock = {};
  sleep(1);
}
} // namespace guard_reassigned

namespace locked_pointer {
template <class T> class Guarded {
  std::mutex mutex_;
  T value_;

public:
  struct Access {
    std::unique_lock<std::mutex> lock;
    T *value;
    T *operator->() { return value; }
  };
  Access lock() { return {std::unique_lock(mutex_), &value_}; }
};
Guarded<std::vector<int>> peers;

void add(int peer) {
  auto list = peers.lock(); // note: 'mutex_' is locked here
  list->push_back(peer);
  sleep(1); // warning: 'sleep' is called while 'mutex_' is held
}
void addBriefly(int peer) {
  peers.lock()->push_back(peer);
  sleep(1);
}
} // namespace locked_pointer

namespace scope_exit_unlocks {
template <class F> struct Finally {
  F action;
  ~Finally() { action(); }
};
std::mutex mutex;
int epoch;

void advance() {
  {
    mutex.lock();
    Finally<std::function<void()>> unlock{[] { mutex.unlock(); }};
    ++epoch;
  }
  sleep(1);
}
} // namespace scope_exit_unlocks

namespace mutex_as_a_policy {
struct NoMutex {
  void lock() {}
  void unlock() {}
};
template <class Mutex> struct Counter {
  Mutex mutex;
  int count = 0;
  void tick() {
    std::lock_guard<Mutex> lock(mutex);
    sleep(++count);
  }
};
void use(Counter<NoMutex> &counter) { counter.tick(); }
} // namespace mutex_as_a_policy

namespace implicit_joins {
class Watchers {
  std::mutex mutex_;
  std::map<int, std::jthread> threads_;

public:
  void remove(int id) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    threads_.erase(id); // warning: 'erase' can block on another thread while 'mutex_' is held
    // note: move the thread or future to a local, unlock, and then wait
  }
  void removeOutside(int id) {
    std::unique_lock lock(mutex_);
    auto node = threads_.extract(id);
    lock.unlock();
  }
};
} // namespace implicit_joins

namespace whole_file {
std::mutex mutex;
std::map<std::string, std::string> pages;

void load(const std::string &path) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  std::ifstream file(path);
  pages[path].assign(std::istreambuf_iterator<char>(file), {});
  // warning: 'istreambuf_iterator' can block on the disk while 'mutex' is held
  // note: copy what the call needs
}
void parse(const std::string &text) {
  std::lock_guard lock(mutex);
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    pages[line] = line;
}
} // namespace whole_file

namespace wake_up_descriptor {
class Loop {
  std::mutex mutex_;
  std::vector<int> mail_;
  int pipe_[2];

public:
  Loop() { pipe(pipe_); }
  void post(int letter) {
    std::lock_guard lock(mutex_);
    mail_.push_back(letter);
    write(pipe_[1], "!", 1);
  }
};
} // namespace wake_up_descriptor

namespace default_argument {
void drain(int seconds = 0) {
  if (seconds > 0)
    sleep(seconds);
}
std::mutex mutex;
int drained;

void hurried() {
  std::lock_guard lock(mutex);
  ++drained;
  drain();
}
} // namespace default_argument

namespace handler_table {
void echo(int fd) { send(fd, "echo", 4, 0); } // note: 'send' blocks on the network here
void ignore(int) {}
struct Command {
  const char *name;
  void (*run)(int);
};
const Command commands[] = {{"echo", echo}, {"noop", ignore}};
std::mutex mutex;
std::map<int, int> calls;

void dispatch(int index, int fd) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++calls[index];
  commands[index].run(fd); // warning: a callback can block on the network while 'mutex' is held
  // note: 'dispatch' calls 'echo' here
}
} // namespace handler_table
