# oneTBB.
# Read for names that start with: tbb
version: 1
namespaces: [tbb]
aliases: {tbb::detail::d1: tbb, tbb::detail::d2: tbb, tbb::detail::d3: tbb}
types:
  - {kind: mutex, names: [tbb::mutex, tbb::spin_mutex, tbb::queuing_mutex, tbb::rw_mutex, tbb::spin_rw_mutex, tbb::queuing_rw_mutex]}
  - {kind: null-mutex, names: [tbb::null_mutex]}
  - {kind: guard, names: [tbb::unique_scoped_lock, tbb::rw_scoped_lock, tbb::queuing_mutex::scoped_lock, tbb::queuing_rw_mutex::scoped_lock]}
  - {kind: queue, names: [tbb::concurrent_queue, tbb::concurrent_bounded_queue, tbb::concurrent_priority_queue]}
  - {kind: concurrent-map, names: [tbb::concurrent_hash_map, tbb::concurrent_unordered_base, tbb::concurrent_skip_list]}
  - {kind: synchronized, names: [tbb::concurrent_vector]}
  - {kind: pool, names: [tbb::task_group, tbb::task_arena]}
  # Scratch space by design, so no call on them reads or sets context.
  - {kind: per-thread, names: [tbb::enumerable_thread_specific, tbb::combinable]}
functions:
  - in: [tbb::rw_scoped_lock, tbb::queuing_rw_mutex::scoped_lock]
    names: [<constructor>, acquire]
    when: [{argument: 2, zero: true}]
    does: [locks, shared]
    object: 1
  - in: [tbb::unique_scoped_lock, tbb::rw_scoped_lock, tbb::queuing_mutex::scoped_lock, tbb::queuing_rw_mutex::scoped_lock]
    names: [acquire]
    does: [locks]
    object: 1
  - in: [tbb::unique_scoped_lock, tbb::rw_scoped_lock, tbb::queuing_mutex::scoped_lock, tbb::queuing_rw_mutex::scoped_lock]
    names: [try_acquire]
    does: [locks, tries]
    object: 1
  - in: [tbb::unique_scoped_lock, tbb::rw_scoped_lock, tbb::queuing_mutex::scoped_lock, tbb::queuing_rw_mutex::scoped_lock]
    names: [release]
    does: [unlocks]
  # 'wait' rethrows, and runs pending tasks.
  - {in: [tbb::task_group], names: [run], does: [submits, unbounded]}
  - {in: [tbb::task_group], names: [wait], does: [joins], blocks: thread}
  - {names: [tbb::task_arena::enqueue], does: [submits, unbounded], errors: terminate}
  - {names: [tbb::task_arena::execute, tbb::task_group::run_and_wait], does: [invokes]}
  - {in: [tbb], names: [parallel_for, parallel_for_each, parallel_reduce, parallel_invoke], does: [runs-in-parallel]}
  - {in: [tbb::concurrent_bounded_queue], names: [push, emplace], does: [inserts], blocks: thread}
