//===--- CallerLocksets.cpp - Locks that callers hold ---------------------===//

#include "effects/CallerLocksets.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace thimble {

GuardingLock
CallerLocksetAnalysis::getGuardingLock(const HeldLock &Lock) const {
  GuardingLock Guard{Mutexes.getIdentity(Lock.Mutex), Lock.IsShared,
                     Lock.IsCertain};
  // One of an array of mutexes guards a part of something, and may stand in for
  // any other mutex.
  Guard.Mutex.HasUnknownTarget |= Lock.Mutex->is(PathKind::Element);
  return Guard;
}

/// Returns true if each call of the function of \p S has its own \p Mutex.
static bool isPrivateLocal(const MutexIdentity &Mutex, InstructionRef S) {
  return Mutex.Local && Mutex.Local->Frame == S.Context &&
         none_of(S.Context->instructions(), [](InstructionRef Each) {
           return Each.is(InstructionKind::Compose) ||
                  Each.does(Action::StartsThread);
         });
}

GuardingLocks CallerLocksetAnalysis::getLocks(ThreadInstruction S) const {
  const EntryState *State = getEntryState(S);
  GuardingLocks Locks = State ? State->Locks : GuardingLocks();
  for (const HeldLock &Held : Locksets.getBefore(S.At)) {
    GuardingLock Guard = getGuardingLock(Held);
    auto IsSame = [&](const GuardingLock &Other) {
      return Other.Mutex == Guard.Mutex;
    };
    if (isPrivateLocal(Guard.Mutex, S.At))
      continue;
    if (Held.IsCertain)
      erase_if(Locks, IsSame);
    if (!Held.IsReleased && none_of(Locks, IsSame))
      Locks.push_back(Guard);
  }
  return Locks;
}

/// Keeps the locks of \p Into that \p Other has too.
static void intersect(GuardingLocks &Into, const GuardingLocks &Other) {
  erase_if(Into, [&](GuardingLock &Lock) {
    const GuardingLock *Match =
        std::ranges::find(Other, Lock.Mutex, &GuardingLock::Mutex);
    if (Match == Other.end())
      return true;
    Lock.IsShared &= Match->IsShared;
    Lock.IsCertain &= Match->IsCertain;
    return false;
  });
}

GuardingLocks CallerLocksetAnalysis::getCommonLocks(InstructionRef S) const {
  std::optional<GuardingLocks> Common;
  for (auto [Index, State] : enumerate(OnEntry[*S.Context]))
    if (State && Common)
      intersect(*Common, getLocks({S, unsigned(Index)}));
    else if (State)
      Common = getLocks({S, unsigned(Index)});
  if (Common)
    return *Common;
  GuardingLocks Own;
  for (const HeldLock &Held : Locksets.getBefore(S))
    if (!Held.IsReleased)
      Own.push_back(getGuardingLock(Held));
  return Own;
}

std::optional<CallerLocksetAnalysis::EntryState>
CallerLocksetAnalysis::getPassedState(const Call &Edge, unsigned Index) const {
  ThreadInstruction S{Edge.At, Index};
  EntryState Passed{.Caller = &Edge, .CallerIndex = uint8_t(Index)};
  if (!Edge.isSynchronous()) {
    // A library with no model may call the callback at once.
    Passed.IsAlwaysLocked =
        !Edge.At.getModel() && !Locksets.getBefore(Edge.At).empty();
    return Passed;
  }
  const FunctionContext &Caller = *Edge.At.Context;
  const EntryState *State = getEntryState(S);
  bool IsExclusive = Model.isLifecycle(Caller) &&
                     Caller.getOutermost().getSymbol().Owner ==
                         Edge.Target->getOutermost().getSymbol().Owner &&
                     !Model.isLifecycle(*Edge.Target);
  if (!State || IsExclusive ||
      (Parallel.isSingleThreaded(S) && !Parallel.startsThread(*Edge.Target)))
    return std::nullopt;

  Passed.Locks = getLocks(S);
  if (Edge.At.does(Action::Locks))
    Passed.Locks.push_back(
        {Mutexes.getIdentity(Mutexes.getMutexPath(Edge.At.getSubject())),
         Edge.At.does(Action::Shared)});
  // Which stored callback is called depends on the caller, and so may the lock.
  auto HoldsLock = [&](const Call *Outer) {
    return Outer->isSynchronous() && !Locksets.getBefore(Outer->At).empty();
  };
  Passed.IsAlwaysLocked =
      !Passed.Locks.empty() ||
      (State->IsAlwaysLocked && State->Locks.empty()) ||
      (Edge.At.isAmbiguousCallback() && any_of(Caller.Callers, HoldsLock));
  bool EntersReceiver =
      Model.getThread(S).Kind == ThreadKind::Dedicated &&
      &Model.getThread(S) !=
          Model.getExecutions(*Edge.Target)[*Model.getCalleeIndex(Edge, Index)]
              .Thread;
  Passed.Cost = EntersReceiver ? 0 : State->Cost + Edge.Cost;
  return Passed;
}

