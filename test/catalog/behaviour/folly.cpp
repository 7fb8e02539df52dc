// REQUIRES: folly
// RUN: %check_thimble %s %t %core_checks

#include <folly/Synchronized.h>
#include <folly/executors/CPUThreadPoolExecutor.h>
#include <folly/executors/ThreadedExecutor.h>

folly::Synchronized<int> value;

void locks() {
  *value.wlock() = 1;
  sleep(1);
  value.withWLock([](int &) { sleep(2); }); // warning: 'value' is held
  auto held = value.rlock();
  sleep(3); // warning: 'value' is held
  held.unlock();
  sleep(4);
}

void pools(size_t threads) {
  folly::CPUThreadPoolExecutor unbounded(threads); // warning: no limit
  folly::CPUThreadPoolExecutor bounded(threads, 1, 1000);
  bounded.add([] { throw 1; });
}

void context(folly::CPUThreadPoolExecutor &pool, folly::ThreadedExecutor &threads,
             std::shared_ptr<folly::RequestContext> request) {
  folly::RequestContextScopeGuard scope(request);
  pool.add([] { folly::RequestContext::get(); });
  threads.add([] { folly::RequestContext::get(); }); // warning: 'RequestContext'
}
