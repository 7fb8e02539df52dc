//===--- ThreadCompletion.cpp - Flags that mark a thread's end ------------===//

#include "threads/ThreadCompletion.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns true if no call into the project and no blocking call can follow \p
/// S.
static bool isFinal(InstructionRef S) {
  return !canFollow(S, S) &&
         none_of(S.Context->instructions(), [&](InstructionRef Next) {
           return Next.is(InstructionKind::Call) &&
                  (!Next.calls().empty() ||
                   (Next.getModel() &&
                    Next.getModel()->Blocks != WaitKind::None)) &&
                  canFollow(S, Next);
         });
}

void ThreadCompletionAnalysis::addFinalStores(
    const FunctionContext &Entry, DenseSet<const FunctionContext *> &Seen) {
  for (SmallVector<const FunctionContext *> Worklist{&Entry};
       !Worklist.empty();) {
    const FunctionContext &Context = *Worklist.pop_back_val();
    if (!Seen.insert(&Context).second)
      continue;
    for (InstructionRef S : Context.instructions()) {
      if (S.is(InstructionKind::Assign) || S.does(Action::Assigns))
        if (VariableId Flag = Paths.getPath(S.getOperand(0))->getLastVariable();
            Flag && getConstant(S.getOperand(1)) && isFinal(S))
          FinalValues[Flag.Index].push_back(*getConstant(S.getOperand(1)));
      if (S.getOnlyCall() && isFinal(S))
        Worklist.push_back(S.getOnlyCall()->Target);
    }
  }
}

ThreadCompletionAnalysis::ThreadCompletionAnalysis(
    const AccessPathAnalysis &Paths, const AbstractThreads &Threads)
    : Paths(Paths) {
  DenseSet<const FunctionContext *> Seen;
  for (const AbstractThread &Thread : Threads.threads())
    if (Thread.Kind == ThreadKind::Dedicated || Thread.Kind == ThreadKind::Pool)
      addFinalStores(*Thread.Entry, Seen);
}

bool ThreadCompletionAnalysis::isJoinOfFinishedThread(
    InstructionRef Join) const {
  return any_of(getBranchConditions(Join), [&](const BranchCondition &Known) {
    // To exclude one state of several does not determine the state.
    VariableId Flag = Paths.getPath(Known.Subject)->getLastVariable();
    return Flag && (Known.IsEqual || Known.Constant == 0) &&
           any_of(FinalValues.lookup(Flag.Index),
                  [&](int64_t Final) { return Known.holdsFor(Final); });
  });
}

} // namespace thimble
