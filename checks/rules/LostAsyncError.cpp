//===--- LostAsyncError.cpp - A failure that nothing observes -------------===//

#include "dataflow/ControlFlow.h"
#include "detection/UnsettledPromises.h"
#include "errors/ErrorStatuses.h"
#include "features/ErrorFeatures.h"
#include "features/ExceptionFeatures.h"
#include "rules/IgnoredErrors.h"
#include "rules/Rules.h"
#include "threads/Tasks.h"

using namespace llvm;

namespace thimble {

namespace {

/// Reports the failures that leave a task and reach no observer.
class TaskFailureRule {
public:
  TaskFailureRule(const Program &P, Reporter &Out)
      : P(P), Out(Out), Exceptions(P.get<ExceptionAnalysis>()),
        Statuses(P.get<ErrorStatusAnalysis>()),
        Logging(
            P,
            [&](InstructionRef S) { return appearsToLog(S, Out.getHints()); }),
        Discards(P, [&](InstructionRef S) {
          return any_of(S.calls(), [&](const Call &Edge) {
            return discardsFailure(Edge);
          });
        }) {}

  void checkFuture(InstructionRef Source, const FunctionContext &Body);
  void checkUncaughtExceptions(const Task &Work);
  void checkDiscardedStatuses(const Task &Work);
  void checkPromise(const Task &Work);

private:
  void addFailureFeatures(Candidate &Hazard,
                          const ReturnedFailure &Failure) const;
  ErrorRoute getErrorRoute(const Task &Work) const;
  bool discardsFailure(const Call &Edge) const;

  const Program &P;
  Reporter &Out;
  const ExceptionAnalysis &Exceptions;
  const ErrorStatusAnalysis &Statuses;
  CallReachability Logging, Discards;
};

} // namespace

void TaskFailureRule::addFailureFeatures(Candidate &Hazard,
                                         const ReturnedFailure &Failure) const {
  bool IsLogged = false;
  for (const CallTrace *Step = Failure.Trace; Step; Step = Step->Next)
    IsLogged |= any_of(Statuses.getErrorPath(Step->At), [&](InstructionRef S) {
      return appearsToLog(S, Out.getHints()) || Logging.isReachedByCallee(S);
    });
  Hazard.add(Feature::FailureLogged, IsLogged)
      .add(Feature::FailureStored, Failure.IsStored);
}

static FindingBuilder &addFailureNotes(FindingBuilder &Finding,
                                       const CallTrace *Trace) {
  return Finding.addCalls(Trace).addNote(Trace->Root->At,
                                         quoteName(*Trace->Root.Context) +
                                             " returns a failure here");
}

/// The future from \p Source holds the failure of \p Body until it is read.
void TaskFailureRule::checkFuture(InstructionRef Source,
                                  const FunctionContext &Body) {
  if (Exceptions.getSummary(Body).empty() && Statuses.getSummary(Body).empty())
    return;
  FutureUsage Usage = P.get<FutureUsageAnalysis>().getUsage(Source);
  SmallVector<InstructionRef, 2> CallChain =
      P.get<TaskAnalysis>().getCallChain(Source, Body);
  if (Usage.DiscardingCall && CallChain.size() == 1)
    CallChain.push_back(Usage.DiscardingCall);
  if (Usage.IsRead && !Usage.UnreadEnd)
    return Out.exclude(CallChain.back()->At,
                       "the task's future is read or returned");

  Candidate Unread(CallChain.back());
  addFutureFeatures(Unread, Usage, P);
  Unread.add(Feature::FutureReadElsewhere,
             Usage.IsRead && !Usage.EndsOnNormalPath);
  auto Describe = [&](FindingBuilder &Finding, const Twine &Failure,
                      function_ref<void()> AddNotes) {
    Finding
        .setMessage("the task can " + Failure + ", but its future " +
                    (Usage.IsRead ? "can be destroyed unread"
                     : Usage.Wait ? "is only waited for"
                                  : "is discarded"))
        .addCallChain(CallChain);
    AddNotes();
    if (Usage.IsRead)
      Finding.addNote(Usage.UnreadEnd->At,
                      "the future is destroyed here, with no call of 'get'");
    else if (Usage.Wait)
      Finding.addNote(Usage.Wait->At,
                      quoteName(Usage.Wait) + " does not deliver the error");
    Finding.addSuggestion("call 'get' on the future, return it to the caller, "
                          "or handle the error inside the task");
  };
  for (const ThrownException &Thrown : Exceptions.getSummary(Body)) {
    Candidate Hazard = Unread;
    addExceptionFeatures(Hazard, Thrown, Out.getHints());
    Hazard.add(Feature::FailureLogged,
               isLoggedBeforeThrow(Thrown, Out.getHints()));
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Describe(Finding, "throw " + quoteName(Thrown),
               [&] { addExceptionNotes(Finding, Thrown); });
    });
  }
  for (const ReturnedFailure &Failure : Statuses.getSummary(Body)) {
    Candidate Hazard = Unread;
    addFailureFeatures(Hazard.addTrace(Failure.Trace), Failure);
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Describe(Finding, "return a failure",
               [&] { addFailureNotes(Finding, Failure.Trace); });
    });
  }
}

