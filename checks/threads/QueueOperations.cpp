//===--- QueueOperations.cpp - Insertions and removals --------------------===//

#include "threads/QueueOperations.h"
#include "dataflow/DefUse.h"
#include "pointer/ValueFlowGraph.h"
#include <limits>

using namespace llvm;

namespace thimble {

/// Returns null unless \p Container is a sequence in a member or a global.
QueueOperations *QueueOperationAnalysis::getOperationsOn(ValueRef Container) {
  TypeId Type = Container.getType();
  if (!T.is(Type, TypeKind::Queue) &&
      (!T.is(Type, TypeKind::Container) || T.is(Type, TypeKind::Set) ||
       T.isText(Type)))
    return nullptr;
  AccessPath Object = Paths.getPath(Container);
  if (const FunctionContext *Frame = Object->Root->Frame;
      Object->isParameter() && Frame->Callers.size() == 1)
    Object = Paths.substitute(Object, *Frame->Callers.front());
  VariableId Id = Object->getLastVariable();
  return Id && !P[Id].IsThreadLocal ? &Operations[Id.Index] : nullptr;
}

/// Returns true if \p Removal has the form 'c.erase(c.begin())'.
static bool erasesFirstElement(InstructionRef Removal) {
  InstructionRef Accessor = Removal.getOperand(1).getInstruction();
  // An iterator is converted to a constant iterator.
  if (Accessor.getCallee() &&
      Accessor.getCallee()->Kind == SymbolKind::Constructor)
    Accessor = Accessor.getOperand(1).getInstruction();
  return Removal->Operands.size() == 2 &&
         Accessor.does(Action::ReturnsElement) &&
         Accessor->Operands.size() == 1;
}

void QueueOperationAnalysis::addContainerOperation(InstructionRef S) {
  ValueRef Subject = S.getModel() ? S.getSubject() : ValueRef();
  bool Inserts = S.does(Action::Inserts), Removes = S.does(Action::Removes);
  if (QueueOperations *Queue = Inserts || Removes || S.does(Action::Limits)
                                   ? getOperationsOn(Subject)
                                   : nullptr) {
    Queue->HasCapacity |= S.does(Action::Limits);
    if (Inserts)
      Queue->Insertions.push_back(S);
    if (Removes)
      Queue->Removals.push_back(
          {S, S.does(Action::Dequeues) ||
                  T.is(Subject.getType(), TypeKind::Queue) ||
                  erasesFirstElement(S)});
  }
  if (!S.does(Action::Swaps) && !Inserts && !S->MovedOperands)
    return;
  // A swap, a move and a splice take all elements.
  for (size_t Index : seq(std::min<size_t>(
           S->Operands.size(),
           std::numeric_limits<decltype(S->MovedOperands)>::digits))) {
    ValueRef Operand = S.getOperand(Index);
    bool IsSpliced = Inserts && Operand != Subject &&
                     Operand.getType() == Subject.getType() &&
                     (S->MutableOperands >> Index & 1);
    if (S.does(Action::Swaps) || IsSpliced || (S->MovedOperands >> Index & 1))
      if (QueueOperations *Queue = getOperationsOn(Operand))
        Queue->Removals.push_back({S, true});
  }
}

/// Adds the assignment \p S if it sets the head of a linked list of callbacks.
void QueueOperationAnalysis::addListOperation(InstructionRef S) {
  ValueRef Head = S.getOperand(0);
  TypeId Node = T.getElementType(Head.getType());
  if (!Head || !Head->Variable ||
      T.getForm(Head.getType()) != TypeForm::Pointer ||
      !T.isProjectClass(Node) || P[Head->Variable].Owner == Node ||
      P[Head->Variable].IsThreadLocal)
    return;
  auto IsLink = [&](const Variable &Field) {
    return Field.Type == Head.getType();
  };
  auto IsCallback = [&](const Variable &Field) {
    return T.isCallable(Field.Type);
  };
  ValueRef Source = getOrigin(S.getOperand(1));
  if (!T.hasField(Node, IsLink) || !T.hasField(Node, IsCallback) ||
      getConstant(Source))
    return;
  QueueOperations &Queue = Operations[Head->Variable.Index];
  if (Source.is(ValueKind::Pointee) && Source.getBase().is(ValueKind::Field) &&
      P[Source.getBase()->Variable].Owner == Node)
    Queue.Removals.push_back({S, false});
  else
    Queue.Insertions.push_back(S);
}

/// Adds those of \p Transfers that use the pipe which \p Creation makes.
void QueueOperationAnalysis::addPipe(InstructionRef Creation,
                                     ArrayRef<InstructionRef> Transfers) {
  const ValueFlowGraph &Values = P.getValueFlow();
  ValueFlowGraph::Nodes Descriptors =
      Values.getReachableNodes(Values.getNodes(Creation.getSubject()));
  QueueOperations Pipe;
  for (InstructionRef S : Transfers) {
    if (!Values.contains(Descriptors, S.getSubject()))
      continue;
    if (S.does(Action::Receives))
      Pipe.Removals.push_back({S, true});
    else
      Pipe.Insertions.push_back(S);
  }
  for (InstructionRef Write : Pipe.Insertions)
    if (VariableId Id = Paths.getPath(Write.getSubject())->getLastVariable()) {
      Operations.insert({Id.Index, Pipe});
      return;
    }
}

QueueOperationAnalysis::QueueOperationAnalysis(const Program &P,
                                               const TypeInfo &T,
                                               const AccessPathAnalysis &Paths)
    : P(P), T(T), Paths(Paths) {
  SmallVector<InstructionRef> Pipes, Transfers;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      addContainerOperation(S);
      if (S.is(InstructionKind::Assign))
        addListOperation(S);
      if (S.does(Action::MakesPipe))
        Pipes.push_back(S);
      // Bytes in a pipe are a stream or a wake-up, which its capacity limits.
      if (S.does(Action::NeedsSocket) &&
          T.isProjectClass(T.stripPointers(S.getOperand(2).getType())))
        Transfers.push_back(S);
    }
  for (InstructionRef Creation : Pipes)
    addPipe(Creation, Transfers);
}

} // namespace thimble
