// A scheduled job, which thimble-blocking-in-async reports when both are on.
// RUN: %check_thimble %s %t --variant=alone
// RUN: %check_thimble %s %t --variant=both \
// RUN:   --checks=thimble-missing-timeout,thimble-blocking-in-async

#include <functional>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

struct Ticker {
  void every(std::function<void()> job) { jobs.push_back(std::move(job)); }
  void start() {
    thread = std::thread([this] {
      for (;;) {
        sleep(1);
        for (auto &job : jobs)
          job();
      }
    });
  }
  std::vector<std::function<void()>> jobs;
  std::thread thread;
};

void watch(Ticker &ticker) {
  ticker.every([] {
    char pong;
    recv(socket(AF_INET, SOCK_STREAM, 0), &pong, 1, 0);
    // warning(alone): is reached from a scheduled job
    // warning(both): in a timer callback
  });
  ticker.start();
}
