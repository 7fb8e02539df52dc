// Servers and queues as larger programs write them.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <queue>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

void handle(int client);

namespace message_read_in_place {
void deliver(int fd, const std::string &text) { send(fd, text.data(), text.size(), 0); }

class Mailer {
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> outbox_;
  bool stopping_ = false;
  std::jthread sender_;

  void run() {
    for (;;) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return stopping_ || !outbox_.empty(); });
      if (outbox_.empty())
        return;
      const std::string receipt = std::move(outbox_.front());
      outbox_.pop_front();
      lock.unlock();
      deliver(3, receipt);
    }
  }

public:
  Mailer() : sender_([this] { run(); }) {} // note: the thread that drains 'outbox_' starts here
  void sendLater(std::string receipt) {
    std::lock_guard lock(mutex_);
    outbox_.push_back(std::move(receipt));
    // warning: 'Mailer::sendLater' adds work to 'outbox_' with no limit on its length
    // note: give the queue a capacity
    changed_.notify_one();
  }
};
} // namespace message_read_in_place

namespace priority_queue {
class Scheduler {
  struct Entry {
    int priority;
    std::function<void()> work;
    bool operator<(const Entry &other) const { return priority < other.priority; }
  };
  std::mutex mutex_;
  std::condition_variable changed_;
  std::priority_queue<Entry> entries_;
  std::thread worker_{[this] { // note: the thread that drains 'entries_' starts here
    for (;;) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return !entries_.empty(); });
      Entry entry = entries_.top();
      entries_.pop();
      lock.unlock();
      entry.work();
    }
  }};

public:
  void add(int priority, std::function<void()> work) {
    std::lock_guard lock(mutex_);
    entries_.push({priority, std::move(work)});
    // warning: 'Scheduler::add' adds work to 'entries_' with no limit on its length
  }
};
} // namespace priority_queue

namespace limit_in_bytes {
class Appender {
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> records_;
  std::size_t bytes_ = 0;
  std::thread writer_{[this] {
    for (;;) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return !records_.empty(); });
      std::string record = std::move(records_.front());
      records_.pop_front();
      bytes_ -= record.size();
      lock.unlock();
      send(3, record.data(), record.size(), 0);
    }
  }};

public:
  bool append(std::string record) {
    std::lock_guard lock(mutex_);
    if (bytes_ + record.size() > 1 << 20)
      return false;
    bytes_ += record.size();
    records_.push_back(std::move(record));
    return true;
  }
};
} // namespace limit_in_bytes

namespace connection_table_is_bounded {
class Server {
  std::map<int, std::thread> sessions_;

public:
  void run(int listener) {
    for (;;) {
      int client = accept(listener, nullptr, nullptr);
      if (sessions_.size() >= 128) {
        close(client);
        continue;
      }
      sessions_.emplace(client, std::thread(handle, client));
    }
  }
};
} // namespace connection_table_is_bounded

namespace length_test_is_no_limit {
void serve(int fd) {
  char packet[512];
  for (;;) { // note: this loop iterates once for each input
    long length = recv(fd, packet, sizeof packet, 0);
    if (length > 256)
      continue;
    std::thread(handle, length).detach(); // warning: 'serve' starts a new thread for each task
    // note: run the tasks on a fixed number of threads
  }
}
} // namespace length_test_is_no_limit

namespace session_object_starts_its_thread {
class Session {
  std::thread reader_;

public:
  explicit Session(int client) : reader_(handle, client) {}
  // warning: 'Session::Session' starts a new thread for each task
};
void serve(int listener) {
  for (;;) // note: this loop iterates once for each input
    new Session(accept(listener, nullptr, nullptr)); // note: 'serve' calls 'Session::Session' here
}
} // namespace session_object_starts_its_thread

namespace previous_thread_is_joined {
class Reloader {
  std::thread thread_;

public:
  void serve(int fd) {
    char signal;
    while (recv(fd, &signal, 1, 0) > 0) {
      if (thread_.joinable())
        thread_.join();
      thread_ = std::thread(handle, signal);
    }
  }
};
} // namespace previous_thread_is_joined

namespace leaves_the_loop_after_the_first {
void awaitPeer(int listener) {
  for (;;) {
    int client = accept(listener, nullptr, nullptr);
    if (client < 0)
      continue;
    std::thread(handle, client).detach();
    break;
  }
}
} // namespace leaves_the_loop_after_the_first

namespace fork_and_join_in_a_request {
void serve(int listener) {
  for (;;) {
    int client = accept(listener, nullptr, nullptr);
    std::vector<std::thread> parts;
    for (int part = 0; part < 4; ++part)
      parts.emplace_back(handle, client);
    for (std::thread &part : parts)
      part.join();
  }
}
} // namespace fork_and_join_in_a_request
