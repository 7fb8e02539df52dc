//===--- LockLeaks.cpp - Unreleased locks and permits ---------------------===//

#include "resources/LockLeaks.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "pointer/ValueFlowGraph.h"
#include "resources/Unwinding.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace thimble {

static bool isManual(const HeldLock &Lock) {
  return Lock.At && !Lock.Guard && !Lock.IsReleased && !Lock.IsBorrowed;
}

static bool isAcquisition(Transition Step) {
  return Step >= Transition::Acquire && Step <= Transition::AcquireIfNonZero;
}

namespace {

struct LockProtocol : UnwindingProtocol {
  LockProtocol(const ExceptionAnalysis &Exceptions, const LockLeak &Leak)
      : UnwindingProtocol(Exceptions), Leak(Leak),
        Transitions(Leak.Context->Body->Instructions.size()) {}

  Transition getTransition(InstructionRef S) const override {
    return Transitions[S.getIndex()];
  }

  /// The result of a project's lock function has no known meaning. The outcome
  /// of its test that leads to no release is taken to be the failure.
  Transition getEdgeTransition(BranchEdge Edge) const override {
    const FunctionContext &Context = *Leak.Context;
    const Block &Branch = Context.Body->Blocks[Edge.Branch];
    InstructionRef Tested =
        getZeroTest(Context, Branch).Subject.getInstruction();
    if (!Tested || Tested.Context != &Context || Tested.getModel() ||
        getTransition(Tested) != Transition::Acquire)
      return Transition::None;
    BlockId Next = Branch.Successors[Edge.Successor];
    auto IsReached = [&](InstructionRef Release) {
      return Next == Release->Block ||
             Dominators::get(Context).reaches(Next, Release->Block,
                                              /*WithBackEdges=*/false);
    };
    return Next && none_of(Leak.Releases, IsReached) ? Transition::Release
                                                     : Transition::None;
  }

  const LockLeak &Leak;
  std::vector<Transition> Transitions;
};

/// The dual protocol, whose acquired state is "not yet locked".
struct UnmatchedReleaseProtocol : TypestateProtocol {
  explicit UnmatchedReleaseProtocol(const LockProtocol &Primal)
      : Primal(Primal) {}

  bool isAcquiredOnEntry() const override { return true; }
  Transition getTransition(InstructionRef S) const override {
    Transition Step = Primal.getTransition(S);
    return isAcquisition(Step)           ? Transition::Release
           : Step == Transition::Release ? Transition::RequireReleased
                                         : Transition::None;
  }
  SmallVector<const Region *, 2>
  getUnwindTargets(InstructionRef /*S*/) const override {
    return {};
  }

  const LockProtocol &Primal;
};

} // namespace

/// Returns what \p S acquires without a guard, or null.
AccessPath LockLeakAnalysis::getAcquiredResource(InstructionRef S) const {
  if (S.does(Action::TakesPermit))
    return Mutexes.getMutexPath(S.getSubject());
  if (!S.is(InstructionKind::Call))
    return nullptr;
  for (const HeldLock &Lock : Locksets.getAfter(S))
    if (Lock.At == S.Inst && isManual(Lock) && (Lock.IsCertain || Lock.IsTried))
      return Lock.Mutex;
  return nullptr;
}

/// Returns what the library call \p S releases without a guard, or null.
AccessPath LockLeakAnalysis::getReleasedResource(InstructionRef S) const {
  return (S.does(Action::GivesPermit) || S.does(Action::Unlocks)) &&
                 !T.is(S.getSubject().getType(), TypeKind::Guard)
             ? Mutexes.getMutexPath(S.getSubject())
             : nullptr;
}

bool LockLeakAnalysis::isSameResource(AccessPath A, AccessPath B) const {
  return A == B || (Mutexes.getIdentity(A).Variable &&
                    Mutexes.getIdentity(A) == Mutexes.getIdentity(B));
}

