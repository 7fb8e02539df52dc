// Accesses collide only if their threads can be in the object together.
// RUN: %check_thimble %s %t

#include <array>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace the_objects_own_thread {
struct Worker {
  void launch() { thread = std::thread([this] { work(); }); }
  virtual void work() = 0;
  std::mutex mutex;
  std::thread thread;
};
struct Collector : Worker {
  void work() override {
    samples.push_back(1);
    std::lock_guard lock(mutex);
    samples.clear();
    reports.clear();
  }
  void report() { reports.push_back(1); }
  std::vector<int> samples;
  std::vector<int> reports; // warning: member 'reports'
} collector;
struct Monitor : Worker {
  void work() override { collector.report(); }
} monitor;
void run() {
  for (Worker *each : std::vector<Worker *>{&collector, &monitor})
    each->launch();
}
} // namespace the_objects_own_thread

namespace references_taken_before_the_writer_starts {
struct Config {
  static Config &get() { static Config only; return only; }
  void reload() {
    std::lock_guard lock(mutex);
    early = late = "new";
    late = "newer";
  }
  const std::string &earlyPath() { std::lock_guard lock(mutex); return early; }
  const std::string &latePath() { std::lock_guard lock(mutex); return late; }
  std::mutex mutex;
  std::string early;
  std::string late; // warning: member 'late' of singleton 'Config' is locked at some accesses and not at others
};
void run() {
  std::string early = Config::get().earlyPath();
  std::thread([] { Config::get().reload(); }).detach();
  std::string late = Config::get().latePath();
}
} // namespace references_taken_before_the_writer_starts

namespace filled_once_under_the_lock {
struct Pool {
  static Pool &get() { static Pool only; return only; }
  void initialize() {
    std::lock_guard lock(mutex);
    if (!isReady)
      host = "db";
    isReady = true;
  }
  void rotate() {
    std::lock_guard lock(mutex);
    password = "new";
  }
  std::string address() {
    initialize();
    return host + password;
  }
  std::mutex mutex;
  bool isReady = false;
  std::string host;
  std::string password; // warning: member 'password'
};
void run() {
  std::thread([] { Pool::get().address(); }).detach();
  std::thread([] { Pool::get().rotate(); }).detach();
}
} // namespace filled_once_under_the_lock

namespace setters_that_lock {
struct Sender {
  void launch() { std::thread([this] { std::string copy = topic + format; }).detach(); }
  void setTopic(const char *text) { std::lock_guard lock(mutex); topic = text; }
  void setFormat(const char *text) { std::lock_guard lock(mutex); format = text; }
  std::mutex mutex;
  std::string topic; // warning: member 'topic'
  std::string format;
} sender;
struct Client {
  Client() { sender.setFormat("json"); }
};
void run() {
  sender.launch();
  Client client;
  sender.setTopic("orders");
}
} // namespace setters_that_lock

namespace elements_found_before_locking {
struct Slots {
  static Slots &get() { static Slots only; return only; }
  void fill(int index) {
    int &first = fixed[index], &second = growing[index];
    std::lock_guard lock(mutex);
    first = second = 1;
    fixed.fill(0);
    growing.push_back(0);
  }
  std::mutex mutex;
  std::array<int, 4> fixed;
  std::vector<int> growing; // warning: member 'growing'
};
void run() {
  for (int i = 0; i < 4; ++i)
    std::thread([i] { Slots::get().fill(i); }).detach();
}
} // namespace elements_found_before_locking

int main() {
  elements_found_before_locking::run();
  the_objects_own_thread::run();
  references_taken_before_the_writer_starts::run();
  filled_once_under_the_lock::run();
  setters_that_lock::run();
}
