//===--- InputDriven.cpp - Code that executes for each input --------------===//

#include "threads/InputDriven.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

static bool isInput(const DescriptorAnalysis &Descriptors, InstructionRef S) {
  if (!S.does(Action::Receives) && !S.does(Action::Polls))
    return false;
  // Descriptor 0 is the standard input.
  ValueRef Descriptor = S.getSubject();
  return !S.does(Action::NeedsSocket) || Descriptors.isSocket(Descriptor) ||
         getConstant(Descriptor) == 0 || Descriptor.getLocal();
}

static bool sendsRequest(InstructionRef S) {
  return S.getModel() && S.getModel()->Blocks == WaitKind::Network &&
         !S.does(Action::Receives) && !S.does(Action::Polls);
}

/// Returns true if the handler of \p Completion starts the operation again.
static bool isRearmed(const Call &Completion) {
  SmallSetVector<const FunctionContext *, 8> Callers;
  Callers.insert(Completion.At.Context);
  for (size_t Next = 0; Next < Callers.size(); ++Next) {
    if (Callers[Next] == Completion.Target)
      return true;
    for (const Call *Edge : Callers[Next]->Callers)
      if (!Edge->At.isAmbiguousCallback())
        Callers.insert(Edge->At.Context);
  }
  return false;
}

void InputDrivenAnalysis::findInputLoops(
    const Program &P, const DescriptorAnalysis &Descriptors) {
  auto IsStatic = [](const Call &Edge) {
    return Edge.Kind == CallKind::Direct || Edge.Kind == CallKind::Virtual;
  };
  CallReachability Sends(P, sendsRequest, IsStatic);
  // A function that sends before it receives is a client, and sets the rate.
  auto IsResponse = [&](InstructionRef S) {
    return Sends.getTrace(*S.Context) &&
           any_of(S.Context->instructions(), [&](InstructionRef Earlier) {
             return (sendsRequest(Earlier) ||
                     Sends.isReachedByCallee(Earlier)) &&
                    dominates(Earlier, S);
           });
  };
  CallReachability Inputs(
      P,
      [&](InstructionRef S) {
        return isInput(Descriptors, S) && !IsResponse(S);
      },
      [&](const Call &Edge) {
        return IsStatic(Edge) &&
               !getEnclosingRegion(Edge.At, RegionKind::Loop) &&
               !IsResponse(Edge.At);
      });
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      const Region *Loop =
          S->Region ? getEnclosingRegion(S, RegionKind::Loop) : nullptr;
      if (!Loop)
        continue;
      auto AddInput = [&](const CallTrace &Trace) {
        const CallTrace *&Shortest = InputByLoop[{&Context, Loop}];
        if (!Shortest || Trace.Length < Shortest->Length)
          Shortest = P.storeTrace(Trace);
      };
      if (isInput(Descriptors, S))
        AddInput(P.makeTrace(S));
      for (const Call &Edge : S.calls())
        if (const CallTrace *Inner = Inputs.getTrace(*Edge.Target);
            Inner && Edge.isSynchronous() && !Queues.getDispatchedQueue(Edge))
          AddInput(P.makeTrace(Edge, *Inner));
    }
}

InputDrivenAnalysis::InputDrivenAnalysis(const Program &P, const TypeInfo &T,
                                         const ModelLookup &Models,
                                         const DescriptorAnalysis &Descriptors,
                                         const WorkQueueAnalysis &Queues)
    : Queues(Queues), Handlers(P), CalledPerInput(P) {
  findInputLoops(P, Descriptors);
  for (const FunctionContext &Context : P.contexts()) {
    for (const Call &Edge : Context.Calls)
      Handlers[*Edge.Target] |=
          Edge.At.does(Action::HandlesRequest) ||
          (Edge.At.does(Action::HandlesCompletion) &&
           Edge.At.does(Action::Receives) && isRearmed(Edge));
    const Symbol &Method = Context.getSymbol();
    if (Method.Kind != SymbolKind::Method)
      continue;
    if (!Method.Overrides.empty())
      Handlers[Context] |= Models.methodDoes(Method, Action::HandlesRequest);
    if (T.is(Method.Owner, TypeKind::Service))
      Handlers[Context] |=
          Method.IsVirtual || (Context.Callers.empty() && !Method.IsPrivate);
  }
  P.solveTopDown([&](const FunctionContext &Context) {
    auto IsPerInput = [&](const Call *Edge) {
      return propagatesThrough(*Edge) && isInputDriven(Edge->At);
    };
    return !CalledPerInput[Context] &&
           (CalledPerInput[Context] =
                Handlers[Context] || any_of(Context.Callers, IsPerInput));
  });
}

bool InputDrivenAnalysis::propagatesThrough(const Call &Edge) const {
  // A consumer loop repeats, but it executes each task once.
  return !Edge.At.does(Action::Once) && Edge.Kind != CallKind::Handler &&
         !Queues.getDispatchedQueue(Edge);
}

const Region *InputDrivenAnalysis::getInputLoop(InstructionRef S) const {
  for (const Region *Each : getEnclosingRegions(S))
    if (InputByLoop.contains({S.Context, Each}))
      return Each;
  return nullptr;
}

} // namespace thimble
