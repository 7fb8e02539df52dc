// The capacity of one queue does not limit what its tasks push onto another.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <sys/socket.h>
#include <thread>

#define WORKER(Item, run) \
  std::mutex mutex_; \
  std::condition_variable changed_; \
  std::deque<Item> items_; \
  std::thread worker_{[this] { \
    for (;;) { \
      std::unique_lock lock(mutex_); \
      changed_.wait(lock, [this] { return !items_.empty(); }); \
      Item item = items_.front(); \
      items_.pop_front(); \
      lock.unlock(); \
      run; \
    } \
  }};

class Requests {
  WORKER(std::function<void()>, item())

public:
  void post(std::function<void()> task) {
    std::lock_guard lock(mutex_);
    if (items_.size() >= 64)
      return;
    items_.push_back(task);
  }
};

class Receipts {
  WORKER(int, send(item, "thanks", 6, 0)) // note: the thread that drains 'items_' starts here

public:
  void sendLater(int client) {
    std::lock_guard lock(mutex_);
    items_.push_back(client);
    // warning: 'Receipts::sendLater' adds work to 'items_' with no limit on its length
    // note: give the queue a capacity
  }
};

int main() {
  Receipts receipts;
  Requests requests;
  for (;;) {
    int client = accept(0, nullptr, nullptr);
    requests.post([&receipts, client] { receipts.sendLater(client); });
    // note: a lambda in 'main' calls 'Receipts::sendLater' here
  }
}
