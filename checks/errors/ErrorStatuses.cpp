//===--- ErrorStatuses.cpp - Failures that are returned -------------------===//

#include "errors/ErrorStatuses.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

bool ErrorStatusAnalysis::isStatus(TypeId Type) const {
  return T.is(Type, TypeKind::Status) ||
         (T.isProjectClass(Type) && P[Type].HasOkMethod);
}

/// Returns true if \p S makes a status from an error.
bool ErrorStatusAnalysis::createsFailure(InstructionRef S) const {
  TypeId Type = S.getResult().getType();
  if (T.is(Type, TypeKind::Failure))
    return true;
  // A template such as 'expected' is also constructed from a value.
  const Symbol *Callee = S.getCallee();
  if (!Callee || S->IsCopy || !S.getOperand(1) || !P[Type].Arguments.empty() ||
      getConstant(S.getOperand(1)) == 0)
    return false;
  return Callee->Kind == SymbolKind::Constructor ||
         (Callee->Kind != SymbolKind::Method && !S.getModel() &&
          (Callee->IsLibrary || Callee->Owner == Type));
}

/// Returns true if \p Return returns the status of a call that \p Matches,
/// directly or through copies, conversions and monadic operations.
bool ErrorStatusAnalysis::returnsResult(
    InstructionRef Return, function_ref<bool(InstructionRef)> Matches) const {
  return Return.is(InstructionKind::Return) &&
         walkInputs(Return.getOperand(0), [&](ValueRef Part) {
           if (!isStatus(Part.getType()) &&
               !T.is(Part.getType(), TypeKind::Failure))
             return Part.is(Operator::Either) ? Walk::Descend : Walk::Skip;
           InstructionRef Producer = Part.getInstruction();
           if (Producer && Matches(Producer))
             return Walk::Stop;
           const Symbol *Callee = Producer.getCallee();
           return !Callee || Callee->IsLibrary ||
                          Callee->Kind == SymbolKind::Constructor
                      ? Walk::Descend
                      : Walk::Skip;
         });
}

/// Returns \p S if it is a 'return', or else a 'return' of its result, or null.
InstructionRef ErrorStatusAnalysis::findReturn(InstructionRef S) const {
  if (S.is(InstructionKind::Return))
    return S;
  if (isStatus(S.getResult().getType()))
    for (InstructionRef Return : S.Context->instructions())
      if (Return.is(InstructionKind::Return) && canFollow(S, Return) &&
          returnsResult(Return, [&](InstructionRef Call) { return Call == S; }))
        return Return;
  return {};
}

SmallVector<InstructionRef>
ErrorStatusAnalysis::getErrorPath(InstructionRef S) const {
  InstructionRef Return = findReturn(S);
  const FunctionContext &Context = *S.Context;
  BitVector Blocks = getReachingBlocks(Context, Return->Block);
  for (InstructionRef Other : Context.instructions())
    if (Other.is(InstructionKind::Return) && Other != Return)
      Blocks.reset(getReachingBlocks(Context, Other->Block));
  return SmallVector<InstructionRef>(
      make_filter_range(Context.instructions(), [&](InstructionRef Each) {
        return Blocks[Each->Block.Index] &&
               (S == Return || mayPrecede(S, Each));
      }));
}

void ErrorStatusAnalysis::generate(InstructionRef S,
                                   SmallVectorImpl<Effect> &Failures) const {
  if (S.is(InstructionKind::Return) && isStatus(S.Context->Body->ResultType) &&
      returnsResult(S,
                    [&](InstructionRef Call) { return createsFailure(Call); }))
    Failures.emplace_back();
}

bool ErrorStatusAnalysis::leave(Effect &Failure, InstructionRef S) const {
  InstructionRef Return =
      isStatus(S.Context->Body->ResultType) ? findReturn(S) : InstructionRef();
  if (!Return)
    return false;
  ValueRef Status = getOrigin(Return.getOperand(0));
  Failure.IsStored |=
      any_of(S.Context->instructions(), [&](InstructionRef Use) {
        return (Use.is(InstructionKind::Assign)
                    ? !getLocalStorage(Use.getOperand(0))
                    : Use.is(InstructionKind::Call) && !Use->IsCopy) &&
               any_of(Use.arguments(), [&](ValueRef Argument) {
                 return getOrigin(Argument) == Status;
               });
      });
  Failure.HasSideEffect |= any_of(getErrorPath(S), [](InstructionRef Each) {
    return Each.is(InstructionKind::Call) &&
           (Each->IsDiscarded || !Each.getResult());
  });
  return true;
}

} // namespace thimble
