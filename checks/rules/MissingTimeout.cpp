//===--- MissingTimeout.cpp - A worker that waits with no timeout ---------===//

#include "detection/Timeouts.h"
#include "effects/TimedWaits.h"
#include "features/BlockingFeatures.h"
#include "features/PoolFeatures.h"
#include "rules/Rules.h"
#include "threads/EventLoops.h"
#include "threads/Tasks.h"

using namespace llvm;

namespace thimble {

namespace {
/// A function that runs on a thread which other work shares.
struct Job {
  const FunctionContext *Body;
  InstructionRef Start;
  StringLiteral Description;
};
} // namespace

static std::vector<Job> findJobs(const Program &P, const Reporter &Out) {
  std::vector<Job> Jobs;
  for (const Task &Work : P.get<TaskAnalysis>().getTasks())
    if (Work.Queue ? !Work.Queue->IsEventLoopQueue
                   : Work.getStart().does(Action::Submits))
      Jobs.push_back({Work.Body, Work.getSubmission(), "a pool's task"});
  for (const EventLoopCallback &Each :
       P.get<EventLoopAnalysis>().getCallbacks())
    if (Each.Kind == CallbackKind::Timer)
      Jobs.push_back({Each.Body, Each.Registration, "a scheduled job"});
  // thimble-blocking-in-async reports every wait in a callback, timed or not.
  if (Out.isEnabled("blocking-in-async"))
    erase_if(Jobs, [&](const Job &Each) {
      return P.get<EventLoopAnalysis>().getCallback(*Each.Body);
    });
  return Jobs;
}

/// Reports that \p Work reaches \p Wait, at the end of \p Trace or below it.
static void reportWait(Reporter &Out, Candidate &Hazard, const Job &Work,
                       const CallTrace *Trace, InstructionRef Wait,
                       StringRef Awaited) {
  StringRef Setting = Wait.getModel()->NeedsTimeout;
  // One setting fixes all the calls of a function that lack it.
  Hazard.setCause(Hazard.Site.Context->Body, hash_value(Setting),
                  Candidate::Grouping::Always,
                  "this call has no timeout either");
  Out.report(Hazard, [&](FindingBuilder &Report) {
    Report
        .setMessage(quoteName(Hazard.Site) + " can wait for " + Awaited +
                    " with no timeout, and is reached from " + Work.Description)
        .addNote(Work.Start->At, Work.Description + " starts here")
        .addCalls(Trace);
    if (Wait != Hazard.Site)
      Report.addNote(Wait->At, quoteName(Wait) + " waits here");
    Report.addSuggestion("set a timeout" +
                         (Setting.empty() ? "" : " with " + quote(Setting)) +
                         ", and handle the failure");
  });
}

static void checkRemoteCalls(const Program &P, Reporter &Out, const Job &Work) {
  for (const UntimedCall &Untimed :
       P.get<TimeoutAnalysis>().getSummary(*Work.Body)) {
    Candidate Hazard(Untimed.Site);
    InstructionRef Root = Untimed.Trace->Root;
    Hazard
        .add(Feature::TimeoutMayBeSet,
             Untimed.Evidence == TimeoutEvidence::MayBeSet)
        .add(Feature::HandleOfUnknownOrigin,
             Untimed.Evidence == TimeoutEvidence::UnknownOrigin)
        .add(Feature::PolledFirst, Untimed.IsPolled);
    BlockingCall Call =
        P.get<BlockingAnalysis>().getBlockingCalls(Root).front();
    Call.Trace = Untimed.Trace;
    addBlockingFeatures(Hazard, P, Out.getHints(), Call);
    reportWait(Out, Hazard, Work, Untimed.Trace, Root,
               describe(Root.getModel()->Blocks));
  }
}

static void checkPoolWaits(const Program &P, Reporter &Out, const Job &Work) {
  for (const PoolOperation &Operation :
       P.get<ResourcePoolAnalysis>().getSummary(*Work.Body)) {
    if (Operation.IsRelease || isTimedWait(Operation.Wait))
      continue;
    Candidate Hazard(Operation.Trace->Root);
    Hazard.addTrace(Operation.Trace)
        .add(Feature::NoConnectionEvidence,
             !holdsConnections(P, *Operation.Pool, Out.getHints()));
    reportWait(Out, Hazard, Work, Operation.Trace, Operation.Wait,
               "a pooled connection");
  }
}

void checkMissingTimeout(const Program &P, Reporter &Out) {
  for (const Job &Work : findJobs(P, Out)) {
    checkRemoteCalls(P, Out, Work);
    checkPoolWaits(P, Out, Work);
  }
}

} // namespace thimble