Transition LockLeakAnalysis::getAcquireTransition(InstructionRef S) const {
  if (!S.getResult() || S->IsDiscarded)
    return Transition::Acquire;
  if (S.does(Action::ZeroOnSuccess))
    return Transition::AcquireIfZero;
  return S.does(Action::Tries) ||
                 T.getForm(S.getResult().getType()) == TypeForm::Bool
             ? Transition::AcquireIfNonZero
             : Transition::Acquire;
}

Transition LockLeakAnalysis::getCalleeTransition(const FunctionContext &Callee,
                                                 const LockLeak &Leak) const {
  if (!Leak.IsPermit)
    return any_of(Locksets.getNetEffect(Callee),
                  [&](const HeldLock &Lock) {
                    return Lock.IsReleased &&
                           Mutexes.getIdentity(Lock.Mutex)
                               .mayAlias(Mutexes.getIdentity(Leak.Resource));
                  })
               ? Transition::MayRelease
               : Transition::None;
  const CallTrace *Trace = PermitReleases.getTrace(Callee);
  if (!Trace)
    return Transition::None;
  return isSameResource(Mutexes.getMutexPath(Trace->Root.getSubject()),
                        Leak.Resource)
             ? Transition::Release
             : Transition::MayRelease;
}

Transition LockLeakAnalysis::getReleaseTransition(InstructionRef S,
                                                  const LockLeak &Leak) const {
  auto IsHeld = [&](const HeldLock &Lock) {
    return Lock.Mutex == Leak.Resource && isManual(Lock);
  };
  if (S.does(Action::GivesPermit) || S.does(Action::Unlocks)) {
    AccessPath Released = Mutexes.getMutexPath(S.getSubject());
    if (isSameResource(Released, Leak.Resource))
      return Transition::Release;
    return Mutexes.getIdentity(Released).mayAlias(
               Mutexes.getIdentity(Leak.Resource))
               ? Transition::MayRelease
               : Transition::None;
  }
  if (any_of(Locksets.getBefore(S), IsHeld) &&
      none_of(Locksets.getAfter(S), IsHeld))
    return Transition::Release;
  // A closure that releases it belongs to a task or to a scope guard.
  SmallVector<const FunctionContext *, 2> Callees;
  if (S.is(InstructionKind::Compose))
    Callees = P.getValueFlow().getTargets(S.getResult());
  for (const Call &Edge : S.calls())
    Callees.push_back(Edge.Target);
  for (const FunctionContext *Callee : Callees)
    if (Transition Step = getCalleeTransition(*Callee, Leak);
        Step != Transition::None)
      return Step;
  bool IsPassedToUnknownCode =
      S.is(InstructionKind::Call) && !S.getModel() && S.calls().empty() &&
      any_of(S.arguments(), [&](ValueRef Argument) {
        return Argument && Mutexes.getMutexPath(Argument) == Leak.Resource;
      });
  return IsPassedToUnknownCode || S.does(Action::Adopts)
             ? Transition::MayRelease
             : Transition::None;
}

bool LockLeakAnalysis::hasReleasingCounterpart(const LockLeak &Leak) const {
  const FunctionContext &Context = *Leak.Context;
  auto IsCounterpart = [&](const FunctionContext *Releaser) {
    return Releaser->getOutermost().Body != Context.getOutermost().Body &&
           none_of(Context.Calls, [&](const Call &Edge) {
             return Edge.Target->Body == Releaser->Body;
           });
  };
  VariableId Id = Mutexes.getIdentity(Leak.Resource).Variable;
  return Id && any_of(Releasers.lookup(Id.Index), IsCounterpart);
}

bool LockLeakAnalysis::isReleasedByCaller(const LockLeak &Leak) const {
  auto MayBeResource = [&](AccessPath Other) {
    return Other && Mutexes.getIdentity(Other).mayAlias(
                        Mutexes.getIdentity(Leak.Resource));
  };
  return any_of(Leak.Context->Callers, [&](const Call *Edge) {
    const FunctionContext &Caller = *Edge->At.Context;
    return any_of(Caller.instructions(), [&](InstructionRef Release) {
      AccessPath Released = getReleasedResource(Release);
      return MayBeResource(Released) && mayPrecede(Edge->At, Release) &&
             none_of(Caller.instructions(), [&](InstructionRef Own) {
               return Own != Edge->At && dominates(Own, Release) &&
                      getAcquiredResource(Own) == Released;
             });
    });
  });
}

