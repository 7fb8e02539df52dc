// Two or more mutexes that are locked in a cycle.
// RUN: %check_thimble %s %t

#include <algorithm>
#include <functional>
#include <mutex>
#include <shared_mutex>
#include <vector>

namespace two {
std::mutex index, store;
void write() {
  std::lock_guard a(index); // note: 'index' is locked here
  std::lock_guard b(store); // note: 'write' then locks 'store' here
}
void compact() {
  std::lock_guard a(store);
  std::lock_guard b(index); // warning: 'index' is locked while 'store' is held, and other code locks them in the opposite order
  // note: lock them in one order everywhere
}
} // namespace two

namespace one_order {
std::mutex index, store;
void write() {
  std::lock_guard a(index);
  std::lock_guard b(store);
}
void compact() {
  { std::lock_guard a(store); }
  std::lock_guard b(index);
  std::lock_guard c(store);
}
} // namespace one_order

namespace three {
std::mutex a, b, c;
void ab() { std::lock_guard x(a); std::lock_guard y(b); }
void bc() { std::lock_guard x(b); std::lock_guard y(c); }
void ca() { std::lock_guard x(c); std::lock_guard y(a); } // warning: other code closes the cycle
} // namespace three

namespace through_an_observer {
struct Listener {
  virtual void changed() = 0;
};
struct Model {
  void set() {
    std::lock_guard lock(modelMutex);
    listener->changed(); // note: 'Model::set' calls 'View::changed' here
  }
  int get() {
    std::lock_guard lock(modelMutex);
    return value;
  }
  std::mutex modelMutex;
  Listener *listener;
  int value;
};
struct View : Listener {
  void changed() override { std::lock_guard lock(viewMutex); }
  void paint() {
    std::lock_guard lock(viewMutex);
    model->get(); // warning: 'modelMutex' is locked while 'viewMutex' is held
  }
  std::mutex viewMutex;
  Model *model;
};
} // namespace through_an_observer

namespace all_at_once {
std::mutex a, b;
void first() { std::scoped_lock both(a, b); }
void second() { std::scoped_lock both(b, a); }
void third() {
  std::lock(b, a);
  std::lock_guard x(b, std::adopt_lock), y(a, std::adopt_lock);
}
void fourth() { std::lock_guard x(a); std::lock_guard y(b); }
} // namespace all_at_once

namespace backs_off {
std::mutex a, b;
void first() { std::lock_guard x(a); std::lock_guard y(b); }
void second() {
  std::lock_guard x(b);
  if (a.try_lock())
    a.unlock();
}
} // namespace backs_off

namespace under_a_third_mutex {
std::mutex gate, a, b;
void first() { std::lock_guard g(gate); std::lock_guard x(a); std::lock_guard y(b); }
void second() { std::lock_guard g(gate); std::lock_guard x(b); std::lock_guard y(a); }
} // namespace under_a_third_mutex

namespace callee_unlocks_first {
std::mutex a, b;
void first() { std::lock_guard x(a); std::lock_guard y(b); }
void notify(std::unique_lock<std::mutex> &held) {
  held.unlock();
  { std::lock_guard y(a); }
  held.lock();
}
void second() {
  std::unique_lock x(b);
  notify(x);
}
} // namespace callee_unlocks_first

namespace two_objects {
struct Account {
  std::mutex mutex;
  long id, cents;
};
void transfer(Account &from, Account &to, long cents) {
  std::lock_guard a(from.mutex);
  std::lock_guard b(to.mutex); // warning: 'mutex' of two objects is locked in the order of the arguments
  // note: 'std::scoped_lock'
  if (from.cents >= cents)
    to.cents += cents;
}
void byAddress(Account &from, Account &to) {
  if (&to < &from)
    return byAddress(to, from);
  std::lock_guard a(from.mutex);
  std::lock_guard b(to.mutex);
}
void byId(Account &from, Account &to) {
  std::lock_guard a(from.id < to.id ? from.mutex : to.mutex);
  std::lock_guard b(from.id < to.id ? to.mutex : from.mutex);
}
void byLess(Account *from, Account *to) {
  if (std::less<Account *>()(to, from))
    std::swap(from, to);
  std::lock_guard a(from->mutex);
  std::lock_guard b(to->mutex);
}
} // namespace two_objects

namespace two_shards {
struct Table {
  void move(int from, int to) {
    std::lock_guard a(shards[from]);
    std::lock_guard b(shards[to]); // warning: of two objects
  }
  void moveInOrder(int from, int to) {
    std::lock_guard a(shards[std::min(from, to)]);
    std::lock_guard b(shards[std::max(from, to)]);
  }
  void freeze() {
    for (std::mutex &shard : shards)
      shard.lock();
    for (std::mutex &shard : shards)
      shard.unlock();
  }
  std::mutex shards[16];
};
} // namespace two_shards

namespace parent_then_child {
struct Node {
  void visit() {
    std::lock_guard lock(mutex);
    for (Node *child : children)
      child->visit();
  }
  std::mutex mutex;
  std::vector<Node *> children;
};
} // namespace parent_then_child

namespace back_into_a_recursive_mutex {
std::recursive_mutex commands;
std::mutex parser;
void help() { std::lock_guard lock(commands); }
void parse() { std::lock_guard lock(parser); help(); }
void run() { std::lock_guard lock(commands); parse(); }
} // namespace back_into_a_recursive_mutex

namespace dying_object {
std::mutex registry;
struct Room {
  ~Room() { std::lock_guard a(mutex); std::lock_guard b(registry); }
  void visit() { std::lock_guard a(registry); std::lock_guard b(mutex); }
  std::mutex mutex;
};
} // namespace dying_object

namespace two_members_of_one_class {
struct Box {
  void put() { std::lock_guard lock(mutex); }
  std::mutex mutex;
};
struct Router {
  void receive() { std::lock_guard a(inbox.mutex); std::lock_guard b(mutex); }
  void send() { std::lock_guard a(mutex); outbox.put(); }
  Box inbox, outbox;
  std::mutex mutex;
};
struct Echo {
  void receive() { std::lock_guard a(inbox.mutex); std::lock_guard b(mutex); }
  void send() { std::lock_guard a(mutex); inbox.put(); } // warning: Box::mutex' is locked while
  Box inbox;
  std::mutex mutex;
};
} // namespace two_members_of_one_class
