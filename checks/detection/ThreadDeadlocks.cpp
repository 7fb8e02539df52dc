//===--- ThreadDeadlocks.cpp - Joins that wait for a lock -----------------===//

#include "detection/ThreadDeadlocks.h"

using namespace llvm;

namespace thimble {

JoinedThreads
ThreadDeadlockAnalysis::findJoinedThreads(const BlockingCall &Join,
                                          const HeldLock &Held) const {
  JoinedThreads Result;
  if (!Join.Handle || !Join.Model || !Join.Model->does(Action::Joins))
    return Result;
  MutexIdentity Mutex = Mutexes.getIdentity(Held.Mutex);
  for (const AbstractThread *Thread : Threads.getThreadsByHandle(Join.Handle)) {
    Result.IsKnown = true;
    for (const Acquisition &Acquired : Acquisitions.getSummary(*Thread->Entry))
      if (Mutexes.getIdentity(Acquired.Mutex) == Mutex &&
          (Mutex.Variable || Mutex.Local) &&
          !(Acquired.IsShared && Held.IsShared) &&
          (!Result.Locking ||
           Acquired.Trace->Cost < Result.Locking->Trace->Cost))
        Result = {true, &Acquired, Thread};
  }
  return Result;
}

} // namespace thimble
