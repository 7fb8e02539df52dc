#ifndef ORDERS_THREADPOOL_H
#define ORDERS_THREADPOOL_H

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

/// A fixed number of workers behind a bounded queue.
class ThreadPool {
public:
  explicit ThreadPool(unsigned Size);
  /// Runs what is queued, then joins the workers.
  ~ThreadPool();

  /// Queues a job, or throws when the queue is full. What a job throws is
  /// logged.
  void post(std::function<void()> Job);

  /// Like post(), but the result or the exception goes to the future.
  template <typename Function> auto submit(Function Work) {
    using Task = std::packaged_task<decltype(Work())()>;
    auto Job = std::make_shared<Task>(std::move(Work));
    auto Result = Job->get_future();
    post([Job] { (*Job)(); });
    return Result;
  }

private:
  static constexpr std::size_t Capacity = 1024;

  /// Waits for a job. Returns an empty one when the pool has stopped.
  std::function<void()> take();
  void work();

  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<std::function<void()>> Jobs;
  bool Stopping = false;
  std::vector<std::jthread> Workers;
};

#endif
