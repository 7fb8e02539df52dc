# What the methods of each kind of type do, by the names that the standard
# library gives them. An entry for a particular type wins over these.
version: 1
functions:
  - {in: [<any>], names: [operator->, operator*], does: [returns-pointee]}
  - {in: [<any>], names: [operator()], does: [invokes, passes-arguments], callable: 0}

  - {in: [<mutex>, <guard>], names: [lock], does: [locks]}
  - {in: [<mutex>, <guard>], names: [try_lock, try_lock_for, try_lock_until], does: [locks, tries]}
  - {in: [<mutex>, <guard>], names: [unlock, unlock_shared], does: [unlocks]}
  - {in: [<mutex>], names: [lock_shared], does: [locks, shared]}
  - {in: [<mutex>], names: [try_lock_shared*], does: [locks, shared, tries]}
  - {in: [<guard>], names: [<constructor>], when: [{type: defer_lock_t}]}
  - {in: [<guard>], names: [<constructor>], when: [{type: adopt_lock_t}], does: [adopts, every-argument]}
  - {in: [<guard>], names: [<constructor>], when: [{type: try_to_lock_t}], does: [locks, tries], object: 1}
  - {in: [<guard>], names: [<constructor>], when: [{type: duration}], does: [locks, tries], object: 1}
  - {in: [<guard>], names: [<constructor>], when: [{type: time_point}], does: [locks, tries], object: 1}
  - {in: [<guard>], names: [<constructor>], does: [locks, every-argument]}
  - {in: [<unlocker>], names: [<constructor>], does: [unlocks], object: 1}
  - {in: [<guard>], names: [owns_lock, operator bool], does: [tests-lock]}
  - {in: [<guard>], names: [operator!], does: [tests-lock, zero-on-success]}
  - {in: [<guard>], names: [release], does: [disowns]}
  - {in: [<guard>], names: [mutex], does: [returns-pointee]}

  - {in: [<semaphore>], names: [try_acquire_for], when: [{zero: true}], does: [takes-permit, tries]}
  - {in: [<semaphore>], names: [try_acquire_for, try_acquire_until], does: [takes-permit, tries], blocks: thread}
  - {in: [<semaphore>], names: [try_acquire], does: [takes-permit, tries]}
  - {in: [<semaphore>], names: [acquire], does: [takes-permit], blocks: thread, needs-timeout: try_acquire_for}
  - {in: [<semaphore>], names: [release], does: [gives-permit]}

  - {in: [<atomic>], names: [load, operator T, operator bool, test], does: [returns-object]}
  - {in: [<atomic>], names: [store, clear], does: [assigns]}
  - {in: [<atomic>], names: [exchange, test_and_set], does: [assigns, returns-object]}
  - {in: [<atomic>], names: [compare_exchange*], does: [assigns, tries]}
  - {in: [<atomic>], names: [operator++, operator+=, fetch_add], does: [increments, returns-object]}
  - {in: [<atomic>], names: [operator--, operator-=, fetch_*], does: [mutates, returns-object]}
  - {in: [<atomic>], names: [wait], blocks: thread}

  - {in: [<data>], names: [swap], does: [swaps]}
  - {in: [<container>, <queue>], names: [size, length], does: [counts]}
  - {in: [<container>], names: [push*, emplace*, insert*, append, operator+=, splice, merge], does: [inserts, returns-element]}
  - {in: [<container>], names: [pop*], does: [removes, dequeues, destroys]}
  - {in: [<container>], names: [erase*, remove*], does: [removes, destroys]}
  - {in: [<container>], names: [clear], does: [removes, destroys, empties]}
  - {in: [<container>], names: [extract], does: [removes]}
  - {in: [<container>], names: [assign], does: [assigns]}
  - {in: [<container>], names: [resize, reserve, sort, unique, reverse, replace, fill, shrink_to_fit, rehash], does: [mutates]}
  - {in: [<map>], names: [try_emplace], does: [inserts, tries, returns-element]}
  - {in: [<map>], names: ['operator[]'], does: [inserts, returns-element]}
  - {in: [<map>, <vector>], names: [at], does: [returns-element], throws: std::out_of_range}
  - {in: [<string>], names: [find, rfind]}
  - in: [<container>]
    names: ['operator[]', at, front, back, top, data, c_str, find, begin, end, cbegin, cend, rbegin, rend, lower_bound, upper_bound]
    does: [returns-element]

  - {in: [<concurrent-map>], names: [try_emplace], does: [inserts, tries]}
  - {in: [<concurrent-map>], names: [insert*, emplace, 'operator[]'], does: [inserts]}
  - {in: [<concurrent-map>], names: [erase, unsafe_erase, clear], does: [removes]}

  - {in: [<queue>], names: [push, emplace], does: [inserts]}
  - {in: [<queue>], names: [try_push, try_emplace], does: [inserts, tries]}
  - {in: [<queue>], names: [pop], does: [removes, fills], blocks: thread}
  - {in: [<queue>], names: [try_pop], does: [removes, fills]}
  - {in: [<queue>], names: [set_capacity], does: [limits]}

  - {in: [<pointer>], names: [get, lock], does: [returns-pointee]}
  - {in: [<pointer>], names: [reset], does: [assigns, destroys]}
  - {in: [<pointer>], names: [release], does: [mutates, returns-pointee]}

  - {in: [<thread>], names: [<constructor>], does: [starts-thread, passes-arguments], callable: 1, errors: terminate}
  - {in: [<thread>], names: [join], does: [joins], blocks: thread}
  - {in: [<thread>], names: [detach], does: [detaches]}

  - {in: [<future>], names: [get], does: [gets-result, joins], blocks: thread}
  - {in: [<future>], names: [wait], does: [joins], blocks: thread}
  - {in: [<future>], names: [wait_for], when: [{zero: true}], does: [tests-result]}
  - {in: [<future>], names: [wait_for, wait_until], does: [tests-result], blocks: thread}
  - {in: [<future>], names: [valid, share]}
  - {in: [<promise>], names: [set_value*, set_exception*], does: [settles]}

  - {in: [<stream>], names: [operator<<, write, put, flush], does: [logs, returns-object]}

  - {in: [<container>], names: [append_range, prepend_range, unchecked_*], does: [inserts]}
  - {in: [<vector>], names: [try_push_back, try_emplace_back], does: [inserts, tries]}
  - {in: [<container>], names: [assign_range], does: [assigns]}
  - {in: [<container>], names: [resize_and_overwrite, replace_with_range, splice_after], does: [mutates]}
  - {in: [<container>], names: [equal_range, crbegin, crend], does: [returns-element]}

  - {in: [<scope-guard>], names: [<constructor>]}
  - {in: [<scope-guard>], names: [<destructor>], does: [invokes], callable: 0}
