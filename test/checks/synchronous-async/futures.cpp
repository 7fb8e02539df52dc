// Futures of std::async that make their caller wait, or never run.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <future>
#include <vector>

void work();
void otherWork();

namespace dropped {
void statement() {
  std::async(std::launch::async, work); // warning: the future from 'async' is discarded, so the caller waits for the task
  // note: keep the future until its task completes
}
void silenced() { (void)std::async(work); } // warning: is discarded

std::future<void> spawn() { return std::async(work); } // note: 'async' returns a future whose destructor waits
void throughAHelper() { spawn(); } // warning: the future from 'spawn' is discarded
void helperIsAwaited() { spawn().get(); }
} // namespace dropped

namespace unused {
int accept() {
  auto done = std::async(std::launch::async, work); // warning: is never used
  std::puts("accepted");
  return 202; // note: the future is destroyed here
}
void oneAfterAnother() {
  for (int i = 0; i < 8; ++i) {
    auto done = std::async(std::launch::async, work); // warning: is never used
  }
}
void besideOtherWork() {
  auto done = std::async(std::launch::async, work);
  otherWork();
}
void twoAtOnce() {
  auto first = std::async(std::launch::async, work);
  auto second = std::async(std::launch::async, otherWork);
}
} // namespace unused

namespace kept {
struct Loader {
  void start() { running = std::async(std::launch::async, work); }
  std::future<void> running;
};
void gathered() {
  std::vector<std::future<void>> all;
  for (int i = 0; i < 8; ++i)
    all.push_back(std::async(std::launch::async, work));
}
void awaited() {
  auto done = std::async(std::launch::async, work);
  done.wait();
}
} // namespace kept

namespace deferred {
void forgotten() {
  auto done = std::async(std::launch::deferred, work); // warning: the deferred task never runs
  otherWork();
}
void onlyPolled() {
  auto done = std::async(std::launch::deferred, work); // warning: never runs
  done.wait_for(std::chrono::seconds(1));
}
void asked() {
  auto done = std::async(std::launch::deferred, work);
  done.wait();
}
std::future<void> lazy() { return std::async(std::launch::deferred, work); }
} // namespace deferred
