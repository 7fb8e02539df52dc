//===--- TypeInfo.cpp - Queries on types ----------------------------------===//

#include "link/TypeInfo.h"

using namespace llvm;

namespace thimble {

TypeInfo::TypeInfo(const LinkedProgram &P)
    : P(P), Kinds(P.getIR().Types.size()), Lineages(Kinds.size()),
      DefinedMethods(Kinds.size()) {
  const Table<Type> &All = P.getIR().Types;
  for (const Type &T : All)
    Names.push_back(P.getCatalog().normalize(T.Name));
  for (const Type &T : All) {
    TypeId Id = All.getId(T);
    SmallVector<TypeId, 2> &Line = Lineages[Id] = {Id};
    for (size_t Next = 0; Next < Line.size(); ++Next)
      for (TypeId Base : P[Line[Next]].Bases)
        if (!is_contained(Line, Base))
          Line.push_back(Base);
    for (TypeId Each : reverse(Line))
      if (const TypeEntry *Known = P.getCatalog().findType(Names[Each]);
          Known && Known->Kind != TypeKind::Unknown)
        Kinds[Id] = Known->Kind;
  }
  for (const Symbol &S : P.getIR().Symbols)
    if (S.IsOutOfLine && S.Defined)
      ++DefinedMethods[S.Owner];
}

bool TypeInfo::is(TypeId T, TypeKind Kind) const {
  TypeKind Own = getKind(T);
  while (Own != Kind && Own != TypeKind::Unknown)
    Own = parentOf(Own);
  return Own == Kind;
}

bool TypeInfo::isScalar(TypeId T) const {
  TypeForm Form = getForm(T);
  return Form == TypeForm::Bool || Form == TypeForm::Byte ||
         Form == TypeForm::Number;
}

bool TypeInfo::isIndirect(TypeId T) const {
  if (getForm(T) == TypeForm::Pointer || is(T, TypeKind::Pointer) ||
      is(T, TypeKind::Guard))
    return true;
  return T && P[T].HasArrow && P[T].IsLibrary &&
         getKind(T) == TypeKind::Unknown;
}

bool TypeInfo::isCallable(TypeId T) const {
  if (getForm(T) == TypeForm::Function || getForm(T) == TypeForm::Closure ||
      is(T, TypeKind::Function))
    return true;
  if (!T || !P[T].IsLibrary || getKind(T) != TypeKind::Unknown)
    return T && !P[T].CallOperators.empty();
  // The result of std::bind or of a similar adaptor.
  return any_of(P[T].Arguments, [&](TypeId Part) {
    return getForm(Part) == TypeForm::Function ||
           getForm(Part) == TypeForm::Closure;
  });
}

bool TypeInfo::isText(TypeId T) const {
  return getForm(T) == TypeForm::Byte || is(T, TypeKind::String) ||
         getForm(getElementType(T)) == TypeForm::Byte;
}

TypeId TypeInfo::getElementType(TypeId T) const {
  if (!T || P[T].Arguments.empty() ||
      (isProjectClass(T) && getKind(T) == TypeKind::Unknown))
    return {};
  const std::vector<TypeId> &Arguments = P[T].Arguments;
  return is(T, TypeKind::Map) && Arguments.size() > 1 ? Arguments[1]
                                                      : Arguments.front();
}

TypeId TypeInfo::stripPointers(TypeId T) const {
  for (unsigned Level = 0;
       Level < MaxTypeDepth &&
       (getForm(T) == TypeForm::Pointer || is(T, TypeKind::Pointer));
       ++Level)
    T = getElementType(T);
  return T;
}

ArrayRef<TypeId> TypeInfo::getSelfAndBases(TypeId T) const {
  return T ? ArrayRef<TypeId>(Lineages[T]) : ArrayRef<TypeId>();
}

bool TypeInfo::hasField(TypeId T,
                        function_ref<bool(const Variable &)> Predicate) const {
  return any_of(getSelfAndBases(T), [&](TypeId Class) {
    return any_of(P[Class].Fields,
                  [&](VariableId Field) { return Predicate(P[Field]); });
  });
}

} // namespace thimble
