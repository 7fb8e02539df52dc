//===--- ExecutionContexts.h - What reaches a function ----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_EXECUTIONCONTEXTS_H
#define THIMBLE_THREADS_EXECUTIONCONTEXTS_H

#include "dataflow/Program.h"
#include "llvm/ADT/SparseBitVector.h"

namespace thimble {

/// An execution context is the function of a thread, a task or a library's
/// handler. 'main' and all callers outside the program count as one more.
class ExecutionContextAnalysis {
public:
  explicit ExecutionContextAnalysis(const Program &P);

  /// Returns the execution contexts that reach \p Context by synchronous calls.
  const llvm::SparseBitVector<> &
  getExecutionContexts(const FunctionContext &Context) const {
    return Reaching[Context];
  }
  /// Returns the asynchronous call from which the fewest synchronous calls lead
  /// to \p Context, or null.
  const Call *getNearestStart(const FunctionContext &Context) const {
    return NearestStarts[Context];
  }
  /// Returns the start of a thread or a pool task that reaches \p Context by
  /// calls that are in no loop, or null.
  const Call *getTopLevelStart(const FunctionContext &Context) const {
    return TopLevelStarts[Context];
  }

private:
  ContextMap<llvm::SparseBitVector<>> Reaching;
  ContextMap<const Call *> NearestStarts, TopLevelStarts;
};

} // namespace thimble

#endif // THIMBLE_THREADS_EXECUTIONCONTEXTS_H
