// The features that raise and lower the confidence of a read.
// RUN: %check_thimble %s %t

#include <coroutine>
#include <string>
#include <thread>

bool testCondition();
void use(long);

namespace conditions {
thread_local long tenant;
void setTenant(long id) { tenant = id; }
void query() { use(tenant); }
void queryUnderOneCondition() { if (testCondition()) query(); }
void queryUnderTwoConditions() { if (testCondition()) queryUnderOneCondition(); }
void oneCondition() { std::thread(queryUnderOneCondition).detach(); } // warning: reads thread-local 'tenant'
void queryUnderThreeConditions() { if (testCondition()) queryUnderTwoConditions(); }
void threeConditions() { std::thread(queryUnderThreeConditions).detach(); }
} // namespace conditions

namespace length {
thread_local long tenant;
void setTenant(long id) { tenant = id; }
void one() { use(tenant); }
void two() { one(); }
void three() { two(); }
void four() { three(); }
void five() { four(); }
void six() { five(); }
void seven() { six(); }
void eight() { seven(); }
void shallow() { std::thread(four).detach(); } // warning: reads thread-local 'tenant'
void deep() { std::thread(eight).detach(); }
} // namespace length

namespace text_raises_confidence {
thread_local std::string tenant;
void setTenant(const std::string &name) { tenant = name; }
void query() { use(tenant.size()); }
void queryUnderOneCondition() { if (testCondition()) query(); }
void queryUnderTwoConditions() { if (testCondition()) queryUnderOneCondition(); }
void queryUnderThreeConditions() { if (testCondition()) queryUnderTwoConditions(); }
void handle() { std::thread(queryUnderThreeConditions).detach(); } // warning: reads thread-local 'tenant'
} // namespace text_raises_confidence

namespace accessor_fills_it {
struct Arena;
Arena *makeArena();
thread_local Arena *arena;
Arena *filled() {
  if (!arena)
    arena = makeArena();
  return arena;
}
Arena *asItIs() { return arena; }
void handle(Arena *given) {
  arena = given;
  std::thread([] { filled(); }).detach();
  std::thread([] { asItIs(); }).detach(); // warning: reads thread-local 'arena'
}
} // namespace accessor_fills_it

namespace set_again_later {
struct Job {
  struct promise_type {
    Job get_return_object();
    std::suspend_never initial_suspend();
    std::suspend_never final_suspend() noexcept;
    void return_void();
    void unhandled_exception();
  };
};
thread_local long tenant;
Job readsFirst(long id) {
  tenant = id;
  co_await std::suspend_always();
  use(tenant); // warning: 'tenant' is read after a suspension
  tenant = id;
}
Job setsFirst(long id) {
  tenant = id;
  co_await std::suspend_always();
  tenant = id;
  use(tenant);
}
} // namespace set_again_later

namespace set_just_before {
thread_local long tenant;
bool testCondition();
void show(long);
void query() { show(tenant); }
void queryUnderOneCondition() { if (testCondition()) query(); }
void queryUnderTwoConditions() { if (testCondition()) queryUnderOneCondition(); }
void handle(long id) {
  tenant = id;
  std::thread(queryUnderTwoConditions).detach(); // warning: 'tenant'
}
} // namespace set_just_before

namespace object_of_the_thread {
struct Ring {
  static inline thread_local Ring *current;
  Ring() { current = this; }
};
struct Request {
  static inline thread_local Request *current;
  explicit Request(int) { current = this; }
};
void show(void *);
void handle() {
  Ring ring;
  Request request(1);
  std::thread([] { show(Ring::current); }).join();
  std::thread([] { show(Request::current); }).join(); // warning: 'current'
}
} // namespace object_of_the_thread

namespace ambiguous_callback {
thread_local long tenant;
void read() { use(tenant); }
void idle() {}
void (*hook)();
void choose() { hook = testCondition() ? read : idle; }
void first() { hook(); }
void second() { if (testCondition()) first(); }
void third() { if (testCondition()) second(); }
void fourth() { if (testCondition()) third(); }
void fifth() { if (testCondition()) fourth(); }
void handle(long id) {
  tenant = id;
  std::thread(first).detach(); // warning: 'tenant'
  std::thread(fifth).detach();
}
} // namespace ambiguous_callback
