// How the trace to a blocking call and the mutex's other users change confidence.
// RUN: %check_thimble %s %t
// RUN: %check_thimble %s %t --variant=files \
// RUN:   --option thimble-blocking-under-lock.ReportLocalFileCalls=true

#include <cstdio>
#include <map>
#include <memory>
#include <mutex>
#include <netdb.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

bool chance();

namespace conditional_sleep {
std::mutex mutex;
void napSometimes() { if (chance()) sleep(1); }
void napSeldom() { if (chance()) napSometimes(); }
void oneCondition() { std::lock_guard lock(mutex); napSometimes(); } // warning: 'napSometimes' can sleep while 'mutex' is held
void twoConditions() { std::lock_guard lock(mutex); napSeldom(); }
} // namespace conditional_sleep

namespace distant_sleep {
std::mutex mutex;
void nap() { sleep(1); }
void rest() { nap(); }
void always() { rest(); }
void sometimes() { if (chance()) rest(); }
void plain() { std::lock_guard lock(mutex); always(); } // warning: 'always' can sleep while 'mutex' is held
void conditional() { std::lock_guard lock(mutex); sometimes(); } // warning: 'sometimes'
} // namespace distant_sleep

namespace sleep_in_a_constructor {
std::mutex mutex;
struct Eager { Eager() { sleep(1); } };
struct Wary { Wary() { if (chance()) sleep(1); } };
void makeEager() { std::lock_guard lock(mutex); Eager made; } // warning: 'Eager::Eager' can sleep while 'mutex' is held
void makeWary() { std::lock_guard lock(mutex); Wary made; } // warning: 'Wary::Wary'
} // namespace sleep_in_a_constructor

namespace conditional_input_and_output {
std::mutex mutex;
void send1(int fd) { if (chance()) send(fd, "x", 1, 0); }
void send2(int fd) { if (chance()) send1(fd); }
void send3(int fd) { if (chance()) send2(fd); }
void sync1(int fd) { if (chance()) fsync(fd); }
void sync2(int fd) { if (chance()) sync1(fd); }
void sync3(int fd) { if (chance()) sync2(fd); }
void sync4(int fd) { if (chance()) sync3(fd); }
void sync5(int fd) { if (chance()) sync4(fd); }
void sync6(int fd) { if (chance()) sync5(fd); }
void nearPeer(int fd) { std::lock_guard lock(mutex); send2(fd); } // warning: 'send2' can block
void farPeer(int fd) { std::lock_guard lock(mutex); send3(fd); }
void nearDisk(int fd) { std::lock_guard lock(mutex); sync5(fd); } // low: 'sync5'
void farDisk(int fd) { std::lock_guard lock(mutex); sync6(fd); }
} // namespace conditional_input_and_output

namespace error_path {
std::mutex mutex;
void attempt();
void nap() { sleep(1); }
void afterFailure() {
  std::lock_guard lock(mutex);
  try { attempt(); } catch (...) { nap(); } // warning: 'nap'
}
void betweenRetries() {
  std::lock_guard lock(mutex);
  while (chance())
    try { attempt(); } catch (...) { nap(); } // warning: 'nap' can sleep while 'mutex' is held
}
} // namespace error_path

namespace tear_down {
struct Feed {
  void refresh() { std::lock_guard lock(mutex); settle(); } // warning: 'Feed::settle' can sleep while 'mutex' is held
  void shutdown() { std::lock_guard lock(mutex); settle(); } // note: 'Feed::shutdown' also blocks here
  void destroy(int id) { std::lock_guard lock(mutex); settle(); } // note: 'Feed::destroy' also blocks here
  void stop() { std::lock_guard lock(mutex); sleep(1); } // warning: 'sleep' is called while 'mutex' is held
  void cleanup() { finish(); }
  void finish() { std::lock_guard lock(mutex); settle(); }
  void settle() { sleep(1); }
  std::mutex mutex;
};
} // namespace tear_down

namespace destructors {
std::mutex mutex;
struct Sleeper {
  ~Sleeper() { std::lock_guard lock(own); sleep(1); } // warning: 'sleep'
  std::mutex own;
};
struct Staller {
  ~Staller() { std::lock_guard lock(mutex); sleep(1); } // warning: 'sleep' is called while 'mutex' is held
};
struct Joiner {
  ~Joiner() { std::lock_guard lock(mutex); worker.join(); } // low: 'join'
  std::thread worker;
};
} // namespace destructors

namespace private_and_never_called {
class Meter {
  void unused() { std::lock_guard lock(mutex); sleep(1); }
  void used() { std::lock_guard lock(mutex); sleep(1); } // warning: 'sleep' is called while 'mutex' is held
  std::mutex mutex;

public:
  void read() { used(); }
};
} // namespace private_and_never_called

namespace only_ever_tried {
std::mutex tried, awaited;
void sweep() {
  if (tried.try_lock()) {
    sleep(1);
    tried.unlock();
  }
}
void compact() {
  if (awaited.try_lock()) {
    sleep(1); // warning: while 'awaited' is held
    awaited.unlock();
  }
}
void read() { std::lock_guard lock(awaited); }
void launch() {
  std::thread(sweep).detach();
  std::thread(compact).detach();
}
} // namespace only_ever_tried

namespace numeric_address {
std::mutex mutex;
void parse(const char *host, addrinfo **found) {
  addrinfo hints{};
  hints.ai_flags = AI_NUMERICHOST;
  std::lock_guard lock(mutex);
  getaddrinfo(host, nullptr, &hints, found);
}
void resolve(const char *host, addrinfo **found) {
  addrinfo hints{};
  std::lock_guard lock(mutex);
  getaddrinfo(host, nullptr, &hints, found); // warning: 'getaddrinfo' can block
}
} // namespace numeric_address

