// Comparisons of a size that limit a queue, and comparisons that do not.
// RUN: %check_thimble %s %t
// RUN: %check_thimble %s %t --variant=low --min-confidence=low

#include <cassert>
#include <deque>
#include <iterator>
#include <sys/socket.h>
#include <thread>

using Job = void (*)();
void runJob();

#define QUEUE \
  std::deque<Job> jobs; \
  void start() { \
    std::thread([] { \
      for (;; jobs.pop_front()) \
        jobs.front()(); \
    }).detach(); \
  }

namespace signed_size {
QUEUE
void add(Job next) {
  if (std::ssize(jobs) < 1024)
    jobs.push_back(next);
}
} // namespace signed_size

namespace remaining_capacity {
QUEUE
void add(Job next) {
  if (int remaining = 1024 - jobs.size(); remaining > 0)
    jobs.push_back(next);
}
} // namespace remaining_capacity

namespace emptiness_test {
QUEUE
void add(Job next) {
  if (jobs.size() > 0)
    jobs.push_back(next); // warning: 'add' adds work to 'jobs'
}
} // namespace emptiness_test

namespace assertion {
QUEUE
void add(Job next) {
  assert(jobs.size() < 1024);
  jobs.push_back(next); // warning: 'add' adds work to 'jobs'
}
} // namespace assertion

namespace optional_limit {
QUEUE
std::size_t limit;
void add(Job next) {
  if (limit == 0 || jobs.size() < limit)
    jobs.push_back(next); // warning(low): 'add' adds work to 'jobs'
}
} // namespace optional_limit

namespace earlier_loop {
QUEUE
std::deque<int> batch;
void add(Job next) {
  while (batch.size() < 32)
    batch.push_back(0);
  jobs.push_back(next); // warning: 'add' adds work to 'jobs'
}
} // namespace earlier_loop
