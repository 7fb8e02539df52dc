# The C++ standard library.
version: 1
types:
  - {kind: mutex, names: [std::mutex, std::timed_mutex, std::shared_mutex, std::shared_timed_mutex]}
  - {kind: recursive-mutex, names: [std::recursive_mutex, std::recursive_timed_mutex]}
  - {kind: guard, names: [std::lock_guard, std::unique_lock, std::scoped_lock]}
  - {kind: shared-guard, names: [std::shared_lock]}
  - {kind: semaphore, names: [std::counting_semaphore]}
  - {kind: atomic, names: [std::atomic, std::atomic_flag, _Atomic]}
  - kind: synchronized
    names: [std::condition_variable, std::condition_variable_any, std::once_flag, std::latch, std::barrier, std::stop_source]
  - {kind: vector, names: [std::vector, std::array]}
  - {kind: string, names: [std::basic_string]}
  - {kind: container, names: [std::deque, std::list, std::forward_list, std::queue, std::priority_queue, std::stack]}
  - {kind: set, names: [std::set, std::multiset, std::unordered_set, std::unordered_multiset]}
  - {kind: map, names: [std::map, std::multimap, std::unordered_map, std::unordered_multimap]}
  - kind: data
    names: [std::optional, std::pair, std::tuple, std::variant, std::any, std::bitset, std::chrono::duration, std::chrono::time_point,
            std::filesystem::path, std::mersenne_twister_engine, std::linear_congruential_engine]
  - {kind: unique-pointer, names: [std::unique_ptr]}
  - {kind: shared-pointer, names: [std::shared_ptr]}
  - {kind: pointer, names: [std::weak_ptr]}
  - {kind: function, names: [std::function, std::move_only_function, std::packaged_task]}
  - {kind: thread, names: [std::thread, std::jthread]}
  - {kind: future, names: [std::future, std::shared_future]}
  - {kind: promise, names: [std::promise]}
  - {kind: status, names: [std::expected]}
  - {kind: failure, names: [std::unexpected]}
  - {kind: error-code, names: [std::error_code]}
  - {kind: stream, names: [std::basic_ostream]}
  - {kind: ready-awaitable, names: [std::suspend_never]}
  - {base: std::exception, names: [std::logic_error, std::runtime_error, std::bad_optional_access, std::bad_variant_access]}
  - {base: std::logic_error, names: [std::invalid_argument, std::out_of_range]}
  - {base: std::runtime_error, names: [std::system_error]}
  - {base: std::system_error, names: [std::filesystem::filesystem_error]}
  - {kind: atomic, names: [std::atomic_ref]}
  - {kind: vector, names: [std::inplace_vector, std::valarray]}
  - {kind: set, names: [std::flat_set, std::flat_multiset]}
  - {kind: map, names: [std::flat_map, std::flat_multimap]}
  - {kind: unique-pointer, names: [std::indirect, std::polymorphic]}
  - {kind: function, names: [std::copyable_function, std::function_ref]}
  - {kind: scope-guard, names: [std::experimental::scope_exit, std::experimental::scope_success]}
  - {base: std::exception, names: [std::bad_expected_access]}
