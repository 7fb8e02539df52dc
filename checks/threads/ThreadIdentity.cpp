//===--- ThreadIdentity.cpp - Code that tests its thread ------------------===//

#include "threads/ThreadIdentity.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

bool ThreadIdentityAnalysis::isThreadId(ValueRef Value) const {
  InstructionRef Source = getOrigin(Value).getInstruction();
  return Source.does(Action::IdentifiesThread) ||
         (Source.getOnlyCall() &&
          ReturnsThreadId[*Source.getOnlyCall()->Target]);
}

bool ThreadIdentityAnalysis::comparesThreadId(
    const FunctionContext &Context) const {
  auto IsComparison = [&](const Value &V) {
    ValueRef Test{&Context, &V};
    return (Test.is(Operator::Equal) || Test.is(Operator::Unequal)) &&
           (isThreadId(Test.getBase()) || isThreadId(Test.getOther()));
  };
  // 'operator==' and 'pthread_equal' take two ids, and give a tested result.
  auto CallsComparison = [&](InstructionRef S) {
    SmallVector<ValueRef> Arguments(S.arguments());
    return S.is(InstructionKind::Call) && Arguments.size() == 2 &&
           S.getResult() && !S->IsDiscarded && !S.getOperand(0) &&
           Arguments[0].getType() == Arguments[1].getType() &&
           any_of(Arguments, [&](ValueRef Each) { return isThreadId(Each); });
  };
  return any_of(Context.Body->Values, IsComparison) ||
         any_of(Context.instructions(), CallsComparison);
}

bool ThreadIdentityAnalysis::dependsOnThread(InstructionRef S) const {
  return any_of(getControllingConditions(S), [&](ValueRef Condition) {
    return anyInput(Condition, [&](ValueRef Part) { return isThreadId(Part); });
  });
}

ThreadIdentityAnalysis::ThreadIdentityAnalysis(const Program &P)
    : ReturnsThreadId(P), Distances(P.getIR().Types.size()) {
  CallReachability Asks(
      P, [](InstructionRef S) { return S.does(Action::IdentifiesThread); });
  DenseSet<const FunctionContext *> Comparing;
  for (const FunctionContext &Context : P.contexts()) {
    if (!Asks.getTrace(Context))
      continue;
    // An accessor may cache the id in a thread-local.
    ReturnsThreadId[Context] =
        any_of(Context.instructions(), [&](InstructionRef S) {
          return S.is(InstructionKind::Return) &&
                 anyInput(S.getOperand(0), [&](ValueRef Part) {
                   return isThreadId(Part) || (Part.is(ValueKind::Global) &&
                                               P[Part->Variable].IsThreadLocal);
                 });
        });
    if (comparesThreadId(Context) &&
        none_of(Context.instructions(), [](InstructionRef S) {
          return S.does(Action::Joins) || S.does(Action::Detaches);
        }))
      Comparing.insert(&Context);
  }

  CallReachability Compares(
      P, [&](InstructionRef S) { return Comparing.contains(S.Context); },
      [](const Call &Edge) { return Edge.Kind == CallKind::Direct; });
  // A worker can identify its thread by storing 'this' in a thread-local.
  auto MarksThread = [&](InstructionRef S) {
    return S.is(InstructionKind::Assign) && S.getOperand(1) &&
           S.getOperand(1)->Local == LocalId(0) &&
           S.getOperand(0).is(ValueKind::Global) &&
           P[S.getOperand(0)->Variable].IsThreadLocal;
  };
  for (const FunctionContext &Context : P.contexts()) {
    if (!Context.is(SymbolKind::Method))
      continue;
    const CallTrace *Trace = Compares.getTrace(Context);
    unsigned Distance = any_of(Context.instructions(), MarksThread) ? 1
                        : Trace ? Trace->Length
                                : 0;
    unsigned &Shortest = Distances[Context.getSymbol().Owner];
    if (Distance && (!Shortest || Distance < Shortest))
      Shortest = Distance;
  }
}

} // namespace thimble