void LockLeakAnalysis::analyzeResource(LockLeak Leak,
                                       ArrayRef<InstructionRef> Acquisitions) {
  const FunctionContext &Context = *Leak.Context;
  LockProtocol Protocol(Exceptions, Leak);
  for (InstructionRef S : Context.instructions()) {
    Transition Step = is_contained(Acquisitions, S)
                          ? getAcquireTransition(S)
                          : getReleaseTransition(S, Leak);
    Protocol.Transitions[S.getIndex()] = Step;
    if (Step == Transition::Release)
      Leak.Releases.push_back(S);
    if (Step != Transition::None && !isAcquisition(Step))
      Leak.HasScopeGuard |= S.is(InstructionKind::Destroy) ||
                            (S.is(InstructionKind::Compose) &&
                             mayPrecede(S, Acquisitions.front()));
  }
  // A semaphore that the function only waits for is a signal.
  if (Leak.IsPermit && Leak.Releases.empty())
    return;
  Leak.Exits = findAcquiredExits(Context, Protocol);
  // Two different acquisitions may be nested, and have a release each.
  erase_if(Leak.Exits, [](const AcquiredExit &Exit) {
    return Exit.Kind == ExitKind::Reacquisition && Exit.At != Exit.Acquisition;
  });
  if (Leak.Exits.empty())
    return;
  Leak.HasUnmatchedRelease =
      any_of(findAcquiredExits(Context, UnmatchedReleaseProtocol(Protocol)),
             [](const AcquiredExit &Exit) {
               return Exit.Kind == ExitKind::Requirement &&
                      !Exit.RequiresConditionChange;
             });
  Leak.HasReleasingCounterpart = hasReleasingCounterpart(Leak);
  Leak.IsReleasedByCaller = isReleasedByCaller(Leak);
  Leaks.push_back(std::move(Leak));
}

LockLeakAnalysis::LockLeakAnalysis(const Program &P, const TypeInfo &T,
                                   const MutexAnalysis &Mutexes,
                                   const LocksetAnalysis &Locksets,
                                   const ExceptionAnalysis &Exceptions)
    : P(P), T(T), Mutexes(Mutexes), Locksets(Locksets), Exceptions(Exceptions),
      PermitReleases(
          P, [](InstructionRef S) { return S.does(Action::GivesPermit); }) {
  for (const FunctionContext &Context : P.contexts()) {
    auto AddReleaser = [&](AccessPath Resource) {
      if (VariableId Id = Mutexes.getIdentity(Resource).Variable)
        Releasers[Id.Index].push_back(&Context);
    };
    for (const HeldLock &Lock : Locksets.getNetEffect(Context))
      if (Lock.IsReleased)
        AddReleaser(Lock.Mutex);
    if (const CallTrace *Trace = PermitReleases.getTrace(Context);
        Trace && !Trace->Next &&
        none_of(Context.instructions(),
                [](InstructionRef S) { return S.does(Action::TakesPermit); }))
      AddReleaser(Mutexes.getMutexPath(Trace->At.getSubject()));
  }
  for (const FunctionContext &Context : P.contexts()) {
    MapVector<AccessPath, SmallVector<InstructionRef, 2>> Acquisitions;
    for (InstructionRef S : Context.instructions())
      if (AccessPath Resource = getAcquiredResource(S))
        Acquisitions[Resource].push_back(S);
    for (const auto &[Resource, Sites] : Acquisitions)
      analyzeResource(
          {&Context, Resource, Sites.front().does(Action::TakesPermit)}, Sites);
  }
}

} // namespace thimble
