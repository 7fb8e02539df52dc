// REQUIRES: abseil
// RUN: %check_thimble %s %t %core_checks -- -std=c++17

#include <absl/container/flat_hash_map.h>
#include <absl/synchronization/mutex.h>

absl::Mutex first, second;
bool ready;

void released() {
  absl::ReleasableMutexLock held(&first);
  absl::SleepFor(absl::Seconds(1)); // warning: 'first' is held
  held.Release();
  absl::SleepFor(absl::Seconds(1));
}
void awaitsOwn() {
  absl::MutexLock held(&first);
  first.Await(absl::Condition(&ready));
}
void awaitsOther() {
  absl::MutexLock outer(&first);
  absl::MutexLock inner(&second);
  second.Await(absl::Condition(&ready)); // warning: 'first' is held
}
void holdsAfterTimeout() {
  if (!first.LockWhenWithTimeout(absl::Condition(&ready), absl::Seconds(1)))
    absl::SleepFor(absl::Seconds(1)); // warning: 'first' is held
  first.Unlock();
}

struct Cache {
  static Cache &instance() { static Cache one; return one; }
  void put(int key) { absl::WriterMutexLock held(&mutex); guarded[key] = 1; }
  void peek(int key) { absl::ReaderMutexLock held(&mutex); guarded.contains(key); underReader[key] = 1; }
  absl::Mutex mutex;
  absl::flat_hash_map<int, int> guarded;
  absl::flat_hash_map<int, int> underReader; // warning: 'underReader'
};