/// Returns where the library that runs \p Work sends its exceptions.
ErrorRoute TaskFailureRule::getErrorRoute(const Task &Work) const {
  const ValueFlowGraph &Values = P.getValueFlow();
  auto IgnoresException = [&](const FunctionContext *Handler) {
    return Handler != Work.Body &&
           findUnusedParameter(*Handler, [&](TypeId Type) {
             return P.get<TypeInfo>().getName(Type).ends_with("exception_ptr");
           });
  };
  InstructionRef Start = Work.getStart();
  if (Start.does(Action::SpawnsCoroutine) &&
      any_of(Start.arguments(), [&](ValueRef Argument) {
        return any_of(Values.getTargets(Argument), IgnoresException);
      }))
    return ErrorRoute::Swallowed;
  return Values.getPackager(*Work.Body) ? ErrorRoute::Future
                                        : Start.getModel()->Errors;
}

/// Returns true if a step of \p Trace precedes the open-ended loop of its
/// function, and no step is in a loop.
static bool precedesMainLoop(const CallTrace *Trace) {
  bool Precedes = false;
  for (; Trace; Trace = Trace->Next) {
    if (isInLoop(Trace->At))
      return false;
    Precedes |=
        any_of(Trace->At.Context->instructions(), [&](InstructionRef S) {
          return getEnclosingRegion(S, RegionKind::Loop) &&
                 mayPrecede(Trace->At, S);
        });
  }
  return Precedes;
}

/// An exception that leaves a task terminates the process or is discarded.
void TaskFailureRule::checkUncaughtExceptions(const Task &Work) {
  ErrorRoute Route = getErrorRoute(Work);
  if (Route != ErrorRoute::Terminate && Route != ErrorRoute::Swallowed)
    return;
  bool Terminates = Route == ErrorRoute::Terminate;
  for (const ThrownException &Thrown : Exceptions.getSummary(*Work.Body)) {
    Candidate Hazard(Work.getSubmission());
    addExceptionFeatures(Hazard, Thrown, Out.getHints());
    Hazard.add(Feature::ThrownAtThreadStart, precedesMainLoop(Thrown.Trace))
        .add(Terminates ? Feature::LoggedBeforeTermination
                        : Feature::FailureLogged,
             isLoggedBeforeThrow(Thrown, Out.getHints()));
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Finding
          .setMessage(quoteName(Thrown) +
                      (Terminates
                           ? " can escape this thread and terminate the process"
                           : " can end this detached task, and is discarded"))
          .addCallChain(Work.CallChain);
      addExceptionNotes(Finding, Thrown)
          .addSuggestion(Terminates
                             ? "catch it at the top of the task, and log "
                               "it or pass it to the task's owner"
                             : "catch and log it in the task, or pass a "
                               "completion handler that receives it");
    });
  }
}

