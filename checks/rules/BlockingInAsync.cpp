//===--- BlockingInAsync.cpp - A blocking call on a shared thread ---------===//

#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "effects/BlockingCalls.h"
#include "effects/Suspension.h"
#include "features/BlockingFeatures.h"
#include "rules/Rules.h"
#include "threads/EventLoops.h"
#include "threads/ThreadModel.h"

using namespace llvm;

namespace thimble {

namespace {
struct Wording {
  StringLiteral Context, Dispatcher, Suggestion;
};
} // namespace

static Wording getWording(CallbackKind Kind) {
  constexpr StringLiteral Offload =
      "use the asynchronous form of the call, or submit it to a thread pool";
  switch (Kind) {
  case CallbackKind::Coroutine:
    return {"a coroutine, which stalls the other coroutines of its thread", "",
            "await the asynchronous form of the call, or submit it to a thread "
            "pool"};
  case CallbackKind::Callback:
    return {"an event loop callback, which stalls the loop", "an event loop",
            Offload};
  case CallbackKind::Timer:
    return {"a timer callback, which delays the other timers", "a timer",
            Offload};
  case CallbackKind::Parallel:
    return {"a parallel algorithm, which idles a shared worker thread",
            "the algorithm",
            "make the call before the algorithm, or on a separate thread pool"};
  }
  llvm_unreachable("unknown callback kind");
}

static bool refersToPool(const Program &P, ValueRef Executor) {
  const TypeInfo &T = P.get<TypeInfo>();
  return anyInput(Executor, [&](ValueRef Part) {
    TypeId Class = T.stripPointers(Part.getType());
    return T.is(Class, TypeKind::Pool) ||
           any_of(P.get<WorkQueueAnalysis>().getQueues(),
                  [&](const WorkQueue &Queue) {
                    return Queue.HasConsumerLoop && !Queue.IsEventLoopQueue &&
                           Class && P[Queue.Variable].Owner == Class;
                  });
  });
}

/// Returns true if the coroutine of \p S has left its loop for a thread pool.
static bool runsOnPool(const Program &P, InstructionRef S) {
  SmallVector<InstructionRef> Suspensions(
      make_filter_range(S.Context->instructions(), [&](InstructionRef Each) {
        return maySuspend(P.get<TypeInfo>(), Each);
      }));
  InstructionRef Last;
  for (InstructionRef Each : Suspensions)
    if (mayPrecede(Each, S) && (!Last || mayPrecede(Last, Each)))
      Last = Each;
  // A coroutine that never suspends again uses the pool as its scheduler.
  if (Last && Suspensions.size() > 1 && refersToPool(P, Last.getOperand(0)))
    return true;
  return any_of(S.Context->Callers, [&](const Call *Edge) {
    return Edge->At.does(Action::SpawnsCoroutine) &&
           refersToPool(P, Edge->At.getOperand(1)) &&
           (Edge->At.Context->Body->IsCoroutine || Suspensions.empty());
  });
}

/// Returns true if \p Root is a C call on a descriptor that its function does
/// not create. An event loop has usually found such a descriptor ready.
static bool usesExistingDescriptor(InstructionRef Root) {
  InstructionRef Creation = getOrigin(Root.getSubject()).getInstruction();
  return Root.getCallee() && splitName(Root.getCallee()->Name).first.empty() &&
         (!Creation.does(Action::UsesSocket) ||
          Creation.does(Action::Receives));
}

static Candidate makeCandidate(const Program &P, const NameHints &Hints,
                               const EventLoopCallback &Callback,
                               const BlockingCall &Wait) {
  InstructionRef S = Wait.Trace->At, Root = Wait.Trace->Root;
  bool IsRemote = isInputOutput(Wait.Kind) && Wait.Kind != WaitKind::File &&
                  !Root.does(Action::Embedded);
  unsigned ConditionCount = 0;
  bool IsTearDown = false;
  for (const CallTrace *Step = Wait.Trace; Step; Step = Step->Next) {
    ConditionCount += isConditional(Step->At);
    IsTearDown |= Step->At.is(InstructionKind::Destroy) ||
                  Hints.isTearDown(*Step->At.Context);
  }
  Candidate Hazard(S);
  addBlockingFeatures(Hazard, P, Hints, Wait);
  Hazard.add(Feature::LocalWaitConditions, IsRemote ? 0 : ConditionCount)
      .add(Feature::WaitsForLocalFile, Wait.Kind == WaitKind::LocalFile)
      .add(Feature::WaitsForDisk, Wait.Kind == WaitKind::File)

      .add(Feature::DescriptorProbablyReady,
           Wait.Kind == WaitKind::Network &&
               Callback.Kind == CallbackKind::Callback &&
               usesExistingDescriptor(Root))
      .add(Feature::OffloadedToPool,
           Callback.Kind == CallbackKind::Coroutine && runsOnPool(P, S));
  if (!isInputOutput(Wait.Kind))
    Hazard.add(Feature::WaitDepth, Wait.Trace->Length - 1)
        .add(Feature::WaitsForTearDown,
             IsTearDown || P.get<TypeInfo>().is(Root.getSubject().getType(),
                                                TypeKind::Pool));
  if (const CallTrace *LoopWait = Callback.LoopWait) {
    bool IsTimer = Callback.Kind == CallbackKind::Timer;
    Hazard.add(Feature::InferredEventLoop)
        .add(IsTimer ? Feature::SchedulerWaitDepth : Feature::PollDepth,
             LoopWait->Length - 1)
        .add(Feature::WaitsForTearDown,
             Hints.isTearDown(*Callback.Registration.Context))
        .add(
            Feature::ThroughLoggingCall,
            Hints.isLoggingCall(Callback.Registration) ||
                Hints.matches(NameHint::Log,
                              splitName(Callback.Body->getSymbol().Name).first))
        .add(Feature::DispatchDepth, Callback.DispatchDepth)
        .add(Feature::ParallelScheduler,
             IsTimer && P.get<ThreadModel>().isRunByParallelTasks(
                            *LoopWait->At.Context));
  }
  return Hazard;
}

static void describeStall(FindingBuilder &Report,
                          const EventLoopCallback &Callback,
                          const BlockingCall &Wait) {
  Wording Words = getWording(Callback.Kind);
  Report.setMessage(describeBlocking(Wait.Trace->At, Wait.Kind) + " in " +
                    Words.Context);
  if (Callback.Registration)
    Report.addNote(Callback.Registration->At, Words.Dispatcher + " runs " +
                                                  quoteName(*Callback.Body) +
                                                  " from here");
  addBlockingTrace(Report, Wait);
  Report.addSuggestion(Words.Suggestion);
}

/// Returns true if a callee on \p Trace is a callback, and so has a candidate
/// of its own.
static bool entersCallback(const EventLoopAnalysis &Loops,
                           const CallTrace &Trace) {
  for (const CallTrace *Step = Trace.Next; Step; Step = Step->Next)
    if (Loops.getCallback(*Step->At.Context))
      return true;
  return false;
}

void checkBlockingInAsync(const Program &P, Reporter &Out) {
  const EventLoopAnalysis &Loops = P.get<EventLoopAnalysis>();
  std::vector<std::pair<const EventLoopCallback *, BlockingCall>> Stalls;
  DenseMap<const Instruction *, const CallTrace *> ShortestByRoot;
  for (const EventLoopCallback &Callback : Loops.getCallbacks())
    for (InstructionRef S : Callback.Body->instructions())
      for (const BlockingCall &Wait :
           P.get<BlockingAnalysis>().getBlockingCalls(S))
        if (Callback.Body->getOutermost().getSymbol().has(
                AnnotationKind::BlocksOnPurpose)) {
          Out.exclude(S->At,
                      "its function is annotated 'thimble::blocks_on_purpose'");
        } else if (!entersCallback(Loops, *Wait.Trace)) {
          Stalls.emplace_back(&Callback, Wait);
          const CallTrace *&Shortest = ShortestByRoot[Wait.Trace->Root.Inst];
          if (!Shortest || std::pair(Wait.Trace->Length, S->At) <
                               std::pair(Shortest->Length, Shortest->At->At))
            Shortest = Wait.Trace;
        }

  // The cause is the kind of wait in the callback that is nearest to the root.
  for (const auto &[Callback, Wait] : Stalls) {
    Candidate Hazard = makeCandidate(P, Out.getHints(), *Callback, Wait);
    Hazard.setCause(ShortestByRoot[Wait.Trace->Root.Inst]->At.Context->Body,
                    uint32_t(Wait.Kind), Candidate::Grouping::Always,
                    quoteName(Wait.Trace->At) + " can also block here");
    Out.report(Hazard, [&](FindingBuilder &Report) {
      describeStall(Report, *Callback, Wait);
    });
  }
}

} // namespace thimble
