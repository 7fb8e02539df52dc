// Which exceptions are likely enough to escape a thread.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>
#include <pthread.h>
#include <stdexcept>
#include <thread>
#include <unistd.h>
#include <vector>

struct Error {};
bool testCondition();
void use(int);

namespace conditions {
void one() { if (testCondition()) throw Error(); }
void two() { if (testCondition()) one(); }
void three() { if (testCondition()) two(); }
void launch() {
  std::thread(two).detach(); // warning: can escape this thread
  std::thread(three).detach();
}
} // namespace conditions

namespace length {
void one() { if (testCondition()) throw Error(); }
void two() { one(); }
void three() { two(); }
void four() { three(); }
void five() { four(); }
void six() { five(); }
void launch() {
  std::thread(three).detach(); // warning: can escape this thread
  std::thread(six).detach();
}
} // namespace length

namespace check_of_arguments {
void check(int size) { if (size < 0) throw Error(); }
void checkLater(int size) { check(size); }
void pack(int size) { checkLater(size); }
void ship(int size) { pack(size); }
void sync(int fd) { if (fsync(fd) < 0) throw Error(); }
void syncLater(int fd) { sync(fd); }
void store(int fd) { syncLater(fd); }
void save(int fd) { store(fd); }
void launch(int number) {
  std::thread(pack, number).detach(); // warning: can escape this thread
  std::thread(ship, number).detach();
  std::thread(save, number).detach(); // warning: can escape this thread
}
} // namespace check_of_arguments

namespace exhaustion {
void allocate() { if (!std::malloc(8)) throw Error(); }
void format() {
  char text[8];
  if (std::snprintf(text, sizeof text, "%d", 1) < 0)
    throw Error();
}
void open() { if (!std::fopen("orders", "r")) throw Error(); }
void launch() {
  std::thread(allocate).detach();
  std::thread(format).detach();
  std::thread(open).detach(); // warning: can escape this thread
}
} // namespace exhaustion

namespace misused_lock {
pthread_mutex_t mutex;
void enter() { if (pthread_mutex_lock(&mutex)) throw Error(); }
void flush() { if (fsync(1)) throw Error(); }
void launch() {
  std::thread(enter).detach();
  std::thread(flush).detach(); // warning: can escape this thread
}
} // namespace misused_lock

namespace indexes {
std::vector<int> prices;
void counted(int count) {
  for (int i = 0; i < count; ++i)
    use(prices.at(i));
}
void constant() { use(prices.at(0)); }
void given(int index) { use(prices.at(index)); }
void launch(int number) {
  std::thread(counted, number).detach();
  std::thread(constant).detach();
  std::thread(given, number).detach(); // warning: 'std::out_of_range' can escape
}
} // namespace indexes

namespace deep_lookup {
std::map<int, int> prices;
void one(int key) { use(prices.at(key)); }
void two(int key) { one(key); }
void three(int key) { two(key); }
void launch(int key) {
  std::thread(two, key).detach(); // warning: 'std::out_of_range' can escape
  std::thread(three, key).detach();
}
} // namespace deep_lookup

namespace checked_pointer {
struct Handle {
  int *target;
  int &operator*() const { if (!target) throw std::runtime_error("null"); return *target; }
  int &fetch() const { if (!target) throw std::runtime_error("null"); return *target; }
};
void start(Handle handle) {
  std::thread(&Handle::operator*, handle).detach();
  std::thread(&Handle::fetch, handle).detach(); // warning: can escape this thread
}
} // namespace checked_pointer

namespace conversions {
int convert(const std::string &text) { return std::stoi(text); }
int number(const std::string &text) { return convert(text); }
int always(const std::string &text) { return number(text); }
int convertLiteral() { return number("12"); }
void start(std::string text) {
  std::thread(convertLiteral).detach();
  std::thread(always, text).detach(); // warning: can escape this thread
}
} // namespace conversions

namespace resource_exhaustion {
void *idle(void *) { return nullptr; }
void spawn() {
  pthread_t thread;
  if (pthread_create(&thread, nullptr, idle, nullptr))
    throw std::runtime_error("no thread");
}
void align() {
  void *block;
  if (posix_memalign(&block, 64, 64))
    throw std::runtime_error("no memory");
}
void enter() {
  if (chdir("/srv"))
    throw std::runtime_error("no directory");
}
void run() {
  std::thread(spawn).detach();
  std::thread(align).detach();
  std::thread(enter).detach(); // warning: 'std::runtime_error' can escape this thread
}
} // namespace resource_exhaustion

namespace logic_errors {
bool isOpen;
void checkState() {
  if (isOpen)
    throw std::logic_error("open already");
}
void checkInput(int quantity) {
  if (quantity < 0)
    throw std::logic_error("negative");
}
void run(int quantity) {
  std::thread(checkState).detach();
  std::thread(checkInput, quantity).detach(); // warning: 'std::logic_error' can escape this thread
}
} // namespace logic_errors

namespace function_objects_by_reference {
struct Base {
  virtual void operator()() = 0;
  void run() { std::thread(std::ref(*this)).detach(); } // warning: 'std::runtime_error' can escape this thread
};
struct Failing : Base {
  void operator()() override { throw std::runtime_error("failed"); }
};
struct NonThrowing : Base {
  void operator()() override {}
  void again() { std::thread(std::ref(*this)).detach(); }
};
void run(Failing &failing, NonThrowing &nonThrowing) {
  failing.run();
  nonThrowing.run();
  std::thread(std::ref(failing)).detach(); // warning: 'std::runtime_error' can escape this thread
}
} // namespace function_objects_by_reference

namespace string_literals {
void parse() { throw "malformed"; }
void run() {
  std::thread([] { try { parse(); } catch (const char *why) { std::puts(why); } }).detach();
  std::thread([] { try { parse(); } catch (int *) { std::puts("?"); } }).detach(); // warning: can escape this thread
}
} // namespace string_literals

namespace lazy_singletons {
struct Store {
  Store() { if (fsync(1)) throw std::runtime_error("no store"); }
};
std::unique_ptr<Store> owned;
Store *plain;
void useOwned() { if (!owned) owned = std::make_unique<Store>(); }
void usePlain() { if (plain == nullptr) plain = new Store; }
void renew() { if (plain) plain = new Store; }
void run() {
  std::thread([] { useOwned(); }).detach();
  std::thread([] { usePlain(); }).detach();
  std::thread([] { renew(); }).detach(); // warning: 'std::runtime_error' can escape this thread
}
} // namespace lazy_singletons

namespace deep_logic_errors {
void setting(int key) { if (key < 0) throw std::logic_error("no such key"); }
void greet(int key) { setting(key); }
void enrol(int key) { greet(key); }
void run(int key) {
  std::thread(enrol, key).detach();
  std::thread(greet, key).detach(); // warning: 'std::logic_error' can escape this thread
}
} // namespace deep_logic_errors

namespace optionals {
std::optional<int> cachedValue;
std::optional<int> find() { return cachedValue; }
void run() {
  std::thread([] { cachedValue.value(); }).detach();
  std::thread([] { if (find()) find().value(); }).detach();
  std::thread([] { find().value(); }).detach(); // warning: 'std::bad_optional_access' can escape this thread
}
} // namespace optionals
