//===--- DataRaces.cpp - Accesses that can conflict -----------------------===//

#include "detection/DataRaces.h"
#include "dataflow/ControlFlow.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

DataRaceAnalysis::DataRaceAnalysis(
    const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths,
    const MutexAnalysis &Mutexes, const LocksetAnalysis &Locksets,
    const CallerLocksetAnalysis &Callers, const ThreadModel &Model,
    const MayHappenInParallelAnalysis &Parallel, const SharedAccesses &Shared)
    : P(P), T(T), Paths(Paths), Mutexes(Mutexes), Locksets(Locksets),
      Callers(Callers), Model(Model), Parallel(Parallel), Shared(Shared),
      CallsOnce(P, [](InstructionRef S) { return S.does(Action::Once); }) {
  for (const FunctionContext &Context : P.contexts())
    if (TypeId Result = Context.Body->ResultType;
        Context.getSymbol().ReturnsReference ||
        (T.isIndirect(Result) && !T.is(Result, TypeKind::Pointer)))
      for (InstructionRef S : Context.instructions())
        if (S.is(InstructionKind::Return) && S.getOperand(0))
          addEscapingReturn(S);
}

bool MemberUsage::holdsGuard(const ThreadAccess &Access) const {
  return any_of(Access.Locks, [&](const GuardingLock &Lock) {
    return Lock.Mutex == Guard && !(Lock.IsShared && Access.writes());
  });
}

bool DataRaceAnalysis::isOwnMutex(const MutexIdentity &Mutex,
                                  const SharedMember &Member) const {
  if (!Mutex.Variable)
    return Mutex.Local;
  const Variable &Lock = P[Mutex.Variable], &Data = P[Member.Variable];
  if (Lock.Kind == Storage::Field)
    return T.derivesFrom(Lock.Owner, Data.Owner) ||
           Mutexes.belongsTo(Mutex.Variable, Data.Owner);
  return Member.Owner.Reason != Sharing::Guarded &&
         (Lock.Declared.File == Data.Declared.File || Lock.Owner == Data.Owner);
}

void DataRaceAnalysis::inferGuard(MemberUsage &Usage) const {
  struct Tally {
    MutexIdentity Mutex;
    DenseSet<const Instruction *> Sites;
  };
  SmallVector<Tally, 2> Tallies;
  DenseSet<const Instruction *> Sites;
  for (const ThreadAccess &Each : Usage.Accesses) {
    Sites.insert(Each.Access->At.Inst);
    for (const GuardingLock &Lock : Each.Locks) {
      if (!Lock.Mutex.Variable && !Lock.Mutex.Local)
        continue;
      Tally *Known = std::ranges::find(Tallies, Lock.Mutex, &Tally::Mutex);
      (Known == Tallies.end() ? Tallies.emplace_back(Tally{Lock.Mutex})
                              : *Known)
          .Sites.insert(Each.Access->At.Inst);
    }
  }
  Usage.SiteCount = Sites.size();
  if (Tallies.empty())
    return;
  Tally &Best = *std::ranges::max_element(Tallies, {}, [&](const Tally &Each) {
    return std::pair(isOwnMutex(Each.Mutex, *Usage.Member), Each.Sites.size());
  });
  Usage.Guard = Best.Mutex;
  Usage.HasOwnGuard = isOwnMutex(Best.Mutex, *Usage.Member);
  Usage.GuardedSiteCount = Best.Sites.size();
  for (ThreadAccess &Each : Usage.Accesses)
    Each.IsLocked = any_of(Each.Locks, [&](const GuardingLock &Lock) {
      return Lock.Mutex == Best.Mutex || isOwnMutex(Lock.Mutex, *Usage.Member);
    });
}

MemberUsage DataRaceAnalysis::getUsage(const SharedMember &Member) const {
  MemberUsage Usage{&Member};
  for (const SharedAccess &Access : Member.Accesses)
    for (auto [Index, Execution] :
         enumerate(Model.getExecutions(*Access.At.Context))) {
      ThreadInstruction S{Access.At, unsigned(Index)};
      const CallerLocksetAnalysis::EntryState *State = Callers.getEntryState(S);
      if (!State || Parallel.isSingleThreaded(S) ||
          getEnclosingRegion(Access.At, RegionKind::Once))
        continue;
      ThreadAccess &Added = Usage.Accesses.emplace_back(ThreadAccess{
          &Access, S, Execution.Thread, Callers.getLocks(S),
          State->IsAlwaysLocked && State->Locks.empty(), State->Cost});
      if (Access.What.CalleeLock)
        Added.Locks.push_back(Callers.getGuardingLock(*Access.What.CalleeLock));
    }
  inferGuard(Usage);
  return Usage;
}

