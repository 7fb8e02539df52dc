// A global or an object with a mutex is accused only on plain evidence.
// RUN: %check_thimble %s %t

#include <map>
#include <mutex>
#include <thread>
#include <vector>

bool chance();
void use(long);

namespace conditions {
long near; // warning: 'near' is modified without synchronisation
long far;
void countNear() { ++near; }
void countFar() { ++far; }
void seldom() { if (chance()) countFar(); }
void work() {
  if (chance())
    countNear();
  if (chance())
    seldom();
}
void launch() {
  for (int i = 0; i < 4; ++i)
    std::thread(work).detach();
}
} // namespace conditions

namespace plain_stores {
long certain; // low: 'certain'
long conditional;
void note(long id) { conditional = id; }
void work(long id) {
  certain = id;
  if (chance())
    note(id);
}
void launch() {
  for (int i = 0; i < 4; ++i)
    std::thread(work, i).detach();
}
} // namespace plain_stores

namespace never_locked_and_much_used {
long few; // warning: 'few' is modified without synchronisation
long many;
void work() {
  ++few;
  use(few);
  ++many;
  use(many), use(many), use(many), use(many), use(many), use(many), use(many);
  use(many), use(many), use(many), use(many), use(many), use(many), use(many);
}
void launch() {
  for (int i = 0; i < 4; ++i)
    std::thread(work).detach();
}
} // namespace never_locked_and_much_used

namespace glances {
std::mutex mutex;
void syslog(long);
long logged, rechecked;
long trusted; // low: 'trusted'
void work() {
  std::lock_guard lock(mutex);
  ++logged, ++rechecked, ++trusted;
}
void watch() {
  syslog(logged);
  use(trusted);
  if (rechecked > 0) {
    std::lock_guard lock(mutex);
    use(rechecked);
  }
}
void launch() {
  std::thread(work).detach();
  std::thread(watch).detach();
}
} // namespace glances

namespace filled_once {
std::mutex mutex;
std::vector<int> routes;
std::vector<int> peers; // warning: 'peers' is locked at some accesses and not at others
void init() { std::lock_guard lock(mutex); routes.push_back(1); }
void addPeer() { std::lock_guard lock(mutex); peers.push_back(1); }
void fill() { init(); addPeer(); }
void serve() { use(routes.size() + peers.size()); }
void launch() {
  std::thread(fill).detach();
  std::thread(serve).detach();
}
} // namespace filled_once

namespace different_locks_of_callers {
std::mutex first, second;
long borrowed; // warning: global 'borrowed'
long own; // warning: 'own' is guarded by different mutexes
void count() { ++borrowed; }
void countAgain() { ++borrowed; }
void left() { std::lock_guard lock(first); ++own; count(); }
void right() { std::lock_guard lock(second); ++own; countAgain(); }
void launch() {
  std::thread(left).detach();
  std::thread(right).detach();
}
} // namespace different_locks_of_callers

namespace one_of_an_array_of_locks {
std::mutex stripes[4], whole, other;
long striped;
long split; // warning: 'split' is guarded by different mutexes
void left(int i) {
  { std::lock_guard lock(stripes[i]); ++striped; }
  std::lock_guard lock(other);
  ++split;
}
void right() { std::lock_guard lock(whole); ++striped, ++split; }
void launch(int i) {
  std::thread(left, i).detach();
  std::thread(right).detach();
}
} // namespace one_of_an_array_of_locks

namespace filled_before_it_serves {
struct Router {
  void addRoute(int id) { routes.push_back(id); }
  void addFilter(int id) { filters.push_back(id); }
  void addHook(int id) { hooks.push_back(id); }
  void serve() { use(routes.size() + filters.size() + hooks.size()); }
  void launch() { std::thread([this] { serve(); }).detach(); }
  std::mutex mutex;
  std::vector<int> routes, filters, hooks;
} router;
struct Relay {
  void addRoute(int id) { routes.push_back(id); }
  void serve() { use(routes.size()); }
  void launch() { std::thread([this] { serve(); }).detach(); }
  std::mutex mutex;
  std::vector<int> routes; // low: 'routes'
} relay;
} // namespace filled_before_it_serves

namespace static_buffer_is_no_singleton {
struct Cell { long hits; };
Cell *row() { static Cell cells[4]; return cells; }
void hitRow() { ++row()->hits; }
struct Only { long hits; }; // warning: 'hits' of singleton 'Only'
Only *only() { static Only one; return &one; }
void hitOnly() { ++only()->hits; }
} // namespace static_buffer_is_no_singleton

namespace mutex_in_a_member {
struct Latch { std::mutex mutex; int id; };
struct Stock {
  void add() { std::lock_guard lock(latch.mutex); ++counted, ++guarded; }
  long peek() { return counted; }
  long read() { std::lock_guard lock(latch.mutex); return guarded; }
  Latch latch;
  long counted; // warning: 'counted' of singleton 'Stock' is locked at some accesses
  long guarded;
};
Stock &stock() { static Stock one; return one; }
} // namespace mutex_in_a_member

namespace named_for_locking {
std::mutex mutex;
void acquire(bool isShared) { if (isShared) mutex.lock(); }
void enter(bool isShared) { if (isShared) mutex.lock(); }
struct Stats {
  void hit() { acquire(chance()); ++hits; mutex.unlock(); }
  void miss() { enter(chance()); ++misses; mutex.unlock(); }
  long hits;
  long misses; // low: 'misses'
};
Stats &stats() { static Stats one; return one; }
} // namespace named_for_locking

namespace guard_that_may_be_empty {
std::mutex mutex;
struct Held {
  explicit Held(bool isShared) : isShared(isShared) { if (isShared) mutex.lock(); }
  ~Held() { if (isShared) mutex.unlock(); }
  bool isShared;
};
Held hold() { Held held(chance()); return held; }
struct Stats {
  void hit() { Held held = hold(); ++hits; }
  void miss() { hold(); ++misses; }
  long hits;
  long misses; // warning: 'misses' of singleton 'Stats'
};
Stats &stats() { static Stats one; return one; }
} // namespace guard_that_may_be_empty

namespace const_look_up {
struct Index {
  long find(int key) const { return fixed.at(key); }
  long get(int key) { return growing[key]; }
  std::map<int, long> fixed;
  std::map<int, long> growing; // warning: 'growing' of singleton 'Index'
};
Index &index() { static Index one; return one; }
} // namespace const_look_up

namespace look_ups_and_old_values {
struct Handlers {
  static Handlers &get() { static Handlers only; return only; }
  int find(int key) { return searched.count(key) ? searched[key] : 0; }
  void fill(int key) { if (!filled.count(key)) filled[key] = 1; }
  int exchange(int limit) {
    int old = replaced;
    replaced = limit;
    return old;
  }
  int grow(int step) {
    int old = grown;
    grown = old + step;
    return old;
  }
  std::map<int, int> searched;
  std::map<int, int> filled; // warning: member 'filled'
  int replaced;
  int grown; // warning: member 'grown'
};
} // namespace look_ups_and_old_values
