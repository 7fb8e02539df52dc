//===--- EmptyHandlers.cpp - Empty exception handlers in tasks ------------===//

#include "detection/EmptyHandlers.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns true if \p Try assigns a local that is initialised before it, and so
/// keeps its default value on failure.
static bool overridesDefault(const FunctionContext &Context,
                             const Region &Try) {
  return any_of(Context.instructions(), [&](InstructionRef Assignment) {
    const Local *Target = getLocalStorage(Assignment.getOperand(0));
    return (Assignment.is(InstructionKind::Assign) ||
            Assignment.does(Action::Assigns)) &&
           Target && isInside(Assignment, Try) &&
           any_of(Context.instructions(), [&](InstructionRef S) {
             return S.is(InstructionKind::Initialize) &&
                    S.getOperand(0).getLocal() == Target && !isInside(S, Try);
           });
  });
}

/// Returns true if a call or a returned value follows \p Handler, and not the
/// completion of its try block.
static bool hasFallback(const FunctionContext &Context, const Region &Handler) {
  const Region &Try = Context.Body->Regions[Handler.Try];
  auto EntersTry = [&](BlockId B) {
    return any_of(Context.instructions(Context.Body->Blocks[B]),
                  [&](InstructionRef S) { return isInside(S, Try); });
  };
  BitVector Fallback = getReachableBlocks(Context, Handler.Entry, EntersTry);
  for (const Block &B : Context.Body->Blocks)
    if (BlockId Id = Context.Body->Blocks.getId(B); EntersTry(Id))
      Fallback.reset(getReachableBlocks(Context, Id));
  return overridesDefault(Context, Try) ||
         any_of(Context.instructions(), [&](InstructionRef S) {
           return Fallback[S->Block.Index] &&
                  (S.is(InstructionKind::Return) ? bool(S.getOperand(0))
                                                 : S.is(InstructionKind::Call));
         });
}

/// Computes \c SwallowedException::OtherCallCount for each function that a task
/// executes.
static ContextMap<std::optional<unsigned>>
countOtherCalls(const Program &P, const TaskAnalysis &Tasks) {
  ContextMap<std::optional<unsigned>> Counts(P);
  P.solveTopDown([&](const FunctionContext &Context) {
    std::optional<unsigned> &Count = Counts[Context], Previous = Count;
    if (Tasks.isTaskBody(Context) || P.getValueFlow().getPackager(Context))
      Count = 0;
    for (const Call *Edge : Context.Callers)
      if (const FunctionContext &Caller = *Edge->At.Context;
          Edge->isSynchronous() && Counts[Caller]) {
        unsigned Total =
            *Counts[Caller] + Caller.Calls.size() - Edge->At.calls().size();
        Count = std::min(Total, Count.value_or(Total));
      }
    return Count != Previous;
  });
  return Counts;
}

EmptyHandlerAnalysis::EmptyHandlerAnalysis(const Program &P,
                                           const ExceptionAnalysis &Exceptions,
                                           const TaskAnalysis &Tasks,
                                           const WorkQueueAnalysis &Queues) {
  ContextMap<std::optional<unsigned>> Counts = countOtherCalls(P, Tasks);
  auto AddInstruction = [&](InstructionRef S) {
    bool RunsTask = any_of(S.calls(), [&](const Call &Edge) {
      return Queues.getDispatchedQueue(Edge);
    });
    std::optional<unsigned> Count = RunsTask ? 0 : Counts[*S.Context];
    auto Add = [&](const std::optional<ThrownException> &Thrown) {
      if (const Region *Handler =
              Exceptions.findHandler(S, Thrown.value_or(ThrownException()));
          Handler && Handler->IsEmpty)
        Swallowed.push_back(
            {S, Handler, Thrown, Count.value_or(0),
             !S.does(Action::Rethrows) && hasFallback(*S.Context, *Handler)});
    };
    if (!Count)
      return;
    for_each(Exceptions.getThrownAt(S), Add);
    if (RunsTask || S.does(Action::Rethrows))
      Add(std::nullopt);
  };
  for (const FunctionContext &Context : P.contexts())
    if (any_of(Context.Body->Regions,
               [](const Region &Each) { return Each.IsEmpty; }))
      for (InstructionRef S : Context.instructions())
        if (getEnclosingRegion(S, RegionKind::Try))
          AddInstruction(S);
}

} // namespace thimble
