// The project's own pools, recognised by their structure.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <poll.h>
#include <queue>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

using Task = std::function<void()>;
void handle(int client);

namespace queue_of_callables {
class ThreadPool {
  std::mutex mutex_;
  std::condition_variable ready_;
  std::queue<Task> backlog_;
  std::vector<std::thread> workers_;

public:
  explicit ThreadPool(int size) {
    for (int i = 0; i < size; ++i)
      workers_.emplace_back([this] { // note: the thread that drains 'backlog_' starts here
        for (;;) {
          std::unique_lock lock(mutex_);
          ready_.wait(lock, [this] { return !backlog_.empty(); });
          Task task = std::move(backlog_.front());
          backlog_.pop();
          lock.unlock();
          task();
        }
      });
  }
  template <class F> auto submit(F work) {
    auto job = std::make_shared<std::packaged_task<decltype(work())()>>(work);
    std::lock_guard lock(mutex_);
    backlog_.emplace([job] { (*job)(); });
    // warning: 'ThreadPool::submit' adds work to 'backlog_' with no limit on its length
    // note: give the queue a capacity
    ready_.notify_one();
    return job->get_future();
  }
};
// One finding for the queue, however many callers and instantiations.
void use(ThreadPool &pool) {
  pool.submit([] { handle(1); }); // note: 'use' calls 'ThreadPool::submit' here
  pool.submit([] { return 2; });
}
} // namespace queue_of_callables

namespace job_objects {
struct Job {
  virtual ~Job() = default;
  virtual void perform() = 0;
};
class Importer {
  std::mutex mutex_;
  std::condition_variable ready_;
  std::list<std::unique_ptr<Job>> jobs_;
  std::thread thread_{&Importer::loop, this}; // note: the thread that drains 'jobs_' starts here

  std::unique_ptr<Job> next() {
    std::unique_lock lock(mutex_);
    while (jobs_.empty())
      ready_.wait(lock);
    auto job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }
  void loop() {
    while (auto job = next())
      job->perform();
  }

public:
  void add(std::unique_ptr<Job> job) {
    std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    // warning: 'Importer::add' adds work to 'jobs_' with no limit on its length
    ready_.notify_one();
  }
};
} // namespace job_objects

namespace messages_swapped_out {
class Shipper {
  std::mutex mutex_;
  std::condition_variable ready_;
  std::vector<std::string> lines_;

  void drain(int fd) {
    for (;;) {
      std::vector<std::string> batch;
      {
        std::unique_lock lock(mutex_);
        ready_.wait(lock, [this] { return !lines_.empty(); });
        batch.swap(lines_);
      }
      for (const std::string &line : batch)
        send(fd, line.data(), line.size(), 0);
    }
  }

public:
  void start(int fd) { std::thread(&Shipper::drain, this, fd).detach(); }
  // note: the thread that drains 'lines_' starts here
  void ship(std::string line) {
    std::lock_guard lock(mutex_);
    lines_.push_back(std::move(line));
    // warning: 'Shipper::ship' adds work to 'lines_' with no limit on its length
    ready_.notify_one();
  }
};
} // namespace messages_swapped_out

namespace queue_in_a_class_of_its_own {
template <class T> class Channel {
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<T> items_;

public:
  void put(T item) {
    std::lock_guard lock(mutex_);
    items_.push_back(std::move(item));
    // warning: 'Channel::put' adds work to 'items_' with no limit on its length
    ready_.notify_one();
  }
  T take() {
    std::unique_lock lock(mutex_);
    ready_.wait(lock, [this] { return !items_.empty(); });
    T item = std::move(items_.front());
    items_.pop_front();
    return item;
  }
};
class Pool {
  Channel<Task> tasks_;
  std::thread worker_{[this] { // note: the thread that drains 'items_' starts here
    for (;;)
      tasks_.take()();
  }};

public:
  void submit(Task task) { tasks_.put(std::move(task)); }
  // note: 'Pool::submit' calls 'Channel::put' here
};
} // namespace queue_in_a_class_of_its_own

namespace no_worker_thread {
class Deferred {
  std::deque<Task> tasks_;

public:
  void submit(Task task) { tasks_.push_back(std::move(task)); }
  void runAll() {
    for (; !tasks_.empty(); tasks_.pop_front())
      tasks_.front()();
  }
};
} // namespace no_worker_thread

namespace free_list {
class Buffers {
  std::mutex mutex_;
  std::vector<char *> freeList_;

public:
  char *take() {
    std::lock_guard lock(mutex_);
    if (freeList_.empty())
      return new char[512];
    char *buffer = freeList_.back();
    freeList_.pop_back();
    return buffer;
  }
  void release(char *buffer) {
    std::lock_guard lock(mutex_);
    freeList_.push_back(buffer);
  }
};
void start(Buffers &buffers, int fd) {
  std::thread([&buffers, fd] {
    for (;;) {
      char *buffer = buffers.take();
      recv(fd, buffer, 512, 0);
      buffers.release(buffer);
    }
  }).detach();
}
} // namespace free_list

namespace event_loop_mailbox {
class Loop {
  std::mutex mutex_;
  std::vector<Task> mailbox_;
  pollfd wakeUp_{};
  std::thread thread_{[this] { run(); }};

  void awaitEvents() { poll(&wakeUp_, 1, -1); }
  void deliver() {
    std::vector<Task> mail;
    {
      std::lock_guard lock(mutex_);
      mail.swap(mailbox_);
    }
    for (Task &task : mail)
      task();
  }
  void run() {
    for (;;) {
      awaitEvents();
      deliver();
    }
  }

public:
  void post(Task task) {
    std::lock_guard lock(mutex_);
    mailbox_.push_back(std::move(task));
    write(wakeUp_.fd, "!", 1);
  }
};
} // namespace event_loop_mailbox

namespace queue_passed_to_the_worker_loop {
void drain(std::mutex &mutex, std::deque<Task> &tasks) {
  for (;;) {
    std::unique_lock lock(mutex);
    if (tasks.empty())
      continue;
    Task task = tasks.front();
    tasks.pop_front();
    lock.unlock();
    task();
  }
}
class Pool {
  std::mutex mutex_;
  std::deque<Task> tasks_;
  std::thread worker_{[this] { drain(mutex_, tasks_); }};
  // note: the thread that drains 'tasks_' starts here

public:
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(task);
    // warning: 'Pool::submit' adds work to 'tasks_' with no limit on its length
  }
};
} // namespace queue_passed_to_the_worker_loop
