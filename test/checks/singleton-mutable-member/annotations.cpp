// Intent stated on a member, a class or a function.
// RUN: %check_thimble %s %t

template <class T> T &the() { // note: 'the' gives every thread the same object
  static T object;
  return object;
}

namespace thread_safe_member {
struct Stats {
  [[clang::annotate("thimble::thread_safe")]] long roughHits = 0;
  long hits = 0; // warning: member 'hits' of singleton 'Stats' is modified without synchronisation
  // note: make it atomic

  void hit() {
    ++roughHits;
    ++hits; // note: 'Stats::hit' modifies it here with no lock held
  }
};
void use() { the<Stats>().hit(); }
} // namespace thread_safe_member

namespace thread_safe_type {
struct [[clang::annotate("thimble::thread_safe")]] Ring {
  void push() { ++head; }
  int head = 0;
};
struct Trace {
  Ring events;
  int dropped = 0;
  // warning: member 'dropped' of singleton 'Trace' is modified without synchronisation

  void add() {
    events.push();
    ++dropped; // note: 'Trace::add' modifies it here with no lock held
  }
};
void use() { the<Trace>().add(); }
} // namespace thread_safe_type

namespace confined_class {
struct [[clang::annotate("thimble::confined")]] Screen {
  int frames = 0;
  void draw() { ++frames; }
};
void use() { the<Screen>().draw(); }
} // namespace confined_class

namespace confined_member {
struct Loop {
  [[clang::annotate("thimble::confined")]] int iterations = 0;
  int wakeUps = 0;
  // warning: member 'wakeUps' of singleton 'Loop' is modified without synchronisation

  void turn() { ++iterations; }
  void wake() { ++wakeUps; } // note: 'Loop::wake' modifies it here with no lock held
};
void use() {
  the<Loop>().turn();
  the<Loop>().wake();
}
} // namespace confined_member

namespace startup_only_function {
class Plugins {
  int loaded_ = 0;
  int calls_ = 0;
  // warning: member 'calls_' of singleton 'Plugins' is modified without synchronisation
  void countLoad() { ++loaded_; }

public:
  [[clang::annotate("thimble::startup_only")]] void load() {
    countLoad();
    ++calls_;
  }
  int call() { return ++calls_ + loaded_; }
  // note: 'Plugins::call' modifies it here with no lock held
  // note: 'Plugins::call' modifies it here with no lock held
};
void boot() { the<Plugins>().load(); }
int use() { return the<Plugins>().call(); }
} // namespace startup_only_function

namespace startup_only_member {
struct Schema {
  [[clang::annotate("thimble::startup_only")]] int tables = 0;
  void addTable() { ++tables; }
};
void use() { the<Schema>().addTable(); }
} // namespace startup_only_member
