//===--- ExceptionFeatures.cpp - Evidence about an exception --------------===//

#include "features/ExceptionFeatures.h"

using namespace llvm;

namespace thimble {

void addExceptionFeatures(Candidate &Hazard, const ThrownException &Thrown,
                          const NameHints &Hints) {
  ThrowCause Cause = Thrown.DependsOn.getCause();
  const CallTrace &Origin = Thrown.Original ? *Thrown.Original : *Thrown.Trace;
  bool IsExternal = Cause == ThrowCause::ExternalInput;
  bool IsPrecondition = Origin.Root.does(Action::ReturnsElement) ||
                        Thrown.Name == "std::logic_error";
  bool IsAssertion = Hints.matches(NameHint::Assertion, Thrown.Name);
  // A callback, such as a pool's task, gets its data from elsewhere.
  unsigned Depth = 0;
  for (const CallTrace *Step = &Origin; Step; Step = Step->Next) {
    IsAssertion |=
        Hints.matches(NameHint::Assertion, Step->At.Context->getSymbol().Name);
    if (Step->Next)
      Depth = std::ranges::contains(Step->At.calls(), CallKind::Callback,
                                    &Call::Kind)
                  ? 0
                  : Depth + 1;
  }
  Hazard.addTrace(Thrown.Trace)
      .addTrace(Thrown.Original)
      .add(Feature::ThrownOnExternalInput, IsExternal)
      .add(Feature::ThrownOnInternalState, Cause == ThrowCause::InternalState)
      .add(Feature::ThrownOnConstants, Cause == ThrowCause::Constants)
      .add(Feature::ThrownAfterCheck, Cause == ThrowCause::CheckedLookup)
      .add(Feature::ThrownOnMisuse, Cause == ThrowCause::Misuse)
      .add(Feature::ThrownOnExhaustion, Cause == ThrowCause::Exhaustion)
      .add(Feature::ThrownByAssertion, IsAssertion)
      .add(Feature::ValidationDepth, IsExternal ? 0 : Depth)
      .add(Feature::PreconditionDepth, IsPrecondition ? Depth + 1 : 0);
}

} // namespace thimble
