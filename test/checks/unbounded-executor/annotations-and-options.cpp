// The 'bounded' annotation and the RequireThreadNames option.
// RUN: %check_thimble %s %t
// RUN: %check_thimble %s %t --variant=names --option thimble-unbounded-executor.RequireThreadNames=true

#include <deque>
#include <mutex>
#include <pthread.h>
#include <sys/socket.h>
#include <thread>

using Task = void (*)();
void handle(int client);

#define DRAIN \
  void drain() { \
    for (;;) { \
      std::unique_lock lock(mutex_); \
      if (tasks_.empty()) \
        continue; \
      Task task = tasks_.front(); \
      tasks_.pop_front(); \
      lock.unlock(); \
      task(); \
    } \
  }

namespace bounded_queue {
class Pool {
  std::mutex mutex_;
  [[clang::annotate("thimble::bounded")]] std::deque<Task> tasks_;
  DRAIN

public:
  void start() {
    std::thread([this] { drain(); }).detach();
    // warning(names): the worker that drains 'tasks_' has no name
    // note(names): name it with 'pthread_setname_np'
  }
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(task);
  }
};
} // namespace bounded_queue

namespace worker_names_itself {
void nameThisThread(const char *name) { pthread_setname_np(pthread_self(), name); }

class Pool {
  std::mutex mutex_;
  std::deque<Task> tasks_;
  DRAIN

public:
  void start() {
    std::thread([this] { // note: the thread that drains 'tasks_' starts here
      nameThisThread("indexer");
      drain();
    }).detach();
  }
  void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(task);
    // warning: 'Pool::submit' adds work to 'tasks_' with no limit on its length
    // note: give the queue a capacity
  }
};
} // namespace worker_names_itself

namespace starter_names_the_worker {
class Pool {
  std::mutex mutex_;
  std::deque<Task> tasks_;
  std::thread worker_;
  DRAIN

public:
  void start() {
    worker_ = std::thread([this] { drain(); });
    pthread_setname_np(worker_.native_handle(), "mailer");
  }
  [[clang::annotate("thimble::bounded")]] void submit(Task task) {
    std::lock_guard lock(mutex_);
    tasks_.push_back(task);
  }
};
} // namespace starter_names_the_worker

namespace bounded_function {
[[clang::annotate("thimble::bounded")]] void serveReplicas(int listener) {
  for (;;)
    std::thread(handle, accept(listener, nullptr, nullptr)).detach();
}
void serveClients(int listener) {
  for (;;) // note: this loop iterates once for each input
    std::thread(handle, accept(listener, nullptr, nullptr)).detach();
    // warning: 'serveClients' starts a new thread for each task
    // note: run the tasks on a fixed number of threads
}
} // namespace bounded_function
