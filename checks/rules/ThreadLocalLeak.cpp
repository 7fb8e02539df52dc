//===--- ThreadLocalLeak.cpp - A value that the next task inherits --------===//

#include "dataflow/CallReachability.h"
#include "dataflow/ControlFlow.h"
#include "detection/ThreadLocalLeaks.h"
#include "features/ExceptionFeatures.h"
#include "features/ThreadLocalFeatures.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

static bool isBlockingCall(InstructionRef S) {
  return S.getModel() && S.getModel()->Blocks != WaitKind::None;
}

/// Returns true if an open-ended loop that blocks follows \p Write.
static bool precedesWorkerLoop(InstructionRef Write,
                               const CallReachability &Blocking) {
  return !getEnclosingRegion(Write, RegionKind::Loop) &&
         any_of(Write.Context->instructions(), [&](InstructionRef S) {
           return getEnclosingRegion(S, RegionKind::Loop) &&
                  (isBlockingCall(S) || Blocking.isReachedByCallee(S)) &&
                  mayPrecede(Write, S);
         });
}

static void reportLeak(const Program &P, Reporter &Out, const Task &Work,
                       const ThreadLocalLeak &Leak,
                       const CallReachability &Blocking) {
  const ThreadLocalLeakAnalysis &Leaks = P.get<ThreadLocalLeakAnalysis>();
  const ThreadLocal &Storage = *Leak.Storage;
  Candidate Hazard(Leak.Write);
  if (Leaks.isResetByWorker(Work, Storage))
    return Out.exclude(Hazard.At, "the pool resets " + quote(Storage.Name) +
                                      " for each task");
  if (!addThreadLocalFeatures(Hazard, Storage, Leak.Write, Out))
    return;
  Hazard.addTrace(Leak.Trace)
      .add(Feature::ThreadLocalSetBeforeEachRead,
           Storage.Family.empty() && !Leaks.hasExposedRead(Storage))
      .add(Feature::ThreadLocalIdentity,
           !Leak.Thrown && precedesWorkerLoop(Leak.Write, Blocking));
  if (Leak.Thrown)
    addExceptionFeatures(Hazard, *Leak.Thrown, Out.getHints());
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    Finding
        .setMessage("thread-local " + quote(Storage.Name) +
                    " is still set when the task " +
                    (Leak.Thrown ? "ends with an exception" : "returns") +
                    ", so the worker's next task inherits it")
        .addNote(Work.getSubmission()->At,
                 "the task is submitted to a pool here")
        .addCalls(Leak.Trace);
    if (Leak.Thrown)
      Finding.addThrow(Leak.Thrown->Trace);
    Finding.addSuggestion("set it with a scope object whose destructor "
                          "restores the previous value");
  });
}

void checkThreadLocalLeak(const Program &P, Reporter &Out) {
  if (P.get<ThreadLocalAccessAnalysis>().isEmpty())
    return;
  CallReachability Blocking(P, isBlockingCall);
  for (const Task &Work : P.get<TaskAnalysis>().getTasks())
    if (Work.Queue || Work.getStart().does(Action::Submits) ||
        Work.getStart().does(Action::HandlesEvent))
      for (const ThreadLocalLeak &Leak :
           P.get<ThreadLocalLeakAnalysis>().findLeaks(Work))
        reportLeak(P, Out, Work, Leak, Blocking);
}

} // namespace thimble
