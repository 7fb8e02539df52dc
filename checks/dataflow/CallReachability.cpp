//===--- CallReachability.cpp - Calls that reach an effect ----------------===//

#include "dataflow/CallReachability.h"

using namespace llvm;

namespace thimble {

CallReachability::CallReachability(const Program &P,
                                   function_ref<bool(InstructionRef)> Matches,
                                   function_ref<bool(const Call &)> Follows)
    : Traces(P) {
  std::vector<const FunctionContext *> Worklist;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (Matches(S)) {
        Traces[Context] = P.extendTrace(S);
        Worklist.push_back(&Context);
        break;
      }
  for (size_t Next = 0; Next < Worklist.size(); ++Next)
    for (const Call *Edge : Worklist[Next]->Callers)
      if (const FunctionContext &Caller = *Edge->At.Context;
          Edge->isSynchronous() && !Traces[Caller] &&
          (!Follows || Follows(*Edge))) {
        Traces[Caller] =
            P.storeTrace(P.makeTrace(*Edge, *Traces[*Edge->Target]));
        Worklist.push_back(&Caller);
      }
}

bool CallReachability::isReachedByCallee(InstructionRef S) const {
  return any_of(S.calls(), [&](const Call &Edge) {
    return Edge.isSynchronous() && Traces[*Edge.Target];
  });
}

} // namespace thimble
