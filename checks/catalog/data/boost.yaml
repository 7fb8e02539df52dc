# Boost, apart from Asio and Beast.
# Read for names that start with: boost
version: 1
namespaces: [boost]
types:
  - {kind: mutex, names: [boost::mutex, boost::timed_mutex, boost::shared_mutex]}
  - {kind: recursive-mutex, names: [boost::recursive_mutex, boost::recursive_timed_mutex]}
  - {kind: null-mutex, names: [boost::null_mutex]}
  - kind: async-mutex
    names: [boost::fibers::mutex, boost::fibers::timed_mutex, boost::fibers::recursive_mutex, boost::fibers::recursive_timed_mutex]
  - {kind: guard, names: [boost::lock_guard, boost::unique_lock, boost::strict_lock, boost::upgrade_to_unique_lock, boost::const_strict_lock_ptr]}
  - {kind: shared-guard, names: [boost::shared_lock, boost::shared_lock_guard, boost::upgrade_lock]}
  - {kind: unlocker, names: [boost::reverse_lock]}
  - {kind: atomic, names: [boost::atomics::atomic]}
  - kind: synchronized
    names: [boost::condition_variable, boost::condition_variable_any, boost::barrier, boost::latch, boost::once_flag, boost::thread_group,
            boost::synchronized_value, boost::lockfree::queue, boost::lockfree::spsc_queue, boost::signals2::signal]
  - {kind: queue, names: [boost::concurrent::sync_queue]}
  - {kind: pool, names: [boost::executors::basic_thread_pool]}
  - {kind: per-thread, names: [boost::thread_specific_ptr]}
  - {kind: vector, names: [boost::array, boost::container::vector]}
  - {kind: container, names: [boost::circular_buffer]}
  - {kind: set, names: [boost::unordered::unordered_set, boost::container::flat_set]}
  - {kind: map, names: [boost::unordered::unordered_map, boost::container::flat_map]}
  - {kind: data, names: [boost::optional, boost::variant, boost::any]}
  - {kind: unique-pointer, names: [boost::scoped_ptr, boost::scoped_array]}
  - {kind: shared-pointer, names: [boost::shared_ptr, boost::intrusive_ptr]}
  - {kind: pointer, names: [boost::weak_ptr]}
  - {kind: function, names: [boost::function]}
  - {kind: thread, names: [boost::thread]}
  - {kind: future, names: [boost::detail::basic_future]}
  - {kind: promise, names: [boost::promise]}
  - {kind: error-code, names: [boost::system::error_code]}
  - {base: std::runtime_error, names: [boost::system::system_error]}
  - {base: boost::system::system_error, names: [boost::filesystem::filesystem_error]}
  - {base: std::bad_cast, names: [boost::bad_lexical_cast]}
  - {kind: scope-guard, names: [boost::scope::scope_exit, boost::scope::defer_guard]}
functions:
  - {names: [boost::lock], does: [locks, every-argument]}
  - {in: [boost::timed_mutex, boost::shared_mutex, boost::unique_lock], names: [timed_lock], does: [locks, tries]}
  - {names: [boost::shared_mutex::lock_upgrade], does: [locks, shared]}
  - {names: [boost::shared_mutex::unlock_upgrade], does: [unlocks]}
  - {names: [boost::synchronized_value::synchronize], does: [locks]}
  - {in: [boost::condition_variable, boost::condition_variable_any], names: [wait], does: [invokes], blocks: condition, object: 1, needs-timeout: wait_for}
  - {in: [boost::condition_variable, boost::condition_variable_any], names: [wait_for, wait_until, timed_wait], does: [invokes], blocks: condition, object: 1}
  - {names: [boost::call_once], does: [invokes, once]}
  - {names: [boost::barrier::wait, boost::latch::wait], blocks: thread}
  - {in: [boost::this_thread], names: [sleep*], unless: [{zero: true}], blocks: sleep}
  - {names: [boost::this_thread::get_id], does: [identifies-thread]}

  - {names: [boost::thread::<constructor>], when: [{argument: 1, type: thread_attributes}], does: [starts-thread, passes-arguments], callable: 2, errors: terminate}
  - {in: [boost::thread], names: [timed_join, try_join_for], blocks: thread}
  - {names: [boost::thread_group::create_thread], does: [starts-thread, unbounded], callable: 1, errors: terminate}
  - {names: [boost::thread_group::join_all, boost::executors::basic_thread_pool::join], does: [joins], blocks: thread}
  - {names: [boost::executors::basic_thread_pool::submit], does: [submits, unbounded], errors: terminate}
  - {names: [boost::async], when: [{has: deferred}], does: [invokes, passes-arguments]}
  - {names: [boost::async], does: [starts-thread, passes-arguments], errors: future}
  - {names: [boost::detail::basic_future::is_ready], does: [tests-result]}
  - {names: [boost::concurrent::sync_queue::pull], does: [removes], blocks: thread}
  - {names: [boost::bind], does: [binds, passes-arguments], callable: 1}
  - {in: [boost], names: [make_shared, static_pointer_cast, dynamic_pointer_cast], does: [returns-pointee]}
  - {names: [boost::enable_shared_from_this::shared_from_this], does: [returns-object]}
  - {in: [boost::optional], names: [operator->, operator*, get], does: [returns-element]}

  - {in: [boost::thread_specific_ptr], names: [get, operator->, operator*], does: [gets-context]}
  - {in: [boost::thread_specific_ptr], names: [reset], when: [{zero: true}], does: [clears-context]}
  - {in: [boost::thread_specific_ptr], names: [reset], does: [sets-context]}
  - {in: [boost::thread_specific_ptr], names: [release], does: [clears-context]}

  - {names: [boost::lexical_cast], when: [{type: basic_string}], throws: boost::bad_lexical_cast}
  - {in: [boost::filesystem], names: [copy, copy_file, remove_all], blocks: file, throws: boost::filesystem::filesystem_error}
  - in: [boost::filesystem]
    names: [file_size, remove, rename, create_directory, create_directories, canonical]
    blocks: local-file
    throws: boost::filesystem::filesystem_error
  - in: [boost::property_tree::ini_parser, boost::property_tree::json_parser, boost::property_tree::xml_parser]
    names: [read_*, write_*]
    when: [{argument: 1, type: basic_string}]
    blocks: local-file
