//===--- CallReachability.h - Calls that reach an effect --------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_CALLREACHABILITY_H
#define THIMBLE_DATAFLOW_CALLREACHABILITY_H

#include "dataflow/Program.h"

namespace thimble {

/// Computes which contexts execute a matching instruction, themselves or
/// through synchronous calls.
class CallReachability {
public:
  /// \p Follows, if given, selects the edges that count.
  CallReachability(const Program &P,
                   llvm::function_ref<bool(InstructionRef)> Matches,
                   llvm::function_ref<bool(const Call &)> Follows = nullptr);

  /// Returns a shortest trace to a matching instruction, or null.
  const CallTrace *getTrace(const FunctionContext &Context) const {
    return Traces[Context];
  }
  /// Returns true if a synchronous callee of \p S has such a trace.
  bool isReachedByCallee(InstructionRef S) const;

private:
  ContextMap<const CallTrace *> Traces;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_CALLREACHABILITY_H
