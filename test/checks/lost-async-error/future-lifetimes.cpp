// Futures that one path reads and another destroys.
// RUN: %check_thimble %s %t

#include <deque>
#include <future>
#include <vector>

struct Error {};
void save(int size) {
  if (size > 100)
    throw Error();
}
constexpr auto Now = std::chrono::seconds(0);

class ErasesReadyFutures {
  std::vector<std::future<void>> pending_;

public:
  void submit(int size) {
    pending_.push_back(std::async(std::launch::async, save, size)); // warning: its future can be destroyed unread
    std::erase_if(pending_, [](auto &write) { // note: the future is destroyed here
      return write.wait_for(Now) == std::future_status::ready;
    });
  }
  void drain() {
    for (auto &write : pending_)
      write.get();
  }
};

class ReadsReadyFutures {
  std::vector<std::future<void>> pending_;

public:
  void submit(int size) {
    pending_.push_back(std::async(std::launch::async, save, size));
    std::erase_if(pending_, [](auto &write) {
      bool isReady = write.wait_for(Now) == std::future_status::ready;
      if (isReady)
        write.get();
      return isReady;
    });
  }
};

class MovesBeforeErasing {
  std::deque<std::future<void>> pending_;

public:
  void submit(int size) { pending_.push_back(std::async(std::launch::async, save, size)); }
  void finishOldest() {
    pending_.front().wait();
    std::future<void> oldest = std::move(pending_.front());
    pending_.pop_front();
    oldest.get();
  }
};

void overwriteUnread(int size) {
  auto write = std::async(std::launch::async, save, size); // warning: its future can be destroyed unread
  write.wait();
  write = std::async(std::launch::async, save, size + 1); // note: the future is destroyed here
  write.get();
}
void overwriteAfterGet(int size) {
  auto write = std::async(std::launch::async, save, size);
  write.get();
  write = std::async(std::launch::async, save, size + 1);
  write.get();
}
