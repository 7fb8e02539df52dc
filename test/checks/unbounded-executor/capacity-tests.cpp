// Tests that limit the length of a queue, and tests that do not.
// RUN: %check_thimble %s %t

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <semaphore>
#include <sys/socket.h>
#include <thread>
#include <vector>

using Task = std::function<void()>;
void handle(int client);

// The part that every pool below has in common.
#define WORKER \
  std::mutex mutex_; \
  std::condition_variable changed_; \
  std::deque<Task> tasks_; \
  void work() { \
    for (;;) { \
      std::unique_lock lock(mutex_); \
      changed_.wait(lock, [this] { return !tasks_.empty(); }); \
      Task task = std::move(tasks_.front()); \
      tasks_.pop_front(); \
      changed_.notify_all(); \
      lock.unlock(); \
      task(); \
    } \
  } \
  std::thread worker_{[this] { work(); }};

namespace size_test_rejects {
class Pool {
  WORKER
  bool full() const { return tasks_.size() >= 256; }

public:
  bool submit(Task task) {
    std::lock_guard lock(mutex_);
    if (full())
      return false;
    tasks_.push_back(std::move(task));
    return true;
  }
};
} // namespace size_test_rejects

namespace size_test_waits {
class Pool {
  WORKER
  std::size_t capacity_ = 256;

public:
  void submit(Task task) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return tasks_.size() < capacity_; });
    tasks_.push_back(std::move(task));
  }
};
} // namespace size_test_waits

namespace size_test_drops_the_oldest {
class Pool {
  WORKER

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    if (tasks_.size() == 256)
      tasks_.pop_front();
    tasks_.push_back(std::move(task));
  }
};
} // namespace size_test_drops_the_oldest

namespace size_test_only_logs {
class Pool {
  WORKER // note: the thread that drains 'tasks_' starts here

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    if (tasks_.size() > 256)
      std::fputs("falling behind\n", stderr);
    tasks_.push_back(std::move(task));
    // warning: 'Pool::submit' adds work to 'tasks_' with no limit on its length
    // note: give the queue a capacity
  }
};
} // namespace size_test_only_logs

namespace statistics_and_a_stop_flag {
class Pool {
  WORKER // note: the thread that drains 'tasks_' starts here
  std::size_t submitted_ = 0, deepest_ = 0;
  bool stopped_ = false;

public:
  void stop() { stopped_ = true; }
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    if (stopped_)
      return;
    ++submitted_;
    if (tasks_.size() > deepest_)
      deepest_ = tasks_.size();
    tasks_.push_back(std::move(task));
    // warning: 'Pool::submit' adds work to 'tasks_' with no limit on its length
  }
};
} // namespace statistics_and_a_stop_flag

namespace limit_on_workers_alone {
class Pool {
  WORKER // note: the thread that drains 'tasks_' starts here
  std::vector<std::thread> extra_;

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    // warning: 'Pool::submit' adds work to 'tasks_' with no limit on its length
    if (extra_.size() >= 8)
      return;
    extra_.emplace_back([this] { work(); });
  }
};
} // namespace limit_on_workers_alone

namespace semaphore_in_submit {
class Pool {
  WORKER
  std::counting_semaphore<256> permits_{256};

public:
  void submit(Task task) {
    permits_.acquire();
    std::lock_guard lock(mutex_);
    tasks_.push_back([this, task] {
      task();
      permits_.release();
    });
  }
};
} // namespace semaphore_in_submit

namespace already_scheduled {
class Store {
  WORKER
  std::atomic<bool> compacting_{false};
  void schedule(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
  }

public:
  void maybeCompact() {
    if (compacting_.exchange(true))
      return;
    schedule([this] { compacting_ = false; });
  }
};
} // namespace already_scheduled

namespace every_caller_has_a_limit {
class Server {
  WORKER
  std::atomic<int> inFlight_{0};
  void push(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
  }

public:
  void onRead(int client) {
    if (inFlight_ >= 64)
      return;
    ++inFlight_;
    push([this, client] { handle(client), --inFlight_; });
  }
  void onWrite(int client) {
    if (inFlight_.fetch_add(1) < 16)
      push([this, client] { handle(client), --inFlight_; });
    else
      --inFlight_;
  }
};
} // namespace every_caller_has_a_limit

namespace one_caller_has_no_limit {
class Server {
  WORKER // note: the thread that drains 'tasks_' starts here
  std::atomic<int> inFlight_{0};
  void push(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    // warning: 'Server::push' adds work to 'tasks_' with no limit on its length
  }

public:
  void onRead(int client) {
    if (inFlight_ >= 64)
      return;
    ++inFlight_;
    push([this, client] { handle(client), --inFlight_; });
  }
  void serve(int listener) {
    for (;;) // note: this loop iterates once for each input
      push([client = accept(listener, nullptr, nullptr)] { handle(client); });
      // note: 'Server::serve' calls 'Server::push' here
  }
};
} // namespace one_caller_has_no_limit

namespace callers_wait_for_their_task {
class Database {
  WORKER
  void push(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
  }

public:
  int query() {
    std::promise<int> rows;
    push([&rows] { rows.set_value(1); });
    return rows.get_future().get();
  }
};
} // namespace callers_wait_for_their_task

namespace capacity_of_another_queue {
class Audit {
  WORKER

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    if (tasks_.size() >= 256)
      throw "overloaded";
    tasks_.push_back(std::move(task));
  }
};
class Mail {
  WORKER // note: the thread that drains 'tasks_' starts here

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    // warning: 'Mail::submit' adds work to 'tasks_' with no limit on its length
  }
};
void serve(int listener, Audit &audit, Mail &mail) {
  for (;;) { // note: this loop iterates once for each input
    int client = accept(listener, nullptr, nullptr);
    audit.submit([client] { handle(client); });
    mail.submit([client] { handle(client); }); // note: 'serve' calls 'Mail::submit' here
  }
}
} // namespace capacity_of_another_queue
