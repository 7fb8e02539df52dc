//===--- FunctionContext.cpp - Functions in context -----------------------===//

#include "dataflow/FunctionContext.h"

namespace thimble {

ValueRef InstructionRef::getSubject() const {
  if (const Entry *Known = getModel(); Known && Known->Object)
    return *Known->Object == Entry::Result ? getResult()
                                           : getOperand(*Known->Object);
  return getOperand(0) ? getOperand(0) : getOperand(1);
}

const Call *InstructionRef::getOnlyCall() const {
  llvm::ArrayRef<Call> Made = calls();
  return Made.size() == 1 && Made.front().isSynchronous() ? &Made.front()
                                                          : nullptr;
}

bool InstructionRef::isAmbiguousCallback() const {
  llvm::ArrayRef<Call> Made = calls();
  return Made.size() > 1 && Made.front().Kind == CallKind::Callback &&
         llvm::any_of(Made, [&](const Call &C) {
           return C.Target->Body != Made.front().Target->Body;
         });
}

ValueRef Call::getArgument(LocalId Parameter) const {
  if (!Shift || Parameter.Index > Target->Body->Parameters ||
      (Parameter.Index == 0 && Target->is(SymbolKind::Lambda)))
    return {};
  return At.getOperand(int(Parameter.Index) + *Shift);
}

const FunctionContext &FunctionContext::getOutermost() const {
  const FunctionContext *Outer = this;
  while (Outer->is(SymbolKind::Lambda) && Outer->Creator)
    Outer = Outer->Creator.Context;
  return *Outer;
}

} // namespace thimble
