// Each kind of blocking call, under a lock and then moved out of it.
// RUN: %check_thimble %s %t

#include <chrono>
#include <filesystem>
#include <future>
#include <latch>
#include <map>
#include <mutex>
#include <netdb.h>
#include <semaphore>
#include <string>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

using namespace std::chrono_literals;

namespace sleeps {
class RateLimiter {
  std::mutex mutex_;
  int tokens_ = 0;

public:
  void acquire() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    if (tokens_ == 0)
      std::this_thread::sleep_for(100ms);
      // warning: 'sleep_for' is called while 'mutex_' is held
      // note: unlock before sleeping
    --tokens_;
  }
  void acquireOutside() {
    bool empty;
    {
      std::lock_guard lock(mutex_);
      empty = tokens_-- == 0;
    }
    if (empty)
      std::this_thread::sleep_for(100ms);
  }
};
} // namespace sleeps

namespace sockets {
class Room {
  std::mutex mutex_;
  std::map<std::string, int> members_;

public:
  void join(const std::string &name, int fd) {
    std::lock_guard lock(mutex_);
    members_[name] = fd;
  }
  void broadcast(const std::string &text) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    for (auto &[name, fd] : members_)
      send(fd, text.data(), text.size(), 0);
      // warning: 'send' can block on the network while 'mutex_' is held
      // note: copy what the call needs
  }
  void broadcastToCopy(const std::string &text) {
    std::unique_lock lock(mutex_);
    auto members = members_;
    lock.unlock();
    for (auto &[name, fd] : members)
      send(fd, text.data(), text.size(), 0);
  }
};
} // namespace sockets

namespace dns {
std::mutex hostsMutex;
std::map<std::string, addrinfo *> hosts;

void resolve(const std::string &host) {
  std::scoped_lock lock(hostsMutex); // note: 'hostsMutex' is locked here
  addrinfo *found = nullptr;
  if (getaddrinfo(host.c_str(), "443", nullptr, &found) == 0)
  // warning: 'getaddrinfo' can block on a DNS lookup while 'hostsMutex' is held
    hosts[host] = found;
}
void resolveFirst(const std::string &host) {
  addrinfo *found = nullptr;
  if (getaddrinfo(host.c_str(), "443", nullptr, &found) != 0)
    return;
  std::scoped_lock lock(hostsMutex);
  hosts[host] = found;
}
} // namespace dns

namespace files_and_trees {
class Segments {
  std::mutex mutex_;
  std::map<int, std::filesystem::path> live_;

public:
  void seal(int id, int fd) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    fsync(fd); // warning: 'fsync' can block on the disk while 'mutex_' is held
    live_[id] = "sealed";
  }
  void backUp(int id) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    std::filesystem::copy_file(live_[id], "backup");
    // warning: 'copy_file' can block on the disk while 'mutex_' is held
  }
  void drop(int id) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    std::filesystem::remove_all(live_[id]);
    // warning: 'remove_all' can block on the disk while 'mutex_' is held
    live_.erase(id);
  }
  void dropOutside(int id) {
    std::filesystem::path folder;
    {
      std::lock_guard lock(mutex_);
      folder = live_[id].parent_path() / "data";
      live_.erase(id);
    }
    std::filesystem::remove_all(folder);
  }
};
} // namespace files_and_trees

namespace processes {
class Supervisor {
  std::mutex mutex_;
  std::map<pid_t, int> statuses_;

public:
  void reap(pid_t child) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    waitpid(child, &statuses_[child], 0);
    // warning: 'waitpid' can block on another process while 'mutex_' is held
  }
  void runHook() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    statuses_[0] = std::system("./hook");
    // warning: 'system' can block on another process while 'mutex_' is held
  }
  void reapIfDone(pid_t child) {
    std::lock_guard lock(mutex_);
    waitpid(child, &statuses_[child], WNOHANG);
  }
};
} // namespace processes

namespace futures {
class Quotes {
  std::mutex mutex_;
  std::future<int> pending_;
  int latest_ = 0;

public:
  void collect() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    latest_ = pending_.get(); // warning: 'get' can block on another thread while 'mutex_' is held
    // note: move the thread or future to a local, unlock, and then wait
  }
  bool awaitBriefly() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    return pending_.wait_for(5s) == std::future_status::ready;
    // warning: 'wait_for' can block on another thread while 'mutex_' is held
  }
};
} // namespace futures

namespace ready_futures {
class Quotes {
  std::mutex mutex_;
  std::vector<std::future<int>> pending_;
  int total_ = 0;

public:
  void collectReady() {
    std::lock_guard lock(mutex_);
    for (auto &quote : pending_)
      if (quote.wait_for(0s) == std::future_status::ready)
        total_ += quote.get();
  }
  void skipUnready(std::future<int> &quote) {
    std::lock_guard lock(mutex_);
    if (quote.wait_for(std::chrono::milliseconds(0)) != std::future_status::ready)
      return;
    total_ += quote.get();
  }
};
} // namespace ready_futures

namespace another_future_is_ready {
std::mutex mutex;
int total;

void add(std::future<int> &bid, std::future<int> &ask) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  if (bid.wait_for(0s) == std::future_status::ready)
    total += ask.get(); // warning: 'get' can block on another thread while 'mutex' is held
}
} // namespace another_future_is_ready

// A thread is no handle, though the mutex guards nothing else.
namespace threads {
class Poller {
  std::mutex mutex_;
  std::thread thread_;

public:
  void drain() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    thread_.join(); // warning: 'join' can block on another thread while 'mutex_' is held
  }
  void stopOutside() {
    std::thread finished;
    {
      std::lock_guard lock(mutex_);
      finished = std::move(thread_);
    }
    finished.join();
  }
};
} // namespace threads

namespace latches_and_semaphores {
class Stage {
  std::mutex mutex_;
  int admitted_ = 0;
  std::latch loaded_{3};
  std::counting_semaphore<8> slots_{8};

public:
  void awaitLoad() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    loaded_.wait(); // warning: 'wait' can block on another thread while 'mutex_' is held
    admitted_ = 0;
  }
  void enter() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    slots_.acquire(); // warning: 'acquire' can block on another thread while 'mutex_' is held
    ++admitted_;
  }
  void tryEnter() {
    std::lock_guard lock(mutex_);
    if (loaded_.try_wait() && slots_.try_acquire())
      ++admitted_;
  }
  void leave() {
    std::lock_guard lock(mutex_);
    slots_.release();
    loaded_.count_down();
  }
};
} // namespace latches_and_semaphores

namespace one_finding_per_section_and_handle {
std::mutex mutex;
std::map<int, int> framesByPeer;

void sendFrame(int fd) {
  {
    std::lock_guard lock(mutex); // note: 'mutex' is locked here
    ++framesByPeer[fd];
    send(fd, "head", 4, 0); // warning: 'send' can block on the network while 'mutex' is held
    send(fd, "body", 4, 0);
  }
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++framesByPeer[fd];
  send(fd, "tail", 4, 0); // warning: 'send' can block on the network while 'mutex' is held
}
} // namespace one_finding_per_section_and_handle
