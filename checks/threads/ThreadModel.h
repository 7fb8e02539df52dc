//===--- ThreadModel.h - Which threads execute a function -------*- C++ -*-===//

#ifndef THIMBLE_THREADS_THREADMODEL_H
#define THIMBLE_THREADS_THREADMODEL_H

#include "threads/AbstractThreads.h"
#include "threads/ObjectLifecycle.h"

namespace thimble {

/// A thread that executes a context.
struct ThreadExecution {
  const AbstractThread *Thread = nullptr;
  /// The cost of the cheapest call chain from the thread's start.
  unsigned Cost = 0;
  /// The last call of that chain, or null in a root.
  const Call *Caller = nullptr;
  /// The index of this thread among those of the calling context.
  uint8_t CallerIndex = 0;
};

/// One thread's execution of one instruction.
struct ThreadInstruction {
  InstructionRef At;
  /// An index into \c ThreadModel::getExecutions of the instruction's context.
  unsigned Index = 0;
};

/// Propagates the abstract threads through the call graph.
class ThreadModel {
public:
  ThreadModel(const Program &P, const AbstractThreads &Threads,
              const EntryPointAnalysis &Entries,
              const ObjectLifecycleAnalysis &Lifecycle);

  /// Returns the threads that execute \p Context, cheapest first.
  llvm::ArrayRef<ThreadExecution>
  getExecutions(const FunctionContext &Context) const {
    return Executions[Context];
  }
  const AbstractThread &getThread(ThreadInstruction S) const {
    return *Executions[*S.At.Context][S.Index].Thread;
  }
  /// Returns the index, among the executions of its target, at which \p Edge
  /// continues execution \p Index of its caller; none if it does not.
  std::optional<unsigned> getCalleeIndex(const Call &Edge,
                                         unsigned Index) const;
  /// Returns the cheapest calls from the start of the thread of \p S to its
  /// function, outermost first. The first is the spawn, if there is one.
  llvm::SmallVector<const Call *> getCallChain(ThreadInstruction S) const;

  /// Returns true if some thread executes \p Context.
  bool isReachable(const FunctionContext &Context) const {
    return !Executions[Context].empty();
  }
  /// Returns true if code outside the program can call \p Context.
  bool isExternallyCalled(const FunctionContext &Context) const;
  /// Returns true if a spawned thread, a pool or an event loop executes it.
  bool isRunByTask(const FunctionContext &Context) const;
  /// Returns true if several such threads can execute it at the same time.
  bool isRunByParallelTasks(const FunctionContext &Context) const;

  // See EntryPointAnalysis and ObjectLifecycleAnalysis.
  bool counts(const Call &Edge) const { return Entries.isProductionCall(Edge); }
  bool hasUnseenCallers(const FunctionContext &Context) const {
    return Entries.hasUnseenCallers(Context);
  }
  bool isUnused(const FunctionContext &Context) const {
    return Entries.isUnused(Context);
  }
  bool isLifecycle(const FunctionContext &Context) const {
    return Lifecycle.isLifecycle(Context);
  }

private:
  const AbstractThreads &Threads;
  const EntryPointAnalysis &Entries;
  const ObjectLifecycleAnalysis &Lifecycle;
  ContextMap<llvm::SmallVector<ThreadExecution, 1>> Executions;
};

} // namespace thimble

#endif // THIMBLE_THREADS_THREADMODEL_H
