// Assigning to a future from std::async waits for its previous task.
// RUN: %check_thimble %s %t

#include <future>
#include <vector>

void render();
bool readKey();

namespace local_variable {
void overwriteInLoop() {
  std::future<void> result;
  while (readKey())
    result = std::async(std::launch::async, render); // warning: the future from 'async' is overwritten
  result.wait();
}
void waitInLoop() {
  std::future<void> result;
  while (readKey()) {
    result = std::async(std::launch::async, render);
    result.wait();
  }
}
} // namespace local_variable

namespace member {
template <int Tag> struct Viewer {
  void start() { result = std::async(std::launch::async, render); }
  void finish() { result.wait(); }
  std::future<void> result;
};
void waitInLoop(Viewer<0> &viewer) {
  while (readKey()) {
    viewer.start();
    viewer.finish();
  }
}
void startEach(std::vector<Viewer<1>> &viewers) {
  for (auto &viewer : viewers)
    viewer.start();
}

struct Restarting {
  void start() { result = std::async(std::launch::async, render); } // warning: is overwritten
  // note: this assignment waits for the previous task
  std::future<void> result;
};
struct Polling {
  void start() {
    if (result.valid() && result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return;
    result = std::async(std::launch::async, render);
  }
  std::future<void> result;
};
void startInLoop(Restarting &restarting, Polling &polling) {
  while (readKey()) {
    restarting.start();
    polling.start();
  }
}
} // namespace member
