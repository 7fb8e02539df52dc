# The weights before fitting. A check with too few labels keeps them. See
# checks/ranking/weights.yaml for the format.
default:
  terms:
    - {feature: uncalled-function, weight: -1.5, from: 0.5, to: 0.9}
    - {feature: single-embedded-call, weight: -0.5}
    - {feature: trace-length, weight: -2, from: 3, to: 11}
    - {feature: trace-conditions, weight: -3, from: 0, to: 6}
    - {feature: trace-ambiguity, weight: -4, from: 1, to: 9}
    - {feature: through-logging-call, weight: -5}
    - {feature: in-exception-handler, weight: -1}
    - {feature: first-call-only, weight: -3}
    - {feature: callee-releases-reference, weight: -2}
    - {feature: thrown-on-external-input, weight: 0.5}
    - {feature: thrown-on-internal-state, weight: -1.25}
    - {feature: thrown-on-constants, weight: -3}
    - {feature: thrown-after-check, weight: -3}
    - {feature: thrown-on-misuse, weight: -3}
    - {feature: thrown-on-exhaustion, weight: -3}
    - {feature: thrown-by-assertion, weight: -3}
    - {feature: validation-depth, weight: -3, from: 2, to: 6}
    - {feature: precondition-depth, weight: -0.5}
    - {feature: precondition-depth, weight: -3, from: 2, to: 4}
    - {feature: in-test-code, weight: -2}
    - {feature: same-event-loop, weight: -4}
    - {feature: other-event-loop, weight: -1.5}
    - {feature: second-instance, weight: -1.5}
    - {feature: may-not-block, weight: -5}
    - {feature: may-be-complete, weight: -5}
    - {feature: embedded-database, weight: -1}
    - {feature: callback-of-other-object, weight: -3}
    - {feature: lock-on-some-paths, weight: -2.5}
    - {feature: unreachable, weight: -1}
    - {feature: unused, weight: -3, from: 0.2, to: 0.8}

blocking-under-lock:
  intercept: 0.5
  terms:
    - {feature: element-mutex, weight: -0.5}
    - {feature: repeated-file-call, weight: 2}
    - {feature: nested-condition-wait, weight: -0.25}
    - {feature: may-release-lock, weight: -4}
    - {feature: join-at-shutdown, weight: -1}
    - {feature: join-depends-on-state, weight: -3}
    - {feature: timed-wait, weight: -0.5}
    - {feature: direct-call, weight: 0.5}
    - {feature: sleep-duration, weight: 1, from: 100, to: 1000}
    - {feature: sleep-frequency, weight: -1, from: 20, to: 500}
    - {feature: remote-service, weight: 1}
    - {feature: local-file-call, weight: -3}
    - {feature: repeated-under-lock, weight: 1}
    - {feature: waits-for-time-or-thread, weight: -0.5}
    - {feature: short-contender, weight: 0.75}
    - {feature: input-driven-contender, weight: 0.5}
    - {feature: no-contender, weight: -3}
    - {feature: single-section, weight: -1}
    - {feature: handle-mutex, weight: -4}
    - {feature: blocking-section-ratio, weight: -2, from: 0.5, to: 0.8}
    - {feature: guards-table, weight: 0.25}
    - {feature: joined-thread-locks, weight: 3, from: 0, to: 0.33}
    - {feature: joined-thread-never-locks, weight: -0.25}
    - {feature: shared-lock, weight: -0.25}
    - {feature: never-released, weight: -4}
    - {feature: in-set-up, weight: -0.5}
    - {feature: in-tear-down, weight: -1}
lock-order:
  intercept: 2.25
  terms:
    - {feature: nested-posix-read-lock, weight: -1.5}
    - {feature: may-be-recursive, weight: -6}
    - {feature: may-be-other-object, weight: -4}
    - {feature: different-owners, weight: -4}
    - {feature: depends-on-thread, weight: -4}
    - {feature: shared-locks-only, weight: -4}
    - {feature: shared-lock, weight: -1.5}
    - {feature: unshared-object, weight: -4}
    - {feature: ordered-arguments, weight: -4}
    - {feature: cycle-length, weight: -2, from: 2, to: 4}
    - {feature: user-callback, weight: -3}
    - {feature: in-tear-down, weight: -0.5}
    - {feature: trace-conditions, weight: -4, from: 0, to: 5}
    - {feature: trace-ambiguity, weight: -5, from: 0, to: 6}
