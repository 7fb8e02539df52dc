//===--- UnreleasedLock.cpp - An exit that skips the unlock ---------------===//

#include "dataflow/ControlFlow.h"
#include "features/ExitFeatures.h"
#include "resources/LockLeaks.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

static bool hasLockAnnotation(const Symbol &Function) {
  return Function.has(AnnotationKind::Unchecked) ||
         any_of(Function.Contracts, [](const LockContract &Contract) {
           return Contract.Kind != LockContractKind::Requires;
         });
}

/// Returns the first release that can follow \p Acquisition, or null.
static InstructionRef findRelease(const LockLeak &Leak,
                                  InstructionRef Acquisition) {
  const auto *Release = find_if(Leak.Releases, [&](InstructionRef Each) {
    return mayPrecede(Acquisition, Each);
  });
  return Release == Leak.Releases.end() ? InstructionRef() : *Release;
}

/// Adds the evidence that the function returns with the resource on purpose.
static void addIntentFeatures(Candidate &Hazard, const LockLeak &Leak,
                              const NameHints &Hints) {
  const FunctionContext &Context = *Leak.Context;
  Hazard
      .add(Feature::NamedForLocking,
           Hints.matches(NameHint::Locking, Context.getSymbol().Name))
      .add(Feature::HeldForLifetime, Context.is(SymbolKind::Constructor) ||
                                         Context.is(SymbolKind::Destructor) ||
                                         Context.isMain())
      .add(Feature::ReleasingCounterpart, Leak.HasReleasingCounterpart)
      .add(Feature::ReleasedByCaller, Leak.IsReleasedByCaller);
}

static void reportExit(const Program &P, Reporter &Out, const LockLeak &Leak,
                       const AcquiredExit &Exit) {
  const FunctionContext &Context = *Leak.Context;
  InstructionRef Acquisition = Exit.Acquisition,
                 Release = findRelease(Leak, Acquisition);
  bool IsReturn = Exit.Kind == ExitKind::Return;
  if (IsReturn && hasLockAnnotation(Context.getSymbol()))
    return Out.exclude(Acquisition->At,
                       "its function has a thread-safety annotation");
  // The acquisition is then that of each caller, which is checked in turn.
  if (IsReturn && !Release && !Context.Callers.empty() &&
      any_of(P.get<LocksetAnalysis>().getNetEffect(Context),
             [&](const HeldLock &Lock) { return Lock.Mutex == Leak.Resource; }))
    return Out.exclude(Acquisition->At,
                       "its function acquires the mutex for its callers");

  Candidate Hazard(Acquisition);
  const CallTrace *Thrown = addExitFeatures(P, Hazard, Exit, Out.getHints());
  const Region *ReleaseLoop = nullptr;
  if (Release && isInLoop(Acquisition))
    for (const Region *Each : getEnclosingRegions(Release))
      if (isLoop(Each) && !isInside(Acquisition, *Each))
        ReleaseLoop = Each;
  Hazard.add(Feature::MayBeReleased, Exit.MayBeReleased || Leak.HasScopeGuard)
      .add(Feature::NoReleaseFollows, !Release)
      .add(Feature::UnmatchedRelease, Leak.HasUnmatchedRelease && !Thrown)
      .add(Feature::ReleasedInLaterLoop, ReleaseLoop != nullptr)
      .setCause(
          Exit.At ? static_cast<const void *>(Exit.At.Inst) : Context.Body,
          P.get<MutexAnalysis>().getIdentity(Leak.Resource).Variable.Index,
          Candidate::Grouping::Always, "it is also acquired here");
  if (IsReturn)
    addIntentFeatures(Hazard, Leak, Out.getHints());

  Out.report(Hazard, [&](FindingBuilder &Report) {
    std::string Name = quoteMutexName(P, Leak.Resource);
    Report.setMessage(
        (Leak.IsPermit ? "a permit of " + Name + " is not released"
                       : Name + " is not unlocked") +
        (Thrown ? " when an exception leaves " : " on a path through ") +
        quoteName(Context));
    if (Exit.Kind == ExitKind::Reacquisition)
      Report.addNote(Exit.At->At, "the next iteration acquires it again here");
    else
      Report.addExit(Context, Exit.At, Thrown);
    if (Release)
      Report.addNote(Release->At, "other paths release it here");
    Report.addSuggestion(
        Leak.IsPermit
            ? "release the permit in a destructor, or acquire it after the "
              "calls that can fail"
            : "use a guard such as 'std::lock_guard', or unlock it on this "
              "path too");
  });
}

void checkUnreleasedLock(const Program &P, Reporter &Out) {
  for (const LockLeak &Leak : P.get<LockLeakAnalysis>().getLeaks())
    for (const AcquiredExit &Exit : Leak.Exits)
      reportExit(P, Out, Leak, Exit);
}

} // namespace thimble