bool CallerLocksetAnalysis::update(const FunctionContext &Context) {
  bool Changed = false;
  for (const Call *Edge : Context.Callers)
    for (unsigned Index : seq<unsigned>(OnEntry[*Edge->At.Context].size())) {
      std::optional<unsigned> Own = Model.getCalleeIndex(*Edge, Index);
      std::optional<EntryState> Passed =
          Own ? getPassedState(*Edge, Index) : std::nullopt;
      if (!Passed)
        continue;
      std::optional<EntryState> &State = OnEntry[Context][*Own];
      if (State) {
        auto GetRank = [](const EntryState &Each) {
          return std::tuple(Each.Locks.size(), Each.IsAlwaysLocked, Each.Cost);
        };
        EntryState Merged =
            GetRank(*Passed) < GetRank(*State) ? *Passed : *State;
        Merged.Locks = State->Locks;
        intersect(Merged.Locks, Passed->Locks);
        Merged.IsAlwaysLocked = State->IsAlwaysLocked && Passed->IsAlwaysLocked;
        if (Merged.Locks == State->Locks && GetRank(Merged) == GetRank(*State))
          continue;
        Passed = std::move(Merged);
      }
      State = std::move(Passed);
      Changed = true;
    }
  return Changed;
}

bool CallerLocksetAnalysis::mayBeCalledUnderLock(
    const FunctionContext &Root) const {
  return Model.hasUnseenCallers(Root) || Root.is(SymbolKind::Lambda) ||
         any_of(Root.Body->Locals, [&](const Local &Each) {
           return Each.Kind == LocalKind::Parameter &&
                  T.is(T.stripPointers(Each.Type), TypeKind::Guard);
         });
}

CallerLocksetAnalysis::CallerLocksetAnalysis(
    const Program &P, const TypeInfo &T, const MutexAnalysis &Mutexes,
    const LocksetAnalysis &Locksets, const AbstractThreads &Threads,
    const ThreadModel &Model, const MayHappenInParallelAnalysis &Parallel)
    : T(T), Mutexes(Mutexes), Locksets(Locksets), Model(Model),
      Parallel(Parallel), OnEntry(P) {
  for (const FunctionContext &Context : P.contexts())
    OnEntry[Context].resize(Model.getExecutions(Context).size());
  for (AbstractThreads::Root Root : Threads.roots())
    for (auto [Execution, State] :
         zip(Model.getExecutions(*Root.Context), OnEntry[*Root.Context]))
      if (Execution.Thread == Root.Thread)
        State =
            EntryState{.IsAlwaysLocked = mayBeCalledUnderLock(*Root.Context)};
  P.solveTopDown(
      [&](const FunctionContext &Context) { return update(Context); });
}

SmallVector<const Call *>
CallerLocksetAnalysis::getCallChain(ThreadInstruction S) const {
  SmallVector<const Call *> Chain;
  SmallPtrSet<const EntryState *, 8> Seen;
  for (const EntryState *State = getEntryState(S);
       State && State->Caller && Seen.insert(State).second;
       State = getEntryState({State->Caller->At, State->CallerIndex})) {
    Chain.push_back(State->Caller);
    if (!State->Caller->isSynchronous())
      break;
  }
  std::ranges::reverse(Chain);
  return Chain;
}

} // namespace thimble