singleton-mutable-member:
  intercept: 0
  terms:
    - {feature: follows-wait, weight: -1}
    - {feature: stale-value, weight: -0.25}
    - {feature: unguarded-structural-use, weight: 0.5}
    - {feature: two-tasks, weight: 0.25}
    - {feature: shared-by-design, weight: 2}
    - {feature: many-objects, weight: -0.5}
    - {feature: no-mutex-in-class, weight: -1}
    - {feature: class-tests-thread, weight: -5, from: 0.25, to: 0.33}
    - {feature: created-at-startup, weight: -5}
    - {feature: guarded-access-ratio, weight: 1.5, from: 0.1, to: 0.7}
    - {feature: guarded-write, weight: 0.5}
    - {feature: foreign-guard, weight: -1.5}
    - {feature: unlocked-access-count, weight: -1, from: 6, to: 30}
    - {feature: neither-locked, weight: -0.5}
    - {feature: holds-other-lock, weight: -0.25}
    - {feature: may-share-lock, weight: -5}
    - {feature: write-under-shared-lock, weight: 1}
    - {feature: reference-escapes, weight: 0.25}
    - {feature: structural-write, weight: 1}
    - {feature: frees-pointer, weight: 1.5}
    - {feature: read-modify-write, weight: 0.75}
    - {feature: lazy-initialization, weight: 0.5}
    - {feature: scalar-store, weight: -1.5}
    - {feature: stores-static-address, weight: -5}
    - {feature: setter, weight: -3.5}
    - {feature: filled-once, weight: -4}
    - {feature: new-object, weight: -4}
    - {feature: scalar-read, weight: -0.25}
    - {feature: size-or-null-test, weight: -0.75}
    - {feature: only-logged, weight: -2.5}
    - {feature: rechecked-under-lock, weight: -2.5}
    - {feature: published-by-atomic, weight: -5}
    - {feature: precedes-spawn, weight: -4}
    - {feature: follows-join, weight: -3}
    - {feature: thread-distance, weight: -3, from: 1, to: 10}
    - {feature: one-thread-per-object, weight: -4}
    - {feature: one-thread-many-objects, weight: -2}
    - {feature: no-spawned-thread, weight: -1.5}
    - {feature: merged-thread, weight: -1}
    - {feature: single-function, weight: -0.1}
    - {feature: in-set-up, weight: -2}
    - {feature: in-tear-down, weight: -3}

unreleased-lock:
  intercept: 2.25
  terms:
    - {feature: contradictory-branches, weight: -3}
    - {feature: exceptional-exit, weight: -0.75}
    - {feature: exit-by-library-exception, weight: -0.5}
    - {feature: may-be-released, weight: -3}
    - {feature: no-release-follows, weight: -3}
    - {feature: unmatched-release, weight: -2.5}
    - {feature: released-in-later-loop, weight: -3}
    - {feature: named-for-locking, weight: -3}
    - {feature: held-for-lifetime, weight: -3}
    - {feature: releasing-counterpart, weight: -2.5}
    - {feature: released-by-caller, weight: -3}
thread-bound-escape:
  intercept: 2.5
  terms:
    - {feature: contradictory-branches, weight: -3}
    - {feature: exceptional-exit, weight: -0.75}
    - {feature: exit-by-library-exception, weight: -2}
    - {feature: may-be-joined, weight: -4}
    - {feature: unknown-call-follows, weight: -2}
    - {feature: guarded-join, weight: -3}
    - {feature: borrow-depth, weight: -3, from: 0, to: 4}
    - {feature: ends-with-program, weight: -3}
lock-across-suspend:
  intercept: 2.25
  terms:
    - {feature: awaiter-receives-lock, weight: -4}
check-then-act:
  intercept: 0.5
  terms:
    - {feature: trace-length, weight: -3, from: 1, to: 5}
    - {feature: concurrent-updaters, weight: 1}
    - {feature: single-updater, weight: -2}
    - {feature: independent-update, weight: -3}
    - {feature: flag-claim, weight: -1.25}
    - {feature: release-store, weight: -1.25}
    - {feature: follows-atomic-update, weight: -3}
    - {feature: exclusive-operation, weight: -2.5}
    - {feature: unsynchronized-class, weight: -2}
    - {feature: locked-by-some-caller, weight: -2}
    - {feature: lock-between-steps, weight: -2}
    - {feature: cache-fill, weight: -2.5}
    - {feature: calls-between-steps, weight: -3, from: 8, to: 38}
missing-timeout:
  intercept: 1.5
  terms:
    - {feature: timeout-may-be-set, weight: -3.5}
    - {feature: handle-of-unknown-origin, weight: -2}
    - {feature: polled-first, weight: -3.5}
    - {feature: trace-conditions, weight: -3, from: 2, to: 10}
    - {feature: trace-length, weight: -2, from: 6, to: 14}
    - {feature: no-connection-evidence, weight: -3}
connection-pool-exhaustion:
  intercept: 1.5
  terms:
    - {feature: nested-acquisition, weight: 1}
    - {feature: contradictory-branches, weight: -3}
    - {feature: no-connection-evidence, weight: -3}
    - {feature: element-never-returned, weight: -3}
    - {feature: other-pool-instance, weight: -3}
    - {feature: timed-acquisition, weight: -3}
    - {feature: uses-connection, weight: -2}
    - {feature: other-database-call, weight: -2}
    - {feature: thread-limit, weight: -3}
    - {feature: sleep-frequency, weight: -2, from: 10, to: 100}