/// A queued or packaged task is checked by itself, not as its worker's callee.
bool TaskFailureRule::discardsFailure(const Call &Edge) const {
  return Edge.isSynchronous() && Edge.At->IsDiscarded && !Edge.At->IsSilenced &&
         !Statuses.getSummary(*Edge.Target).empty() &&
         !P.getValueFlow().getPackager(*Edge.Target) &&
         !P.get<WorkQueueAnalysis>().getDispatchedQueue(Edge);
}

void TaskFailureRule::checkDiscardedStatuses(const Task &Work) {
  auto Report = [&](const ReturnedFailure &Failure, const CallTrace *Trace,
                    const CallTrace *Prefix) {
    Candidate Hazard(Work.getSubmission());
    Hazard.add(Feature::DepthInTask, Prefix ? Prefix->Length - 1 : 0);
    addFailureFeatures(Hazard.addTrace(Trace), Failure);
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Finding.setMessage("the task can fail with a status that is discarded")
          .addCallChain(Work.CallChain)
          .addCalls(Prefix);
      addFailureNotes(Finding, Trace)
          .addSuggestion("test the status in the task, and log it or pass it "
                         "to the task's owner");
    });
  };
  const ValueFlowGraph &Values = P.getValueFlow();
  InstructionRef Dispatch = Work.Dispatch->At;
  bool IsResultUsed = Work.Queue
                          ? Values.getPackager(*Work.Body) ||
                                (Dispatch.getResult() && !Dispatch->IsDiscarded)
                          : getErrorRoute(Work) == ErrorRoute::Future;
  if (!IsResultUsed)
    for (const ReturnedFailure &Failure : Statuses.getSummary(*Work.Body))
      Report(Failure, Failure.Trace, nullptr);
  const CallTrace *Prefix = Discards.getTrace(*Work.Body);
  if (!Prefix)
    return;
  for (const Call &Edge : Prefix->Root.Context->Calls)
    if (discardsFailure(Edge))
      for (const ReturnedFailure &Failure : Statuses.getSummary(*Edge.Target))
        Report(Failure, P.extendTrace(Edge.At, Failure.Trace), Prefix);
}

void TaskFailureRule::checkPromise(const Task &Work) {
  for (const UnsettledPromise &Exit :
       P.get<UnsettledPromiseAnalysis>().findUnsettled(*Work.Body)) {
    Candidate Hazard(Exit.Settlement);
    Hazard.At = Exit.At;
    Hazard.add(Feature::DepthInTask, Exit.CallDepth)
        .add(Feature::PromiseSettledLater, Exit.MayBeSettledLater)
        .add(Feature::PromiseSettledConditionally, Exit.IsImplicitReturn);
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Finding.setMessage("the task ends here without settling its promise")
          .addNote(Work.getSubmission()->At, "the task starts here")
          .addNote(Exit.Settlement->At, "other paths settle the promise here")
          .addSuggestion("call 'set_exception' on this path, so that the "
                         "waiting thread receives the cause");
    });
  }
}

void checkLostAsyncError(const Program &P, Reporter &Out) {
  TaskFailureRule Rule(P, Out);
  for (const Task &Work : P.get<TaskAnalysis>().getTasks()) {
    if (!Work.Queue && Work.getStart().getModel()->Errors == ErrorRoute::Future)
      Rule.checkFuture(Work.getStart(), *Work.Body);
    else if (!Work.Queue)
      Rule.checkUncaughtExceptions(Work);
    Rule.checkDiscardedStatuses(Work);
    Rule.checkPromise(Work);
  }
  for (const FunctionContext &Context : P.contexts())
    if (InstructionRef Packager = P.getValueFlow().getPackager(Context))
      Rule.checkFuture(Packager, Context);
  checkIgnoredErrors(P, Out);
}

} // namespace thimble
