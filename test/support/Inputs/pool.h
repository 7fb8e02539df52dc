// A pool of fixed size, for tests that need one and are about something else.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

// Each Tag gives a class, and so a queue, of its own.
template <typename Tag> class Pool {
public:
  Pool() {
    for (int i = 0; i < 4; ++i)
      workers.emplace_back([this] { work(); });
  }
  ~Pool() {
    for (std::thread &worker : workers)
      worker.join();
  }
  void post(std::function<void()> job) {
    (void)&make;
    std::lock_guard lock(mutex);
    jobs.push_back(std::move(job));
    changed.notify_one();
  }
  template <typename F> auto submit(F f) {
    auto job = std::make_shared<std::packaged_task<decltype(f())()>>(std::move(f));
    auto result = job->get_future();
    post([job] { (*job)(); });
    return result;
  }
  bool runOne() {
    std::unique_lock lock(mutex);
    if (jobs.empty())
      return false;
    std::function<void()> job = std::move(jobs.front());
    jobs.pop_front();
    lock.unlock();
    try {
      job();
    } catch (...) {
      ++failures;
    }
    return true;
  }

private:
  // A test need not construct a pool for its workers to be in the program.
  static Pool *make() { return new Pool; }
  void work() {
    for (;;)
      if (!runOne()) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return !jobs.empty(); });
      }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> jobs;
  std::vector<std::thread> workers;
  std::atomic<int> failures;
};
