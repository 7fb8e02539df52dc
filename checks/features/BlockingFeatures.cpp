//===--- BlockingFeatures.cpp - Evidence about a blocking call ------------===//

#include "features/BlockingFeatures.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns true if the method call \p S depends on a test of whether its object
/// is empty.
static bool followsEmptinessTest(const AccessPathAnalysis &Paths,
                                 const NameHints &Hints, InstructionRef S) {
  AccessPath Object = Paths.getPath(S.getOperand(0));
  return Object->getLastVariable() &&
         any_of(getBranchConditions(S), [&](const BranchCondition &Condition) {
           InstructionRef Test = Condition.Subject.getInstruction();
           return Test.getCallee() && !Test.getModel() &&
                  Hints.matches(NameHint::Emptiness, Test.getCallee()->Name) &&
                  Paths.getPath(Test.getOperand(0)) == Object;
         });
}

/// Returns true if \p Join depends on a test of a member other than its handle.
static bool dependsOnOtherState(const AccessPathAnalysis &Paths,
                                InstructionRef Join) {
  VariableId Handle = Paths.getPath(Join.getSubject())->getLastVariable();
  return isInLoop(Join) && any_of(getBranchConditions(Join),
                                  [&](const BranchCondition &Condition) {
                                    AccessPath Tested =
                                        Paths.getPath(Condition.Subject);
                                    return Tested->is(PathKind::Field) &&
                                           Tested->Variable != Handle &&
                                           Tested->has(PathKind::Element);
                                  });
}

void addBlockingFeatures(Candidate &Hazard, const Program &P,
                         const NameHints &Hints, const BlockingCall &Call) {
  InstructionRef Root = Call.Trace->Root;
  bool IsTransfer = Call.Kind == WaitKind::Network && !Root.does(Action::Polls);
  bool MayNotBlock =
      Call.MayNotBlock ||
      (Call.Kind == WaitKind::Dns && Hints.resolvesNumericHost(*Root.Context));
  for (const CallTrace *Step = Call.Trace; Step; Step = Step->Next) {
    MayNotBlock |= IsTransfer && Hints.handlesWouldBlock(*Step->At.Context);
    MayNotBlock |=
        Call.Kind == WaitKind::Condition && Step->Next && !Step->Next->Next &&
        followsEmptinessTest(P.get<AccessPathAnalysis>(), Hints, Step->At);
    // A scope guard calls its own callback, not that of another guard.
    if (Step->At.isAmbiguousCallback() &&
        Call.Trace->At.is(InstructionKind::Destroy))
      Hazard.add(Feature::CallbackOfOtherObject);
  }
  Hazard.addTrace(Call.Trace)
      .add(Feature::MayNotBlock, MayNotBlock)
      .add(Feature::MayBeComplete, Call.MayBeComplete)
      .add(Feature::SleepDuration, Call.Milliseconds)
      .add(Feature::SleepFrequency,
           Call.Milliseconds ? 1000 / Call.Milliseconds : 0)
      .add(Feature::EmbeddedDatabase, Root.does(Action::Embedded))
      .add(Feature::SingleEmbeddedCall,
           Root.does(Action::Embedded) && !isInLoop(Call.Trace->At))
      .add(Feature::TimedWait, Root.does(Action::TestsResult) ||
                                   Root.does(Action::Tries) ||
                                   (Call.Kind == WaitKind::Condition &&
                                    Call.Model->NeedsTimeout.empty()))
      .add(Feature::JoinDependsOnState,
           Root.does(Action::Joins) &&
               dependsOnOtherState(P.get<AccessPathAnalysis>(), Root));
}

std::string describeBlocking(InstructionRef S, WaitKind Kind) {
  if (Kind == WaitKind::Sleep)
    return quoteName(S) +
           (S.getModel() && S.calls().empty() ? " is called" : " can sleep");
  return (quoteName(S) + " can block on " + describe(Kind)).str();
}

void addBlockingTrace(FindingBuilder &Notes, const BlockingCall &Call) {
  InstructionRef Root = Call.Trace->Root;
  if (Call.Trace->Next)
    Notes.addCalls(Call.Trace)
        .addNote(Root->At, Call.Kind == WaitKind::Sleep
                               ? quoteName(Root) + " is called here"
                               : (quoteName(Root) + " blocks on " +
                                  describe(Call.Kind) + " here")
                                     .str());
}

} // namespace thimble
