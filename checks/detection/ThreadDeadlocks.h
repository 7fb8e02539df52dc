//===--- ThreadDeadlocks.h - Joins that wait for a lock ---------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_THREADDEADLOCKS_H
#define THIMBLE_DETECTION_THREADDEADLOCKS_H

#include "effects/BlockingCalls.h"
#include "effects/LockAcquisitions.h"
#include "threads/AbstractThreads.h"

namespace thimble {

struct JoinedThreads {
  /// The handle identifies at least one thread.
  bool IsKnown = false;
  /// The cheapest acquisition of the held mutex by one of them, or null.
  const Acquisition *Locking = nullptr;
  const AbstractThread *Thread = nullptr;
};

/// Relates a join under a lock to the mutexes that the joined thread locks.
class ThreadDeadlockAnalysis {
public:
  ThreadDeadlockAnalysis(const MutexAnalysis &Mutexes,
                         const AbstractThreads &Threads,
                         const LockAcquisitionAnalysis &Acquisitions)
      : Mutexes(Mutexes), Threads(Threads), Acquisitions(Acquisitions) {}

  /// Returns whether the threads that \p Join waits for lock the mutex of \p
  /// Held.
  JoinedThreads findJoinedThreads(const BlockingCall &Join,
                                  const HeldLock &Held) const;

private:
  const MutexAnalysis &Mutexes;
  const AbstractThreads &Threads;
  const LockAcquisitionAnalysis &Acquisitions;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_THREADDEADLOCKS_H
