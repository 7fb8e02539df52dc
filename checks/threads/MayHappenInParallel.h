//===--- MayHappenInParallel.h - What runs concurrently ---------*- C++ -*-===//

#ifndef THIMBLE_THREADS_MAYHAPPENINPARALLEL_H
#define THIMBLE_THREADS_MAYHAPPENINPARALLEL_H

#include "threads/HappensBefore.h"
#include "threads/ThreadModel.h"

namespace thimble {

/// Whether two executions can overlap, from the least to the most certain.
enum class Parallelism : uint8_t {
  /// Proved: one thread executes both, spawns and joins order them, or they are
  /// in different executables.
  Never,
  /// Both are handlers of one event loop that several threads may run.
  SameEventLoop,
  /// One abstract thread executes both, and it may have a second instance.
  SecondInstance,
  /// Both are handlers, of event loops that may be one.
  OtherEventLoop,
  Parallel,
};

/// Computes the threads that are certainly not running at each instruction, for
/// each thread that executes it.
class MayHappenInParallelAnalysis {
public:
  MayHappenInParallelAnalysis(const Program &P, const AbstractThreads &Threads,
                              const ThreadModel &Model,
                              const HappensBeforeAnalysis &Order);

  Parallelism getParallelism(ThreadInstruction A, ThreadInstruction B) const;
  /// Returns the greatest parallelism of any executions of \p A and \p B.
  Parallelism getParallelism(InstructionRef A, InstructionRef B) const;
  /// Returns true if no other thread can be running at \p S.
  bool isSingleThreaded(ThreadInstruction S) const;
  /// Returns the threads that have not started, or have been joined, at \p S.
  ThreadSet getIdleThreads(ThreadInstruction S) const;
  llvm::hash_code hashIdleThreads(ThreadInstruction S) const;
  /// Returns a thread that can execute \p S in parallel with \p Other; there
  /// must be one.
  const AbstractThread &getParallelThread(InstructionRef S,
                                          InstructionRef Other) const;
  bool startsThread(const FunctionContext &Context) const {
    return Order.getDescendants(Context).any();
  }
  bool hasSpawnedThreads() const { return Tasks.any(); }

private:
  void computeIdleThreads(const Program &P);
  void computeExecutables();
  ThreadSet getIdleAtStart(const AbstractThread &Thread) const;
  bool isIdle(const AbstractThread &Thread, ThreadInstruction S) const;
  bool areDisjoint(const AbstractThread &A, const AbstractThread &B) const;
  Parallelism compareWithEventLoop(const AbstractThread &Loop,
                                   const AbstractThread &Other) const;

  const AbstractThreads &Threads;
  const ThreadModel &Model;
  const HappensBeforeAnalysis &Order;
  /// The threads that are spawned, and those among them that may be running
  /// when a 'main' starts.
  ThreadSet Tasks, RunningBeforeMain;
  /// For each execution of a context, the threads that are idle on entry.
  ContextMap<std::vector<std::optional<ThreadSet>>> IdleOnEntry;
  /// For each thread, those that are idle whenever it is spawned.
  std::vector<std::optional<ThreadSet>> IdleAtSpawn;
  /// For each thread, the main threads that can start it; none for any.
  std::vector<std::optional<ThreadSet>> Executables;
  /// The threads that run a library's event loop.
  llvm::SmallVector<const AbstractThread *, 2> LoopThreads;
};

} // namespace thimble

#endif // THIMBLE_THREADS_MAYHAPPENINPARALLEL_H
