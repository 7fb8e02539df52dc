// std::expected, its monadic operations, and a pool of packaged tasks.
// RUN: %check_thimble %s %t -- -std=c++23 %gcc_flags

#include <deque>
#include <expected>
#include <functional>
#include <future>
#include <thread>

std::expected<int, int> openConnection(int port) {
  if (port < 0)
    return std::unexpected(22);
  return port;
}
std::expected<int, int> getDefaultPort() { return 80; }
int increment(int value) { return value + 1; }

void startThreads(int port) {
  std::thread([=] { return openConnection(port).transform(increment); }).detach();
  // warning: a status that is discarded
  std::thread([] { return getDefaultPort().and_then(openConnection); }).detach();
  // warning: a status that is discarded
  std::thread([] { return getDefaultPort().transform(increment); }).detach();
  std::thread([=] { openConnection(port).value(); }).detach();
  // warning: can escape this thread
  std::thread([=] {
    if (auto connection = openConnection(port))
      connection.value();
  }).detach();
}

struct Pool {
  template <class Function> auto submit(Function function) {
    std::packaged_task<std::invoke_result_t<Function>()> task(std::move(function));
    auto future = task.get_future();
    tasks.push_back(std::move(task));
    return future;
  }
  void runWorker() {
    for (;;) {
      auto task = std::move(tasks.front());
      tasks.pop_front();
      task();
    }
  }
  std::deque<std::move_only_function<void()>> tasks;
  std::thread worker{&Pool::runWorker, this};
};
bool submitTasks(Pool &pool, int port) {
  pool.submit([=] { return openConnection(port); }); // warning: the task can return a failure
  return pool.submit([=] { return openConnection(port); }).get().has_value();
}
