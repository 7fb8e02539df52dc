//===--- PoolWaits.h - Waits for the tasks of a pool ------------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_POOLWAITS_H
#define THIMBLE_DETECTION_POOLWAITS_H

#include "effects/BlockingCalls.h"
#include "threads/Tasks.h"
#include "threads/ThreadEscape.h"

namespace thimble {

/// A task submits work to a pool that may be its own, and then waits for it.
struct PoolWait {
  /// The calls from the body of \c Outer to the waiting call.
  const CallTrace *Trace = nullptr;
  /// The calls from the waiting call to the library call that blocks.
  const CallTrace *Blocking = nullptr;
  /// The pool or its queue, as the first function of \c Trace sees it.
  AccessPath Pool = nullptr;
  /// The submission of the inner task, in the function that waits.
  InstructionRef Submission;
  const Task *Outer = nullptr;
  /// The function that waits also executes queued tasks.
  bool RunsQueuedTasks = false;
  /// The pool can start a thread for the inner task, or execute it inline.
  bool HasFallback = false;
  /// Both tasks are known to use the same object of the pool's class.
  bool IsSamePool = false;

  llvm::hash_code getKey() const;
};

class PoolWaitAnalysis {
public:
  PoolWaitAnalysis(const Program &P, const TypeInfo &T,
                   const AccessPathAnalysis &Paths,
                   const WorkQueueAnalysis &Queues, const TaskAnalysis &Tasks,
                   const ThreadEscapeAnalysis &Escape,
                   const BlockingAnalysis &Blocking);

  llvm::ArrayRef<PoolWait> getWaits() const { return Waits; }

private:
  struct Domain;

  std::vector<PoolWait> Waits;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_POOLWAITS_H
