//===--- LocksetTransfer.cpp - How instructions lock ----------------------===//

#include "effects/LocksetTransfer.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "dataflow/Limits.h"

using namespace llvm;

namespace thimble {

void LocksetTransfer::append(Lockset &State, const HeldLock &Lock) const {
  if (State.size() < limits::LocksetSize)
    State.push_back(Lock);
  else
    P.reportLimit(Context.getSymbol().Defined,
                  "a function holds more than " + Twine(limits::LocksetSize) +
                      " mutexes; the rest are not tracked");
}

/// Returns the action of a call of lock() or unlock() on a lockable class.
std::optional<Action>
LocksetTransfer::getLockableAction(InstructionRef S) const {
  const Symbol *Callee = S.getCallee();
  if (!Callee || Callee->Kind != SymbolKind::Method ||
      !Mutexes.isLockable(Callee->Owner))
    return std::nullopt;
  StringRef Name = splitName(Callee->Name).second;
  return Name.equals_insensitive("lock")     ? std::optional(Action::Locks)
         : Name.equals_insensitive("unlock") ? std::optional(Action::Unlocks)
                                             : std::nullopt;
}

bool LocksetTransfer::involvesLocks() const {
  auto IsRelevant = [&](InstructionRef S) {
    const Symbol *Callee = S.getCallee();
    return S.does(Action::Locks) || S.does(Action::Unlocks) ||
           S.does(Action::Adopts) || getLockableAction(S) ||
           (Callee && !Callee->IsLibrary &&
            (!Callee->Contracts.empty() ||
             (!Callee->Defined && Callee->Kind == SymbolKind::Constructor) ||
             T.is(S.getResult().getType(), TypeKind::Guard)));
  };
  return !Context.getSymbol().Contracts.empty() ||
         any_of(Context.instructions(), IsRelevant) ||
         any_of(Context.Calls, [&](const Call &C) {
           return !Callees.getNetEffect(*C.Target).empty();
         });
}

AccessPath LocksetTransfer::getContractMutex(const LockContract &Contract,
                                             AccessPath Operand,
                                             TypeId Type) const {
  if (!Contract.Mutex)
    return Mutexes.getMutexPath(Operand, T.stripPointers(Type));
  const Variable &Mutex = P[Contract.Mutex];
  return Mutexes.getMutexPath(Mutex.Kind == Storage::Field
                                  ? Paths.getField(Operand, Contract.Mutex)
                                  : Paths.getGlobal(Contract.Mutex),
                              Mutex.Type);
}

Lockset LocksetTransfer::getEntryState() const {
  Lockset State;
  for (const LockContract &Each : Context.getSymbol().Contracts)
    if (LocalId Id(Each.Operand); Each.Kind == LockContractKind::Requires &&
                                  Id.Index <= Context.Body->Parameters &&
                                  !Context.IsDispatcher)
      State.push_back(
          {.Mutex = getContractMutex(Each, Paths.getLocal(Context, Id),
                                     Context.Body->Locals[Id].Type),
           .IsShared = Each.IsShared,
           .IsBorrowed = true});
  return State;
}

/// Returns the best match: by path, by guard, or else by declaration.
HeldLock *LocksetTransfer::findLock(Lockset &State, AccessPath Mutex,
                                    const Value *Guard, bool IsReleased) const {
  auto FindLatest = [&](auto Matches) -> HeldLock * {
    auto Found = find_if(reverse(State), [&](const HeldLock &Lock) {
      return Lock.IsReleased == IsReleased && Matches(Lock);
    });
    return Found == State.rend() ? nullptr : &*Found;
  };
  if (HeldLock *Exact =
          FindLatest([&](const HeldLock &Lock) { return Lock.Mutex == Mutex; }))
    return Exact;
  if (HeldLock *Guarded = FindLatest(
          [&](const HeldLock &Lock) { return Guard && Lock.Guard == Guard; }))
    return Guarded;
  MutexIdentity Expected = Mutexes.getIdentity(Mutex);
  if (HeldLock *Same = FindLatest([&](const HeldLock &Lock) {
        return Mutexes.getIdentity(Lock.Mutex) == Expected;
      }))
    return Same;
  return IsReleased ? nullptr : FindLatest([&](const HeldLock &Lock) {
    return Mutexes.getIdentity(Lock.Mutex).mayAlias(Expected);
  });
}

void LocksetTransfer::acquire(Lockset &State, HeldLock Taken) const {
  if (HeldLock *Returned =
          findLock(State, Taken.Mutex, nullptr, /*IsReleased=*/true)) {
    bool WasBorrowed = Returned->IsBorrowed;
    State.erase(Returned);
    if (!WasBorrowed)
      return;
    Taken.IsBorrowed = true;
    Taken.Guard = nullptr;
  }
  erase_if(State, [&](const HeldLock &Lock) {
    return Lock.Mutex == Taken.Mutex &&
           (!Lock.IsCertain || Lock.At == Taken.At);
  });
  append(State, Taken);
}

void LocksetTransfer::release(Lockset &State, AccessPath Mutex,
                              const Value *Guard, bool IsCertain) const {
  HeldLock *Held = findLock(State, Mutex, Guard, /*IsReleased=*/false);
  if (!Held) {
    if (!findLock(State, Mutex, nullptr, /*IsReleased=*/true))
      append(State,
             {.Mutex = Mutex, .IsReleased = true, .IsCertain = IsCertain});
  } else if (!IsCertain) {
    Held->IsCertain = false;
  } else if (Held->IsBorrowed) {
    *Held = {
        .Mutex = Held->Mutex, .IsReleased = true, .IsBorrowed = !Held->Guard};
  } else {
    State.erase(Held);
  }
}

/// Returns the object that unlocks what \p S locks: the one that \p S
/// constructs, or the local one that it is called on.
const Value *LocksetTransfer::getGuard(InstructionRef S,
                                       AccessPath Mutex) const {
  if (T.getForm(S.getResult().getType()) == TypeForm::Record &&
      !S.getCallee()->ReturnsReference)
    return S.getResult().V;
  ValueRef Object = S.getOperand(0);
  bool IsGuard = Object.getLocal() && !Object.getLocal()->IsReference &&
                 (T.is(Object.getType(), TypeKind::Guard) ||
                  !Mutex->startsWith(Paths.getPath(Object)));
  return IsGuard ? getOrigin(Object).V : nullptr;
}

void LocksetTransfer::stepLibrary(Lockset &State, InstructionRef S) const {
  SmallVector<ValueRef, 2> Subjects{S.getSubject()};
  if (S.does(Action::EveryArgument)) {
    auto IsLockable = [&](ValueRef Each) {
      return Each && !T.isScalar(Each.getType()) &&
             (!P[Each.getType()].IsLibrary ||
              T.getKind(Each.getType()) != TypeKind::Unknown);
    };
    Subjects = to_vector<2>(make_filter_range(S.arguments(), IsLockable));
  }
  for (ValueRef Subject : Subjects) {
    AccessPath Mutex = Mutexes.getMutexPath(Subject);
    bool IsGuard = T.is(Subject.getType(), TypeKind::Guard);
    const Value *Guard = S.getCallee()->Kind == SymbolKind::Constructor
                             ? S.getResult().V
                         : IsGuard ? getOrigin(Subject).V
                                   : getGuard(S, Mutex);
    HeldLock Taken{.Mutex = Mutex,
                   .At = S.Inst,
                   .Guard = Guard,
                   .IsCertain = !S.does(Action::Tries),
                   .IsShared =
                       S.does(Action::Shared) ||
                       T.is(S.getOperand(0).getType(), TypeKind::SharedGuard),
                   .IsTried = S.does(Action::Tries)};
    if (S.does(Action::Locks))
      acquire(State, Taken);
    if (S.does(Action::Unlocks))
      release(State, Mutex, Guard, true);
    if (!S.does(Action::Adopts) && !S.does(Action::Disowns))
      continue;
    HeldLock *Held = findLock(State, Mutex, Guard, /*IsReleased=*/false);
    if (S.does(Action::Adopts) && Held)
      Held->Guard = Guard;
    else if (S.does(Action::Adopts))
      State.push_back(
          {.Mutex = Mutex, .At = S.Inst, .Guard = Guard, .IsBorrowed = true});
    else if (Held && Held->IsBorrowed && Held->At)
      State.erase(Held);
    else if (Held)
      Held->Guard = nullptr;
  }
}

void LocksetTransfer::stepDestruction(Lockset &State, InstructionRef S) const {
  ValueRef Object = S.getOperand(0);
  const Value *Guard = getOrigin(Object).V;
  bool WasGuard = false;
  for (HeldLock Lock : Lockset(State))
    if (Lock.Guard == Guard && !Lock.IsReleased) {
      release(State, Lock.Mutex, Guard, true);
      WasGuard = true;
    }
  if (T.is(Object.getType(), TypeKind::Unlocker))
    acquire(State, {.Mutex = Mutexes.getMutexPath(Object), .At = S.Inst});
  else if (!WasGuard)
    stepCallees(State, S);
}

/// Applies the effects of the functions that \p S calls, if they have any.
bool LocksetTransfer::stepCallees(Lockset &State, InstructionRef S) const {
  bool HadEffect = false;
  // Stored callbacks are merged over all objects, so only what they all do
  // counts.
  bool AppliesEffects =
      !S.isAmbiguousCallback() || none_of(S.calls(), [&](const Call &Edge) {
        return Callees.getNetEffect(*Edge.Target).empty();
      });
  for (const Call &C : S.calls())
    for (HeldLock Effect : C.isSynchronous() && AppliesEffects
                               ? Callees.getNetEffect(*C.Target)
                               : ArrayRef<HeldLock>()) {
      HadEffect = true;
      AccessPath Mutex = Mutexes.substitute(Effect.Mutex, C);
      bool IsCertain = Effect.IsCertain && S.getOnlyCall();
      if (!Effect.IsReleased) {
        bool IsTried = !Effect.IsCertain &&
                       T.getForm(S.getResult().getType()) == TypeForm::Bool;
        acquire(State, {.Mutex = Mutex,
                        .At = S.Inst,
                        .Guard = S.getCallee() ? getGuard(S, Mutex) : nullptr,
                        .IsCertain = IsCertain,
                        .IsShared = Effect.IsShared,
                        .IsTried = IsTried});
        continue;
      }
      // A guard class unlocks only if it has not done so already.
      const Value *Guard =
          S.getOperand(0).getLocal() ? getOrigin(S.getOperand(0)).V : nullptr;
      bool IsOwn = Guard && any_of(State, [&](const HeldLock &Lock) {
                     return Lock.Guard == Guard;
                   });
      if (!S.is(InstructionKind::Destroy) || !Guard ||
          findLock(State, Mutex, nullptr, /*IsReleased=*/false))
        release(State, Mutex, Guard,
                IsCertain || IsOwn || S.is(InstructionKind::Destroy));
    }
  return HadEffect;
}

/// Applies the annotations or the interface of a callee whose body has no
/// effect.
void LocksetTransfer::stepUndefinedCall(Lockset &State,
                                        InstructionRef S) const {
  const Symbol &Callee = *S.getCallee();
  for (const LockContract &Each : Callee.Contracts) {
    ValueRef Operand = S.getOperand(Each.Operand);
    AccessPath Mutex =
        getContractMutex(Each, Paths.getPath(Operand), Operand.getType());
    bool IsTried = Each.Kind == LockContractKind::Tries;
    if (Each.Kind == LockContractKind::Releases)
      release(State, Mutex, getOrigin(S.getOperand(0)).V, true);
    else if (Each.Kind != LockContractKind::Requires)
      acquire(State, {.Mutex = Mutex,
                      .At = S.Inst,
                      .Guard = getGuard(S, Mutex),
                      .IsCertain = !IsTried,
                      .IsShared = Each.IsShared,
                      .IsTried = IsTried});
  }
  if (!Callee.Contracts.empty())
    return;
  if (std::optional<Action> Role = getLockableAction(S)) {
    AccessPath Mutex = Mutexes.getMutexPath(S.getOperand(0));
    return *Role == Action::Locks
               ? acquire(State, {.Mutex = Mutex, .At = S.Inst})
               : release(State, Mutex, nullptr, true);
  }
  // An undefined constructor that takes a mutex may be that of a guard.
  if (Callee.Defined || Callee.IsLibrary)
    return;
  if (T.is(S.getResult().getType(), TypeKind::Guard))
    acquire(State, {.Mutex = Paths.getUnknown(),
                    .At = S.Inst,
                    .Guard = S.getResult().V,
                    .IsCertain = false});
  else if (Callee.Kind == SymbolKind::Constructor &&
           (Mutexes.isMutex(S.getOperand(1).getType()) ||
            Mutexes.isLockable(S.getOperand(1).getType())))
    acquire(State, {.Mutex = Mutexes.getMutexPath(S.getOperand(1)),
                    .At = S.Inst,
                    .Guard = S.getResult().V,
                    .IsCertain = false});
}

/// A guard that is assigned, or put in a smart pointer or an optional, is
/// destroyed with its new holder. The holder's previous guard is destroyed now.
void LocksetTransfer::stepHolder(Lockset &State, InstructionRef S) const {
  bool IsNew =
      !S.getOperand(0) ||
      (S.getCallee() && S.getCallee()->Kind == SymbolKind::Constructor);
  const Value *Holder = getOrigin(IsNew ? S.getResult() : S.getOperand(0)).V;
  const Value *Moved = getOrigin(S.getOperand(1)).V;
  if (S.is(InstructionKind::Assign) || S.does(Action::Assigns))
    stepDestruction(State, S);
  for (HeldLock &Lock : State)
    if (Moved && Lock.Guard == Moved)
      Lock.Guard = Holder;
}

void LocksetTransfer::step(Lockset &State, InstructionRef S) const {
  bool Stores =
      S.is(InstructionKind::Assign) || S.is(InstructionKind::Initialize) ||
      S.does(Action::Assigns) ||
      (S.does(Action::ReturnsPointee) && !S.getOperand(0)) ||
      (S.getCallee() && S.getCallee()->Kind == SymbolKind::Constructor &&
       T.is(S.getResult().getType(), TypeKind::Pointer));
  auto IsGuard = [&](const HeldLock &Lock) {
    return Lock.Guard && (Lock.Guard == getOrigin(S.getOperand(0)).V ||
                          Lock.Guard == getOrigin(S.getOperand(1)).V);
  };
  if (S.is(InstructionKind::Destroy)) {
    stepDestruction(State, S);
  } else if (Stores && any_of(State, IsGuard)) {
    stepHolder(State, S);
  } else if (S.does(Action::Locks) || S.does(Action::Unlocks) ||
             S.does(Action::Adopts) || S.does(Action::Disowns)) {
    // A lock that is only held while the call runs its callback.
    if (!S.does(Action::Invokes))
      stepLibrary(State, S);
  } else if (S.is(InstructionKind::Call) && !stepCallees(State, S) &&
             S.getCallee()) {
    stepUndefinedCall(State, S);
  }
}

void LocksetTransfer::branch(Lockset &State, const Block &B,
                             unsigned Successor) const {
  if (State.empty())
    return;
  ZeroTest Tested = getZeroTest(Context, B);
  InstructionRef Query = Tested.Subject.getInstruction();
  if (!Query)
    return;
  bool QueriesGuard = Query.does(Action::TestsLock) ||
                      (T.isProjectClass(Query.getOperand(0).getType()) &&
                       Query.getCallee() && Query.getCallee()->IsConst &&
                       T.getForm(Tested.Subject.getType()) == TypeForm::Bool);
  bool Succeeded =
      (Successor == Tested.WhenZero) == Query.does(Action::ZeroOnSuccess);
  erase_if(State, [&](HeldLock &Lock) {
    bool IsResult = Lock.At == Query.Inst &&
                    (Lock.IsTried || Query.does(Action::ZeroOnSuccess));
    if (Lock.IsReleased ||
        !(IsResult || (QueriesGuard && !Lock.IsCertain &&
                       Lock.Guard == getOrigin(Query.getOperand(0)).V)))
      return false;
    Lock.IsCertain = true;
    Lock.IsTried = false;
    return !Succeeded;
  });
}

void LocksetTransfer::unwind(Lockset &State, const Region &Try) const {
  erase_if(State, [&](const HeldLock &Lock) {
    return Lock.Guard && Lock.Guard->Instruction &&
           isInside(Context.getInstruction(Lock.Guard->Instruction.Index), Try);
  });
}

bool LocksetTransfer::join(Lockset &Into, const Lockset &Other) const {
  Lockset Before = Into, Rest = Other;
  for (HeldLock &Lock : Into) {
    auto *Match = find_if(Rest, [&](const HeldLock &O) {
      return O.Mutex == Lock.Mutex && O.IsReleased == Lock.IsReleased;
    });
    Lock.IsCertain &= Match != Rest.end() && Match->IsCertain;
    if (Match != Rest.end())
      Rest.erase(Match);
  }
  for (HeldLock Lock : Rest) {
    Lock.IsCertain = false;
    append(Into, Lock);
  }
  return Into != Before;
}

} // namespace thimble
