// REQUIRES: bs-thread-pool
// RUN: catalog-coverage bs-thread-pool.yaml --source %s \
// RUN:   --absent 'submit,push_task,wait_for_tasks' -- -w -std=c++17

// The absent names are those of version 3.

#include <BS_thread_pool.hpp>

void calls() {
  BS::thread_pool pool;
  auto one = [](int) {};
  auto range = [](int, int) {};
  pool.submit_task([] {}); pool.submit_loop(0, 1, one); pool.submit_blocks(0, 1, range); pool.submit_sequence(0, 1, one);
  pool.detach_task([] {}); pool.detach_loop(0, 1, one); pool.detach_blocks(0, 1, range); pool.detach_sequence(0, 1, one);
  pool.wait(); pool.get_tasks_queued(); pool.get_tasks_total();
}
