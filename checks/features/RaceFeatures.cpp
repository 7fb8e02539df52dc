//===--- RaceFeatures.cpp - The evidence about a data race ----------------===//

#include "features/RaceFeatures.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "effects/BlockingCalls.h"
#include "features/ThreadFeatures.h"
#include "threads/ThreadIdentity.h"

using namespace llvm;

namespace thimble {

bool RaceFeatures::readsMember(ValueRef Value) const {
  return anyInput(Value, [&](ValueRef Part) {
    return Part->Variable == Usage.Member->Variable;
  });
}

/// Returns the type of the object that \p Access reads or writes.
static TypeId getAccessedType(const Program &P, const SharedAccess &Access) {
  VariableId Last = Access.What.Part ? Access.What.Part
                                     : Access.What.Object->getLastVariable();
  TypeId Type = P[Last].Type;
  return !Access.What.Part && !Access.What.Object->Variable
             ? P.get<TypeInfo>().getElementType(Type)
             : Type;
}

/// Returns true if \p Write only replaces the member, with no lock, outside
/// tasks and input loops: it configures the object before its use.
bool RaceFeatures::isSetter(const ThreadAccess &Write) const {
  const SharedAccess &Access = *Write.Access;
  const FunctionContext &Context = *Access.At.Context;
  if (Write.Thread->isTask() ||
      P.get<InputDrivenAnalysis>().isInputDriven(Access.At))
    return false;
  if (Context.is(SymbolKind::Constructor) &&
      Write.Thread->Kind != ThreadKind::External)
    return true;
  if (Access.What.Kind != AccessKind::Assign || !Access.IsWhole ||
      Write.IsLocked)
    return false;
  // A call that depends on the result of another records an outcome.
  for (const Call *Edge :
       P.get<CallerLocksetAnalysis>().getCallChain(Write.Execution))
    if (Edge->Target == &Context && !Edge->At.Context->isMain() &&
        any_of(getBranchConditions(Edge->At),
               [](const BranchCondition &Condition) {
                 InstructionRef Source = Condition.Subject.getInstruction();
                 return Source.getCallee() && !Source.getCallee()->IsLibrary &&
                        !Source.getCallee()->IsConst;
               }))
      return false;
  // To read the member first is lazy initialisation, or an update.
  auto DependsOnRead = [&](const ThreadAccess *Read) {
    InstructionRef S = Read->Access->At;
    return !Read->writes() && mayPrecede(S, Access.At) &&
           (!S.is(InstructionKind::Read) || isTested(S.getOperand(0)) ||
            flowsInto(S.getOperand(0), Access.At.getOperand(1)));
  };
  // A function that also does other work on the object records an outcome.
  auto DoesOtherWork = [&](InstructionRef S) {
    return any_of(P.get<MemoryAccessAnalysis>().getAccesses(S),
                  [&](const MemoryAccess &Other) {
                    return Other.writes() && Other.Kind != AccessKind::Assign &&
                           !Other.Inside && Access.Member->Parent &&
                           Other.Object->startsWith(Access.Member->Parent);
                  });
  };
  return none_of(ByContext.lookup(&Context), DependsOnRead) &&
         none_of(Context.instructions(), DoesOtherWork);
}

void RaceFeatures::addWriteFeatures(const ThreadAccess &Write,
                                    Flags &Result) const {
  const SharedAccess &Access = *Write.Access;
  InstructionRef S = Access.What.Inside ? Access.What.Inside->Root : Access.At;
  TypeId Type = getAccessedType(P, Access);
  bool IsStore =
      Access.What.Kind == AccessKind::Assign && !readsMember(S.getOperand(1));
  bool IsPointer = T.getForm(Type) == TypeForm::Pointer;
  bool IsLazy =
      Access.What.Kind == AccessKind::Assign && !T.isScalar(Type) &&
      getConstant(S.getOperand(1)) != 0 &&
      any_of(getControllingConditions(Access.At),
             [&](ValueRef Condition) { return readsMember(Condition); });
  // The old target is the only operand of a call with no result.
  auto FreesTarget = [&](InstructionRef Free) {
    ValueRef Freed = Free.is(InstructionKind::Destroy) ? Free.getOperand(0)
                                                       : Free.getOperand(1);
    return Freed.is(ValueKind::Pointee) && Free->Operands.size() <= 2 &&
           (Free.is(InstructionKind::Destroy) ||
            (Free.is(InstructionKind::Call) && !Free.getResult() &&
             !Free.getOperand(0))) &&
           Freed.getBase()->Variable == Usage.Member->Variable &&
           mayPrecede(Free, S);
  };
  AccessPath Stored = Paths.getPath(S.getOperand(1));

  if (T.is(Type, TypeKind::Data) && !T.isFixedArray(Type))
    Result.push_back(Feature::StructuralWrite);
  else if (IsPointer && any_of(S.Context->instructions(), FreesTarget))
    Result.push_back(Feature::FreesPointer);
  else if (IsStore && !IsLazy && !T.isProjectClass(Type))
    Result.push_back(Feature::ScalarStore);
  else if (!IsStore && !Usage.holdsGuard(Write) &&
           (T.isScalar(Type) || IsPointer))
    Result.push_back(Feature::ReadModifyWrite);
  if (IsLazy)
    Result.push_back(Feature::LazyInitialization);
  if (IsPointer && Stored->Root->is(PathKind::Global) &&
      !Stored->has(PathKind::Element) &&
      P[Stored->Root->Variable].Kind == Storage::StaticLocal)
    Result.push_back(Feature::StoresStaticAddress);
  if (isSetter(Write))
    Result.push_back(Feature::Setter);
  if (WriterCount == 1 && Write.IsLocked &&
      Usage.Member->Owner.Accessor != S.Context &&
      (Hints.isSetUp(*Access.At.Context) ||
       (IsLazy && !Write.Thread->isTask())))
    Result.push_back(Feature::FilledOnce);
}

void RaceFeatures::addReadFeatures(const ThreadAccess &Read,
                                   Flags &Result) const {
  InstructionRef S = Read.Access->At;
  if (Read.IsLocked)
    return;
  InstructionRef Root =
      Read.Access->What.Inside ? Read.Access->What.Inside->Root : S;
  ValueRef Value =
      Root.is(InstructionKind::Read) ? Root.getOperand(0) : Root.getResult();
  bool IsQuery = Root.is(InstructionKind::Call) && Root->Operands.size() == 1 &&
                 T.isScalar(Value.getType()) &&
                 !Root.does(Action::ReturnsElement);
  // A pointer whose target the function never uses is only compared.
  auto IsTarget = [&](const thimble::Value &V) {
    return V.Kind != ValueKind::Operator && V.Base &&
           Root.Context->getValue(V.Base).is(ValueKind::Pointee) &&
           Root.Context->getValue(V.Base).getBase() == Value;
  };
  auto PassesTarget = [&](InstructionRef Use) {
    return any_of(Use->Operands, [&](ValueId Operand) {
      return Root.Context->getValue(Operand).getBase() == Value &&
             Root.Context->getValue(Operand).is(ValueKind::Pointee);
    });
  };
  bool IsNullTest = Root.is(InstructionKind::Read) &&
                    T.getForm(Value.getType()) == TypeForm::Pointer &&
                    none_of(Root.Context->Body->Values, IsTarget) &&
                    none_of(Root.Context->instructions(), PassesTarget);
  bool IsScalar = Root.is(InstructionKind::Read) &&
                  T.isScalar(Value.getType()) && Read.Access->IsWhole;
  if (!IsQuery && !IsNullTest && !IsScalar)
    return;
  Result.push_back(IsScalar ? Feature::ScalarRead : Feature::SizeOrNullTest);

  auto IsLogged = [&](InstructionRef Later) {
    return mayPrecede(Root, Later) && Hints.isLoggingCall(Later) &&
           any_of(Later.arguments(),
                  [&](ValueRef Each) { return flowsInto(Value, Each); });
  };
  if (any_of(
          Root.Context->instructions(Root.Context->Body->Blocks[Root->Block]),
          IsLogged))
    Result.push_back(Feature::OnlyLogged);
  if (!IsNullTest &&
      any_of(ByContext.lookup(S.Context), [&](const ThreadAccess *Later) {
        return Later->IsLocked && !Later->writes() &&
               mayPrecede(S, Later->Access->At);
      }))
    Result.push_back(Feature::RecheckedUnderLock);
}

void RaceFeatures::addMemberFeatures() {
  const SharedObject &Owner = Usage.Member->Owner;
  bool IsGuardedWrite = false, IsGuardNear = false;
  for (const ThreadAccess &Each : Usage.Accesses) {
    if (!Each.IsLocked)
      continue;
    InstructionRef S = Each.Access->At;
    const LocksetAnalysis &Locksets = P.get<LocksetAnalysis>();
    auto HoldsGuard = [&](InstructionRef At) {
      return any_of(Locksets.getBefore(At), [&](const HeldLock &Lock) {
        // A lock that is held around a thread's whole loop is not taken for the
        // data.
        const Region *Loop = getEnclosingRegion(At, RegionKind::Loop);
        return P.get<CallerLocksetAnalysis>().getGuardingLock(Lock).Mutex ==
                   Usage.Guard &&
               !(Loop && Lock.At && !isInside({At.Context, Lock.At}, *Loop) &&
                 Each.Thread->Entry == At.Context);
      });
    };
    IsGuardedWrite |= Each.writes();
    IsGuardNear =
        IsGuardNear || HoldsGuard(S) ||
        (Usage.HasOwnGuard && any_of(S.Context->Callers, [&](const Call *Edge) {
           return !getEnclosingRegion(Edge->At, RegionKind::Loop) &&
                  HoldsGuard(Edge->At);
         }));
  }
  unsigned Distance =
      P.get<ThreadIdentityAnalysis>().getDistanceToTest(Member.Owner);
  const FunctionContext *Accessor = Owner.Accessor;
  auto IsCalledAtStartup = [&](const Call *Edge) {
    return any_of(
        enumerate(P.get<ThreadModel>().getExecutions(*Edge->At.Context)),
        [&](const auto &Execution) {
          return !isConditional(Edge->At) && Execution.value().Cost == 0 &&
                 P.get<MayHappenInParallelAnalysis>().isSingleThreaded(
                     {Edge->At, unsigned(Execution.index())});
        });
  };
  Common.add(Feature::SharedByDesign, Owner.Reason < Sharing::Global)
      .add(Feature::ManyObjects, !Owner.IsOnlyOne)
      .add(Feature::NoMutexInClass,
           Owner.Reason == Sharing::Escaped && !IsGuardNear)
      .add(Feature::ClassTestsThread, Distance ? 1.0 / Distance : 0)
      .add(Feature::CreatedAtStartup,
           Accessor && T.isIndirect(Member.Type) &&
               Paths.getReturnedBy(*Accessor)->Root->Variable ==
                   Usage.Member->Variable &&
               any_of(Accessor->Callers, IsCalledAtStartup));
  if (IsGuardNear)
    Common
        .add(Feature::GuardedAccessRatio,
             double(Usage.GuardedSiteCount) / Usage.SiteCount)
        .add(Feature::GuardedWrite, IsGuardedWrite)
        .add(Feature::ForeignGuard, !Usage.HasOwnGuard);
  else
    Common.add(Feature::UnlockedAccessCount, Usage.SiteCount);
}

/// Returns true if the function of \p S waits for another thread before it,
/// with no mutex involved.
static bool followsWait(const Program &P, InstructionRef S) {
  auto WaitsForThread = [](const BlockingCall &Blocking) {
    return Blocking.Kind == WaitKind::Thread && Blocking.Trace->Length == 1;
  };
  return any_of(S.Context->Calls, [&](const Call &Edge) {
    return Edge.isSynchronous() &&
           any_of(P.get<BlockingAnalysis>().getSummary(*Edge.Target),
                  WaitsForThread) &&
           mayPrecede(Edge.At, S);
  });
}

RaceFeatures::RaceFeatures(const Program &P, const NameHints &Hints,
                           const MemberUsage &Usage)
    : P(P), T(P.get<TypeInfo>()), Paths(P.get<AccessPathAnalysis>()),
      Hints(Hints), Usage(Usage), Member(P[Usage.Member->Variable]),
      Common(Member.Declared, Member.Name) {
  DenseSet<const Function *> Writers;
  for (const ThreadAccess &Each : Usage.Accesses) {
    auto &Own = ByContext[Each.Access->At.Context];
    if (Own.empty() || Own.back()->Access != Each.Access)
      Own.push_back(&Each);
    if (Each.writes() && Each.Access->IsWhole)
      Writers.insert(Each.Access->At.Context->Body);
  }
  WriterCount = Writers.size();
  addMemberFeatures();

  for (const ThreadAccess &Each : Usage.Accesses) {
    Flags &Result = AccessFlags.emplace_back();
    const FunctionContext &Context = *Each.Access->At.Context;
    Each.writes() ? addWriteFeatures(Each, Result)
                  : addReadFeatures(Each, Result);
    // A locked access implies concurrency, whatever the name of its function.
    if (!Each.IsLocked && !Each.Thread->isTask() && Hints.isSetUp(Context))
      Result.push_back(Feature::InSetUp);
    if (!Each.IsLocked && Hints.isTearDown(Context))
      Result.push_back(Feature::InTearDown);
    if (!Each.IsLocked && !Each.Locks.empty())
      Result.push_back(Feature::HoldsOtherLock);
    if (!Each.IsLocked && followsWait(P, Each.Access->At))
      Result.push_back(Feature::FollowsWait);
    if (AccessPath Root = Each.Access->Member->Root;
        Root->is(PathKind::Temporary) && Root->Frame == &Context &&
        !Each.IsLocked &&
        Paths.mayBeAllocation(Context.getInstruction(Root->Index)))
      Result.push_back(Feature::NewObject);
  }
}

hash_code RaceFeatures::getSignature(const ThreadAccess &Access) const {
  // Spawns, joins and atomic flags order the accesses of their own function
  // only.
  const FunctionContext &Context = *Access.Access->At.Context;
  bool MayBeOrdered =
      P.get<HappensBeforeAnalysis>().getDescendants(Context).any() ||
      any_of(Context.Body->Values,
             [&](const Value &V) { return T.is(V.Type, TypeKind::Atomic); });
  const Flags &Own = getFlags(Access);
  return hash_combine(hash_combine_range(Own.begin(), Own.end()),
                      MayBeOrdered ? Context.Body : nullptr);
}

/// Returns true if an atomic is stored after \p Write, and tested before \p
/// Other.
bool RaceFeatures::isPublished(const SharedAccess &Write,
                               const SharedAccess &Other) const {
  auto GetAtomic = [&](InstructionRef S) {
    return T.is(S.getOperand(0).getType(), TypeKind::Atomic)
               ? Paths.getPath(S.getOperand(0))->getLastVariable()
               : VariableId();
  };
  return any_of(Write.At.Context->instructions(), [&](InstructionRef Store) {
    VariableId Flag =
        Store.is(InstructionKind::Assign) || Store.does(Action::Assigns)
            ? GetAtomic(Store)
            : VariableId();
    if (!Flag || !mayPrecede(Write.At, Store))
      return false;
    auto Loads = [&](InstructionRef S) {
      return GetAtomic(S) == Flag && !S->IsDiscarded &&
             (S.does(Action::ReturnsObject) || S.does(Action::Tries) ||
              S.is(InstructionKind::Read));
    };
    auto IsTestedBefore = [&](InstructionRef Use) {
      return any_of(Use.Context->instructions(), [&](InstructionRef S) {
        return (Loads(S) ||
                (S.getOnlyCall() && !S->IsDiscarded &&
                 any_of(S.getOnlyCall()->Target->instructions(), Loads))) &&
               mayPrecede(S, Use);
      });
    };
    const std::vector<const Call *> &Callers = Other.At.Context->Callers;
    if (Other.At.Context == Write.At.Context)
      return IsTestedBefore(Write.At) || Write.What.Kind == AccessKind::Assign;
    return IsTestedBefore(Other.At) ||
           (!Callers.empty() && all_of(Callers, [&](const Call *Edge) {
             return IsTestedBefore(Edge->At);
           }));
  });
}

void RaceFeatures::addThreadFeatures(const Race &Pair,
                                     Candidate &Hazard) const {
  const HappensBeforeAnalysis &Order = P.get<HappensBeforeAnalysis>();
  const ThreadAccess &Write = *Pair.Write, &Other = *Pair.Other;
  for (auto [Own, Rival] :
       {std::pair(&Write, &Other), std::pair(&Other, &Write)}) {
    SmallVector<InstructionRef> Chain{Own->Access->At};
    for (const Call *Edge :
         P.get<CallerLocksetAnalysis>().getCallChain(Own->Execution))
      if (Edge->isSynchronous())
        Chain.push_back(Edge->At);
    // A write that needs a lock, and that the spawned thread repeats, can
    // recur.
    if (Own->Thread != Rival->Thread && !(Own->IsLocked && Rival->writes()))
      for (InstructionRef S : Chain)
        Hazard
            .add(Feature::PrecedesSpawn, Order.precedesSpawn(S, *Rival->Thread))
            .add(Feature::FollowsJoin, Order.mayFollowJoin(S, *Rival->Thread));
    if (Own->Thread->Kind == ThreadKind::External)
      addEntryFeatures(Hazard, P, *Chain[Chain.size() > 1].Context);
  }

  const AbstractThread &Thread = *Write.Thread;
  bool IsOneThread =
      &Thread == Other.Thread && Thread.Kind != ThreadKind::External;
  VariableId Handle =
      Thread.Handle ? Thread.Handle->getLastVariable() : VariableId();
  bool IsPerObject = Thread.Kind == ThreadKind::Dedicated && Handle &&
                     P[Handle].Kind == Storage::Field &&
                     Member.Kind == Storage::Field &&
                     !Thread.Handle->is(PathKind::Element) &&
                     (Thread.Count != Multiplicity::Many ||
                      T.derivesFrom(Member.Owner, P[Handle].Owner));
  Hazard.add(Feature::ThreadDistance, std::max(Write.Cost, Other.Cost))
      .add(Feature::OneThreadPerObject,
           IsOneThread && IsPerObject &&
               Usage.Member->Owner.Reason > Sharing::Global)
      .add(Feature::OneThreadManyObjects,
           IsOneThread && !Usage.Member->Owner.IsOnlyOne)
      .add(Feature::NoSpawnedThread,
           !Thread.isTask() && !Other.Thread->isTask() &&
               Usage.Member->Owner.Reason >= Sharing::Global)
      .add(Feature::TwoTasks, Thread.isTask() && Other.Thread->isTask() &&
                                  Pair.Overlap == Parallelism::Parallel)
      .add(Feature::MergedThread, Thread.Kind == ThreadKind::Any ||
                                      Other.Thread->Kind == ThreadKind::Any);
}

Candidate RaceFeatures::getCandidate(const Race &Pair) const {
  Candidate Hazard = Common;
  addParallelism(Hazard, Pair.Overlap);
  for (Feature Kind : getFlags(*Pair.Write))
    Hazard.add(Kind);
  if (Pair.Return) {
    const FunctionContext &Getter = *Pair.Return.Context;
    addEntryFeatures(Hazard, P, Getter);
    return Hazard.add(Feature::ReferenceEscapes)
        .add(Feature::NoSpawnedThread,
             !Pair.Write->Thread->isTask() &&
                 !P.get<ThreadModel>().isRunByTask(Getter) &&
                 Usage.Member->Owner.Reason >= Sharing::Global);
  }
  // The second access contributes only the features that lower the score.
  for (Feature Kind : getFlags(*Pair.Other))
    if (!is_contained({Feature::StructuralWrite, Feature::FreesPointer,
                       Feature::ReadModifyWrite, Feature::LazyInitialization},
                      Kind))
      Hazard.add(Kind);
  addThreadFeatures(Pair, Hazard);
  auto Has = [&](const ThreadAccess *Access, Feature Kind) {
    return is_contained(getFlags(*Access), Kind);
  };
  bool CanCorrupt = (Has(Pair.Write, Feature::StructuralWrite) ||
                     Has(Pair.Write, Feature::FreesPointer)) &&
                    !Has(Pair.Other, Feature::SizeOrNullTest);
  Hazard
      .add(Feature::UnguardedStructuralUse,
           CanCorrupt && Pair.Kind != RaceKind::Unlocked)
      .add(Feature::StaleValue, Usage.holdsGuard(*Pair.Write) &&
                                    (Has(Pair.Other, Feature::ScalarRead) ||
                                     Has(Pair.Other, Feature::SizeOrNullTest)));
  return Hazard
      .add(Feature::WriteUnderSharedLock, Pair.Kind == RaceKind::SharedLock)
      .add(Feature::MayShareLock, Pair.MayShareLock)
      .add(Feature::NeitherLocked,
           Pair.Kind == RaceKind::Unlocked && Usage.Guard)
      .add(Feature::SingleFunction,
           Pair.Write->Access->At.Context == Pair.Other->Access->At.Context)
      .add(Feature::PublishedByAtomic,
           isPublished(*Pair.Write->Access, *Pair.Other->Access));
}

} // namespace thimble
