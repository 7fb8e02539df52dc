# Every word of version 1. Users have files like this one: never edit it to
# make a test pass.
version: 1
namespaces: [frozen_library]
aliases: {frozen::v1: frozen}
types:
  - {kind: synchronized, names: [frozen::Synchronized]}
  - {kind: mutex, names: [frozen::Mutex]}
  - {kind: recursive-mutex, names: [frozen::RecursiveMutex]}
  - {kind: null-mutex, names: [frozen::NullMutex]}
  - {kind: async-mutex, names: [frozen::AsyncMutex]}
  - {kind: semaphore, names: [frozen::Semaphore]}
  - {kind: atomic, names: [frozen::Atomic]}
  - {kind: queue, names: [frozen::Queue]}
  - {kind: concurrent-map, names: [frozen::ConcurrentMap]}
  - {kind: pool, names: [frozen::Pool]}
  - {kind: event-loop, names: [frozen::EventLoop]}
  - {kind: per-thread, names: [frozen::PerThread]}
  - {kind: guard, names: [frozen::Guard]}
  - {kind: shared-guard, names: [frozen::SharedGuard]}
  - {kind: unlocker, names: [frozen::Unlocker]}
  - {kind: data, names: [frozen::Data]}
  - {kind: container, names: [frozen::Container]}
  - {kind: vector, names: [frozen::Vector]}
  - {kind: string, names: [frozen::String]}
  - {kind: set, names: [frozen::Set]}
  - {kind: map, names: [frozen::Map]}
  - {kind: pointer, names: [frozen::Pointer]}
  - {kind: unique-pointer, names: [frozen::UniquePointer]}
  - {kind: shared-pointer, names: [frozen::SharedPointer]}
  - {kind: holder, names: [frozen::Holder]}
  - {kind: function, names: [frozen::Function]}
  - {kind: thread, names: [frozen::Thread]}
  - {kind: future, names: [frozen::Future]}
  - {kind: promise, names: [frozen::Promise]}
  - {kind: status, names: [frozen::Status]}
  - {kind: error-code, names: [frozen::ErrorCode]}
  - {kind: service, names: [frozen::Service]}
  - {kind: stream, names: [frozen::Stream]}
  - {kind: ready-awaitable, names: [frozen::ReadyAwaitable]}
  - {base: std::exception, names: [frozen::Error]}
functions:
  - {names: [frozen::sleeps], blocks: sleep}
  - {names: [frozen::waitsForNetwork], blocks: network}
  - {names: [frozen::waitsForDns], blocks: dns}
  - {names: [frozen::waitsForHttp], blocks: http}
  - {names: [frozen::waitsForRpc], blocks: rpc}
  - {names: [frozen::waitsForDatabase], blocks: database}
  - {names: [frozen::waitsForPool], blocks: pool}
  - {names: [frozen::waitsForFile], blocks: file}
  - {names: [frozen::waitsForLocalFile], blocks: local-file}
  - {names: [frozen::waitsForProcess], blocks: process}
  - {names: [frozen::waitsForThread], blocks: thread}
  - {names: [frozen::waitsForCondition], blocks: condition}
  - {names: [frozen::waitsForOther], blocks: other}
  - {names: [frozen::handled], does: [submits], errors: handled}
  - {names: [frozen::terminate], does: [submits], errors: terminate}
  - {names: [frozen::future], does: [submits], errors: future}
  - {names: [frozen::swallowed], does: [submits], errors: swallowed}
  - {names: [frozen::open], object: result, sets-timeouts: [read]}
  - in: [frozen::Everything, <pool>, <any>, '*::Everything']
    names: [everything*]
    when: [{argument: 1, has: FLAG}, {type: frozen::Error}, {arguments: 3}]
    unless: [{zero: true}, {callable: true}]
    object: 1
    callable: 2
    runs: run
    throws: frozen::Error
    context: Trace
    needs-timeout: read
    does: [mutates, assigns, inserts, removes, destroys, swaps, fills, increments, counts, limits,
           returns-object, returns-element, returns-pointee, returns-singleton, locks, shared,
           tries, zero-on-success, every-argument, unlocks, adopts, disowns, tests-lock,
           takes-permit, gives-permit, invokes, once, binds, passes-arguments, packages,
           starts-thread, submits, unbounded, runs-in-parallel, spawns-coroutine, handles-request,
           handles-completion, handles-timer, handles-event, joins-in-destructor, defers,
           switches-fiber, joins, detaches, gets-result, tests-result, settles, identifies-thread,
           names-thread, receives, polls, logs, uses-socket, makes-non-blocking, makes-datagram,
           embedded, needs-socket, needs-stream, gets-context, sets-context, clears-context]