namespace back_off {
struct Line {
  void push() {
    while (send(fd, "x", 1, 0) < 0)
      sleep(1);
  }
  void write() { std::lock_guard lock(mutex); push(); }
  std::mutex mutex;
  int fd;
};
struct SlowLine {
  void pause() { sleep(1); }
  void write() {
    std::lock_guard lock(mutex);
    while (send(fd, "x", 1, 0) < 0)
      pause(); // warning: 'SlowLine::pause' can sleep while 'mutex' is held
  }
  std::mutex mutex;
  int fd;
};
} // namespace back_off

namespace buffer_or_table {
struct Batcher {
  void add(int item) { std::lock_guard lock(mutex); items.push_back(item); }
  void flush() {
    std::lock_guard lock(mutex);
    send(fd, items.data(), items.size(), 0);
    items.clear();
  }
  std::mutex mutex;
  std::vector<int> items;
  int fd;
};
struct Ledger {
  void add(int item) { std::lock_guard lock(mutex); items.push_back(item); }
  void flush() {
    std::lock_guard lock(mutex);
    send(fd, items.data(), items.size(), 0); // warning: 'send' can block
  }
  std::mutex mutex;
  std::vector<int> items;
  int fd;
};
} // namespace buffer_or_table

namespace table_that_does_not_change {
struct Fixed {
  void init() { std::lock_guard lock(mutex); codes.emplace(1, 2); }
  void write(int key) { std::lock_guard lock(mutex); send(fd, "x", codes.count(key), 0); } // warning: 'send'
  std::mutex mutex;
  std::map<int, int> codes;
  int fd;
};
struct Growing {
  void learn() { std::lock_guard lock(mutex); codes.emplace(1, 2); }
  void write(int key) { std::lock_guard lock(mutex); send(fd, "x", codes.count(key), 0); } // warning: 'send' can block
  std::mutex mutex;
  std::map<int, int> codes;
  int fd;
};
} // namespace table_that_does_not_change

namespace socket_inside_a_connection {
void transmit(int fd) { send(fd, "x", 1, 0); }
struct Wire {
  void open() { fd = socket(AF_INET, SOCK_STREAM, 0); }
  int fd;
};
struct Connection {
  void write(int channel) { std::lock_guard lock(mutex); transmit(channel); }
  std::mutex mutex;
  Wire wire;
};
struct Counter {
  void write(int channel) { std::lock_guard lock(mutex); transmit(channel); } // warning: 'transmit' can block
  std::mutex mutex;
  int total;
};
} // namespace socket_inside_a_connection

namespace erased_by_its_own_pointer {
struct Session { ~Session() { sleep(1); } };
struct Stream { ~Stream() { sleep(1); } };
struct Registry {
  void drop(const std::shared_ptr<Session> &one) { std::lock_guard lock(mutex); sessions.erase(one); }
  void drop(int id) { std::lock_guard lock(mutex); streams.erase(id); } // warning: 'erase' can sleep while 'mutex' is held
  std::mutex mutex;
  std::map<std::shared_ptr<Session>, int> sessions;
  std::map<int, std::shared_ptr<Stream>> streams;
};
} // namespace erased_by_its_own_pointer

namespace crowded_section {
std::mutex mutex;
void three() {
  std::lock_guard lock(mutex);
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
  sleep(2); // warning: 'sleep' is called while 'mutex' is held
  sleep(3); // warning: 'sleep' is called while 'mutex' is held
}
void four() {
  std::lock_guard lock(mutex);
  sleep(1); // warning: 'sleep' is called while 'mutex' is held
  sleep(2); // note: 'four' also blocks here while 'mutex' is held
  sleep(3);
  sleep(4);
}
} // namespace crowded_section

namespace named_for_locking {
std::mutex mutex;
bool acquire() { if (chance()) return false; mutex.lock(); return true; }
bool enter() { if (chance()) return false; mutex.lock(); return true; }
void locked() { if (acquire()) { sleep(1); mutex.unlock(); } } // low: 'sleep'
void entered() { if (enter()) { sleep(1); mutex.unlock(); } }
} // namespace named_for_locking

namespace scope_guard_runs_its_own_callback {
std::mutex mutex;
struct Finally {
  ~Finally() { action(); }
  void (*action)();
};
void nap() { sleep(1); }
void tidy() {}
void elsewhere() { Finally last{nap}; }
void guarded() { std::lock_guard lock(mutex); Finally last{tidy}; }
struct Napper { ~Napper() { nap(); } };
void napping() {
  std::lock_guard lock(mutex);
  { Napper last; } // warning: 'Napper::~Napper' can sleep while 'mutex' is held
}
} // namespace scope_guard_runs_its_own_callback

namespace choice_of_callbacks {
std::mutex mutex;
void nap() { sleep(1); }
void first() {}
void second() {}
void third() {}
void (*few)(), (*many)();
void chooseFew() { few = chance() ? nap : chance() ? first : second; }
void chooseMany() { many = chance() ? nap : chance() ? first : chance() ? second : third; }
void ofThree() { std::lock_guard lock(mutex); few(); } // warning: a callback can sleep while 'mutex' is held
void ofFour() { std::lock_guard lock(mutex); many(); } // warning: a callback can sleep while 'mutex'
} // namespace choice_of_callbacks

namespace buffered_files {
std::mutex mutex;
void write(FILE *file) { std::lock_guard lock(mutex); fwrite("x", 1, 1, file); } // warning(files): 'fwrite' can block
void read(FILE *file, char *into) { std::lock_guard lock(mutex); fread(into, 1, 1, file); } // warning(files): 'fread' can block
void flush(FILE *file) { std::lock_guard lock(mutex); fflush(file); } // warning(files): 'fflush' can block
} // namespace buffered_files
