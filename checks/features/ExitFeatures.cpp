//===--- ExitFeatures.cpp - Evidence about a typestate exit ---------------===//

#include "features/ExitFeatures.h"
#include "features/ExceptionFeatures.h"

using namespace llvm;

namespace thimble {

const CallTrace *addExitFeatures(const Program &P, Candidate &Hazard,
                                 const AcquiredExit &Exit,
                                 const NameHints &Hints) {
  Hazard.add(Feature::ContradictoryBranches, Exit.RequiresConditionChange);
  if (Exit.Kind != ExitKind::Exception)
    return nullptr;
  ThrownException Thrown = *P.get<ExceptionAnalysis>().findEscaping(Exit.At);
  addExceptionFeatures(Hazard, Thrown, Hints);
  Hazard.add(Feature::ExceptionalExit)
      .add(Feature::ExitByLibraryException,
           !Thrown.Trace->Root.is(InstructionKind::Throw));
  return Thrown.Trace;
}

} // namespace thimble
