//===--- ForwardSolver.h - Data flow within a function ----------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_FORWARDSOLVER_H
#define THIMBLE_DATAFLOW_FORWARDSOLVER_H

#include "dataflow/ControlFlow.h"

namespace thimble {

/// Runs a forward data-flow analysis over \p Context, and returns the state at
/// the start of each block that is reached. \p Transfer provides:
///
///   void step(State &, InstructionRef)
///   void branch(State &, const Block &, unsigned Successor)
///   void unwind(State &, const Region &Try)  on the edge to a handler
///   bool join(State &Into, const State &)    returns whether Into changed
///
/// \c join must be monotone, on a lattice of finite height.
template <typename State, typename TransferT>
Table<std::optional<State>, Block>
solveForward(const FunctionContext &Context, State Entry, TransferT &Transfer) {
  const Function &F = *Context.Body;
  Table<std::optional<State>, Block> AtStart(F.Blocks.size());
  llvm::BitVector Dirty(F.Blocks.size());
  auto Propagate = [&](BlockId To, State Incoming) {
    if (!To || Context.isDead(To))
      return;
    if (!AtStart[To])
      AtStart[To] = std::move(Incoming);
    else if (!Transfer.join(*AtStart[To], Incoming))
      return;
    Dirty.set(To.Index);
  };
  auto Unwind = [&](InstructionRef S, const State &Current) {
    const Region *Try = getEnclosingRegion(S, RegionKind::Try);
    if (!Try)
      return;
    State Unwound = Current;
    Transfer.unwind(Unwound, *Try);
    for (const Region *Handler : getHandlers(Context, *Try))
      Propagate(Handler->Entry, Unwound);
  };

  Propagate(BlockId(0), std::move(Entry));
  while (Dirty.any())
    for (int Next = Dirty.find_first(); Next >= 0;
         Next = Dirty.find_next(Next)) {
      Dirty.reset(Next);
      const Block &B = F.Blocks[BlockId(Next)];
      State Current = *AtStart[BlockId(Next)];
      for (InstructionRef S : Context.instructions(B)) {
        if (S->Region &&
            (S.is(InstructionKind::Call) || S.is(InstructionKind::Throw) ||
             S.is(InstructionKind::Suspend)))
          Unwind(S, Current);
        Transfer.step(Current, S);
      }
      for (auto [Index, To] : llvm::enumerate(B.Successors)) {
        State Taken = Current;
        if (B.Condition)
          Transfer.branch(Taken, B, Index);
        Propagate(To, std::move(Taken));
      }
    }
  return AtStart;
}

} // namespace thimble

#endif // THIMBLE_DATAFLOW_FORWARDSOLVER_H
