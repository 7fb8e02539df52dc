// The routes from a critical section to a blocking call.
// RUN: %check_thimble %s %t

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <unistd.h>
#include <vector>

namespace helpers {
void pause() { sleep(1); } // note: 'sleep' is called here
void backOff(int attempt) {
  if (attempt > 0)
    pause(); // note: 'backOff' calls 'pause' here
}
int weigh(int attempt) { return attempt * 2; }

std::mutex mutex;
int attempts;

void retry() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  backOff(++attempts); // warning: 'backOff' can sleep while 'mutex' is held
  // note: unlock before sleeping
}
void count() {
  std::lock_guard lock(mutex);
  attempts = weigh(attempts);
}
} // namespace helpers

namespace only_the_holder_is_reported {
std::mutex mutex;
int polls;

void poll() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++polls;
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
}
void pollTwice() {
  poll();
  poll();
}
} // namespace only_the_holder_is_reported

namespace recursion {
void descend(int depth);
void visit(int depth) { depth == 0 ? (void)sleep(1) : descend(depth); }
// note: 'sleep' is called here
void descend(int depth) { visit(depth - 1); } // note: 'descend' calls 'visit' here
int height(int n) { return n == 0 ? 0 : 1 + height(n / 2); }

std::mutex mutex;
int size;

void walk() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  descend(size); // warning: 'descend' can sleep while 'mutex' is held
}
void measure() {
  std::lock_guard lock(mutex);
  size = height(size);
}
} // namespace recursion

namespace virtual_calls {
struct Backend {
  virtual ~Backend() = default;
  virtual void store(int value) = 0;
  virtual int capacity() const = 0;
};
struct Memory final : Backend {
  void store(int value) override {}
  int capacity() const override { return 1; }
};
struct Remote : Backend {
  void store(int value) override { usleep(value); } // note: 'usleep' is called here
  int capacity() const override { return 2; }
};
class Cache {
  std::mutex mutex_;
  std::map<int, int> entries_;
  std::unique_ptr<Backend> backend_ = std::make_unique<Remote>();
  Memory shadow_;

public:
  void put(int key) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    backend_->store(entries_[key]);
    // warning: 'Backend::store' can sleep while 'mutex_' is held
    // note: 'Cache::put' calls 'Remote::store' here
  }
  void putLocally(int key) {
    std::lock_guard lock(mutex_);
    entries_[key] = backend_->capacity();
    shadow_.store(key);
  }
};
} // namespace virtual_calls

namespace unknown_targets {
struct Persistence {
  virtual void saveToDisk() = 0;
};
void fetchFromNetwork();
std::mutex mutex;
int term;

void advance(Persistence &state, const std::function<void()> &listener, void (*hook)()) {
  std::lock_guard lock(mutex);
  ++term;
  state.saveToDisk();
  fetchFromNetwork();
  listener();
  hook();
}
} // namespace unknown_targets

namespace templates {
struct Sleepy {
  static void idle() { usleep(10); } // note: 'usleep' is called here
};
struct Eager {
  static void idle() {}
};
template <class Policy> void settle() { Policy::idle(); }
// note: 'settle' calls 'Sleepy::idle' here
std::mutex mutex;
int rounds;

void slow() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++rounds;
  settle<Sleepy>(); // warning: 'settle' can sleep while 'mutex' is held
}
void fast() {
  std::lock_guard lock(mutex);
  ++rounds;
  settle<Eager>();
}
} // namespace templates

namespace constructors {
struct Session {
  explicit Session(int delay) { sleep(delay); } // note: 'sleep' is called here
  Session() = default;
};
std::mutex mutex;
std::map<int, std::shared_ptr<Session>> sessions;

void open(int id) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  sessions[id] = std::make_shared<Session>(1);
  // warning: 'Session::Session' can sleep while 'mutex' is held
}
void reserve(int id) {
  std::lock_guard lock(mutex);
  sessions[id] = std::make_shared<Session>();
}
} // namespace constructors

