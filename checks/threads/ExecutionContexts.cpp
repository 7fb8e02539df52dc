//===--- ExecutionContexts.cpp - What reaches a function ------------------===//

#include "threads/ExecutionContexts.h"
#include "dataflow/ControlFlow.h"
#include <functional>

using namespace llvm;

namespace thimble {

/// Assigns to each context the nearest asynchronous call for which \p IsStart
/// holds, along the synchronous calls for which \p Follows holds.
static void propagateStarts(const Program &P, ContextMap<const Call *> &Starts,
                            function_ref<bool(const Call &)> IsStart,
                            function_ref<bool(const Call &)> Follows) {
  std::vector<const FunctionContext *> Worklist;
  auto Assign = [&](const Call &Edge, const Call *Start) {
    if (!Starts[*Edge.Target]) {
      Starts[*Edge.Target] = Start;
      Worklist.push_back(Edge.Target);
    }
  };
  for (const FunctionContext &Context : P.contexts())
    for (const Call &Edge : Context.Calls)
      if (!Edge.isSynchronous() && IsStart(Edge))
        Assign(Edge, &Edge);
  for (size_t Next = 0; Next < Worklist.size(); ++Next)
    for (const Call &Edge : Worklist[Next]->Calls)
      if (Edge.isSynchronous() && Follows(Edge))
        Assign(Edge, Starts[*Edge.At.Context]);
}

ExecutionContextAnalysis::ExecutionContextAnalysis(const Program &P)
    : Reaching(P), NearestStarts(P), TopLevelStarts(P) {
  auto IsAnyCall = [](const Call &) { return true; };
  propagateStarts(P, NearestStarts, IsAnyCall, IsAnyCall);
  propagateStarts(
      P, TopLevelStarts,
      [](const Call &Edge) {
        return Edge.At.does(Action::StartsThread) ||
               Edge.At.does(Action::Submits);
      },
      [](const Call &Edge) {
        return !getEnclosingRegion(Edge.At, RegionKind::Loop);
      });

  constexpr unsigned External = 0;
  DenseMap<const Function *, unsigned> Numbers;
  for (const FunctionContext &Context : P.contexts())
    if (Context.Callers.empty())
      Reaching[Context].set(External);
    else if (!all_of(Context.Callers, std::mem_fn(&Call::isSynchronous)))
      Reaching[Context].set(
          Numbers.try_emplace(Context.Body, Numbers.size() + 1).first->second);
  P.solveTopDown([&](const FunctionContext &Context) {
    bool Changed = false;
    for (const Call *Edge : Context.Callers)
      if (Edge->isSynchronous())
        Changed |= Reaching[Context] |= Reaching[*Edge->At.Context];
    return Changed;
  });
}

} // namespace thimble
