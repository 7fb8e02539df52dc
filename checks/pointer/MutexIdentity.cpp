//===--- MutexIdentity.cpp - Which mutex an expression is -----------------===//

#include "pointer/MutexIdentity.h"
#include "pointer/ValueFlowGraph.h"

using namespace llvm;

namespace thimble {

MutexAnalysis::MutexAnalysis(const Program &P, const TypeInfo &T,
                             const AccessPathAnalysis &Paths)
    : P(P), T(T), Paths(Paths), LockMethods(P.getIR().Types.size()),
      DoesNothing(LockMethods.size()), IsWrapper(LockMethods.size()) {
  for (const Symbol &Method : P.getIR().Symbols)
    if (StringRef Name = splitName(Method.Name).second;
        Method.Kind == SymbolKind::Method && !Method.IsLibrary)
      LockMethods[Method.Owner] |= Name.equals_insensitive("lock") ? HasLock
                                   : Name.equals_insensitive("unlock")
                                       ? HasUnlock
                                       : 0;
  findWrappers();
}

/// A wrapper has no data, and either acts as a mutex or has a mutex as its only
/// field.
void MutexAnalysis::findWrappers() {
  BitVector LeavesLocked(IsWrapper.size()), HasSections(IsWrapper.size());
  for (const FunctionContext &Context : P.contexts()) {
    const Symbol &Method = Context.getSymbol();
    if (Method.Kind != SymbolKind::Method || Context.IsDispatcher)
      continue;
    if (splitName(Method.Name).second == "lock" &&
        Context.Body->Instructions.empty() && !Method.IsVirtual)
      DoesNothing[Method.Owner] = LockMethods[Method.Owner] |= Both;
    bool Locks = false, LocksManually = false, Unlocks = false;
    for (InstructionRef S : Context.instructions()) {
      Locks |= S.does(Action::Locks);
      LocksManually |= S.does(Action::Locks) &&
                       !T.is(S.getOperand(0).getType(), TypeKind::Guard);
      Unlocks |= S.does(Action::Unlocks);
    }
    if (LocksManually && !Unlocks)
      LeavesLocked.set(Method.Owner.Index);
    else if (Locks && !T.is(Context.Body->ResultType, TypeKind::Guard))
      HasSections.set(Method.Owner.Index);
  }

  auto IsData = [&](const Variable &Field) {
    TypeId Class = T.stripPointers(Field.Type);
    return T.is(Field.Type, TypeKind::Data) ||
           (T.isProjectClass(Class) && !isMutex(Class));
  };
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const Type &Class : P.getIR().Types) {
      TypeId Id = P.getIR().Types.getId(Class);
      // A class with critical sections of its own is a mutex only by its
      // interface.
      bool ActsAsMutex = (LeavesLocked[Id.Index] && !HasSections[Id.Index]) ||
                         isLockable(Id) ||
                         Class.has(AnnotationKind::Capability);
      if (!IsWrapper[Id] &&
          (ActsAsMutex ? !T.hasField(Id, IsData)
                       : Class.Fields.size() == 1 && !HasSections[Id.Index] &&
                             isMutex(P[Class.Fields.front()].Type))) {
        IsWrapper[Id] = true;
        Changed = true;
      }
    }
}

bool MutexAnalysis::isMutex(TypeId Type) const {
  return T.is(Type, TypeKind::Mutex) ||
         any_of(T.getSelfAndBases(Type), [&](TypeId Class) {
           return IsWrapper[Class] && (Class == Type || P[Type].Fields.empty());
         });
}

bool MutexAnalysis::ownsMutex(TypeId Class) const {
  return T.isProjectClass(Class) &&
         T.hasField(Class, [&](const Variable &Field) {
           return isMutex(T.stripPointers(Field.Type));
         });
}

bool MutexAnalysis::belongsTo(VariableId Mutex, TypeId Class) const {
  TypeId Owner = P[Mutex].Owner;
  return T.derivesFrom(Class, Owner) ||
         T.hasField(Class, [&](const Variable &Field) {
           return T.derivesFrom(T.stripPointers(Field.Type), Owner);
         });
}

VariableId MutexAnalysis::getOnlyMutexField(TypeId Class) const {
  VariableId Found;
  bool HasSeveral = T.hasField(Class, [&](const Variable &Field) {
    return isMutex(T.stripPointers(Field.Type)) &&
           std::exchange(Found, P.getIR().Variables.getId(Field));
  });
  return HasSeveral ? VariableId() : Found;
}

