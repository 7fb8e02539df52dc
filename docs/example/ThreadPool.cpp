#include "ThreadPool.h"

#include "Log.h"

#include <stdexcept>

ThreadPool::ThreadPool(unsigned Size) {
  for (unsigned I = 0; I < Size; ++I)
    Workers.emplace_back([this] { work(); });
}

ThreadPool::~ThreadPool() {
  const std::lock_guard Lock(Mutex);
  Stopping = true;
  Changed.notify_all();
}

void ThreadPool::post(std::function<void()> Job) {
  const std::lock_guard Lock(Mutex);
  if (Jobs.size() >= Capacity)
    throw std::runtime_error("overloaded");
  Jobs.push_back(std::move(Job));
  Changed.notify_one();
}

std::function<void()> ThreadPool::take() {
  std::unique_lock Lock(Mutex);
  Changed.wait(Lock, [this] { return Stopping || !Jobs.empty(); });
  if (Jobs.empty())
    return nullptr;
  std::function<void()> Job = std::move(Jobs.front());
  Jobs.pop_front();
  return Job;
}

void ThreadPool::work() {
  while (const std::function<void()> Job = take()) {
    try {
      Job();
    } catch (const std::exception &Error) {
      logError("job", Error.what());
    }
  }
}