/// Returns true if every call chain passes a 'call_once' before \p S.
bool DataRaceAnalysis::followsOnce(InstructionRef S) const {
  DenseSet<const FunctionContext *> Seen;
  for (SmallVector<InstructionRef> Worklist{S}; !Worklist.empty();) {
    InstructionRef Current = Worklist.pop_back_val();
    if (any_of(Current.Context->instructions(), [&](InstructionRef Earlier) {
          return (Earlier.does(Action::Once) ||
                  CallsOnce.isReachedByCallee(Earlier)) &&
                 mayPrecede(Earlier, Current);
        }))
      continue;
    if (Current.Context->Callers.empty())
      return false;
    if (Seen.insert(Current.Context).second)
      for (const Call *Edge : Current.Context->Callers)
        Worklist.push_back(Edge->At);
  }
  return true;
}

/// Returns true if \p Access is in the function that a 'call_once' is given.
static bool isOnceInitialization(const ThreadAccess &Access) {
  return Access.Thread->Kind == ThreadKind::Once &&
         Access.Access->Member->is(PathKind::Field) &&
         any_of(Access.Access->At.Context->Callers,
                [](const Call *Edge) { return Edge->At.does(Action::Once); });
}

Parallelism DataRaceAnalysis::getParallelism(const ThreadAccess &Write,
                                             const ThreadAccess &Other) const {
  if (!isOnceInitialization(Write))
    return Parallel.getParallelism(Write.Execution, Other.Execution);
  return Other.Thread->Kind == ThreadKind::Once || followsOnce(Other.Access->At)
             ? Parallelism::Never
             : Parallelism::Parallel;
}

/// Returns the race between \p Write and \p Other, going by their locks; none
/// if they certainly hold one mutex.
static std::optional<Race> compareLocks(const ThreadAccess &Write,
                                        const ThreadAccess &Other) {
  Race Result{.Kind =
                  Write.IsLocked && Other.IsLocked   ? RaceKind::DifferentLocks
                  : Write.IsLocked || Other.IsLocked ? RaceKind::PartlyLocked
                                                     : RaceKind::Unlocked};
  for (const GuardingLock &First : Write.Locks)
    for (const GuardingLock &Second : Other.Locks) {
      bool IsExclusive = !First.IsShared || !Second.IsShared;
      if (First.Mutex == Second.Mutex && !IsExclusive)
        Result.Kind = RaceKind::SharedLock;
      else if (First.Mutex == Second.Mutex && First.IsCertain &&
               Second.IsCertain)
        return std::nullopt;
      else
        Result.MayShareLock |=
            IsExclusive && First.Mutex.mayAlias(Second.Mutex);
    }
  auto HoldsAny = [](const ThreadAccess &Each) {
    return Each.IsAlwaysLocked || !Each.Locks.empty();
  };
  Result.MayShareLock |= (Write.IsAlwaysLocked && HoldsAny(Other)) ||
                         (Other.IsAlwaysLocked && HoldsAny(Write));
  if (isOnceInitialization(Write))
    Result.Kind = RaceKind::SkipsOnce;
  return Result;
}

static hash_code hashLocks(const ThreadAccess &Access) {
  hash_code Hash = hash_value(Access.IsAlwaysLocked);
  for (const GuardingLock &Lock : Access.Locks)
    Hash = hash_combine(Hash, Lock.Mutex.Variable.Index, Lock.Mutex.Local,
                        Lock.Mutex.HasUnknownTarget, Lock.IsShared,
                        Lock.IsCertain);
  return Hash;
}

