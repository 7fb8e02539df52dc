//===--- ThreadCompletion.h - Flags that mark a thread's end ----*- C++ -*-===//

#ifndef THIMBLE_THREADS_THREADCOMPLETION_H
#define THIMBLE_THREADS_THREADCOMPLETION_H

#include "threads/AbstractThreads.h"

namespace thimble {

/// Finds the variables that a thread sets as its last action.
class ThreadCompletionAnalysis {
public:
  ThreadCompletionAnalysis(const AccessPathAnalysis &Paths,
                           const AbstractThreads &Threads);

  /// Returns true if \p Join executes only when a variable has the value that a
  /// thread stores last, so that the join does not wait.
  bool isJoinOfFinishedThread(InstructionRef Join) const;

private:
  void addFinalStores(const FunctionContext &Context,
                      llvm::DenseSet<const FunctionContext *> &Seen);

  const AccessPathAnalysis &Paths;
  /// The constants that threads store last, by variable.
  llvm::DenseMap<uint32_t, llvm::SmallVector<int64_t, 1>> FinalValues;
};

} // namespace thimble

#endif // THIMBLE_THREADS_THREADCOMPLETION_H
