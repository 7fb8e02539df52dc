//===--- BranchConditions.h - What branches imply ---------------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_BRANCHCONDITIONS_H
#define THIMBLE_DATAFLOW_BRANCHCONDITIONS_H

#include "dataflow/Dominators.h"

namespace thimble {

/// The outcome of a branch, as a comparison with a constant.
struct BranchCondition {
  ValueRef Subject;
  int64_t Constant = 0;
  bool IsEqual = false;

  bool holdsFor(int64_t Value) const { return (Value == Constant) == IsEqual; }
};

/// Returns the conditions that hold whenever \p S executes, innermost first.
llvm::SmallVector<BranchCondition, 2> getBranchConditions(InstructionRef S);

/// Returns the successor of \p Branch that leads to \p S, if only one does
/// within one iteration of the enclosing loops.
std::optional<unsigned> getControllingEdge(InstructionRef S, BlockId Branch);

/// Returns the conditions on which \p S is directly control-dependent.
llvm::SmallVector<ValueRef, 2> getControllingConditions(InstructionRef S);

/// Returns true if a branch of its function depends on \p Value.
bool isTested(ValueRef Value);

/// Returns true if only the first call of its function executes \p S: it
/// initialises a static local, or constructs an object because a pointer with
/// static storage is null.
bool isFirstCallOnly(InstructionRef S);

} // namespace thimble

#endif // THIMBLE_DATAFLOW_BRANCHCONDITIONS_H