namespace destructors {
struct Worker {
  std::thread thread;
  ~Worker() { thread.join(); } // note: 'join' blocks on another thread here
};
class Crew {
  std::mutex mutex_;
  std::map<int, std::unique_ptr<Worker>> workers_;
  std::unique_ptr<Worker> foreman_;

public:
  void dismiss(int id) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    workers_.erase(id); // warning: 'erase' can block on another thread while 'mutex_' is held
    // note: 'Crew::dismiss' calls 'Worker::~Worker' here
    // note: move the thread or future to a local, unlock, and then wait
  }
  void dismissForeman() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    foreman_.reset(); // warning: 'reset' can block on another thread while 'mutex_' is held
    // note: 'Crew::dismissForeman' calls 'Worker::~Worker' here
  }
  void dismissOutside() {
    std::unique_ptr<Worker> leaving;
    std::lock_guard lock(mutex_);
    leaving.swap(foreman_);
  }
  bool employs(int id) {
    std::lock_guard lock(mutex_);
    return workers_.count(id) != 0;
  }
};
} // namespace destructors

namespace raw_pointers_are_not_owned {
struct Worker {
  ~Worker() { sleep(1); } // note: 'sleep' is called here
};
std::mutex mutex;
std::map<int, Worker *> workers;

void forget(int id) {
  std::lock_guard lock(mutex);
  workers.erase(id);
}
void destroy(int id) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  delete workers[id]; // warning: 'Worker::~Worker' can sleep while 'mutex' is held
  // note: 'destroy' calls 'Worker::~Worker' here
}
} // namespace raw_pointers_are_not_owned

namespace lambdas {
std::mutex mutex;
std::vector<int> delays;
std::vector<std::function<void()>> later;

void invoked() {
  auto rest = [] { sleep(1); }; // note: 'sleep' is called here
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  delays.clear();
  rest(); // warning: a lambda can sleep while 'mutex' is held
}
void throughAlgorithm() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  std::for_each(delays.begin(), delays.end(), [](int delay) { usleep(delay); });
  // warning: 'for_each' can sleep while 'mutex' is held
  // note: 'throughAlgorithm' calls a lambda in 'throughAlgorithm' here
  // note: 'usleep' is called here
}
void onlyQueued() {
  std::lock_guard lock(mutex);
  later.push_back([] { sleep(1); });
}
void onAnotherThread() {
  std::lock_guard lock(mutex);
  delays.clear();
  std::thread([] { sleep(1); }).detach();
}
} // namespace lambdas

namespace stored_callbacks {
class Config {
  std::mutex mutex_;
  int revision_ = 0;
  std::vector<std::function<void(int)>> listeners_;

public:
  void subscribe(std::function<void(int)> listener) {
    std::lock_guard lock(mutex_);
    listeners_.push_back(std::move(listener));
  }
  void publish() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    for (auto &listener : listeners_)
      listener(++revision_); // warning: a lambda can sleep while 'mutex_' is held
  }
  void publishToCopy() {
    std::unique_lock lock(mutex_);
    auto listeners = listeners_;
    int revision = ++revision_;
    lock.unlock();
    for (auto &listener : listeners)
      listener(revision);
  }
};
void wire(Config &config) {
  config.subscribe([](int) { sleep(1); }); // note: 'sleep' is called here
}
} // namespace stored_callbacks

namespace helper_runs_each_callers_lambda {
void twice(const std::function<void()> &step) {
  step();
  step();
}
std::mutex mutex;
int steps;

void locked() {
  std::lock_guard lock(mutex);
  twice([] { ++steps; });
}
void unlocked() {
  twice([] { sleep(1); });
}
} // namespace helper_runs_each_callers_lambda

namespace flag_argument {
void drain(bool wait) {
  if (wait)
    sleep(1); // note: 'sleep' is called here
}
std::mutex mutex;
int drained;

void patient() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++drained;
  drain(true); // warning: 'drain' can sleep while 'mutex' is held
}
void hurried() {
  std::lock_guard lock(mutex);
  ++drained;
  drain(false);
}
} // namespace flag_argument
