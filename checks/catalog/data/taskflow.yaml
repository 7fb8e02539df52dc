# Taskflow.
# Read for names that start with: tf::
version: 1
namespaces: [tf]
types:
  - {kind: pool, names: [tf::Executor]}
functions:
  - {in: [tf::Executor], names: [async], does: [submits, unbounded], errors: future}
  - {in: [tf::Executor], names: [silent_async, silent_dependent_async], does: [submits, unbounded], errors: swallowed}
  # A graph's tasks run when the graph does, and its future has their exceptions.
  - {in: [tf::FlowBuilder], names: [emplace], does: [submits]}
  - {in: [tf::FlowBuilder], names: [for_each, for_each_index, transform, reduce], does: [runs-in-parallel]}
  - {in: [tf::Executor], names: [wait_for_all], does: [joins], blocks: thread}