AccessPath MutexAnalysis::getMutexPath(AccessPath Lockable, TypeId Type) const {
  for (SmallVector<VariableId, 2> Seen; Type && !T.is(Type, TypeKind::Mutex);) {
    VariableId Inner = getOnlyMutexField(Type);
    if (!Inner || is_contained(Seen, Inner))
      break;
    Seen.push_back(Inner);
    Lockable = Paths.getField(Lockable, Inner);
    Type = P[Inner].Type;
  }
  return Lockable->is(PathKind::Pointee) && Lockable->Parent->isParameter()
             ? Lockable->Parent
             : Lockable;
}

AccessPath MutexAnalysis::getMutexPath(ValueRef Lockable) const {
  TypeId Type = Lockable.getType();
  return T.isIndirect(Type)
             ? getMutexPath(Paths.getPointee(Lockable), T.getElementType(Type))
             : getMutexPath(Paths.getPath(Lockable), Type);
}

void MutexAnalysis::widen(SmallVectorImpl<AccessPath> &Mutexes,
                          const FunctionContext &Context) const {
  SmallVector<AccessPath, 2> Distinct;
  for (AccessPath Mutex : Mutexes)
    if (AccessPath Widened = widen(Mutex, Context);
        !is_contained(Distinct, Widened))
      Distinct.push_back(Widened);
  Mutexes = std::move(Distinct);
}

AccessPath MutexAnalysis::unwrap(AccessPath Mutex) const {
  for (AccessPath Step = Mutex; Step->Parent; Step = Step->Parent)
    if (Step->is(PathKind::Field) && IsWrapper[P[Step->Variable].Owner])
      Mutex = Step->Parent;
    else if (!Step->is(PathKind::Pointee))
      break;
  return Mutex;
}

/// Returns the one mutex variable whose address flows to the field \p Pointer.
/// With none, the mutex is on the heap, and the first variable that holds it
/// names it.
MutexIdentity MutexAnalysis::resolvePointer(VariableId Pointer) const {
  auto [Known, IsNew] = PointerTargets.try_emplace(Pointer.Index);
  if (!IsNew)
    return Known->second;
  SmallVector<VariableId, 2> Targets, Holders;
  for (VariableId Source : P.getValueFlow().getSourceVariables(Pointer)) {
    if (P[Source].IsLibrary || !isMutex(T.stripPointers(P[Source].Type)) ||
        (P[Source].Owner && IsWrapper[P[Source].Owner]))
      continue;
    (P[Source].IsReference || T.isIndirect(P[Source].Type) ? Holders : Targets)
        .push_back(Source);
  }
  bool IsOwnAllocation = Holders.size() == 1 && !P[Pointer].IsReference;
  return Known->second =
             Targets.size() == 1
                 ? MutexIdentity{Targets.front()}
                 : MutexIdentity{Pointer, !Targets.empty() || !IsOwnAllocation};
}

MutexIdentity MutexAnalysis::getIdentity(AccessPath Mutex) const {
  Mutex = unwrap(Mutex);
  if (VariableId Last = Mutex->getLastVariable())
    return Mutex->is(PathKind::Pointee) && Mutex->Parent->is(PathKind::Field) &&
                   !T.is(P[Last].Type, TypeKind::UniquePointer)
               ? resolvePointer(Last)
               : MutexIdentity{Last};
  const Local *Declared = Mutex->getLocal();
  if (Declared && Declared->Kind == LocalKind::Variable &&
      isMutex(Declared->Type) && !Declared->IsReference)
    return {.Local = Mutex};
  return {.HasUnknownTarget = true};
}

std::string MutexAnalysis::getName(AccessPath Mutex) const {
  std::string Name = Paths.getName(unwrap(Mutex));
  return Name.empty() || Name == "this" ? Paths.getName(Mutex) : Name;
}

TypeKind MutexAnalysis::getKind(AccessPath Mutex) const {
  TypeId Type = Mutex->getLastVariable()  ? P[Mutex->getLastVariable()].Type
                : Mutex->Root->getLocal() ? Mutex->Root->getLocal()->Type
                                          : TypeId();
  if (!T.is(Type, TypeKind::Mutex) && T.getElementType(Type))
    Type = T.getElementType(Type);
  return isNull(Type)                  ? TypeKind::NullMutex
         : T.is(Type, TypeKind::Mutex) ? T.getKind(Type)
                                       : TypeKind::Mutex;
}

} // namespace thimble
