//===--- ThrowCauses.cpp - What a failure depends on ----------------------===//

#include "errors/ThrowCauses.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "effects/OutputArguments.h"
#include <limits>

using namespace llvm;

namespace thimble {

static bool isInputOutput(InstructionRef S) {
  return S.getModel() && (S.does(Action::Receives) ||
                          !is_contained({WaitKind::None, WaitKind::Sleep,
                                         WaitKind::Thread, WaitKind::Condition},
                                        S.getModel()->Blocks));
}

ThrowCauseAnalysis::ThrowCauseAnalysis(const Program &P, const TypeInfo &T,
                                       const AccessPathAnalysis &Paths)
    : P(P), T(T), Paths(Paths), InputOutput(P, isInputOutput) {}

/// Returns the source of the results of \p S, unless that is its operands.
std::optional<ThrowCause>
ThrowCauseAnalysis::classifyCall(InstructionRef S) const {
  if (S.does(Action::FailsOnExhaustion) || S.does(Action::StartsThread))
    return ThrowCause::Exhaustion;
  const Symbol *Callee = S.getCallee();
  // A function with C linkage has no mangled name.
  bool IsExternalC = Callee && !Callee->Defined &&
                     Callee->Key == Callee->Name &&
                     !Callee->Name.starts_with("__builtin");
  if (IsExternalC && T.is(S.getOperand(1).getType(), TypeKind::Synchronized))
    return ThrowCause::Misuse;
  if ((IsExternalC && !S.does(Action::Pure)) || isInputOutput(S) ||
      InputOutput.isReachedByCallee(S))
    return ThrowCause::ExternalInput;
  return std::nullopt;
}

Dependence ThrowCauseAnalysis::getDependence(ValueRef Value) const {
  auto [Cached, IsNew] = Cache.try_emplace({Value.Context, Value.V});
  Dependence &Result = Cached->second;
  if (!IsNew)
    return Result;
  Result.Source = ThrowCause::Constants;
  bool Varies = !Value;
  walkInputs(Value, [&](ValueRef Part) {
    const Local *Named = Part.getLocal();
    bool IsVariable = Named && Named->Kind == LocalKind::Variable;
    InstructionRef Producer =
        IsVariable ? findWritingCall(Part) : Part.getInstruction();
    if (std::optional<ThrowCause> Source = classifyCall(Producer)) {
      Result.merge({*Source});
      return Walk::Skip;
    }
    if (IsVariable)
      Varies |= Named->IsReassigned || Producer || !Named->Definition;
    else if (Part->Local == LocalId(0) ||
             (Part.is(ValueKind::Global) && !P[Part->Variable].IsConst))
      Result.merge({ThrowCause::InternalState});
    else if (Named && Named->Kind == LocalKind::Parameter &&
             Part->Local.Index < std::numeric_limits<uint32_t>::digits)
      Result.merge({.Parameters = 1U << Part->Local.Index});
    else if (Named || Part.is(ValueKind::Unknown))
      Result.merge({ThrowCause::Unknown});
    else if (Producer.is(InstructionKind::Call))
      // A function can read more than its operands.
      Varies |=
          !Producer.getCallee() || !Producer.getCallee()->IsLibrary ||
          none_of(Producer->Operands, [](ValueId Id) { return bool(Id); });
    return Walk::Descend;
  });
  if (Varies && Result.Source == ThrowCause::Constants)
    Result.Source = ThrowCause::Unknown;
  return Result;
}

Dependence ThrowCauseAnalysis::getControlDependence(InstructionRef S) const {
  Dependence Result;
  for (ValueRef Condition : getControllingConditions(S))
    Result.merge(getDependence(Condition));
  return Result;
}

bool ThrowCauseAnalysis::isCheckedLookup(InstructionRef S) const {
  ValueRef Container = S.getOperand(0);
  if (T.is(Container.getType(), TypeKind::Vector) &&
      getEnclosingRegion(S, RegionKind::CountedLoop))
    return true;
  // Two calls of one function are taken to return the same value.
  auto IsSameContainer = [&](ValueRef Other) {
    const Symbol *Producer = Other.getInstruction().getCallee();
    return Other && (Paths.getPath(Other) == Paths.getPath(Container) ||
                     (Producer && Producer->Kind != SymbolKind::Constructor &&
                      Producer == Container.getInstruction().getCallee()));
  };
  return any_of(S.Context->instructions(), [&](InstructionRef Earlier) {
    bool Throws = Earlier.getModel() && !Earlier.getModel()->Throws.empty();
    return (Earlier.is(InstructionKind::Assign) ||
            (Earlier.getCallee() && !Throws &&
             Earlier.getCallee()->Kind == SymbolKind::Method)) &&
           IsSameContainer(Earlier.getOperand(0)) && mayPrecede(Earlier, S);
  });
}

Dependence ThrowCauseAnalysis::getLibraryDependence(InstructionRef S) const {
  bool IsLookup = S.does(Action::ReturnsElement);
  if (isInputOutput(S) || (S.Context->Body->IsCoroutine && !IsLookup))
    return {ThrowCause::ExternalInput};
  if (IsLookup && isCheckedLookup(S))
    return {ThrowCause::CheckedLookup};
  Dependence Result{ThrowCause::Constants};
  for (ValueId Operand : S->Operands)
    if (Operand)
      Result.merge(getDependence(S.Context->getValue(Operand)));
  return Result;
}

Dependence ThrowCauseAnalysis::substitute(const Dependence &Inner,
                                          const Call &Edge) const {
  if (Inner.getCause() == ThrowCause::Unconditional)
    return getControlDependence(Edge.At);
  Dependence Outer{Inner.Source};
  for (uint32_t Mask = Inner.Parameters; Mask; Mask &= Mask - 1) {
    Dependence Argument =
        getDependence(Edge.getArgument(LocalId(countr_zero(Mask))));
    // The callee tests an argument taken from a member, not an invariant.
    if (Argument.Source == ThrowCause::InternalState)
      Argument.Source = ThrowCause::Unknown;
    Outer.merge(Argument);
  }
  return Outer;
}

} // namespace thimble
