//===--- PerThreadRecords.cpp - Records behind a thread-local pointer -----===//

#include "effects/PerThreadRecords.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

PerThreadRecords::PerThreadRecords(
    const Program &P, function_ref<bool(InstructionRef)> ReadsPointer)
    : Accessors(P), Parameters(P) {
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S :
         make_filter_range(Context.instructions(), ReadsPointer))
      if (S.does(Action::GetsContext))
        Lookups.insert(S.Inst);
      else if (ValueRef Pointer = S.getOperand(0);
               Pointer.is(ValueKind::Global) &&
               P[Pointer->Variable].IsThreadLocal)
        Pointers.insert(Pointer->Variable.Index);
  P.solveBottomUp([&](const FunctionContext &Context) {
    return !Accessors[Context] &&
           (Accessors[Context] =
                any_of(Context.instructions(), [&](InstructionRef S) {
                  return S.is(InstructionKind::Return) &&
                         isRecord(S.getOperand(0));
                }));
  });
  P.solveTopDown([&](const FunctionContext &Context) {
    size_t PreviousCount = Parameters[Context].size();
    for (LocalId Id(0); Id.Index <= Context.Body->Parameters; ++Id.Index)
      if (!Context.Callers.empty() && !is_contained(Parameters[Context], Id) &&
          all_of(Context.Callers, [&](const Call *Edge) {
            return Edge->isSynchronous() && isRecord(Edge->getArgument(Id));
          }))
        Parameters[Context].push_back(Id);
    return Parameters[Context].size() != PreviousCount;
  });
}

bool PerThreadRecords::isRecord(ValueRef Value) const {
  return walkInputs(Value, [&](ValueRef Part) {
    TypeForm Form = Part.getType()
                        ? Part.Context->Facts->Types[Part.getType()].Form
                        : TypeForm::Void;
    InstructionRef Producer = Part.getInstruction();
    if (Form == TypeForm::Bool || Form == TypeForm::Number)
      return Walk::Skip;
    if (Producer ? Lookups.contains(Producer.Inst) ||
                       (Producer.getOnlyCall() &&
                        Accessors[*Producer.getOnlyCall()->Target])
        : Part.is(ValueKind::Global)
            ? Pointers.contains(Part->Variable.Index)
            : Part.getLocal() &&
                  is_contained(Parameters[*Part.Context], Part->Local))
      return Walk::Stop;
    if (Producer)
      return Producer.does(Action::ReturnsPointee) ? Walk::Descend : Walk::Skip;
    return Part.is(ValueKind::Field) ? Walk::Skip : Walk::Descend;
  });
}

} // namespace thimble
