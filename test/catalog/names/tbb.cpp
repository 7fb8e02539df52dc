// REQUIRES: tbb
// RUN: catalog-coverage tbb.yaml --source %s -- -w -std=c++17

#include <oneapi/tbb.h>
#include <oneapi/tbb/mutex.h>
#include <oneapi/tbb/rw_mutex.h>
using namespace tbb;

void types(tbb::mutex &, rw_mutex &, null_mutex &, concurrent_queue<int> &, concurrent_bounded_queue<int> &,
           concurrent_priority_queue<int> &, concurrent_hash_map<int, int> &, concurrent_vector<int> &,
           enumerable_thread_specific<int> &, combinable<int> &) {
  concurrent_unordered_map<int, int> unordered;
  concurrent_map<int, int> ordered;
}

template <typename Mutex> void guard(Mutex &m) {
  typename Mutex::scoped_lock held;
  held.acquire(m); held.try_acquire(m); held.release();
}

void locks(spin_mutex &a, queuing_mutex &b, spin_rw_mutex &c, queuing_rw_mutex &d) {
  guard(a); guard(b); guard(c); guard(d);
  spin_rw_mutex::scoped_lock reader(c, false);
  queuing_rw_mutex::scoped_lock().acquire(d, false);
}

void tasks(task_group &group, task_arena &arena, int (&values)[2]) {
  auto work = [] {};
  group.run(work); group.run_and_wait(work); group.wait(); arena.enqueue(work); arena.execute(work);
  parallel_for(0, 1, [](int) {}); parallel_for_each(values, [](int) {}); parallel_invoke(work, work);
  parallel_reduce(blocked_range<int>(0, 1), 0, [](blocked_range<int>, int n) { return n; }, std::plus<int>());
}

void bounded(tbb::concurrent_bounded_queue<int> &queue) { queue.push(1); queue.emplace(1); }
