// Tasks that wait for other tasks of their pool.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <latch>

using namespace std::chrono_literals;

namespace nested {
Pool<struct Tag> pool;
void render() {
  pool.post([] { // note: the outer task is submitted here
    auto tile = pool.submit([] { return 1; }); // note: the inner task is submitted to the same pool here
    tile.get(); // warning: waits in a pool task for another task of the same pool
    // note: execute the inner task inline
  });
}
void fromOutside() { pool.submit([] { return 1; }).get(); }
void doesNotWait() { pool.post([] { pool.post([] {}); }); }
void waitsWithTimeout() { pool.post([] { pool.submit([] {}).wait_for(1s); }); }
} // namespace nested

namespace members {
struct Search {
  void query() { front.post([this] { fanOut(); }); }
  void fanOut() {
    std::vector<std::future<int>> shards;
    for (int i = 0; i < 8; ++i)
      shards.push_back(front.submit([i] { return i; }));
    for (auto &shard : shards)
      shard.get(); // warning: same pool
  }
  void lookUp() { front.post([this] { back.submit([] {}).wait(); }); }
  Pool<struct Tag> front, back;
};
} // namespace members

namespace returned_future {
using Workers = Pool<struct Tag>;
std::future<int> load(Workers &pool) { return pool.submit([] { return 1; }); }
void same(Workers &pool) {
  pool.post([&pool] { load(pool).get(); }); // warning: same pool
}
void different(Workers &pool, Workers &other) {
  pool.post([&other] { load(other).get(); });
}
} // namespace returned_future

namespace other_signals {
Pool<struct Tag> pool;
void withLatch() {
  std::latch done(1);
  pool.post([&] { done.count_down(); });
  done.wait(); // warning: same pool
}
void withPromise() {
  std::promise<int> answer;
  std::future<int> result = answer.get_future();
  pool.post([&] { answer.set_value(1); });
  result.get(); // warning: same pool
}
void forSomethingElse(std::shared_future<int> config) {
  pool.post([] {});
  config.get();
}
void start(std::shared_future<int> config) {
  pool.post(withLatch);
  pool.post(withPromise);
  pool.post([config] { forSomethingElse(config); });
}
} // namespace other_signals

namespace runs_queued_tasks {
Pool<struct Tag> pool;
void sort() {
  pool.post([] {
    auto half = pool.submit([] {});
    while (half.wait_for(0s) != std::future_status::ready)
      pool.runOne();
    half.get();
  });
}
} // namespace runs_queued_tasks

namespace new_threads {
void sort() {
  std::async(std::launch::async, [] { std::async(std::launch::async, [] {}).get(); }).get();
}
} // namespace new_threads

namespace long_call_chain {
Pool<struct Tag> pool, other;
template <int Depth> void forward() { forward<Depth - 1>(); }
template <> void forward<0>() {
  pool.submit([] {}).get(); // warning: same pool
  other.submit([] {}).get();
}
void start() { pool.post([] { forward<8>(); }); }
} // namespace long_call_chain
