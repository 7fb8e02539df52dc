// The submission is the call that gives work to the project's own pool.
// RUN: %check_thimble %s %t

#include <deque>
#include <functional>
#include <mutex>
#include <thread>

void record(int value);

// Queue<T>::take() returns what another thread has put().
template <class T> class Queue {
  std::mutex mutex_;
  std::deque<T> items_;

public:
  void put(T item) {
    std::lock_guard lock(mutex_);
    items_.push_back(std::move(item));
  }
  T take() {
    std::lock_guard lock(mutex_);
    T item = std::move(items_.front());
    items_.pop_front();
    return item;
  }
};

namespace plain_pool {
thread_local int userId;

class Pool {
  std::mutex mutex_;
  std::deque<std::function<void()>> tasks_;
  std::thread worker_{[this] {
    for (;;) {
      std::unique_lock lock(mutex_);
      auto task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }};

public:
  void submit(std::function<void()> task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
  }
};
void handle(Pool &pool, int user) {
  userId = user; // note: 'userId' is set here
  pool.submit([] { record(userId); }); // warning: the task reads thread-local 'userId'
  // note: 'handle' calls 'Pool::submit' here
  // note: a lambda in 'handle' reads the other thread's 'userId' here
  // note: copy the value at the submission
  pool.submit([user] { record(user); });
}
} // namespace plain_pool

namespace executor_installs_one_variable {
thread_local int traceId;
thread_local int locale;

class Pool {
  struct Item {
    int trace;
    std::function<void()> work;
  };
  Queue<Item> items_;
  std::thread worker_{[this] {
    for (;;) {
      Item item = items_.take();
      traceId = item.trace;
      item.work();
    }
  }};

public:
  void submit(std::function<void()> work) { items_.put({traceId, std::move(work)}); }
  // note: 'Pool::submit' calls 'Queue::put' here
};
void handle(Pool &pool, int trace, int language) {
  traceId = trace;
  locale = language; // note: 'locale' is set here
  pool.submit([] { record(traceId); });
  pool.submit([] { record(locale); }); // warning: the task reads thread-local 'locale'
  // note: 'handle' calls 'Pool::submit' here
  // note: a lambda in 'handle' reads the other thread's 'locale' here
}
} // namespace executor_installs_one_variable

namespace job_objects {
thread_local int tenantId;

struct Job {
  virtual void run() = 0;
};
struct Export : Job {
  void run() override { record(tenantId); }
  // note: 'Export::run' reads the other thread's 'tenantId' here
};
struct Vacuum : Job {
  int tenant = tenantId;
  void run() override { record(tenant); }
};
class Runner {
  Queue<Job *> jobs_;
  std::thread worker_{[this] {
    for (;;)
      jobs_.take()->run();
  }};

public:
  void add(Job *job) { jobs_.put(job); } // note: 'Runner::add' calls 'Queue::put' here
};
void handle(Runner &runner, int tenant) {
  tenantId = tenant; // note: 'tenantId' is set here
  runner.add(new Export); // warning: the task reads thread-local 'tenantId'
  // note: 'handle' calls 'Runner::add' here
  runner.add(new Vacuum);
}
} // namespace job_objects

namespace worker_identity {
class Pool;
thread_local Pool *owner;

class Pool {
  Queue<void (*)()> tasks_;
  std::thread worker_{[this] {
    owner = this;
    for (;;)
      tasks_.take()();
  }};

public:
  void submit(void (*task)()) { tasks_.put(task); }
};
void handle(Pool &pool) {
  pool.submit([] { record(owner != nullptr); });
  std::thread([] { record(owner != nullptr); }).detach();
}
} // namespace worker_identity