functions:
  - {names: [std::lock], does: [locks, every-argument]}
  - {names: [std::try_lock], does: [locks, tries, every-argument]}
  - {names: [std::call_once], does: [invokes, once, passes-arguments], callable: 2}
  - {in: [std::condition_variable, std::condition_variable_any], names: [wait_for], when: [{zero: true}], does: [invokes]}
  - {in: [std::condition_variable, std::condition_variable_any], names: [wait_for, wait_until], does: [invokes], blocks: condition, object: 1}
  - {in: [std::condition_variable, std::condition_variable_any], names: [wait], does: [invokes], blocks: condition, object: 1, needs-timeout: wait_for}
  - {in: [std::latch, std::barrier], names: [wait, arrive_and_wait], blocks: thread}
  - {in: [std::this_thread], names: [sleep_for, sleep_until], unless: [{zero: true}], blocks: sleep}
  - {names: [std::this_thread::get_id], does: [identifies-thread]}
  - names: [std::jthread::<constructor>]
    does: [starts-thread, passes-arguments, prepends-argument]
    callable: 1
    errors: terminate
  # The callback runs in the constructor if a stop has been requested.
  - {names: [std::stop_callback::<constructor>], does: [invokes], callable: 2}
  - {names: [std::jthread::<destructor>], does: [joins], blocks: thread}

  - {names: [std::async], when: [{has: deferred}], unless: [{has: async}], does: [invokes, defers, passes-arguments], callable: 2}
  - {names: [std::async], when: [{argument: 1, type: launch}], does: [starts-thread, joins-in-destructor, passes-arguments], callable: 2, errors: future}
  - {names: [std::async], does: [starts-thread, joins-in-destructor, passes-arguments], callable: 1, errors: future}
  - {names: [std::packaged_task::<constructor>], does: [packages], callable: 1}
  - {names: [std::invoke], does: [invokes, passes-arguments], callable: 1}
  - {names: [std::bind, std::bind_front], does: [binds, passes-arguments], callable: 1}
  - {names: [std::mem_fn, std::make_pair, std::make_tuple, std::forward_as_tuple, std::make_optional]}
  - {names: [std::current_exception, std::make_exception_ptr], does: [captures-exception]}
  - {names: [std::rethrow_exception], does: [rethrows]}
  - {names: [std::set_terminate, std::set_new_handler]}
  - {in: [std], names: [for_each, for_each_n, transform, transform_reduce, reduce, generate, count_if, any_of, all_of,
                         none_of, copy_if, generate_n, inclusive_scan, exclusive_scan],
     when: [{type: parallel_policy}], does: [runs-in-parallel], errors: terminate}
  - {in: [std], names: [for_each, for_each_n, transform, transform_reduce, reduce, generate, count_if, any_of, all_of,
                         none_of, copy_if, generate_n, inclusive_scan, exclusive_scan],
     when: [{type: parallel_unsequenced_policy}], does: [runs-in-parallel], errors: terminate}
  - {in: [std], names: [sort, stable_sort, reverse, rotate, shuffle, remove, remove_if, unique, fill, push_heap, pop_heap], does: [mutates, invokes]}
  - {in: [std], names: [erase, erase_if], does: [removes, destroys, invokes]}
  - {in: [std], names: [find, find_if, lower_bound, upper_bound, min_element, max_element, next, prev], does: [returns-object, invokes]}
  - {in: [std], names: [begin, end, cbegin, cend, data], does: [returns-element]}
  - {in: [std], names: [size, ssize], does: [counts]}
  - {names: [std::swap], does: [swaps]}
  - {names: [std::exchange], does: [assigns]}
  - names: [std::get]
    when: [{type: std::variant}]
    unless: [{caller-uses: holds_alternative}, {caller-uses: index}]
    does: [returns-element]
    throws: std::bad_variant_access
  - {names: [std::get], does: [returns-element]}
  - in: [std]
    names: [make_shared, make_unique, static_pointer_cast, dynamic_pointer_cast, const_pointer_cast]
    does: [returns-pointee]
  - {names: [std::enable_shared_from_this::shared_from_this, std::enable_shared_from_this::weak_from_this], does: [returns-object]}
  - {names: [std::reference_wrapper::get, std::reference_wrapper::operator T], does: [returns-object]}
  - {in: [std::optional], names: [operator->, operator*], does: [returns-element]}
  - {names: [std::optional::value], does: [returns-element], throws: std::bad_optional_access}
  - {in: [std::optional, std::variant, std::any], names: [emplace, reset], does: [assigns]}
  - {in: [std::bitset], names: [set, reset, flip], does: [mutates]}
  - {in: [std::mersenne_twister_engine, std::linear_congruential_engine], names: [operator(), seed], does: [mutates]}
  - {in: [std::uniform_int_distribution, std::uniform_real_distribution, std::normal_distribution], names: [operator()], does: [mutates], object: 1}

  - {in: [std], names: [stoi, stol, stoll, stoul, stoull, stof, stod, stold], throws: std::invalid_argument, also-throws: std::out_of_range}
  - {in: [std::filesystem], names: [copy, copy_file, remove_all], blocks: file, throws: std::filesystem::filesystem_error}
  - {names: [std::filesystem::recursive_directory_iterator::<constructor>], unless: [{arguments: 0}], blocks: file, throws: std::filesystem::filesystem_error}
  - {names: [std::filesystem::directory_iterator::<constructor>], unless: [{arguments: 0}], blocks: local-file, throws: std::filesystem::filesystem_error}
  - in: [std::filesystem]
    names: [file_size, remove, rename, create_directory, create_directories, last_write_time, canonical, read_symlink, resize_file, space]
    blocks: local-file
    throws: std::filesystem::filesystem_error
  - {names: [std::istreambuf_iterator::<constructor>], when: [{type: basic_ifstream}], blocks: file, object: 1}
  - {names: [std::basic_ifstream::rdbuf], blocks: file}
  - {in: [std::basic_ifstream, std::basic_ofstream, std::basic_fstream], names: [<constructor>, open], unless: [{arguments: 0}], blocks: local-file}
  - {names: [std::getline, std::operator>>], when: [{argument: 1, has: cin}], does: [receives]}
  - {names: [std::basic_istream::operator>>], when: [{argument: 0, has: cin}], does: [receives]}
  - {names: [std::operator<<], does: [logs, returns-object]}
  - {in: [std], names: [print, println], does: [logs]}

  - in: [std, std::ranges]
    names: [partial_sort, nth_element, partition, stable_partition, make_heap, sort_heap, inplace_merge, next_permutation, prev_permutation,
            replace, replace_if, fill_n, generate, generate_n, iota, shift_left, shift_right]
    does: [mutates, invokes]
  - in: [std::ranges]
    names: [sort, stable_sort, reverse, rotate, shuffle, remove, remove_if, unique, fill, push_heap, pop_heap]
    does: [mutates, invokes]
  - {in: [std, std::ranges], names: [find_if_not, adjacent_find, partition_point, equal_range], does: [returns-object, invokes]}
  - {in: [std::ranges], names: [find, find_if, lower_bound, upper_bound, min_element, max_element], does: [returns-element, invokes]}
  - {in: [std::ranges], names: [next, prev], does: [returns-object]}
  - {in: [std::ranges], names: [begin, end, cbegin, cend, data], does: [returns-element]}
  - {in: [std::ranges], names: [size, ssize], does: [counts]}
  - {names: [std::ranges::swap], does: [swaps]}
  - {in: [std], names: [back_inserter, front_inserter, inserter], does: [inserts]}
  # Both lists change, and each may hold the other's elements afterwards.
  - {names: [std::list::splice], when: [{arguments: 2}], does: [inserts, swaps]}
  - {names: [std::bind_back, std::not_fn], does: [binds], callable: 1}
  - {in: [std], names: [allocate_shared, make_shared_for_overwrite, make_unique_for_overwrite, reinterpret_pointer_cast], does: [returns-pointee]}
  - {in: [std::expected], names: [operator->, operator*], does: [returns-element]}
  - {names: [std::expected::value], does: [returns-element], throws: std::bad_expected_access}
  # The result has the object's error, if that has one.
  - {in: [std::expected], names: [transform, transform_error], does: [invokes, returns-object]}
  - {in: [std], names: [atomic_load*, atomic_flag_test, atomic_flag_test_explicit], unless: [{type: shared_ptr}], does: [returns-object]}
  - {in: [std], names: [atomic_store*, atomic_flag_clear*], unless: [{type: shared_ptr}], does: [assigns]}
  - {in: [std], names: [atomic_exchange*, atomic_flag_test_and_set*], unless: [{type: shared_ptr}], does: [assigns, returns-object]}
  - {in: [std], names: [atomic_compare_exchange*], unless: [{type: shared_ptr}], does: [assigns, tries]}
  - {in: [std], names: [atomic_fetch_add*], does: [increments, returns-object]}
  - {in: [std], names: [atomic_fetch_*], does: [mutates, returns-object]}
  - {in: [std], names: [atomic_wait*, atomic_flag_wait*], blocks: thread}
