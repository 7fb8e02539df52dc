// REQUIRES: tbb
// RUN: %check_thimble %s %t %core_checks -- -std=c++17

#include <oneapi/tbb/concurrent_hash_map.h>
#include <oneapi/tbb/spin_mutex.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <oneapi/tbb/concurrent_queue.h>
#include <unistd.h>

tbb::spin_mutex mutex;

// Unlike std::unique_lock's, this 'release' unlocks.
void guard() {
  tbb::spin_mutex::scoped_lock held;
  sleep(1);
  held.acquire(mutex);
  sleep(2); // warning: 'mutex' is held
  held.release();
  sleep(3);
}
void queue(tbb::concurrent_bounded_queue<int> &jobs, int job) {
  tbb::spin_mutex::scoped_lock held(mutex);
  jobs.try_pop(job);
  jobs.pop(job); // warning: another thread
}

void rethrown(tbb::task_group &group) {
  group.run([] { throw 1; });
  group.wait();
}
void aborts(tbb::task_arena &arena) {
  arena.enqueue([] { throw 1; }); // warning: terminate the process
}

struct Cache {
  static Cache &instance() { static Cache one; return one; }
  void put(int key) { values.insert({key, key}); }
  tbb::concurrent_hash_map<int, int> values;
};
