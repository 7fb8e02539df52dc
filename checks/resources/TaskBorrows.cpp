//===--- TaskBorrows.cpp - Variables that a task refers to ----------------===//

#include "resources/TaskBorrows.h"
#include "dataflow/DefUse.h"
#include "pointer/ValueFlowGraph.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace thimble {

/// Returns true if \p Body modifies the referent of \p Parameter, which a
/// thread's own copy of an argument would not allow.
bool TaskBorrowAnalysis::isModified(const FunctionContext &Body,
                                    LocalId Parameter) const {
  return any_of(Body.instructions(), [&](InstructionRef S) {
    bool Writes = S.is(InstructionKind::Call)
                      ? S.getCallee() &&
                            S.getCallee()->Kind == SymbolKind::Method &&
                            !S.getCallee()->IsConst
                      : S->Kind >= InstructionKind::Assign &&
                            S->Kind <= InstructionKind::Update;
    AccessPath Object = Paths.getPath(S.getOperand(0));
    return Writes && Object->Root == Paths.getLocal(Body, Parameter) &&
           !Object->has(PathKind::Pointee);
  });
}

/// An integer that is cast to a pointer parameter is never dereferenced.
static bool isDereferenced(const FunctionContext &Body, LocalId Parameter) {
  return any_of(Body.instructions(), [&](InstructionRef S) {
    ValueRef Used = getOrigin(S.getOperand(0));
    return (S.is(InstructionKind::Read) || S.is(InstructionKind::Assign)) &&
           S.getOperand(0).is(ValueKind::Pointee) &&
           Used.is(ValueKind::Pointee) && Used.getBase()->Local == Parameter;
  });
}

/// Returns the smart pointer that \p Object is taken from, if that is unique or
/// newly allocated; else null.
ValueRef TaskBorrowAnalysis::getSmartPointer(ValueRef Object) const {
  InstructionRef Accessor =
      (Object.is(ValueKind::Pointee) ? Object.getBase() : Object)
          .getInstruction();
  if (!Accessor.does(Action::ReturnsPointee) || Accessor.does(Action::Mutates))
    return {};
  ValueRef Pointer = Accessor.getSubject();
  InstructionRef Factory = getOrigin(Pointer).getInstruction();
  return T.is(Pointer.getType(), TypeKind::UniquePointer) ||
                 (Factory.does(Action::ReturnsPointee) &&
                  !Factory.getOperand(0))
             ? Pointer
             : ValueRef();
}

/// Returns true if the smart pointer \p Owner is copied, moved or released.
static bool mayTransferOwnership(ValueRef Owner) {
  return any_of(Owner.Context->instructions(), [&](InstructionRef S) {
    return is_contained(S.arguments(), Owner) ||
           (S.getOperand(0) == Owner &&
            (S.is(InstructionKind::Compose) || S.does(Action::Mutates)));
  });
}

std::optional<Borrow> TaskBorrowAnalysis::findOwner(ValueRef Object,
                                                    bool IsReference) const {
  for (SmallPtrSet<const Value *, 4> Visited;
       Object && Visited.insert(Object.V).second;) {
    while (Object.is(ValueKind::Field) ||
           (Object.is(ValueKind::Element) &&
            T.getForm(Object.getBase().getType()) == TypeForm::Array))
      Object = Object.getBase();
    if (Object.is(ValueKind::Pointee) && Object.getBase().getLocal()) {
      Object = Object.getBase();
      IsReference = false;
    }
    if (ValueRef Owner = getSmartPointer(Object)) {
      if (!Owner.getLocal() || !getLocalStorage(Owner) ||
          mayTransferOwnership(Owner))
        break;
      return Borrow{Owner};
    }
    const Local *Variable = Object.getLocal();
    if (!Variable || Variable->Kind == LocalKind::Capture ||
        !Object->Local.Index)
      break;
    if (!Variable->IsReference &&
        (IsReference || T.getForm(Variable->Type) != TypeForm::Pointer))
      return Borrow{Object};
    if (Variable->Kind == LocalKind::Parameter && !Variable->IsReassigned)
      return Borrow{Object, /*IsOwnedByCaller=*/true};
    Object = Object.Context->getValue(Variable->Definition);
  }
  return std::nullopt;
}

SmallVector<Borrow, 2>
TaskBorrowAnalysis::getBorrows(const Task &Work, InstructionRef Start) const {
  SmallVector<Borrow, 2> Borrows;
  auto AddCaptures = [&](const FunctionContext &Lambda) {
    for (const Local &Each : Lambda.Body->Locals)
      if (Each.Kind == LocalKind::Capture && Each.IsUsed &&
          (Each.IsReference || T.getForm(Each.Type) == TypeForm::Pointer))
        if (std::optional<Borrow> Owner = findOwner(
                Lambda.Creator.getOperand(Each.Capture), Each.IsReference))
          Borrows.push_back(*Owner);
  };
  for (ValueRef Argument : Start.arguments())
    walkInputs(Argument, [&](ValueRef Part) {
      InstructionRef Definition = Part.getInstruction();
      if (!Definition.is(InstructionKind::Compose))
        return Definition.calls().empty() ? Walk::Descend : Walk::Skip;
      for (const FunctionContext *Lambda : P.getValueFlow().getTargets(Part))
        if (Lambda->Creator == Definition)
          AddCaptures(*Lambda);
      return Walk::Skip;
    });
  // The arguments of a thread function.
  for (LocalId Id(0);
       Work.Dispatch->At == Start && Id.Index <= Work.Body->Body->Parameters;
       ++Id.Index) {
    const Local &Parameter = Work.Body->Body->Locals[Id];
    ValueRef Argument = Work.Dispatch->getArgument(Id);
    std::optional<Borrow> Owner = findOwner(Argument, /*IsReference=*/false);
    if (!Owner || T.isCallable(Argument.getType()))
      continue;
    uint32_t Bit = 1U << std::min(Id.Index + *Work.Dispatch->Shift, 31U);
    bool IsCopied = (Start->MutableOperands | Start->MovedOperands) & Bit;
    if (T.getForm(Parameter.Type) == TypeForm::Pointer
            ? Parameter.IsUsed &&
                  (T.getForm(Owner->Variable.getType()) != TypeForm::Number ||
                   isDereferenced(*Work.Body, Id))
            : Parameter.IsReference && !IsCopied && isModified(*Work.Body, Id))
      Borrows.push_back(*Owner);
  }
  return Borrows;
}

} // namespace thimble
