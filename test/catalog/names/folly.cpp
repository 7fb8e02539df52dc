// REQUIRES: folly
// RUN: catalog-coverage folly.yaml --source %s -- -w -std=c++20

#include <folly/FBVector.h>
#include <folly/Indestructible.h>
#include <folly/MPMCQueue.h>
#include <folly/ProducerConsumerQueue.h>
#include <folly/Singleton.h>
#include <folly/SpinLock.h>
#include <folly/concurrency/ConcurrentHashMap.h>
#include <folly/container/EvictingCacheMap.h>
#include <folly/coro/BlockingWait.h>
#include <folly/coro/Mutex.h>
#include <folly/coro/SharedMutex.h>
#include <folly/executors/CPUThreadPoolExecutor.h>
#include <folly/executors/FunctionScheduler.h>
#include <folly/executors/IOThreadPoolExecutor.h>
#include <folly/executors/InlineExecutor.h>
#include <folly/executors/ThreadedExecutor.h>
#include <folly/fibers/TimedMutex.h>
#include <folly/futures/Future.h>
#include <folly/json/dynamic.h>
#include <folly/small_vector.h>
#include <folly/synchronization/RWSpinLock.h>
#include <folly/ScopeGuard.h>
using namespace folly;

void mutexes(SharedMutex &, SpinLock &, MicroSpinLock &, basic_once_flag<SharedMutex> &, RWSpinLock &, coro::Mutex &, coro::SharedMutex &,
             fibers::TimedMutex &, fibers::TimedRWMutexReadPriority<fibers::Baton> &) {}
void data(ProducerConsumerQueue<int> &, ConcurrentHashMap<int, int> &, ThreadLocal<int> &, fbvector<int> &,
          small_vector<int> &, fbstring &, F14FastSet<int> &, F14NodeSet<int> &, F14ValueSet<int> &,
          F14FastMap<int, int> &, F14NodeMap<int, int> &, F14ValueMap<int, int> &, Optional<int> &, dynamic &,
          LeakySingleton<int> &, Indestructible<int> &, Expected<int, int> &, Unexpected<int> &) {}

void locks(Synchronized<int> &rw, Synchronized<int, std::timed_mutex> &plain, std::chrono::seconds d) {
  auto use = [](auto &) {};
  plain.lock(); plain.lock(d); plain.tryLock(); plain.withLock(use);
  rw.wlock().scopedUnlock(); rw.wlock(d); rw.tryWLock(); rw.withWLock(use);
  rw.rlock(); rw.rlock(d); rw.tryRLock(); rw.withRLock(use);
}

void waits(folly::once_flag &once, Baton<> &baton, MPMCQueue<int> &bounded, UMPMCQueue<int, true> &queue,
           EvictingCacheMap<int, int> &cache, Singleton<int> &holder, int n) {
  folly::call_once(once, [] {}); baton.wait(); bounded.blockingRead(n); bounded.blockingWrite(n);
  queue.enqueue(n); queue.dequeue(n); queue.try_dequeue(n); cache.set(n, n); cache.get(n); holder.try_get();
}

void executors(IOThreadPoolExecutor &io, ThreadedExecutor &each, InlineExecutor &now, EventBase &loop,
               FunctionScheduler &timers, void (*work)()) {
  CPUThreadPoolExecutor pool(4), named(4, std::shared_ptr<ThreadFactory>());
  std::make_shared<CPUThreadPoolExecutor>(4);
  pool.add(work); io.add(work); each.add(work); now.add(work); pool.join(); via(&pool, work);
  loop.add(work); loop.runInEventBaseThread(work); loop.runInLoop(work); loop.runInEventBaseThreadAndWait(work);
  loop.loop(); loop.loopForever(); timers.addFunction(work, std::chrono::seconds(1));
}

void futures(Future<int> f, SemiFuture<int> semi, Promise<int> &p, exception_wrapper error) {
  f.isReady(); semi.isReady(); std::move(f).getTry(); std::move(semi).getTry(); coro::blockingWait(std::move(semi));
  p.setValue(1); p.setException(error); p.setTry(Try<int>(1)); p.setWith([] { return 1; });
}

void context(ThreadLocalPtr<std::string> &slot, std::string *s) {
  RequestContextScopeGuard scope;
  RequestContext::get(); RequestContext::try_get(); RequestContext::setContext(RequestContext::saveContext());
  slot.get(); slot->size(); *slot; slot.reset(); slot.reset(s);
}

void guard() { auto cleanup = folly::makeGuard([] {}); }
