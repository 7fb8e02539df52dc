//===--- ClassHierarchy.cpp - Class hierarchy analysis --------------------===//

#include "link/ClassHierarchy.h"

using namespace llvm;

namespace thimble {

ClassHierarchy::ClassHierarchy(const LinkedProgram &P, const TypeInfo &T)
    : P(P), T(T), Bodies(P.getIR().Symbols.size()),
      SharedOwnerCounts(P.getIR().Types.size()),
      IsInstantiated(SharedOwnerCounts.size()) {
  findInstantiatedClasses();
  for (const Variable &Each : P.getIR().Variables) {
    TypeId Held = Each.IsLibrary ? TypeId() : Each.Type;
    for (unsigned Level = 0;
         Level < MaxTypeDepth && Held && !T.is(Held, TypeKind::SharedPointer);
         ++Level)
      Held = T.getElementType(Held);
    if (T.is(Held, TypeKind::SharedPointer) && T.getElementType(Held))
      ++SharedOwnerCounts[T.getElementType(Held)];
  }
  for (const Function &F : P.getIR().Functions) {
    const Symbol &S = P[F.Symbol];
    if (S.Kind == SymbolKind::Destructor)
      for (TypeId Class : T.getSelfAndBases(S.Owner))
        if (SymbolId Ending = P[Class].Destructor)
          Bodies[Ending].push_back(F.Symbol);
    if (S.Kind != SymbolKind::Method || !S.IsVirtual)
      continue;
    MethodsByName[splitName(S.Name).second].push_back(F.Symbol);
    Bodies[F.Symbol].push_back(F.Symbol);
    for (SymbolId Base : S.Overrides)
      Bodies[Base].push_back(F.Symbol);
  }
}

/// Without a 'main', external code may instantiate any class. A library may
/// instantiate the arguments of its templates.
void ClassHierarchy::findInstantiatedClasses() {
  if (none_of(P.getIR().Functions, [&](const Function &F) {
        return P[F.Symbol].Name == "main" && !P.isTestCode(P[F.Symbol].Defined);
      })) {
    std::ranges::fill(IsInstantiated, true);
    return;
  }
  auto Add = [&](TypeId Class) {
    for (TypeId Part : T.getSelfAndBases(Class))
      IsInstantiated[Part] = true;
  };
  for (const Function &F : P.getIR().Functions)
    for (const Instruction &E : F.Instructions)
      if (E.Callee && P[E.Callee].Kind == SymbolKind::Constructor)
        Add(P[E.Callee].Owner);
  for (const Type &Each : P.getIR().Types)
    if (Each.IsLibrary && Each.Form == TypeForm::Record)
      for_each(Each.Arguments, Add);
  for (const Variable &Each : P.getIR().Variables)
    Add(Each.Type);
}

ClassHierarchy::Symbols ClassHierarchy::select(ArrayRef<SymbolId> Candidates,
                                               TypeId Class, bool IsExact,
                                               bool FromTest) const {
  ArrayRef<TypeId> Line = T.getSelfAndBases(Class);
  Symbols Chosen;
  SymbolId Inherited;
  const TypeId *Nearest = Line.end();
  for (SymbolId Each : Candidates) {
    const Symbol &S = P[Each];
    if (const TypeId *At = std::find(Line.begin(), Nearest, S.Owner);
        At != Nearest)
      Nearest = At, Inherited = Each;
    else if (!IsExact && S.Owner != Class && T.derivesFrom(S.Owner, Class) &&
             (FromTest || !P.isTestCode(S.Defined)))
      Chosen.push_back(Each);
  }
  auto HasObjects = [&](SymbolId Each) {
    return IsInstantiated[P[Each].Owner];
  };
  if (any_of(Chosen, HasObjects))
    erase_if(Chosen, std::not_fn(HasObjects));
  if (Inherited)
    Chosen.push_back(Inherited);
  return Chosen;
}

ClassHierarchy::Symbols ClassHierarchy::getOverriders(SymbolId Method,
                                                      TypeId Class,
                                                      bool IsExact,
                                                      bool FromTest) const {
  TypeId Owner = P[Method].Owner;
  if (!T.derivesFrom(Class, Owner))
    return select(Bodies[Method], Owner, false, FromTest);
  return select(Bodies[Method], Class, IsExact, FromTest);
}

ClassHierarchy::Symbols ClassHierarchy::getMethodsNamed(StringRef Name,
                                                        TypeId Class) const {
  auto Found = MethodsByName.find(Name);
  return Found == MethodsByName.end() || !T.isProjectClass(Class)
             ? Symbols()
             : select(Found->second, Class, false, true);
}

bool ClassHierarchy::hasOneSharer(TypeId Class) const {
  unsigned Count = 0;
  for (TypeId Each : T.getSelfAndBases(Class))
    Count += T.getName(Each).ends_with("enable_shared_from_this")
                 ? 1
                 : SharedOwnerCounts[Each];
  return Count == 1;
}

ClassHierarchy::Symbols
ClassHierarchy::getOwnedDestructors(TypeId Owner, bool WithShared) const {
  Symbols Owned;
  SmallVector<TypeId> Seen{Owner};
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    TypeId Each = Seen[Next];
    if (!Each)
      continue;
    if (!P[Each].IsLibrary) {
      if (P[Each].Destructor && Next > 0)
        Owned.push_back(P[Each].Destructor);
      continue;
    }
    // A deleter of the project decides what happens to the pointee.
    if (ArrayRef<TypeId> Arguments = P[Each].Arguments;
        T.is(Each, TypeKind::UniquePointer) && Arguments.size() == 2 &&
        !P[Arguments[1]].IsLibrary && !P[Arguments[1]].CallOperators.empty()) {
      append_range(Owned, P[Arguments[1]].CallOperators);
      continue;
    }

    bool Owns = T.is(Each, TypeKind::Pointer)
                    ? T.is(Each, TypeKind::UniquePointer) ||
                          (WithShared && T.is(Each, TypeKind::SharedPointer) &&
                           hasOneSharer(T.getElementType(Each)))
                    : T.getForm(Each) == TypeForm::Array ||
                          (T.is(Each, TypeKind::Data) &&
                           !T.is(Each, TypeKind::Function));
    if (Owns)
      copy_if(P[Each].Arguments, std::back_inserter(Seen),
              [&](TypeId Part) { return !is_contained(Seen, Part); });
  }
  return Owned;
}

} // namespace thimble
