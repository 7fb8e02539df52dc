//===--- CheckThenAct.cpp - A test and its update in two atomic steps -----===//

#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "detection/Atomicity.h"
#include "effects/BlockingCalls.h"
#include "effects/CallerLocksets.h"
#include "rules/Rules.h"
#include "threads/MayHappenInParallel.h"
#include "threads/ThreadEscape.h"

using namespace llvm;

namespace thimble {

/// Returns why no other thread can update the object between the two steps, or
/// "" if nothing proves that.
static StringRef findExclusion(const Program &P,
                               const AtomicityViolation &Violation) {
  InstructionRef Check = Violation.Check.getSite(),
                 Act = Violation.Act.getSite();
  AccessPath Object = Violation.Act.Object;
  const LocksetAnalysis &Locksets = P.get<LocksetAnalysis>();
  auto IsHeldAtUpdate = [&](const HeldLock &First) {
    return !First.IsReleased && !First.IsShared &&
           any_of(Locksets.getBefore(Act), [&](const HeldLock &Second) {
             return Second.At == First.At;
           });
  };
  if (any_of(Locksets.getBefore(Check), IsHeldAtUpdate) ||
      !all_of(P.get<CallerLocksetAnalysis>().getCommonLocks(
                  Act.Context->getInstruction(0)),
              std::mem_fn(&GuardingLock::IsShared)))
    return "one critical section contains both steps";
  const Local *Owner = Object->Root->getLocal();
  VariableId Id = Object->getLastVariable();
  if (P.get<AccessPathAnalysis>().isAllocatedIn(Object, *Act.Context) ||
      (Owner && Owner->Kind == LocalKind::Parameter && !Owner->IsReference &&
       !P.get<TypeInfo>().isIndirect(Owner->Type)) ||
      (Id && P[Id].IsThreadLocal))
    return "the object is local to the function or to its thread";
  if (Act.Context->getOutermost().getSymbol().has(AnnotationKind::ThreadSafe) ||
      (Id && (P[Id].has(AnnotationKind::Confined) ||
              P[Id].has(AnnotationKind::ThreadSafe) ||
              P[Id].has(AnnotationKind::StartupOnly) ||
              P.get<ThreadEscapeAnalysis>().isAnnotated(P[Id].Owner))))
    return "an annotation says that the update is safe";
  return "";
}

/// Returns true if \p Class is a template that only wraps its atomic, or has a
/// plain container and no mutex.
static bool isUnsynchronizedClass(const Program &P, TypeId Class) {
  const TypeInfo &T = P.get<TypeInfo>();
  auto IsContainer = [&](const Variable &Field) {
    return !Field.IsConst && T.is(Field.Type, TypeKind::Container);
  };
  return Class &&
         ((P[Class].Fields.size() == 1 && !P[Class].Arguments.empty()) ||
          (T.hasField(Class, IsContainer) &&
           !P.get<MutexAnalysis>().ownsMutex(Class)));
}

/// Adds the evidence for and against two threads executing \p Act at once.
static void addThreadFeatures(const Program &P, Candidate &Hazard,
                              const AtomicStep &Act, const NameHints &Hints) {
  const FunctionContext &Context = *Act.getSite().Context;
  const ThreadModel &Threads = P.get<ThreadModel>();
  VariableId Id = Act.Object->getLastVariable();
  TypeId Class = Id ? P[Id].Owner : TypeId();
  const SharedObject *Shared =
      P.get<ThreadEscapeAnalysis>().getSharedClass(Class);
  bool IsTask = Threads.isRunByTask(Context),
       IsExternal = Threads.isExternallyCalled(Context),
       IsParallel = Threads.isRunByParallelTasks(Context);
  Parallelism Overlap = P.get<MayHappenInParallelAnalysis>().getParallelism(
      Act.getSite(), Act.getSite());
  StringRef Name = splitName(Context.getSymbol().Name).second;
  Hazard
      .add(Feature::ConcurrentUpdaters,
           IsParallel || (IsTask && Overlap == Parallelism::Parallel) ||
               (IsExternal &&
                (IsTask || (Shared && Shared->Reason <= Sharing::Service))))
      .add(Feature::SingleUpdater,
           !IsExternal && !IsParallel && Overlap != Parallelism::Parallel)
      .add(Feature::ExclusiveOperation,
           Threads.isLifecycle(Context) || Name.ends_with("=") ||
               (!Act.IsLocked && Act.Kind != StepKind::Insert &&
                (Name.starts_with("await_") ||
                 Hints.matches(NameHint::Dequeue, Name))))
      .add(Feature::UnsynchronizedClass,
           (!Shared || Shared->Reason == Sharing::Escaped) && !Act.IsLocked &&
               isUnsynchronizedClass(P, Class))
      .add(Feature::ReleaseStore,
           Act.Kind == StepKind::Store &&
               refersToName(*Act.Trace->Root.Context, "release"))
      .add(Feature::LockedBySomeCaller,
           any_of(Context.Callers, [&](const Call *Edge) {
             return Edge->isSynchronous() && !Edge->At.Context->IsDispatcher &&
                    !P.get<CallerLocksetAnalysis>()
                         .getCommonLocks(Edge->At)
                         .empty();
           }));
}

/// Adds the evidence in the instructions between the two steps.
static void addIntervalFeatures(const Program &P, Candidate &Hazard,
                                const AtomicityViolation &Violation) {
  const TypeInfo &T = P.get<TypeInfo>();
  const AtomicStep &Act = Violation.Act;
  TypeId Container = Act.Trace->Root.getOperand(0).getType(),
         Element = T.getElementType(Container);
  bool IsValueCache = T.is(Container, TypeKind::Map) && !T.isIndirect(Element);
  unsigned CallCount = 0;
  for (InstructionRef S : Act.getSite().Context->instructions()) {
    if (!S.is(InstructionKind::Call) ||
        !mayPrecede(Violation.Check.getSite(), S) ||
        !mayPrecede(S, Act.getSite()))
      continue;
    ++CallCount;
    Hazard
        .add(Feature::LockBetweenSteps,
             !Act.IsLocked && Act.Kind != StepKind::Insert &&
                 (S.does(Action::Locks) || S.does(Action::Unlocks)))
        .add(Feature::CacheFill,
             IsValueCache && S.getResult().getType() == Element &&
                 !P.get<BlockingAnalysis>().getBlockingCalls(S).empty());
  }
  Hazard.add(Feature::CallsBetweenSteps, CallCount);
}

static void describeViolation(const Program &P, FindingBuilder &Report,
                              const AtomicStep &Check, const AtomicStep &Act) {
  std::string Name = quote(P.get<AccessPathAnalysis>().getName(Act.Object));
  Report
      .setMessage(Name + " is updated based on an earlier read, and another "
                         "thread can modify it in between")
      .addCalls(Check.Trace)
      .addNote(Check.Trace->Root->At,
               Name + " is read here" +
                   (Check.IsLocked ? ", in a separate critical section" : ""))
      .addCalls(Act.Trace);
  if (Act.Trace->Next)
    Report.addNote(Act.Trace->Root->At, Name + " is updated here");
  Report.addSuggestion(
      Act.IsLocked ? "test and update in one critical section, or test again "
                     "under the second lock"
      : Act.Kind == StepKind::Insert
          ? "insert first, and test the result of the insertion"
          : "use 'exchange', 'fetch_add' or a 'compare_exchange' loop, and "
            "test its result");
}

void checkCheckThenAct(const Program &P, Reporter &Out) {
  for (const AtomicityViolation &Violation :
       P.get<AtomicityAnalysis>().getViolations()) {
    const AtomicStep &Check = Violation.Check, &Act = Violation.Act;
    InstructionRef Update = Act.getSite();
    if (StringRef Reason = findExclusion(P, Violation); !Reason.empty()) {
      Out.exclude(Update->At, Reason);
      continue;
    }
    Candidate Hazard(Update);
    Hazard.addTrace(Check.Trace)
        .addTrace(Act.Trace)
        .add(Feature::IndependentUpdate,
             Violation.Pattern == UpdatePattern::Other)
        .add(Feature::FlagClaim, Violation.Pattern == UpdatePattern::FlagClaim)
        .add(Feature::FollowsAtomicUpdate, Violation.FollowsAtomicUpdate)
        .setCause(Update.Context->Body, Act.Object->getLastVariable().Index,
                  Candidate::Grouping::Always, "it is also updated here");
    addThreadFeatures(P, Hazard, Act, Out.getHints());
    addIntervalFeatures(P, Hazard, Violation);
    Out.report(Hazard, [&](FindingBuilder &Report) {
      describeViolation(P, Report, Check, Act);
    });
  }
}

} // namespace thimble
