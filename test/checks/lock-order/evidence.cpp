// How plain the way to the second lock has to be.
// RUN: %check_thimble %s %t

#include <mutex>

bool chance();

namespace conditions {
std::mutex mutex;
void count() { std::lock_guard lock(mutex); }
void sometimes() { if (chance()) count(); }
void seldom() { if (chance()) sometimes(); }
void oneCondition() { std::lock_guard lock(mutex); sometimes(); } // warning: 'mutex' is locked again
void twoConditions() { std::lock_guard lock(mutex); seldom(); }
} // namespace conditions

namespace overriders {
std::mutex mutex;
struct Few { virtual void tell() = 0; };
struct FewA : Few { void tell() override { std::lock_guard lock(mutex); } };
struct FewB : Few { void tell() override {} };
struct Many { virtual void tell() = 0; };
struct ManyA : Many { void tell() override { std::lock_guard lock(mutex); } };
struct ManyB : Many { void tell() override {} };
struct ManyC : Many { void tell() override {} };
void two(Few &one) { std::lock_guard lock(mutex); one.tell(); } // warning: 'mutex' is locked again
void three(Many &one) { std::lock_guard lock(mutex); one.tell(); } // warning: 'mutex'
} // namespace overriders

namespace tear_down {
std::mutex mutex;
void count() { std::lock_guard lock(mutex); }
void report() { count(); }
void shutdown() { std::lock_guard lock(mutex); report(); }
void stop() { std::lock_guard lock(mutex); count(); } // warning: 'mutex' is locked again
void refresh() { std::lock_guard lock(mutex); report(); } // warning: 'mutex' is locked again
} // namespace tear_down

namespace dropped_reference {
std::mutex mutex;
void release(int &references) { if (!--references) std::lock_guard lock(mutex); }
void lower(int &references) { if (!--references) std::lock_guard lock(mutex); }
void drop(int &references) { std::lock_guard lock(mutex); release(references); }
void count(int &references) { std::lock_guard lock(mutex); lower(references); } // warning: 'mutex' is locked again
} // namespace dropped_reference

namespace inside_a_home_made_lock {
std::mutex table;
struct Gate {
  void lock() { std::lock_guard inner(state); isShut = true; }
  void unlock() { isShut = false; }
  void inspect() { std::lock_guard a(state); std::lock_guard b(table); }
  std::mutex state;
  bool isShut;
};
void pass(Gate &gate) { std::lock_guard a(table); gate.lock(); gate.unlock(); }
struct Door {
  void shut() { std::lock_guard inner(state); isShut = true; }
  void inspect() { std::lock_guard a(state); std::lock_guard b(table); }
  std::mutex state;
  bool isShut;
};
void pass(Door &door) { std::lock_guard a(table); door.shut(); } // warning: opposite order
} // namespace inside_a_home_made_lock

namespace moved_from {
struct Box {
  Box &operator=(Box &&other) {
    std::lock_guard a(mutex);
    std::lock_guard b(other.mutex);
    return *this;
  }
  Box &operator=(Box &other) {
    std::lock_guard a(mutex);
    std::lock_guard b(other.mutex); // warning: in the order of the arguments
    return *this;
  }
  std::mutex mutex;
  int content;
};
} // namespace moved_from

namespace callers_own_object {
struct Tally {
  void take(Tally &other) { std::lock_guard a(mutex); std::lock_guard b(other.mutex); }
  void merge(Tally &other) { std::lock_guard a(mutex); std::lock_guard b(other.mutex); } // warning: in the order of the arguments
  std::mutex mutex;
  int count;
};
void fromLocal(Tally &total) { Tally part; total.take(part); }
void fromShared(Tally &total, Tally &part) { total.merge(part); }
} // namespace callers_own_object

namespace callback_has_one_order {
struct Node { std::mutex mutex; int id; };
void onLink(Node &from, Node &to) { std::lock_guard a(from.mutex); std::lock_guard b(to.mutex); }
void link(Node &from, Node &to) { std::lock_guard a(from.mutex); std::lock_guard b(to.mutex); } // warning: in the order of the arguments
void (*listener)(Node &, Node &);
void listen() { listener = onLink; }
void announce(Node &from, Node &to) { listener(from, to); link(from, to); }
} // namespace callback_has_one_order

namespace one_place_in_two_cycles {
std::mutex a, b, c, d;
void first() { std::lock_guard x(a); std::lock_guard y(b); }
void second() { std::lock_guard x(b); std::lock_guard y(a); } // warning: opposite order
void third() { std::lock_guard x(b); std::lock_guard y(c); }
void fourth() { std::lock_guard x(c); std::lock_guard y(a); }
void fifth() { std::lock_guard x(c); std::lock_guard y(d); }
void sixth() { std::lock_guard x(d); std::lock_guard y(c); } // warning: opposite order
} // namespace one_place_in_two_cycles

namespace annotation_and_callers {
struct __attribute__((capability("mutex"))) Lock {
  void lock() __attribute__((acquire_capability()));
  void unlock() __attribute__((release_capability()));
};
Lock outer, inner, spare;
void called() __attribute__((requires_capability(outer))) { inner.lock(); inner.unlock(); }
void caller() { called(); }
void uncalled() __attribute__((requires_capability(outer))) { spare.lock(); spare.unlock(); }
void fromInner() { inner.lock(); outer.lock(); outer.unlock(); inner.unlock(); }
void fromSpare() { spare.lock(); outer.lock(); outer.unlock(); spare.unlock(); } // warning: opposite order
} // namespace annotation_and_callers

namespace objects_that_are_being_destroyed {
std::mutex table;
struct Dying {
  ~Dying() { std::lock_guard lock(own); }
  void work() {
    std::lock_guard lock(own);
    std::lock_guard second(table);
  }
  std::mutex own;
};
void drop(Dying *object) {
  std::lock_guard lock(table);
  delete object;
}
struct Living {
  void reset() { std::lock_guard lock(own); }
  void work() {
    std::lock_guard lock(own);
    std::lock_guard second(table);
  }
  std::mutex own;
};
void reset(Living *object) {
  std::lock_guard lock(table);
  object->reset(); // warning: opposite order
}
} // namespace objects_that_are_being_destroyed

namespace mutexes_that_a_callee_looks_up {
std::mutex pool, journal;
std::mutex *find(int which) {
  std::mutex *found = &pool;
  if (which)
    found = &journal;
  return found;
}
void take(int which) { find(which)->lock(); }
void takePool() { pool.lock(); }
void write(int which) { take(which); }
void nested(int first, int second) {
  take(first);
  write(second);
}
void twice() {
  takePool();
  takePool(); // warning: 'pool' is locked again
}
} // namespace mutexes_that_a_callee_looks_up
