//===--- ValueFlowGraph.cpp - The edges of the value flow graph -----------===//

#include "pointer/ValueFlowGraph.h"

using namespace llvm;

namespace thimble {

ValueFlowGraph::ValueFlowGraph(const Program &P,
                               std::deque<FunctionContext> &Contexts,
                               ArrayRef<FunctionContext *> Plain)
    : P(P), T(P.get<TypeInfo>()), Contexts(Contexts), Plain(Plain) {
  Node Count = P.getIR().Variables.size();
  for (const FunctionContext &Context : Contexts) {
    FirstNodes.push_back(Count);
    Count +=
        2 + 2 * Context.Body->Locals.size() + Context.Body->Instructions.size();
  }
  Successors.First.resize(Count);
  Predecessors.First.resize(Count);
  for (const FunctionContext &Context : Contexts)
    if (!Context.Creator && !Context.IsDispatcher)
      Callables[addressOf(Context)].set(Context.Index);
  for (const FunctionContext &Context : Contexts)
    addContext(Context);
  propagate();
  for (InstructionRef S : Packagings)
    for (const FunctionContext *Target : getTargets(S.getOperand(1)))
      Packagers.try_emplace(Target, S);
}

/// Returns true if the result of \p S is its subject, or a part of it.
static bool returnsPart(InstructionRef S) {
  return S.does(Action::ReturnsObject) || S.does(Action::ReturnsElement) ||
         S.does(Action::ReturnsPointee);
}

/// Returns the variable, result or conditional that shares a node with \p Of.
ValueRef ValueFlowGraph::holderOf(ValueRef Of) const {
  while (Of) {
    if (InstructionRef Made = Of.getInstruction();
        returnsPart(Made) && Made.getSubject().V < Of.V)
      Of = Made.getSubject();
    else if (Of.is(ValueKind::Pointee) || Of.is(ValueKind::Element) ||
             (Of.is(ValueKind::Field) && P[Of->Variable].IsLibrary))
      Of = Of.getBase();
    else
      break;
  }
  return Of;
}

std::optional<ValueFlowGraph::Node>
ValueFlowGraph::getNode(ValueRef Holder) const {
  if (!Holder)
    return std::nullopt;
  if (Holder->Variable)
    return getNode(Holder->Variable);
  if (Holder->Local)
    return localOf(*Holder.Context, Holder->Local);
  if (Holder->Symbol && Plain[Holder->Symbol.Index])
    return addressOf(*Plain[Holder->Symbol.Index]);
  return Holder.getInstruction()
             ? std::optional(resultOf(Holder.getInstruction()))
             : std::nullopt;
}

SmallVector<ValueFlowGraph::Node, 2>
ValueFlowGraph::getNodes(ValueRef Of) const {
  SmallVector<Node, 2> Found;
  SmallVector<ValueRef, 2> Choices{Of};
  while (!Choices.empty()) {
    ValueRef Holder = holderOf(Choices.pop_back_val());
    if (Holder.is(Operator::Either))
      Choices.append({Holder.getBase(), Holder.getOther()});
    else if (std::optional<Node> Held = getNode(Holder))
      Found.push_back(*Held);
  }
  return Found;
}

void ValueFlowGraph::connect(Node From, Node To) {
  if (From == To)
    return;
  auto Add = [](Edges &Along, Node Start, Node End) {
    Along.Rest.emplace_back(End, Along.First[Start]);
    Along.First[Start] = Along.Rest.size();
  };
  Add(Successors, From, To);
  Add(Predecessors, To, From);
  if (auto Known = Callables.find(From); Known != Callables.end())
    send(SparseBitVector<>(Known->second), To);
}

void ValueFlowGraph::copy(ValueRef From, Node To) {
  if (T.getForm(From.getType()) != TypeForm::Bool && !T.isText(From.getType()))
    for (Node Source : getNodes(From))
      connect(Source, To);
}

void ValueFlowGraph::store(Node From, ValueRef Into) {
  ValueRef Holder = holderOf(Into);
  std::optional<Node> Target = getNode(Holder);
  if (!Target || Holder->Symbol)
    return;
  connect(From, *Target);
  if (Holder->Local && (Holder != Into || Holder.getLocal()->IsReference))
    connect(From, writesTo(*Holder.Context, Holder->Local));
  // Through an accessor: 'queue().push(job)'.
  if (InstructionRef Made = Holder.getInstruction();
      Made.getCallee() && Made.getCallee()->ReturnsReference &&
      Plain[Made->Callee.Index])
    for (InstructionRef S : Plain[Made->Callee.Index]->instructions())
      if (ValueRef Returned = holderOf(S.getOperand(0));
          S.is(InstructionKind::Return) && Returned && Returned->Variable)
        connect(From, getNode(Returned->Variable));
}

void ValueFlowGraph::store(ValueRef From, ValueRef Into) {
  if (T.getForm(From.getType()) != TypeForm::Bool && !T.isText(From.getType()))
    for (Node Source : getNodes(From))
      store(Source, Into);
}

void ValueFlowGraph::addCall(const Call &C) {
  const FunctionContext &Target = *C.Target;
  for (LocalId Id(0); Id.Index <= Target.Body->Parameters; ++Id.Index) {
    ValueRef Argument = C.getArgument(Id);
    copy(Argument, localOf(Target, Id));
    // An output parameter. Objects of the project keep their data in fields.
    if (Id.Index && Argument && !T.isProjectClass(Argument.getType()) &&
        C.At->MutableOperands >> std::min(Id.Index + *C.Shift, 31U) & 1)
      store(writesTo(Target, Id), Argument);
  }
  if (C.At->Result && C.isSynchronous())
    connect(getReturnNode(Target), resultOf(C.At));
}

/// Adds the edges between the operands and the result of the library call \p S.
void ValueFlowGraph::addLibraryData(InstructionRef S) {
  ValueRef Subject = S.getSubject();
  auto Others = make_filter_range(
      S.arguments(), [&](ValueRef Each) { return Each != Subject; });
  if (S.does(Action::Inserts) || S.does(Action::Assigns) ||
      S.does(Action::Swaps) || S.does(Action::Settles))
    for (ValueRef Each : Others)
      store(Each, Subject);
  if (S.does(Action::Fills) || S.does(Action::Swaps))
    for (ValueRef Each : Others)
      store(Subject, Each);
  TypeId Returned = S.getResult().getType();
  bool StartsWork = S.does(Action::StartsThread) || S.does(Action::Submits) ||
                    S.does(Action::Invokes) || S.does(Action::GetsResult);
  if (!Returned || returnsPart(S) || StartsWork ||
      (T.isScalar(Returned) && !S->IsCopy))
    return;
  if (S.does(Action::Binds))
    return copy(S.getOperand(S.getModel()->Callable.value_or(1)), resultOf(S));
  bool IsMethod = S.getCallee() && S.getCallee()->Kind == SymbolKind::Method;
  if (IsMethod)
    return copy(S.getOperand(0), resultOf(S));
  for (ValueRef Each : S.arguments())
    copy(Each, resultOf(S));
}

void ValueFlowGraph::addInstruction(InstructionRef S) {
  switch (S->Kind) {
  case InstructionKind::Initialize:
    if (ValueRef Target = S.getOperand(0); Target.getLocal()) {
      copy(S.getOperand(1), localOf(*S.Context, Target->Local));
      if (Target.getLocal()->IsReference || T.isIndirect(Target.getType()))
        store(writesTo(*S.Context, Target->Local), S.getOperand(1));
      break;
    }
    [[fallthrough]];
  case InstructionKind::Assign:
    addCallOperators(S.getOperand(1));
    store(S.getOperand(1), S.getOperand(0));
    break;
  case InstructionKind::Return:
    copy(S.getOperand(0), getReturnNode(*S.Context));
    break;
  case InstructionKind::Compose:
  case InstructionKind::Suspend:
    if (S.getResult().getType() && P[S.getResult().getType()].IsLibrary)
      for (ValueId Operand : S->Operands)
        copy(S.Context->getValue(Operand), resultOf(S));
    break;
  case InstructionKind::Call:
    if (const Symbol *Callee = S.getCallee();
        Callee && (Callee->IsLibrary || S.getModel() || S->IsCopy))
      addLibraryData(S);
    addUses(S);
    break;
  case InstructionKind::Destroy:
    if (S.does(Action::Invokes))
      addUse(S.getOperand(0), {S, CallKind::Callback});
    break;
  default:
    break;
  }
}

void ValueFlowGraph::addContext(const FunctionContext &Context) {
  if (Context.is(SymbolKind::Lambda) && Context.Creator) {
    SparseBitVector<> Self;
    Self.set(Context.Index);
    send(Self, resultOf(Context.Creator));
    for (const Local &Each : Context.Body->Locals) {
      if (Each.Kind != LocalKind::Capture)
        continue;
      ValueRef Captured = Context.Creator.getOperand(Each.Capture);
      copy(Captured, localOf(Context, Context.Body->Locals.getId(Each)));
      if (Each.IsReference || T.isIndirect(Each.Type))
        store(writesTo(Context, Context.Body->Locals.getId(Each)), Captured);
    }
  }
  for (const Call &C : Context.Calls)
    addCall(C);
  for (InstructionRef S : Context.instructions())
    addInstruction(S);
}

ValueFlowGraph::Nodes ValueFlowGraph::search(ArrayRef<Node> From,
                                             const Edges &Along) {
  Nodes Reached(From.begin(), From.end());
  std::vector<Node> Stack(From);
  while (!Stack.empty()) {
    uint32_t Edge = Along.First[Stack.back()];
    Stack.pop_back();
    for (; Edge; Edge = Along.Rest[Edge - 1].second)
      if (Node Next = Along.Rest[Edge - 1].first; Reached.insert(Next).second)
        Stack.push_back(Next);
  }
  return Reached;
}

ValueFlowGraph::Nodes ValueFlowGraph::getAliases(ArrayRef<Node> Of) const {
  Nodes Sources = search(Of, Predecessors);
  return getReachableNodes(std::vector<Node>(Sources.begin(), Sources.end()));
}

bool ValueFlowGraph::contains(const Nodes &Set, ValueRef Of) const {
  return any_of(getNodes(Of), [&](Node Each) { return Set.contains(Each); });
}

SmallVector<VariableId, 2>
ValueFlowGraph::getSourceVariables(VariableId Target) const {
  SmallVector<VariableId, 2> Sources;
  for (Node Source : search(getNode(Target), Predecessors))
    if (Source < P.getIR().Variables.size())
      Sources.emplace_back(Source);
  sort(Sources);
  return Sources;
}

} // namespace thimble
