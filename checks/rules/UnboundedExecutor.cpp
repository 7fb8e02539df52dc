//===--- UnboundedExecutor.cpp - Work with no backpressure ----------------===//

#include "detection/ProducerPaths.h"
#include "effects/Locksets.h"
#include "rules/Rules.h"
#include "threads/Tasks.h"
#include "threads/ThreadEscape.h"

using namespace llvm;

namespace thimble {

static constexpr StringLiteral AnnotatedReason =
    "the queue or its class is annotated 'thimble::bounded'";
static constexpr StringLiteral BoundedReason =
    "each path to it tests the size of the queue, executes once, or is "
    "annotated 'thimble::bounded'";

static bool hasBoundedOperand(const Program &P, InstructionRef S) {
  for (ValueId Operand : S->Operands)
    for (AccessPath Step =
             P.get<AccessPathAnalysis>().getPath(S.Context->getValue(Operand));
         Step; Step = Step->Parent)
      if (VariableId Id = Step->Variable;
          Id && (P[Id].has(AnnotationKind::Bounded) ||
                 (P[Id].Owner && P[P[Id].Owner].has(AnnotationKind::Bounded))))
        return true;
  return false;
}

/// Returns the paths to \p Start, and records why there are none.
static ArrayRef<ProducerPath> getUnboundedPaths(const Program &P, Reporter &Out,
                                                InstructionRef Start) {
  if (hasBoundedOperand(P, Start)) {
    Out.exclude(Start->At, AnnotatedReason);
    return {};
  }
  ArrayRef<ProducerPath> Paths = P.get<ProducerAnalysis>().getPaths(Start);
  if (Paths.empty())
    Out.exclude(Start->At, BoundedReason);
  return Paths;
}

/// Returns the instructions of \p Path, innermost first.
static SmallVector<InstructionRef> getSteps(const ProducerPath &Path) {
  SmallVector<InstructionRef> Steps;
  for (const CallTrace *Step = Path.Trace; Step; Step = Step->Next)
    Steps.push_back(Step->At);
  std::ranges::reverse(Steps);
  return Steps;
}

static Candidate makeCandidate(const Program &P, InstructionRef S,
                               const ProducerPath &Path) {
  Candidate Hazard(S);
  Hazard.addTrace(Path.Trace)
      .add(Feature::LoadTest, Path.LoadTestDistance.has_value())
      .add(Feature::ScheduledFlag, Path.TestsFlag)
      .add(Feature::ProducerWaits, Path.IsAwaited)
      .add(Feature::PeriodicProducer, Path.IsPeriodic)
      .add(Feature::ThreadPerObject, Path.ThreadOwner != nullptr)
      .add(Feature::NoExternalInput, !Path.IsInputDriven);
  if (Path.LoadTestDistance && !Path.TestsFlag && !Path.IsAwaited)
    Hazard.add(Feature::LoadTestDistance, *Path.LoadTestDistance);
  for (InstructionRef Step : getSteps(Path))
    Hazard.add(Feature::ProducerIsDestructor,
               Step.Context->is(SymbolKind::Destructor));
  const FunctionContext &Origin = *Path.Trace->At.Context;
  const ThreadModel &Threads = P.get<ThreadModel>();
  if (!Path.IsInputDriven)
    Hazard.add(Feature::UnknownCallers, Threads.hasUnseenCallers(Origin) ||
                                            (Origin.getSymbol().IsVirtual &&
                                             !Threads.isReachable(Origin)));
  else if (const CallTrace *Input =
               P.get<InputDrivenAnalysis>().getInputTrace(Path.Trace->At))
    Hazard.add(Feature::InputDepth, Input->Length - 1);
  return Hazard;
}

static void addProducerNotes(const Program &P, FindingBuilder &Report,
                             const ProducerPath &Path) {
  InstructionRef Origin = Path.Trace->At;
  const InputDrivenAnalysis &Inputs = P.get<InputDrivenAnalysis>();
  if (Path.IsInputDriven && Inputs.getInputLoop(Origin))
    Report.addNote(Inputs.getInputLoop(Origin)->At,
                   "this loop iterates once for each input from " +
                       quoteName(Inputs.getInputTrace(Origin)->Root));
  else if (Path.IsInputDriven)
    Report.addNote(Origin.Context->getSymbol().Defined,
                   quoteName(*Origin.Context) +
                       " is called for each request or message");
  Report.addCalls(Path.Trace);
}

/// Returns true if \p S is in a method that forwards one task for each call.
static bool isInSubmitMethod(const Program &P, InstructionRef S) {
  return S.Context->is(SymbolKind::Method) &&
         !getEnclosingRegion(S, RegionKind::CountedLoop) &&
         !P.get<TaskAnalysis>().getTaskParameters(S).empty();
}

static bool hasExecutorName(const NameHints &Hints, const Symbol &Method) {
  return Hints.matches(NameHint::Submit, Method.Name) ||
         Hints.matches(NameHint::Executor, splitName(Method.Name).first);
}

static void describeStart(const Program &P, FindingBuilder &Report,
                          InstructionRef S, const ProducerPath &Path) {
  InstructionRef Start = Path.Trace->Root;
  bool StartsThread = Start.does(Action::StartsThread);
  Report.setMessage(
      StartsThread ? quoteName(*S.Context) +
                         " starts a new thread for each task, with no "
                         "limit on their number"
                   : quoteName(Start) + " adds to an unbounded queue, and "
                                        "the producer has no backpressure");
  addProducerNotes(P, Report, Path);
  if (S != Start)
    Report.addNote(Start->At, StartsThread ? "the thread starts here"
                                           : "the task is queued here");
  Report.addSuggestion(StartsThread
                           ? "run the tasks on a fixed number of threads with "
                             "a bounded queue, or acquire a semaphore first"
                           : "count the tasks in flight, and wait or reject "
                             "when the count reaches a limit");
}

/// Reports a thread start or a submission to a library's pool. A function that
/// only forwards a task is either an executor, which should limit it, or a
/// wrapper, whose caller should.
static void checkStart(const Program &P, Reporter &Out,
                       const ProducerPath &Path) {
  bool StartsThread = Path.Trace->Root.does(Action::StartsThread);
  SmallVector<InstructionRef> Steps = getSteps(Path);
  if (!Path.IsInputDriven &&
      !(StartsThread && isInSubmitMethod(P, Steps.front())))
    return;
  bool FollowsExecutor = false;
  for (auto [Index, S] : enumerate(Steps)) {
    bool Forwards = Index + 1 < Steps.size() &&
                    !Steps[Index + 1].Context->IsDispatcher &&
                    !P.get<TaskAnalysis>().getTaskParameters(S).empty();
    bool IsSubmitMethod = isInSubmitMethod(P, S);
    bool IsExecutor = IsSubmitMethod &&
                      hasExecutorName(Out.getHints(), S.Context->getSymbol());
    if (IsSubmitMethod || !Forwards) {
      Candidate Hazard = makeCandidate(P, S, Path);
      Hazard.add(Feature::OtherFunctionIsExecutor,
                 FollowsExecutor ||
                     (!IsExecutor && (Forwards || !Path.IsInputDriven)));
      if (StartsThread && !IsExecutor)
        Hazard.add(Feature::ThreadStartConditions,
                   count_if(drop_end(Steps), isConditional));
      Out.report(Hazard, [&](FindingBuilder &Report) {
        describeStart(P, Report, S, Path);
      });
    }
    if (!Forwards || !Path.IsInputDriven)
      return;
    FollowsExecutor |= IsExecutor;
  }
}

static void checkLibraryCall(const Program &P, Reporter &Out,
                             InstructionRef S) {
  const AccessPathAnalysis &Paths = P.get<AccessPathAnalysis>();
  if (!S.does(Action::StartsThread) && !S.does(Action::Submits)) {
    if (hasBoundedOperand(P, S))
      return Out.exclude(S->At, AnnotatedReason);
    return Out.report(Candidate(S), [&](FindingBuilder &Report) {
      Report.setMessage(quoteName(S) + " is built with no limit on its queue")
          .addSuggestion("pass a capacity, and handle a rejected task");
    });
  }
  if (!S.does(Action::Unbounded) && S.getCallee()->Kind == SymbolKind::Method &&
      !Paths.isAllocatedIn(Paths.getPath(S.getOperand(0)), *S.Context))
    return Out.exclude(S->At, "a thread object runs one thread at a time");
  for (const ProducerPath &Path : getUnboundedPaths(P, Out, S))
    checkStart(P, Out, Path);
}

/// Returns true if \p Path has no loop and starts in no task or handler,
/// although its callers are in the program or use a public interface.
static bool isSporadic(const ProducerPath &Path) {
  const FunctionContext &Origin = *Path.Trace->At.Context;
  return !Path.IsInputDriven && Origin.Callers.empty() &&
         (Path.Trace->Next || Origin.getSymbol().IsDeclaredInHeader) &&
         none_of(getSteps(Path), isInLoop);
}

static void addQueueFeatures(const Program &P, const NameHints &Hints,
                             Candidate &Hazard, const WorkQueue &Queue,
                             const ProducerPath &Path) {
  const TypeInfo &T = P.get<TypeInfo>();
  const Variable &Container = P[Queue.Variable];
  const FunctionContext &Producer = *Path.Trace->Root.Context;
  bool HasTasks = Queue.ElementKind == QueueElementKind::Callables;
  bool HasWorker = Queue.HasConsumerLoop && (HasTasks || Queue.ConsumerWaits ||
                                             !Queue.Dispatches.empty());
  bool IsFedByConsumer = Queue.HasConsumerLoop && Path.IsInputDriven &&
                         P.get<ExecutionContextAnalysis>().getTopLevelStart(
                             *Path.Trace->At.Context) == Queue.ConsumerStart;
  bool IsUnlocked = T.is(Container.Type, TypeKind::Container) &&
                    all_of(getSteps(Path), [&](InstructionRef S) {
                      return P.get<LocksetAnalysis>().getBefore(S).empty();
                    });
  Hazard.add(Feature::NoWorkerLoop, !HasWorker)
      .add(Feature::EventLoopMailbox, HasTasks && Queue.IsEventLoopQueue)
      .add(Feature::ProducersConsume,
           IsFedByConsumer ||
               (!HasTasks &&
                (Queue.ProducersConsume || &Producer == Queue.Removal.Context)))
      .add(Feature::SporadicProducer,
           Queue.Dispatches.empty() && !HasTasks && isSporadic(Path))
      .add(Feature::UnlockedInsertion,
           IsUnlocked &&
               (!HasWorker || Queue.IsEventLoopQueue ||
                P.get<ThreadEscapeAnalysis>().isAnnotated(Container.Owner)))
      .add(Feature::AdmittedWork,
           Hints.matches(NameHint::Timer, Container.Name) ||
               T.getName(T.getElementType(Container.Type)) ==
                   "std::coroutine_handle")
      .add(Feature::InitialElement,
           Producer.is(SymbolKind::Constructor) &&
               Producer.getSymbol().Owner == Container.Owner);
}

static void checkQueue(const Program &P, Reporter &Out,
                       const WorkQueue &Queue) {
  const Variable &Container = P[Queue.Variable];
  for (InstructionRef Push : Queue.Pushes) {
    if (Queue.HasCapacity) {
      Out.exclude(Push->At, quoteName(Container) + " has a capacity");
      continue;
    }
    for (const ProducerPath &Path : getUnboundedPaths(P, Out, Push)) {
      Candidate Hazard = makeCandidate(P, Push, Path);
      addQueueFeatures(P, Out.getHints(), Hazard, Queue, Path);
      Hazard.setCause(&Queue, 0, Candidate::Grouping::Always,
                      quoteName(*Push.Context) + " also adds to the queue");
      Out.report(Hazard, [&](FindingBuilder &Report) {
        Report.setMessage(quoteName(*Push.Context) + " adds work to " +
                          quoteName(Container) +
                          " with no limit on its length");
        addProducerNotes(P, Report, Path);
        if (Queue.HasConsumerLoop)
          Report.addNote(Queue.ConsumerStart->At->At,
                         "the thread that drains " + quoteName(Container) +
                             " starts here");
        else
          Report.addNote(Queue.Removal->At, quoteName(*Queue.Removal.Context) +
                                                " drains " +
                                                quoteName(Container) + " here");
        Report.addSuggestion(
            "give the queue a capacity, and wait or reject when it is full");
      });
    }
  }
}

static void checkThreadNames(const Program &P, Reporter &Out) {
  CallReachability SetsName(
      P, [](InstructionRef S) { return S.does(Action::NamesThread); });
  for (const WorkQueue &Queue : P.get<WorkQueueAnalysis>().getQueues()) {
    const Call *Start = Queue.ConsumerStart;
    if (!Queue.HasConsumerLoop || !Start->At.does(Action::StartsThread) ||
        SetsName.getTrace(*Start->Target) ||
        SetsName.getTrace(*Start->At.Context))
      continue;
    Out.report(Candidate(Start->At), [&](FindingBuilder &Report) {
      Report
          .setMessage("the worker that drains " + quoteName(P[Queue.Variable]) +
                      " has no name")
          .addSuggestion("name it with 'pthread_setname_np', so that a stack "
                         "dump identifies it");
    });
  }
}

void checkUnboundedExecutor(const Program &P, Reporter &Out) {
  for (const WorkQueue &Queue : P.get<WorkQueueAnalysis>().getQueues())
    checkQueue(P, Out, Queue);
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if ((S.does(Action::StartsThread) && S->Operands.size() > 1) ||
          S.does(Action::Unbounded))
        checkLibraryCall(P, Out, S);
  if (Out.hasOption("RequireThreadNames"))
    checkThreadNames(P, Out);
}

} // namespace thimble
