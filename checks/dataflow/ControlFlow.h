//===--- ControlFlow.h - Order of instructions in a function ----*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_CONTROLFLOW_H
#define THIMBLE_DATAFLOW_CONTROLFLOW_H

#include "dataflow/FunctionContext.h"

namespace thimble {

/// Returns the regions that contain \p S, innermost first.
llvm::SmallVector<const Region *, 4> getEnclosingRegions(InstructionRef S);
bool isInside(InstructionRef S, const Region &Outer);
/// Returns the innermost region of kind \p Kind that contains \p S, or null.
const Region *getEnclosingRegion(InstructionRef S, RegionKind Kind);
/// Returns true if \p Candidate is a loop, counted or not.
bool isLoop(const Region *Candidate);
bool isInLoop(InstructionRef S);

/// Returns the handlers of \p Try, in the order in which they are tried.
llvm::SmallVector<const Region *, 2> getHandlers(const FunctionContext &Context,
                                                 const Region &Try);

/// Returns \p From and the blocks that it reaches on paths that throw nothing
/// and enter no block for which \p Avoid holds.
llvm::BitVector
getReachableBlocks(const FunctionContext &Context, BlockId From,
                   llvm::function_ref<bool(BlockId)> Avoid = nullptr);
/// Returns \p To and the blocks that reach it on paths that throw nothing.
llvm::BitVector getReachingBlocks(const FunctionContext &Context, BlockId To);

// The two instructions of each relation are in the same context.

/// Returns true if \p Earlier executes before every execution of \p Later.
bool dominates(InstructionRef Earlier, InstructionRef Later);
/// Returns true if \p Later executes after every execution of \p Earlier,
/// exceptions aside.
bool postDominates(InstructionRef Later, InstructionRef Earlier);
/// Returns true if \p Later can execute after \p Earlier, in the same iteration
/// of the loops that contain both.
bool mayPrecede(InstructionRef Earlier, InstructionRef Later);
/// Returns true if \p Later can execute after \p Earlier, in any iteration.
bool canFollow(InstructionRef Earlier, InstructionRef Later);

/// Returns true if a branch of its function decides whether \p S executes.
/// Loop conditions, assertions and earlier returns do not count.
bool isConditional(InstructionRef S);

} // namespace thimble

#endif // THIMBLE_DATAFLOW_CONTROLFLOW_H
