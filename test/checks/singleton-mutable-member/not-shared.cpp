// Classes that look shared and are not.
// RUN: %check_thimble %s %t

#include <mutex>
#include <thread>
#include <vector>

namespace prototype {
struct Defaults {
  static Defaults &get() { static Defaults all; return all; }
  Defaults() = default;
  Defaults(const Defaults &other) : uses(other.uses) {}
  void use() { ++uses; }
  int uses = 0;
};
struct Totals {
  static Totals &get() { static Totals all; return all; }
  void use() { ++uses; }
  int uses = 0; // warning: 'uses' of singleton 'Totals'
};
} // namespace prototype

namespace knows_its_thread {
thread_local const void *current;
struct Marked {
  void work() { current = this; for (;;) { std::lock_guard held(mutex); own.clear(); } }
  void add() { if (current == this) own.push_back(1); }
  std::mutex mutex;
  std::vector<int> own;
  std::thread thread{[this] { work(); }};
};
struct Unmarked {
  void work() { for (;;) { std::lock_guard held(mutex); own.clear(); } }
  void add() { own.push_back(1); }
  std::mutex mutex;
  std::vector<int> own; // warning: 'own' of shared 'Unmarked'
  std::thread thread{[this] { work(); }};
};
void use(Marked *&marked, Unmarked *&unmarked) {
  marked = new Marked;
  unmarked = new Unmarked;
}
} // namespace knows_its_thread

namespace last_use {
struct Server {
  void work() { for (;;) { std::lock_guard held(mutex); peers.clear(); rooms.clear(); } }
  void stop() { peers.push_back(0); }
  void greet() { rooms.push_back(0); }
  std::mutex mutex;
  std::vector<int> peers;
  std::vector<int> rooms; // warning: 'rooms' of shared 'Server'
  std::thread thread{[this] { work(); }};
};
void use(Server *&server) { server = new Server; }
} // namespace last_use

namespace lock_for_a_lifetime {
std::mutex alive, mutex;
std::vector<int> frame;
std::vector<int> queue; // warning: global 'queue' is locked at some accesses
void draw() { frame.push_back(1); }
void add() { queue.push_back(1); }
void render() { std::lock_guard held(alive); for (;;) draw(); }
void produce() { std::lock_guard held(mutex); add(); }
void start() { std::thread(render).detach(); std::thread(produce).detach(); }
bool isIdle() { return frame.empty() && queue.empty(); }
} // namespace lock_for_a_lifetime
