# folly.
# Read for names that start with: folly
version: 1
namespaces: [folly]
types:
  - {kind: mutex, names: [folly::SharedMutexImpl, folly::SpinLock, folly::MicroSpinLock, folly::RWSpinLock]}
  - {kind: async-mutex, names: [folly::coro::Mutex, folly::coro::SharedMutexFair, folly::fibers::TimedMutex, folly::fibers::TimedRWMutexImpl]}
  - {kind: guard, names: [folly::LockedPtr]}
  - {kind: synchronized, names: [folly::Synchronized, folly::Baton, folly::MPMCQueue, folly::ProducerConsumerQueue, folly::basic_once_flag,
                                 folly::compact_once_flag]}
  - {kind: concurrent-map, names: [folly::ConcurrentHashMap]}
  - {kind: queue, names: [folly::UnboundedQueue]}
  - {kind: pool, names: [folly::ThreadPoolExecutor, folly::ThreadedExecutor]}
  - {kind: event-loop, names: [folly::EventBase]}
  - {kind: per-thread, names: [folly::ThreadLocal, folly::ThreadLocalPtr]}
  - {kind: vector, names: [folly::fbvector, folly::small_vector]}
  - {kind: string, names: [folly::basic_fbstring]}
  - {kind: set, names: [folly::F14FastSet, folly::F14NodeSet, folly::F14ValueSet]}
  - {kind: map, names: [folly::F14FastMap, folly::F14NodeMap, folly::F14ValueMap, folly::EvictingCacheMap]}
  - {kind: data, names: [folly::Optional, folly::dynamic]}
  - {kind: function, names: [folly::Function]}
  - {kind: holder, names: [folly::Singleton, folly::LeakySingleton, folly::Indestructible]}
  - {kind: future, names: [folly::Future, folly::SemiFuture]}
  - {kind: promise, names: [folly::Promise]}
  - {kind: status, names: [folly::Expected]}
  - {kind: failure, names: [folly::Unexpected]}
  - {kind: scope-guard, names: [folly::detail::ScopeGuardImpl]}
functions:
  - {in: [folly::Synchronized], names: [lock, wlock], when: [{arguments: 0}], does: [locks]}
  - {in: [folly::Synchronized], names: [rlock], when: [{arguments: 0}], does: [locks, shared]}
  - {in: [folly::Synchronized], names: [lock, wlock, tryLock, tryWLock], does: [locks, tries]}
  - {in: [folly::Synchronized], names: [rlock, tryRLock], does: [locks, shared, tries]}
  - {in: [folly::Synchronized], names: [withLock, withWLock], does: [locks, invokes]}
  - {in: [folly::Synchronized], names: [withRLock], does: [locks, shared, invokes]}
  - {names: [folly::LockedPtr::scopedUnlock], does: [unlocks]}
  - {names: [folly::call_once], does: [invokes, once, passes-arguments], callable: 2}
  - {names: [folly::Baton::wait, folly::MPMCQueue::blockingRead, folly::MPMCQueue::blockingWrite], blocks: thread}
  - {names: [folly::UnboundedQueue::enqueue], does: [inserts]}
  - {names: [folly::UnboundedQueue::dequeue], does: [removes, fills], blocks: thread}
  - {names: [folly::UnboundedQueue::try_dequeue], does: [removes, fills]}
  - {in: [folly::EvictingCacheMap], names: [set, get], does: [mutates]}
  - {in: [folly::Singleton], names: [try_get], does: [returns-pointee]}

  # Pools log what a task throws. Only a queue or a size given to it bounds a CPU pool.
  - {names: [folly::CPUThreadPoolExecutor::<constructor>], when: [{arguments: 1}], does: [unbounded]}
  - {names: [folly::CPUThreadPoolExecutor::<constructor>], when: [{argument: 2, type: shared_ptr}], does: [unbounded]}
  - {names: [folly::CPUThreadPoolExecutor::<constructor>], when: [{arguments: 2}], unless: [{type: unique_ptr}], does: [unbounded]}
  - {names: [folly::IOThreadPoolExecutor::add], does: [submits, unbounded], callable: 1, context: RequestContext}
  - {names: [folly::ThreadedExecutor::add], does: [starts-thread, unbounded], callable: 1}
  - {names: [folly::InlineExecutor::add], does: [invokes]}
  - {in: [folly::EventBase], names: [add, runInEventBaseThread, runInLoop], does: [handles-event], errors: terminate, context: RequestContext}
  - {names: [folly::EventBase::runInEventBaseThreadAndWait], blocks: thread}
  - {in: [folly::EventBase], names: [loop, loopForever], does: [polls], blocks: thread}
  - {names: [folly::Executor::add], does: [submits], callable: 1, context: RequestContext}
  - {names: [folly::via], does: [submits], callable: 2, errors: future, context: RequestContext}
  - {names: [folly::FunctionScheduler::addFunction], does: [handles-timer], callable: 1}
  - {names: [folly::ThreadPoolExecutor::join], does: [joins], blocks: thread}
  - {in: [folly::Future, folly::SemiFuture], names: [getTry], does: [gets-result, joins], blocks: thread}
  - {in: [folly::Future, folly::SemiFuture], names: [isReady], does: [tests-result]}
  - {in: [folly::Promise], names: [setValue, setException, setTry, setWith], does: [settles]}
  - {names: [folly::coro::blocking_wait_fn::operator()], blocks: thread}

  - {in: [folly::RequestContext], names: [get, try_get], does: [gets-context], context: RequestContext}
  - {names: [folly::RequestContext::setContext, folly::RequestContextScopeGuard::<constructor>], does: [sets-context], context: RequestContext}
  - {in: [folly::ThreadLocalPtr], names: [get, operator->, operator*], does: [gets-context]}
  - {in: [folly::ThreadLocalPtr], names: [reset], when: [{zero: true}], does: [clears-context]}
  - {in: [folly::ThreadLocalPtr], names: [reset], does: [sets-context]}
  - {names: [folly::makeGuard]}
