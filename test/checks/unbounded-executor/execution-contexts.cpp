// A container is a queue if its producer and its consumer are reached from
// different threads, tasks or handlers.
// RUN: %check_thimble %s %t

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <deque>
#include <list>
#include <mutex>
#include <poll.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

std::mutex mutex;
void store(int sample);

namespace posted_handler {
std::deque<int> samples;
void drain() {
  std::deque<int> batch;
  std::lock_guard lock(mutex);
  batch.swap(samples); // note: 'drain' drains 'samples' here
}
void receive(int fd, asio::io_context &loop) {
  for (int sample; recv(fd, &sample, sizeof sample, 0) > 0;) {
    std::lock_guard lock(mutex);
    samples.push_back(sample); // warning: 'receive' adds work to 'samples'
    asio::post(loop, drain);
  }
}
} // namespace posted_handler

namespace same_context {
std::deque<int> samples;
void drain() {
  std::deque<int> batch;
  batch.swap(samples);
}
void receive(int fd) {
  for (int sample; recv(fd, &sample, sizeof sample, 0) > 0;) {
    std::lock_guard lock(mutex);
    samples.push_back(sample);
    drain();
  }
}
} // namespace same_context

namespace pool_task {
std::deque<int> samples;
void drain() {
  for (std::lock_guard lock(mutex); !samples.empty(); samples.pop_front())
    store(samples.front());
}
void start(asio::thread_pool &pool) { asio::post(pool, drain); }
void receive(int fd) {
  for (int sample; recv(fd, &sample, sizeof sample, 0) > 0;) {
    std::lock_guard lock(mutex);
    samples.push_back(sample); // warning: 'receive' adds work to 'samples'
  }
}
} // namespace pool_task

namespace spliced_list {
std::list<int> spliced, copied;
void start() {
  std::thread([] {
    for (;; sleep(1)) {
      std::list<int> batch;
      std::lock_guard lock(mutex);
      batch.splice(batch.end(), spliced);
      batch.insert(batch.end(), copied.begin(), copied.end());
    }
  }).detach();
}
void add(int sample) {
  std::lock_guard lock(mutex);
  spliced.push_back(sample); // warning: 'add' adds work to 'spliced'
  copied.push_back(sample);
}
} // namespace spliced_list

namespace event_loop {
std::deque<int> fromPeer;
void run(pollfd *descriptors, int count) {
  while (poll(descriptors, count, -1) >= 0) {
    std::lock_guard lock(mutex);
    fromPeer.pop_front();
  }
}
void start(pollfd *descriptors, int count) { std::thread(run, descriptors, count).detach(); }
void receive(int fd) {
  for (int sample; recv(fd, &sample, sizeof sample, 0) > 0;) {
    std::lock_guard lock(mutex);
    fromPeer.push_back(sample); // warning: 'receive' adds work to 'fromPeer'
  }
}
} // namespace event_loop

namespace resource_pool {
std::deque<int> idle, requests;
void serveRequest() {
  std::lock_guard lock(mutex);
  if (idle.empty())
    idle.push_back(0);
  idle.pop_front();
  requests.pop_front();
}
void start() {
  std::thread([] {
    for (;; sleep(1))
      serveRequest();
  }).detach();
}
void release(int handle) {
  std::lock_guard lock(mutex);
  if (idle.size() < 8)
    idle.push_back(handle);
}
void request(int id) {
  std::lock_guard lock(mutex);
  requests.push_back(id); // warning: 'request' adds work to 'requests'
}
} // namespace resource_pool
