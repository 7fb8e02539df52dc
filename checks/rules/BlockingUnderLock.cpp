//===--- BlockingUnderLock.cpp - Blocking while a mutex is held -----------===//

#include "dataflow/ControlFlow.h"
#include "detection/CriticalSections.h"
#include "detection/ThreadDeadlocks.h"
#include "effects/UnsharedMutexes.h"
#include "features/BlockingFeatures.h"
#include "features/ThreadFeatures.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

namespace {

/// The other critical sections that can wait for the holder of a mutex.
struct Contention {
  /// The section that blocks least among those that serve requests, else among
  /// all.
  const CriticalSection *Victim = nullptr;
  bool IsVictimInputDriven = false;
  /// Some section, the holder's own included, can run on another thread.
  bool HasContender = false;
};

class BlockingUnderLockRule {
public:
  BlockingUnderLockRule(const Program &P, Reporter &Out)
      : P(P), Out(Out), Mutexes(P.get<MutexAnalysis>()),
        Locksets(P.get<LocksetAnalysis>()) {}

  void checkInstruction(InstructionRef S);

private:
  StringRef getExemption(InstructionRef S, const HeldLock &Lock) const;
  Contention findContention(InstructionRef Holder, const HeldLock &Lock,
                            const MutexUsage &Usage) const;
  void addLockFeatures(Candidate &Hazard, const BlockingCall &Call,
                       const HeldLock &Lock, const MutexUsage &Usage,
                       const Contention &Waiters) const;
  void report(const BlockingCall &Call, const HeldLock &Lock);

  const Program &P;
  Reporter &Out;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;
  DenseMap<std::tuple<const FunctionContext *, const Instruction *, AccessPath>,
           Contention>
      ContentionBySection;
};

} // namespace

StringRef BlockingUnderLockRule::getExemption(InstructionRef S,
                                              const HeldLock &Lock) const {
  if (TypeKind Kind = Mutexes.getKind(Lock.Mutex);
      Kind == TypeKind::NullMutex || Kind == TypeKind::AsyncMutex)
    return "the mutex does not block a thread";
  if (S.Context->getOutermost().getSymbol().has(
          AnnotationKind::BlocksOnPurpose))
    return "the function is annotated as blocking on purpose";
  for (AccessPath Step = Lock.Mutex; Step; Step = Step->Parent)
    if (Step->Variable &&
        P[Step->Variable].has(AnnotationKind::BlocksOnPurpose))
      return "the mutex is annotated as blocking on purpose";
  return P.get<UnsharedMutexAnalysis>().isUnshared(S, Lock)
             ? "no other thread can wait for the mutex"
             : "";
}

Contention
BlockingUnderLockRule::findContention(InstructionRef Holder,
                                      const HeldLock &Lock,
                                      const MutexUsage &Usage) const {
  const auto &Parallel = P.get<MayHappenInParallelAnalysis>();
  auto MayOverlap = [&](InstructionRef Other) {
    return Parallel.getParallelism(Holder, Other) > Parallelism::SameEventLoop;
  };
  Contention Result{.HasContender = Usage.Sections.empty() ||
                                    !Parallel.hasSpawnedThreads()};
  for (const CriticalSection &Section : Usage.Sections) {
    const FunctionContext &Context = *Section.Acquisition.Context;
    bool Blocks = Section.getBlockingWeight() == 1;
    if (Result.HasContender && Blocks)
      break;
    if (Section.IsTried || (Section.IsShared && Lock.IsShared) ||
        !MayOverlap(Section.Acquisition))
      continue;
    if (Context.Body != Holder.Context->Body &&
        (Out.getHints().isSetUp(Context) || Out.getHints().isTearDown(Context)))
      continue;
    Result.HasContender = true;
    if (Blocks || Context.Body == Holder.Context->Body)
      continue;
    Result.IsVictimInputDriven =
        P.get<InputDrivenAnalysis>().isInputDriven(Section.Acquisition);
    if (!Result.Victim || Result.IsVictimInputDriven)
      Result.Victim = &Section;
    if (Result.IsVictimInputDriven)
      break;
  }
  return Result;
}

/// Returns true if a loop inside the critical section of \p Lock repeats \p
/// Call.
static bool isRepeatedUnderLock(const BlockingCall &Call,
                                const HeldLock &Lock) {
  InstructionRef S = Call.Trace->At;
  return any_of(getEnclosingRegions(S),
                [&](const Region *Loop) {
                  return isLoop(Loop) &&
                         !(Lock.At && isInside({S.Context, Lock.At}, *Loop));
                }) ||
         (Call.Trace->Next && isInLoop(Call.Trace->Next->At));
}