MemberRaces DataRaceAnalysis::findRaces(
    const MemberUsage &Usage,
    function_ref<hash_code(const ThreadAccess &)> GetSignature) const {
  // A group has one signature, lockset and part. Within it, a class has one
  // thread and one set of idle threads.
  struct AccessClass {
    SmallVector<const ThreadAccess *, 1> Members;
    bool IsRacy = false;

    const ThreadAccess &getCheapest() const { return *Members.front(); }
  };
  MapVector<size_t, MapVector<size_t, AccessClass>> Groups;
  SmallVector<const ThreadAccess *> ByCost(make_pointer_range(Usage.Accesses));
  std::ranges::stable_sort(ByCost, {}, &ThreadAccess::Cost);
  for (const ThreadAccess *Each : ByCost) {
    const SharedAccess &Access = *Each->Access;
    size_t Group =
        hash_combine(GetSignature(*Each), hashLocks(*Each), Each->writes(),
                     Access.Part.Index, Access.IsPointee,
                     CallsOnce.getTrace(*Access.At.Context));
    size_t Class =
        hash_combine(Each->Thread, Parallel.hashIdleThreads(Each->Execution));
    Groups[Group][Class].Members.push_back(Each);
  }

  MemberRaces Result;
  for (auto &Group : make_second_range(Groups))
    for (auto &OtherGroup : make_second_range(Groups)) {
      const ThreadAccess &First = Group.front().second.getCheapest();
      const ThreadAccess &Second = OtherGroup.front().second.getCheapest();
      if ((!First.writes() && !Second.writes()) ||
          !First.Access->overlaps(*Second.Access))
        continue;
      std::optional<Race> Pair = First.writes() ? compareLocks(First, Second)
                                                : compareLocks(Second, First);
      Result.HasCommonLock |= !Pair;
      if (!Pair)
        continue;
      for (AccessClass &Class : make_second_range(Group))
        // The cheapest partner that is a task and certainly parallel is enough.
        for (const AccessClass &Partner : make_second_range(OtherGroup)) {
          Pair->Write = &(First.writes() ? Class : Partner).getCheapest();
          Pair->Other = &(First.writes() ? Partner : Class).getCheapest();
          Pair->Overlap = getParallelism(*Pair->Write, *Pair->Other);
          Result.IsOrdered |= Pair->Overlap == Parallelism::Never;
          if (Pair->Overlap == Parallelism::Never)
            continue;
          Class.IsRacy = true;
          Result.Races.push_back(*Pair);
          if (Pair->Overlap == Parallelism::Parallel &&
              Pair->Write->Thread != Pair->Other->Thread &&
              Partner.getCheapest().Thread->isTask())
            break;
        }
    }

  for (auto &Group : make_second_range(Groups))
    for (const AccessClass &Class : make_second_range(Group))
      if (Class.IsRacy && !Usage.holdsGuard(Class.getCheapest()))
        append_range(Result.Unsynchronized, Class.Members);
  sort(Result.Unsynchronized);
  addEscapes(Usage, Result.Races);
  return Result;
}

void DataRaceAnalysis::addEscapingReturn(InstructionRef Return) {
  AccessPath Object = Paths.getReturnedAt(Return);
  // An insertion returns its iterator as a field of a pair.
  if (AccessPath Field =
          Object->is(PathKind::Pointee) ? Object->Parent : nullptr;
      Field && Field->is(PathKind::Field) && P[Field->Variable].IsLibrary)
    if (TypeId Type = P[Field->Variable].Type;
        P[Type].IsLibrary && T.getKind(Type) == TypeKind::Unknown &&
        T.getForm(Type) == TypeForm::Record)
      Object = Field->Parent;
  AccessPath Member = Shared.getMemberPrefix(Object);
  auto IsOwn = [](const HeldLock &Lock) {
    return !Lock.IsReleased && !Lock.IsBorrowed;
  };
  if (Member && !Object->has(PathKind::Pointee) && !Object->IsPerThread &&
      any_of(Locksets.getBefore(Return), IsOwn) &&
      Locksets.getNetEffect(*Return.Context).empty())
    EscapingReturns[Member->Variable.Index].push_back({Return, Object});
}

void DataRaceAnalysis::addEscapes(const MemberUsage &Usage,
                                  std::vector<Race> &Races) const {
  const Variable &Member = P[Usage.Member->Variable];
  for (auto [Return, Object] :
       EscapingReturns.lookup(Usage.Member->Variable.Index))
    for (const ThreadAccess &Write : Usage.Accesses) {
      const SharedAccess &Access = *Write.Access;
      // An element stays in place until it is removed, or its vector grows.
      bool Invalidates =
          Object->has(PathKind::Element)
              ? Access.IsWhole && (Access.What.Kind != AccessKind::Insert ||
                                   T.is(Member.Type, TypeKind::Vector))
              : Object->Variable == Usage.Member->Variable || !Access.Part ||
                    Access.Part == Object->Variable;
      if (!Write.writes() || Write.Locks.empty() || Access.IsPointee ||
          !Invalidates)
        continue;
      Parallelism Overlap = Parallelism::Never;
      for (unsigned Index :
           seq<unsigned>(Model.getExecutions(*Return.Context).size()))
        Overlap = std::max(
            Overlap, Parallel.getParallelism(Write.Execution, {Return, Index}));
      if (Overlap != Parallelism::Never)
        Races.push_back({.Kind = RaceKind::Escape,
                         .Write = &Write,
                         .Overlap = Overlap,
                         .Return = Return});
    }
}

} // namespace thimble
