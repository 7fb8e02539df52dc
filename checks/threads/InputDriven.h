//===--- InputDriven.h - Code that executes for each input ------*- C++ -*-===//

#ifndef THIMBLE_THREADS_INPUTDRIVEN_H
#define THIMBLE_THREADS_INPUTDRIVEN_H

#include "dataflow/CallReachability.h"
#include "dataflow/ControlFlow.h"
#include "pointer/Descriptors.h"
#include "pointer/ModelLookup.h"
#include "threads/WorkQueues.h"

namespace thimble {

/// Finds the code that executes once for each external connection, request or
/// message.
class InputDrivenAnalysis {
public:
  InputDrivenAnalysis(const Program &P, const TypeInfo &T,
                      const ModelLookup &Models,
                      const DescriptorAnalysis &Descriptors,
                      const WorkQueueAnalysis &Queues);

  /// Returns the loop around \p S that accepts, reads or receives, or null.
  const Region *getInputLoop(InstructionRef S) const;
  /// Returns how that loop reaches its input call, or null.
  const CallTrace *getInputTrace(InstructionRef S) const {
    return InputByLoop.lookup({S.Context, getInputLoop(S)});
  }
  /// Returns true if a library calls \p Context for each input.
  bool isRequestHandler(const FunctionContext &Context) const {
    return Handlers[Context];
  }
  /// Returns true if \p S is in such a loop or handler, or is called from one.
  bool isInputDriven(InstructionRef S) const {
    return !getEnclosingRegion(S, RegionKind::Once) &&
           (CalledPerInput[*S.Context] || getInputLoop(S));
  }
  /// Returns true if the target of \p Edge executes as often as the call.
  bool propagatesThrough(const Call &Edge) const;

private:
  void findInputLoops(const Program &P, const DescriptorAnalysis &Descriptors);

  const WorkQueueAnalysis &Queues;
  llvm::DenseMap<std::pair<const FunctionContext *, const Region *>,
                 const CallTrace *>
      InputByLoop;
  ContextMap<bool> Handlers, CalledPerInput;
};

} // namespace thimble

#endif // THIMBLE_THREADS_INPUTDRIVEN_H
