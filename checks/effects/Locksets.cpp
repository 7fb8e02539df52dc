//===--- Locksets.cpp - The locks held at each instruction ----------------===//

#include "effects/Locksets.h"
#include "dataflow/ForwardSolver.h"
#include "dataflow/Limits.h"
#include "effects/LocksetTransfer.h"

using namespace llvm;

namespace thimble {

LocksetAnalysis::LocksetAnalysis(const Program &P, const TypeInfo &T,
                                 const AccessPathAnalysis &Paths,
                                 const MutexAnalysis &Mutexes)
    : P(P), T(T), Paths(Paths), Mutexes(Mutexes), Summaries(P) {
  P.solveBottomUp(
      [&](const FunctionContext &Context) { return update(Context); });
}

/// Returns true if \p Lock, which \p Context holds on some paths to its exit,
/// passes to the callers. Otherwise the paths are correlated with an unlock, or
/// leak the lock.
bool LocksetAnalysis::isReturnedOnSomePaths(
    const HeldLock &Lock, const FunctionContext &Context) const {
  if (Context.is(SymbolKind::Constructor) ||
      Mutexes.isLockable(Context.getSymbol().Owner) ||
      T.is(Context.Body->ResultType, TypeKind::Guard) ||
      (Lock.Guard && Lock.Guard->Type == Context.Body->ResultType))
    return true;
  MutexIdentity Mutex = Mutexes.getIdentity(Lock.Mutex);
  auto UnlocksAfter = [&](InstructionRef Earlier) {
    return any_of(Earlier.Context->instructions(), [&](InstructionRef S) {
      auto Releases = [&](const HeldLock &Effect) {
        return Effect.IsReleased &&
               Mutexes.getIdentity(Effect.Mutex).mayAlias(Mutex);
      };
      return (S.does(Action::Unlocks)
                  ? Mutexes.getIdentity(Mutexes.getMutexPath(S.getSubject()))
                        .mayAlias(Mutex)
                  : S.getOnlyCall() &&
                        any_of(getNetEffect(*S.getOnlyCall()->Target),
                               Releases)) &&
             canFollow(Earlier, S);
    });
  };
  if (Lock.Guard || !Lock.At)
    return false;
  // A function that also unlocks tells its caller by its result whether it has.
  return !UnlocksAfter({&Context, Lock.At}) ||
         (T.getForm(Context.Body->ResultType) != TypeForm::Void &&
          any_of(Context.Callers, [&](const Call *Edge) {
            return !Edge->At->IsDiscarded && UnlocksAfter(Edge->At);
          }));
}

bool LocksetAnalysis::update(const FunctionContext &Context) {
  LocksetTransfer Transfer(*this, Context);
  Summary &Own = Summaries[Context];
  if (Own.UpdateCount == limits::RecursiveLockUpdates ||
      !Transfer.involvesLocks())
    return false;
  ++Own.UpdateCount;
  auto AtStart = solveForward(Context, Transfer.getEntryState(), Transfer);
  Own.Changes.clear();
  Lockset Effect;
  for (auto [B, State] : zip(Context.Body->Blocks, AtStart)) {
    Lockset Current = State.value_or(Lockset());
    for (InstructionRef S : Context.instructions(B)) {
      if (Own.Changes.empty() || Own.Changes.back().second != Current)
        Own.Changes.emplace_back(S.getIndex(), Current);
      if (State)
        Transfer.step(Current, S);
    }
    if (Context.Body->Blocks.getId(B) == Context.Body->Exit)
      Effect = Current;
  }
  erase_if(Effect, [&](const HeldLock &Lock) {
    return Context.Body->IsCoroutine ||
           (!Lock.IsReleased &&
            (Lock.IsBorrowed ||
             (!Lock.IsCertain && !isReturnedOnSomePaths(Lock, Context))));
  });
  return std::exchange(Own.Effect, Effect) != Effect;
}

ArrayRef<HeldLock> LocksetAnalysis::getBefore(InstructionRef S) const {
  const auto &Changes = Summaries[*S.Context].Changes;
  auto Next = partition_point(Changes, [&](const auto &Change) {
    return Change.first <= S.getIndex();
  });
  return Next == Changes.begin() ? ArrayRef<HeldLock>()
                                 : ArrayRef<HeldLock>(std::prev(Next)->second);
}

Lockset LocksetAnalysis::getAfter(InstructionRef S) const {
  Lockset State(getBefore(S));
  if (!Summaries[*S.Context].Changes.empty())
    LocksetTransfer(*this, *S.Context).step(State, S);
  return State;
}

Lockset LocksetAnalysis::getAcquiredBy(InstructionRef S) const {
  if (Summaries[*S.Context].Changes.empty() ||
      (!S.is(InstructionKind::Call) && S.calls().empty()))
    return {};
  Lockset Acquired = getAfter(S);
  erase_if(Acquired, [&](const HeldLock &Lock) {
    return Lock.At != S.Inst || is_contained(getBefore(S), Lock);
  });
  return Acquired;
}

Lockset LocksetAnalysis::getHeldDuring(InstructionRef S,
                                       ArrayRef<AccessPath> Released) const {
  Lockset State(getBefore(S));
  erase_if(State, [](const HeldLock &Lock) { return Lock.IsReleased; });
  if (S.does(Action::Locks) && S.does(Action::Invokes))
    State.push_back(
        {.Mutex = Mutexes.getMutexPath(S.getSubject()), .At = S.Inst});
  for (AccessPath Mutex : Released) {
    bool IsExact =
        is_contained(map_range(State, std::mem_fn(&HeldLock::Mutex)), Mutex);
    erase_if(State, [&](const HeldLock &Lock) {
      return IsExact ? Lock.Mutex == Mutex
                     : Mutexes.getIdentity(Lock.Mutex)
                           .mayAlias(Mutexes.getIdentity(Mutex));
    });
  }
  return State;
}

bool LocksetAnalysis::implementsLock(const FunctionContext &Context) const {
  const Symbol &Method = Context.getSymbol();
  StringRef Name = splitName(Method.Name).second;
  // The standard's requirements name lock, try_lock, lock_shared and so on.
  return Method.Kind == SymbolKind::Method &&
         ((Mutexes.isMutex(Method.Owner) && !getNetEffect(Context).empty()) ||
          (Mutexes.isLockable(Method.Owner) &&
           (Name.equals_insensitive("lock") || Name == "lock_shared" ||
            Name.starts_with("try_lock"))));
}

} // namespace thimble
