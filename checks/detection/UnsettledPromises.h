//===--- UnsettledPromises.h - Promises left unsettled ----------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_UNSETTLEDPROMISES_H
#define THIMBLE_DETECTION_UNSETTLEDPROMISES_H

#include "dataflow/CallReachability.h"
#include "pointer/AccessPath.h"

namespace thimble {

/// A path on which a function returns without settling a promise that it
/// settles on another path.
struct UnsettledPromise {
  /// The exception handler or the 'return' on the path, or the end of the body.
  Location At;
  InstructionRef Settlement;
  /// The path has no handler and no 'return' statement.
  bool IsImplicitReturn = false;
  /// The promise is a member, or is settled in a loop, so that a later call or
  /// iteration may settle it.
  bool MayBeSettledLater = false;
  /// The number of calls from the task's body to the function.
  unsigned CallDepth = 0;
};

class UnsettledPromiseAnalysis {
public:
  UnsettledPromiseAnalysis(const Program &P, const AccessPathAnalysis &Paths);

  /// Examines \p Body, or else its nearest callee that settles a promise.
  llvm::SmallVector<UnsettledPromise, 1>
  findUnsettled(const FunctionContext &Body) const;

private:
  const AccessPathAnalysis &Paths;
  CallReachability Settlements;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_UNSETTLEDPROMISES_H
