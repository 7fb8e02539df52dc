//===--- PathConditions.h - What one path implies about values --*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_PATHCONDITIONS_H
#define THIMBLE_DATAFLOW_PATHCONDITIONS_H

#include "dataflow/Dominators.h"

namespace thimble {

/// \c Subject is inside, or else outside, the closed interval [Low, High].
struct RangeConstraint {
  ValueRef Subject;
  int64_t Low = 0, High = 0;
  bool IsInside = true;
  /// \c Subject can change without an instruction of this function.
  bool MayChange = false;
  /// The edge that implies it, if \c MayChange and no assignment does.
  BranchEdge Source;

  bool operator==(const RangeConstraint &) const = default;
};

/// A conjunction of constraints.
using PathCondition = llvm::SmallVector<RangeConstraint, 2>;

enum class Feasibility : uint8_t {
  Feasible,
  /// A field, a global or the result of a call must differ between two tests.
  RequiresChange,
  Infeasible,
};

/// The transfer functions of path conditions in one context. They record only
/// constraints that a later branch can contradict.
class PathConditionTransfer {
public:
  explicit PathConditionTransfer(const FunctionContext &Context);

  void applyInstruction(PathCondition &Path, InstructionRef S) const;
  /// Adds the condition of \p Edge to \p Path, and says whether they agree.
  Feasibility applyEdge(PathCondition &Path, BranchEdge Edge) const;

private:
  bool isRetest(BranchEdge Earlier, BlockId Later) const;

  const FunctionContext &Context;
  /// For each branch, the constraint that holds on its true edge.
  Table<RangeConstraint, Block> Tests;
  /// The branches whose subject another branch tests too.
  llvm::BitVector Correlated;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_PATHCONDITIONS_H