unbounded-executor:
  intercept: 2
  terms:
    - {feature: trace-length, weight: -1.5, from: 4, to: 16}
    - {feature: trace-conditions, weight: -2, from: 1, to: 9}
    - {feature: trace-ambiguity, weight: -4, from: 3, to: 9}
    - {feature: no-external-input, weight: -1.85}
    - {feature: input-depth, weight: -3, from: 2, to: 6}
    - {feature: sporadic-producer, weight: -1}
    - {feature: producer-is-destructor, weight: -2.5}
    - {feature: unknown-callers, weight: -1}
    - {feature: load-test, weight: -4}
    - {feature: load-test-distance, weight: 3, from: 3, to: 5}
    - {feature: scheduled-flag, weight: -3}
    - {feature: producer-waits, weight: -3}
    - {feature: periodic-producer, weight: -2}
    - {feature: thread-per-object, weight: -4}
    - {feature: thread-start-conditions, weight: -3, from: 1, to: 4}
    - {feature: other-function-is-executor, weight: -4}
    - {feature: no-worker-loop, weight: -1}
    - {feature: event-loop-mailbox, weight: -2.5}
    - {feature: producers-consume, weight: -3}
    - {feature: unlocked-insertion, weight: -3}
    - {feature: admitted-work, weight: -3}
    - {feature: initial-element, weight: -3}
blocking-in-async:
  intercept: 2
  terms:
    - {feature: wait-depth, weight: -3, from: 1, to: 5}
    - {feature: local-wait-conditions, weight: -3, from: 0, to: 4}
    - {feature: waits-for-local-file, weight: -4}
    - {feature: waits-for-disk, weight: -1}
    - {feature: waits-for-tear-down, weight: -3}
    - {feature: embedded-database, weight: -1.75}
    - {feature: sleep-frequency, weight: -1.5, from: 100, to: 1000}
    - {feature: descriptor-probably-ready, weight: -4}
    - {feature: offloaded-to-pool, weight: -5}
    - {feature: inferred-event-loop, weight: -0.5}
    - {feature: poll-depth, weight: -3, from: 1, to: 5}
    - {feature: scheduler-wait-depth, weight: -3, from: 1, to: 3}
    - {feature: dispatch-depth, weight: -3, from: 2, to: 8}
    - {feature: parallel-scheduler, weight: -3}
pool-starvation:
  intercept: 2
  terms:
    - {feature: wait-depth, weight: -3, from: 1, to: 4}
    - {feature: runs-queued-tasks, weight: -4}
    - {feature: pool-has-fallback, weight: -3}
    - {feature: pool-may-differ, weight: -2.5}

lost-async-error:
  intercept: 1.5
  terms:
    - {feature: depth-in-task, weight: -3, from: 0, to: 5}
    - {feature: trace-conditions, weight: -4, from: 0, to: 5}
    - {feature: trace-ambiguity, weight: -4.5, from: 0, to: 6}
    - {feature: thrown-at-thread-start, weight: -1}
    - {feature: handler-tears-down, weight: -2}
    - {feature: failure-logged, weight: -3}
    - {feature: failure-stored, weight: -3}
    - {feature: logged-before-termination, weight: -1}
    - {feature: no-known-exception, weight: -2}
    - {feature: handler-names-project-class, weight: -3}
    - {feature: handler-has-fallback, weight: -3}
    - {feature: handler-other-calls, weight: -4, from: 0, to: 6}
    - {feature: unacknowledged-datagram, weight: -3}
    - {feature: promise-settled-later, weight: -3}
    - {feature: promise-settled-conditionally, weight: -2}
    - {feature: future-has-unseen-users, weight: -3}
    - {feature: future-read-elsewhere, weight: -3}
synchronous-async:
  intercept: 2
  terms:
    - {feature: future-has-unseen-users, weight: -3}
    - {feature: future-overlaps-work, weight: -3}
    - {feature: future-overwritten, weight: -1}
    - {feature: future-needs-another-call, weight: -2}
    - {feature: in-tear-down, weight: -2.5}
thread-local-not-transferred:
  intercept: 0.75
  terms:
    # Reading the context for a log line is the usual form.
    - {feature: through-logging-call, weight: 0}
    - {feature: thread-local-scratch, weight: -4}
    - {feature: thread-local-identity, weight: -4}
    - {feature: thread-local-set-only-in-tests, weight: -3}
    - {feature: thread-local-set-by-submitter, weight: 1}
    - {feature: thread-local-unset-in-submitter, weight: -3}
    - {feature: thread-local-holds-text, weight: 1}
    - {feature: thread-local-read-after-suspension, weight: 0.5}
thread-local-leak:
  intercept: 1.5
  terms:
    - {feature: thread-local-scratch, weight: -4}
    - {feature: thread-local-identity, weight: -4}
    - {feature: thrown-on-internal-state, weight: -0.5}
    - {feature: unreachable, weight: 0}
    - {feature: thread-local-set-before-each-read, weight: -3}
