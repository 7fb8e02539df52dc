# BS::thread_pool 3 to 5.
# Read for names that start with: BS::
version: 1
namespaces: [BS]
types:
  - {kind: pool, names: [BS::thread_pool]}
functions:
  - {in: [BS::thread_pool], names: [submit_task], does: [submits, unbounded], callable: 1, errors: future}
  - {in: [BS::thread_pool], names: [submit], does: [submits, unbounded, passes-arguments], callable: 1, errors: future}
  - {in: [BS::thread_pool], names: [push_task], does: [submits, unbounded, passes-arguments], callable: 1, errors: terminate}
  # Version 4 terminates and version 5 swallows: either way nobody hears of the error.
  - {in: [BS::thread_pool], names: [detach_task], does: [submits, unbounded], callable: 1, errors: swallowed}
  - {in: [BS::thread_pool], names: [detach_loop, detach_blocks, detach_sequence], does: [submits], errors: swallowed}
  - {in: [BS::thread_pool], names: [submit_loop, submit_blocks, submit_sequence], does: [submits]}
  - {in: [BS::thread_pool], names: [wait, wait_for_tasks], does: [joins], blocks: thread}
  - {in: [BS::thread_pool], names: [get_tasks_queued, get_tasks_total], does: [counts]}
