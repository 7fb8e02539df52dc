// Log lines, and mutexes that no other thread can be waiting for.
// RUN: %check_thimble %s %t

#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <map>
#include <mutex>
#include <netdb.h>
#include <syslog.h>
#include <unistd.h>

namespace standard_streams {
std::mutex mutex;
int orders;

const char *hostName(const char *address) { return gethostbyname(address)->h_name; }
// note: 'gethostbyname' blocks on a DNS lookup here

void count() {
  std::lock_guard lock(mutex);
  std::cerr << "order " << ++orders << std::endl;
  std::fprintf(stderr, "order %d\n", orders);
  std::fflush(stderr);
  syslog(LOG_INFO, "order %d", orders);
}
void countWithHost(const char *address) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  std::cerr << ++orders << " from " << hostName(address) << '\n';
  // warning: 'hostName' can block on a DNS lookup while 'mutex' is held
  // note: copy what the call needs
}
} // namespace standard_streams

namespace own_logger {
void logLine(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vfprintf(stderr, format, arguments);
  va_end(arguments);
  fsync(STDERR_FILENO);
}
#define LOG_WARN(...) logLine(__VA_ARGS__)
std::mutex mutex;
int rejected;

void reject() {
  std::lock_guard lock(mutex);
  LOG_WARN("rejected %d", ++rejected);
}
void rejectWithHost(const char *address) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  LOG_WARN("rejected %d from %s", ++rejected, gethostbyname(address)->h_name);
  // warning: 'gethostbyname' can block on a DNS lookup while 'mutex' is held
}
} // namespace own_logger

namespace work_that_also_logs {
void reconnect() {
  std::fprintf(stderr, "reconnecting\n");
  sleep(1); // note: 'sleep' is called here
}
std::mutex mutex;
int reconnects;

void recover() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++reconnects;
  reconnect(); // warning: 'reconnect' can sleep while 'mutex' is held
  // note: unlock before sleeping
}
} // namespace work_that_also_logs

namespace the_loggers_own_lock {
class Logger {
  std::mutex mutex_;
  std::map<int, int> linesByLevel_;

public:
  void log(int level, const char *text) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    ++linesByLevel_[level];
    if (std::fputs(text, stderr) < 0)
      sleep(1); // warning: 'sleep' is called while 'mutex_' is held
  }
};
} // namespace the_loggers_own_lock

namespace local_mutex {
void automatic() {
  std::mutex mutex;
  std::lock_guard lock(mutex);
  sleep(1);
}
int sharedByAllCallers() {
  static std::mutex mutex;
  static int calls;
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
  return ++calls;
}
} // namespace local_mutex

namespace not_yet_shared {
class Store {
  std::mutex mutex_;
  std::map<int, int> rows_;
  void replay() { sleep(rows_[0]); } // note: 'sleep' is called here

public:
  Store() = default;
  explicit Store(int) {
    std::lock_guard lock(mutex_);
    replay();
  }
  static Store *open() {
    Store *store = new Store;
    store->mutex_.lock();
    store->replay();
    store->mutex_.unlock();
    return store;
  }
  void reload() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    replay(); // warning: 'Store::replay' can sleep while 'mutex_' is held
  }
};
} // namespace not_yet_shared

namespace names_that_only_look_alike {
std::mutex mutex;
void call(const char *, ...) { sleep(1); }
#define REMOTE(name) call(#name, 1)
#define TRACED(name) call(__FILE__, #name)
void remote() {
  std::lock_guard lock(mutex);
  REMOTE(get); // warning: 'call' can sleep
}
void traced() {
  std::lock_guard lock(mutex);
  TRACED(get);
}

struct Device {
  void lock() { own.lock(); }
  void unlock() { own.unlock(); }
  std::mutex own;
  void lockWithRetry() { sleep(1); }
  void readBlock() { sleep(1); }
};
void read(Device &device) {
  std::lock_guard lock(mutex);
  device.lockWithRetry(); // warning: 'Device::lockWithRetry'
  device.readBlock(); // warning: 'Device::readBlock' can sleep
}
} // namespace names_that_only_look_alike
