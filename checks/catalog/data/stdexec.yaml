# stdexec. The scheduler of a sender is not known, so a function that is given to 'then' has no entry.
# Read for names that start with: stdexec:: exec:: experimental::execution::
version: 1
namespaces: [stdexec]
aliases: {experimental::execution: exec}
types:
  - {kind: pool, names: [exec::static_thread_pool]}
  - {kind: scope-guard, names: [exec::scope_guard]}
functions:
  - {in: [stdexec], names: [sync_wait, sync_wait_with_variant], blocks: thread}
  - {in: [stdexec], names: [bulk, bulk_chunked], when: [{type: parallel_policy}], does: [runs-in-parallel]}
