// REQUIRES: abseil
// RUN: catalog-coverage abseil.yaml --source %s \
// RUN:   --absent 'absl::NoDestructor' -- -w -std=c++17

#include <absl/base/call_once.h>
#include <absl/container/btree_map.h>
#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/node_hash_map.h>
#include <absl/container/node_hash_set.h>
#include <absl/functional/any_invocable.h>
#include <absl/functional/bind_front.h>
#include <absl/status/statusor.h>
#include <absl/strings/str_cat.h>
#include <absl/synchronization/barrier.h>
#include <absl/synchronization/blocking_counter.h>
#include <absl/synchronization/notification.h>
#include <absl/cleanup/cleanup.h>
using namespace absl;

void types(InlinedVector<int, 1> &, flat_hash_set<int> &, node_hash_set<int> &, btree_set<int> &,
           node_hash_map<int, int> &, btree_map<int, int> &, AnyInvocable<void()> &, FunctionRef<void()> &,
           Status &, StatusOr<int> &) {}

void locks(Mutex &m, CondVar &changed, bool *flag) {
  m.Lock(); m.TryLock(); m.Unlock(); m.WriterLock(); m.WriterTryLock(); m.WriterUnlock();
  m.ReaderLock(); m.ReaderTryLock(); m.ReaderUnlock();
  m.Await(Condition(flag)); changed.Wait(&m);
  m.AwaitWithTimeout(Condition(flag), Seconds(1)); changed.WaitWithTimeout(&m, Seconds(1));
  MutexLock a(&m); WriterMutexLock b(&m); ReaderMutexLock c(&m); MutexLockMaybe d(&m);
  ReleasableMutexLock e(&m); e.Release();
}

void others(Notification &done, BlockingCounter &counter, Barrier &barrier, absl::once_flag &once,
            flat_hash_map<int, int> &map, std::string s) {
  done.WaitForNotification(); counter.Wait(); barrier.Block(); SleepFor(Seconds(1));
  absl::call_once(once, [] {}); absl::bind_front([](int) {}, 1);
  absl::erase_if(map, [](const auto &) { return true; }); StrAppend(&s, 1);
}

void conditions(absl::Mutex &m, absl::Condition &ready) {
  m.LockWhen(ready); m.WriterLockWhen(ready); m.ReaderLockWhen(ready);
  auto cleanup = absl::MakeCleanup([] {});
}