void BlockingUnderLockRule::addLockFeatures(Candidate &Hazard,
                                            const BlockingCall &Call,
                                            const HeldLock &Lock,
                                            const MutexUsage &Usage,
                                            const Contention &Waiters) const {
  InstructionRef S = Call.Trace->At;
  const FunctionContext &Context = *S.Context;
  // A sleep in a callee that also does input or output is its back-off.
  bool UsesHandle = isInputOutput(Call.Kind) ||
                    (Call.Kind == WaitKind::Sleep && Call.Trace->Next &&
                     any_of(P.get<BlockingAnalysis>().getSummary(
                                *Call.Trace->Next->At.Context),
                            [](const BlockingCall &Other) {
                              return isInputOutput(Other.Kind);
                            }));
  bool IsRepeated = isRepeatedUnderLock(Call, Lock);
  bool IsNeverReleased =
      Context.isMain() && !Lock.Guard &&
      none_of(Context.instructions(), [&](InstructionRef Later) {
        return Later.does(Action::Unlocks) && mayPrecede(S, Later);
      });
  if (!Out.hasOption("ReportHandleMutexes") && !Usage.GuardsTable)
    Hazard.add(Feature::HandleMutex, UsesHandle && Usage.GuardsHandle)
        .add(Feature::BlockingSectionRatio,
             Usage.Sections.size() > 1 && (UsesHandle || Usage.GuardsHandle) &&
                     !Lock.Mutex->is(PathKind::Global)
                 ? Usage.BlockingRatio
                 : 0);
  Hazard
      .add(Feature::LocalFileCall, Call.Kind == WaitKind::LocalFile &&
                                       !Out.hasOption("ReportLocalFileCalls"))
      .add(Feature::RepeatedUnderLock,
           IsRepeated && Waiters.Victim && isInputOutput(Call.Kind) &&
               !Call.Trace->Root.does(Action::Embedded))
      .add(Feature::RepeatedFileCall,
           IsRepeated && Waiters.Victim && Call.Kind == WaitKind::LocalFile &&
               !Out.hasOption("ReportLocalFileCalls"))
      .add(Feature::NestedConditionWait, Call.Kind == WaitKind::Condition)
      .add(Feature::MayReleaseLock,
           Call.Kind == WaitKind::Condition &&
               any_of(Call.Released,
                      [](AccessPath Mutex) {
                        return Mutex->has(PathKind::Pointee) &&
                               !Mutex->Root->isThis() &&
                               !Mutex->Root->is(PathKind::Global);
                      }))
      .add(Feature::ElementMutex, Lock.Mutex->has(PathKind::Element) ||
                                      (!Lock.Mutex->Root->isThis() &&
                                       !Lock.Mutex->Root->is(PathKind::Global)))
      .add(Feature::DirectCall, !Call.Trace->Next)
      .add(Feature::WaitsForTimeOrThread,
           Call.Trace->Next && Call.Trace->Next->Cost &&
               !isInputOutput(Call.Kind) && Call.Kind != WaitKind::Other)
      .add(Feature::RemoteService,
           is_contained({WaitKind::Http, WaitKind::Rpc, WaitKind::Database},
                        Call.Kind) &&
               !Call.Trace->Root.does(Action::Embedded))
      .add(Feature::GuardsTable, Usage.GuardsTable)
      .add(Feature::LockOnSomePaths, !Lock.IsCertain)
      .add(Feature::SharedLock, Lock.IsShared)
      .add(Feature::NeverReleased, IsNeverReleased)
      .add(Feature::ShortContender,
           Waiters.Victim ? 1 - Waiters.Victim->getBlockingWeight() : 0)
      .add(Feature::InputDrivenContender, Waiters.IsVictimInputDriven)
      .add(Feature::NoContender, !Waiters.HasContender)
      .add(Feature::SingleSection,
           Usage.Sections.size() == 1 && !Usage.GuardsTable &&
               !P.get<ThreadModel>().isExternallyCalled(Context));
}

static std::string getSuggestion(WaitKind Kind, StringRef Mutex) {
  if (Kind == WaitKind::Condition)
    return ("the wait releases only its own mutex; unlock " + Mutex +
            " before it")
        .str();
  if (Kind == WaitKind::Sleep)
    return "unlock before sleeping, or wait on a condition variable, which "
           "releases the mutex";
  if (Kind == WaitKind::Thread)
    return "move the thread or future to a local, unlock, and then wait";
  return "copy what the call needs, unlock, and lock again to store the result";
}

