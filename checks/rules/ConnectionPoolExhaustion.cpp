//===--- ConnectionPoolExhaustion.cpp - A pool that runs out --------------===//

#include "dataflow/DefUse.h"
#include "effects/Backpressure.h"
#include "effects/TimedWaits.h"
#include "features/BlockingFeatures.h"
#include "features/PoolFeatures.h"
#include "resources/PoolHolds.h"
#include "rules/Rules.h"
#include "threads/InputDriven.h"
#include "threads/Tasks.h"
#include <set>

using namespace llvm;

namespace thimble {

static std::string quotePoolName(const Program &P,
                                 const PoolOperation &Operation) {
  const ResourcePool &Pool = *Operation.Pool;
  if (!Pool.Container)
    return "the pool";
  TypeId Owner = P[Pool.Container].Owner;
  return Owner ? quote(splitName(P[Owner].Name).second)
               : quoteName(P[Pool.Container]);
}

/// Makes a candidate at \p S with the evidence about the pool of \p Operation.
static Candidate makeCandidate(const Program &P, const Reporter &Out,
                               InstructionRef S,
                               const PoolOperation &Operation) {
  const ResourcePool &Pool = *Operation.Pool;
  Candidate Hazard(S);
  Hazard.addTrace(Operation.Trace)
      .add(Feature::NoConnectionEvidence,
           !holdsConnections(P, Pool, Out.getHints()))
      .add(Feature::ElementNeverReturned,
           Pool.Container && !P.get<PoolHoldAnalysis>().isRecycled(Pool))
      .add(Feature::TimedAcquisition, isTimedWait(Operation.Wait));
  return Hazard;
}

static void addWaitNotes(FindingBuilder &Report,
                         const PoolOperation &Operation) {
  Report.addCalls(Operation.Trace)
      .addNote(Operation.Wait->At,
               quoteName(Operation.Wait) + " waits for a free connection here");
}

/// Reports a thread for each input that waits for a connection.
static void checkThreadPerInput(const Program &P, Reporter &Out,
                                const Task &Work) {
  const InputDrivenAnalysis &Inputs = P.get<InputDrivenAnalysis>();
  if (Work.Queue || !Work.getStart().does(Action::StartsThread) ||
      !Inputs.isInputDriven(Work.getSubmission()))
    return;
  for (const PoolOperation &Operation :
       P.get<ResourcePoolAnalysis>().getSummary(*Work.Body)) {
    if (Operation.IsRelease)
      continue;
    Candidate Hazard = makeCandidate(P, Out, Work.getSubmission(), Operation);
    for (InstructionRef Step : Work.CallChain) {
      Backpressure Limit = P.get<BackpressureAnalysis>().getBackpressure(Step);
      Hazard.add(Feature::ThreadLimit, Limit.LoadTestDepth || Limit.IsAwaited);
    }
    Out.report(Hazard, [&](FindingBuilder &Report) {
      Report.setMessage("a thread is started for each input, and each waits "
                        "for a connection from " +
                        quotePoolName(P, Operation));
      addWaitNotes(Report, Operation);
      Report.addSuggestion("limit the threads with a semaphore or a fixed-size "
                           "thread pool, or acquire with a timeout and reject "
                           "the request");
    });
  }
}

/// Returns the string literals that the calls of \p Trace are passed, which may
/// select one of several pools.
static std::set<std::string_view> getPoolKeys(const CallTrace *Trace) {
  std::set<std::string_view> Keys;
  for (; Trace->Next; Trace = Trace->Next)
    for (ValueRef Argument : Trace->At.arguments())
      Keys.insert(getStringLiteral(Argument));
  Keys.erase("");
  return Keys;
}

/// Returns true if \p A and \p B are in different variables.
static bool areDistinct(AccessPath A, AccessPath B) {
  for (; A->Parent && B->Parent; A = A->Parent, B = B->Parent)
    if (A->Variable != B->Variable)
      return true;
  return A->is(PathKind::Global) && B->is(PathKind::Global) && A != B;
}

static void reportNestedAcquisition(const Program &P, Reporter &Out,
                                    const PoolHold &Hold,
                                    const PoolOperation &Second) {
  const PoolOperation &First = Hold.Acquisition;
  InstructionRef S = Second.Trace->At;
  std::set<std::string_view> FirstKeys = getPoolKeys(First.Trace),
                             SecondKeys = getPoolKeys(Second.Trace);
  Candidate Hazard = makeCandidate(P, Out, S, Second);
  Hazard.add(Feature::NestedAcquisition)
      .add(Feature::ContradictoryBranches, Hold.Path.RequiresConditionChange)
      .add(Feature::OtherPoolInstance,
           areDistinct(First.Instance, Second.Instance) ||
               !std::ranges::includes(SecondKeys, FirstKeys))
      .setCause(First.Trace->At.Inst, 0, Candidate::Grouping::Always,
                "another connection is also acquired here");
  Out.report(Hazard, [&](FindingBuilder &Report) {
    Report
        .setMessage(quoteName(S) + " waits for a second connection from " +
                    quotePoolName(P, Second) + " while one is held")
        .addNote(First.Trace->At->At, "the first connection is acquired here");
    addWaitNotes(Report, Second);
    Report.addSuggestion("reuse the first connection, or release it before "
                         "this call");
  });
}

static void reportBlockingCall(const Program &P, Reporter &Out,
                               const PoolHold &Hold, const BlockingCall &Call) {
  InstructionRef S = Call.Trace->At;
  Candidate Hazard = makeCandidate(P, Out, S, Hold.Acquisition);
  if (Hold.UsesElement && Call.Kind != WaitKind::Sleep)
    return Out.exclude(S->At, "the call uses the connection that is held");
  addBlockingFeatures(Hazard, P, Out.getHints(), Call);
  Hazard.add(Feature::ContradictoryBranches, Hold.Path.RequiresConditionChange)
      .add(Feature::UsesConnection, Hold.UsesElement)
      .add(Feature::OtherDatabaseCall, Call.Kind == WaitKind::Database)
      .setCause(Hold.Acquisition.Trace->At.Inst, 1, Candidate::Grouping::Always,
                "the connection is also held during this call");
  Out.report(Hazard, [&](FindingBuilder &Report) {
    Report
        .setMessage("a connection from " + quotePoolName(P, Hold.Acquisition) +
                    " is held while " + quoteName(S) +
                    (Call.Kind == WaitKind::Sleep
                         ? " sleeps"
                         : " makes an unrelated remote call"))
        .addNote(Hold.Acquisition.Trace->At->At,
                 "the connection is acquired here");
    addBlockingTrace(Report, Call);
    Report.addSuggestion("release the connection before this call, or acquire "
                         "it afterwards");
  });
}

void checkConnectionPoolExhaustion(const Program &P, Reporter &Out) {
  if (P.get<ResourcePoolAnalysis>().isEmpty())
    return;
  for (const Task &Work : P.get<TaskAnalysis>().getTasks())
    checkThreadPerInput(P, Out, Work);
  for (const PoolHold &Hold : P.get<PoolHoldAnalysis>().getHolds())
    if (const auto *Second = std::get_if<PoolOperation>(&Hold.Wait))
      reportNestedAcquisition(P, Out, Hold, *Second);
    else
      reportBlockingCall(P, Out, Hold, std::get<BlockingCall>(Hold.Wait));
}

} // namespace thimble
