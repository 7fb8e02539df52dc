//===--- IndirectCalls.cpp - Resolves the targets of indirect calls -------===//

#include "dataflow/DefUse.h"
#include "link/ClassHierarchy.h"
#include "pointer/ValueFlowGraph.h"

using namespace llvm;

namespace thimble {

SmallVector<const FunctionContext *, 2>
ValueFlowGraph::getTargets(ValueRef Callable) const {
  SmallVector<const FunctionContext *, 2> Targets;
  for (Node Each : getNodes(Callable))
    if (auto Known = Callables.find(Each); Known != Callables.end())
      for (unsigned Index : Known->second)
        Targets.push_back(&Contexts[Index]);
  return Targets;
}

void ValueFlowGraph::send(const SparseBitVector<> &Sent, Node To) {
  SparseBitVector<> &Known = Callables[To];
  SparseBitVector<> Added;
  Added.intersectWithComplement(Sent, Known);
  if (Added.empty())
    return;
  Known |= Added;
  SparseBitVector<> &Waiting = Fresh[To];
  if (Waiting.empty())
    Pending.push_back(To);
  Waiting |= Added;
}

/// Adds the call operators of the function object \p Operand to its nodes.
void ValueFlowGraph::addCallOperators(ValueRef Operand) {
  if (!T.isProjectClass(Operand.getType()))
    return;
  SparseBitVector<> Operators;
  for (SymbolId Each : P[Operand.getType()].CallOperators)
    if (Plain[Each.Index])
      Operators.set(Plain[Each.Index]->Index);
  if (!Operators.empty())
    for (Node Each : getNodes(Operand))
      send(Operators, Each);
}

/// Returns the kind of edge by which the library call \p S invokes its callable
/// arguments, or none if it does not invoke them.
static std::optional<CallKind> getCallbackKind(InstructionRef S,
                                               const TypeInfo &T) {
  auto DoesAny = [&](std::initializer_list<Action> Actions) {
    return any_of(Actions, [&](Action A) { return S.does(A); });
  };
  if (DoesAny({Action::StartsThread, Action::Submits, Action::RunsInParallel,
               Action::SpawnsCoroutine}))
    return CallKind::Task;
  if (DoesAny({Action::HandlesRequest, Action::HandlesCompletion,
               Action::HandlesTimer, Action::HandlesEvent}))
    return CallKind::Handler;
  if (S.does(Action::Invokes))
    return CallKind::Callback;
  const Symbol &Callee = *S.getCallee();
  if (S.getModel() || S->IsCopy || Callee.IsImplicit)
    return std::nullopt;
  // Standard algorithms invoke a callable synchronously; constructors and
  // operators only store it.
  if (isStandard(Callee.Name))
    return Callee.Kind == SymbolKind::Constructor ||
                   StringRef(Callee.Name).contains("operator")
               ? std::nullopt
               : std::optional(CallKind::Callback);
  return T.is(S.getOperand(0).getType(), TypeKind::Data)
             ? std::nullopt
             : std::optional(CallKind::Handler);
}

void ValueFlowGraph::addUse(ValueRef Callable, const Use &How) {
  // A pointer to a virtual method stands for its overriders.
  if (ValueRef Named = getOrigin(Callable);
      Named.is(ValueKind::Function) && P[Named->Symbol].IsVirtual) {
    for (SymbolId Each : P.get<ClassHierarchy>().getOverriders(
             Named->Symbol, {}, false, P.isTestCode(How.At->At)))
      apply(How, *Plain[Each.Index]);
    return;
  }
  for (Node Each : getNodes(Callable))
    Uses[Each].push_back(How);
  for (const FunctionContext *Target : getTargets(Callable))
    apply(How, *Target);
}

void ValueFlowGraph::addUses(InstructionRef S) {
  const Symbol *Callee = S.getCallee();
  if (S.Context->IsDispatcher)
    return;
  if (!Callee || Callee->Kind == SymbolKind::Lambda)
    return addUse(S.getOperand(0), {S, CallKind::Callback, 1});
  if (!S.getModel() && !Callee->IsLibrary && (Callee->Defined || S->IsVirtual))
    return;
  for (ValueRef Each : S.arguments())
    addCallOperators(Each);
  if (S.does(Action::Packages))
    Packagings.push_back(S);
  Use How{S, getCallbackKind(S, T)};
  if (!How.Kind && !S.does(Action::Binds))
    return;
  const Entry *Known = S.getModel();
  for (size_t I = 0; I < S->Operands.size(); ++I) {
    ValueRef Operand = S.getOperand(I);
    if (Known && Known->Callable ? I != *Known->Callable : I == 0)
      continue;
    if (S.does(Action::PassesArguments))
      How.FirstArgument = I + 1;
    if (Known && !Known->Runs.empty())
      for (SymbolId Each : P.get<ClassHierarchy>().getMethodsNamed(
               Known->Runs, T.stripPointers(Operand.getType())))
        apply({S, How.Kind, I}, *Plain[Each.Index]);
    // A coroutine is spawned by calling it.
    InstructionRef Called = getOrigin(Operand).getInstruction();
    if (S.does(Action::SpawnsCoroutine) && Called.is(InstructionKind::Call) &&
        !T.isCallable(Operand.getType())) {
      if (Called.getCallee() && Plain[Called->Callee.Index])
        apply({S, How.Kind}, *Plain[Called->Callee.Index]);
      else
        addUse(Called.getOperand(0), {S, How.Kind});
    } else if (I == 0 || T.isCallable(Operand.getType()) ||
               (Known && Known->Callable)) {
      TypeId Given = Operand.getType();
      How.Class = T.getName(Given) == "std::reference_wrapper"
                      ? T.getElementType(Given)
                      : Given;
      addUse(Operand, How);
    }
  }
}

void ValueFlowGraph::apply(const Use &How, const FunctionContext &Target) {
  InstructionRef S = How.At;
  const Symbol *Named = S.getCallee();
  if (Named && Named->Kind == SymbolKind::Lambda &&
      Named != &Target.getSymbol())
    return;
  if (TypeId Owner = Target.getSymbol().Owner;
      T.isProjectClass(How.Class) && Target.is(SymbolKind::Method) &&
      !T.derivesFrom(How.Class, Owner) && !T.derivesFrom(Owner, How.Class) &&
      !P[How.Class].CallOperators.empty())
    return;
  // A callback in test code is not a target of a call in production code.
  if (!S.Context->Creator && P.isTestCode(Target.getSymbol().Defined) &&
      !P.isTestCode(S->At))
    return;
  bool TakesObject =
      Target.is(SymbolKind::Method) &&
      !StringRef(Target.getSymbol().Name).ends_with("operator()");
  if (!Named && !TakesObject &&
      Target.Body->Parameters + 1 != S->Operands.size() &&
      !Target.getSymbol().IsVariadic)
    return;
  Call Made{S, &Target, How.Kind.value_or(CallKind::Callback)};
  // The object of 'obj->*method' is lost, and a bound one is not an operand.
  bool IsPlainCall =
      How.FirstArgument == 1 && !(S.getModel() && !S.getModel()->Runs.empty());
  if (How.FirstArgument && !(TakesObject && IsPlainCall && Named))
    Made.Shift = *How.FirstArgument - (TakesObject && !IsPlainCall ? 0 : 1);
  // 'jthread' passes a stop token first, if the callable has a parameter left.
  if (Made.Shift && !TakesObject && S.does(Action::PrependsArgument) &&
      *Made.Shift + Target.Body->Parameters == S->Operands.size())
    --*Made.Shift;
  addCall(Made);
  if (How.Kind)
    Contexts[S.Context->Index].Calls.push_back(Made);
}

void ValueFlowGraph::propagate() {
  for (size_t Next = 0; Next < Pending.size(); ++Next) {
    Node From = Pending[Next];
    SparseBitVector<> Added = std::exchange(Fresh[From], {});
    for (uint32_t Edge = Successors.First[From]; Edge;
         Edge = Successors.Rest[Edge - 1].second)
      send(Added, Successors.Rest[Edge - 1].first);
    if (auto Used = Uses.find(From); Used != Uses.end())
      for (const Use &How : Used->second)
        for (unsigned Index : Added)
          apply(How, Contexts[Index]);
  }
}

} // namespace thimble