void BlockingUnderLockRule::report(const BlockingCall &Call,
                                   const HeldLock &Lock) {
  InstructionRef S = Call.Trace->At, Root = Call.Trace->Root;
  VariableId Variable = Mutexes.getIdentity(Lock.Mutex).Variable;
  const MutexUsage &Usage = P.get<CriticalSectionAnalysis>().getUsage(Variable);
  auto [Cached, IsNew] =
      ContentionBySection.try_emplace({S.Context, Lock.At, Lock.Mutex});
  if (IsNew)
    Cached->second = findContention(S, Lock, Usage);
  const Contention &Waiters = Cached->second;
  JoinedThreads Joined =
      P.get<ThreadDeadlockAnalysis>().findJoinedThreads(Call, Lock);

  Candidate Hazard(S);
  addBlockingFeatures(Hazard, P, Out.getHints(), Call);
  addLockFeatures(Hazard, Call, Lock, Usage, Waiters);
  Hazard
      .add(Feature::JoinAtShutdown, Joined.IsKnown && !Joined.Locking &&
                                        Out.getHints().isTearDown(*S.Context))
      .add(Feature::JoinedThreadLocks,
           Joined.Locking && !Call.MayBeComplete &&
                   !S.Context->is(SymbolKind::Destructor)
               ? 1.0 / (1 + Joined.Locking->Trace->Cost)
               : 0)
      .add(Feature::JoinedThreadNeverLocks, Joined.IsKnown && !Joined.Locking);
  std::string Mutex = quoteMutexName(P, Lock.Mutex);
  std::string Also =
      quoteName(*S.Context) + " also blocks here while " + Mutex + " is held";
  // The calls of one section on one handle, or to one function, are one use.
  const void *Used = isInputOutput(Call.Kind) && Call.Handle
                         ? static_cast<const void *>(Call.Handle)
                         : Root.Inst;
  if (Lock.At)
    Hazard
        .setCause(Lock.At, reinterpret_cast<uintptr_t>(Used),
                  Candidate::Grouping::Always, Also)
        .setCause(Lock.At, Variable.Index, Candidate::Grouping::WhenMany, Also);
  if (Variable)
    Hazard.setCause(Root.Inst, Variable.Index, Candidate::Grouping::WhenMany,
                    Also);

  Out.report(Hazard, [&](FindingBuilder &Notes) {
    Notes
        .setMessage(describeBlocking(S, Call.Kind) + " while " + Mutex +
                    " is held")
        .setThread(1)
        .addAcquisition(S, Lock);
    addBlockingTrace(Notes, Call);
    Notes.setThread(2);
    if (Joined.Locking) {
      const CallTrace *Trace = Joined.Locking->Trace;
      Notes.addCalls(Trace).addNote(Trace->Root->At,
                                    "the awaited thread locks " + Mutex +
                                        " here, which can deadlock");
    } else if (Waiters.Victim) {
      InstructionRef Waiter = Waiters.Victim->Acquisition;
      Notes.addNote(
          Waiter->At,
          quoteName(*Waiter.Context) + " waits for " + Mutex + " here, on " +
              describeThread(
                  P.get<MayHappenInParallelAnalysis>().getParallelThread(Waiter,
                                                                         S)));
    }
    Notes.addSuggestion(getSuggestion(Call.Kind, Mutex));
  });
}

void BlockingUnderLockRule::checkInstruction(InstructionRef S) {
  if (Locksets.getHeldDuring(S, {}).empty())
    return;
  for (const BlockingCall &Call :
       P.get<BlockingAnalysis>().getBlockingCalls(S)) {
    Lockset Held = Locksets.getHeldDuring(S, Call.Released);
    if (Held.empty())
      Out.exclude(S->At, "the mutex is released while the call blocks");
    for (const HeldLock &Lock : reverse(Held))
      if (StringRef Exemption = getExemption(S, Lock); !Exemption.empty())
        Out.exclude(S->At, Exemption);
      else
        report(Call, Lock);
  }
}

void checkBlockingUnderLock(const Program &P, Reporter &Out) {
  BlockingUnderLockRule Rule(P, Out);
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      Rule.checkInstruction(S);
}

} // namespace thimble
