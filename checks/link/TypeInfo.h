//===--- TypeInfo.h - Queries on types --------------------------*- C++ -*-===//

#ifndef THIMBLE_LINK_TYPEINFO_H
#define THIMBLE_LINK_TYPEINFO_H

#include "link/LinkedProgram.h"

namespace thimble {

/// Ends a walk through element types, which linking by name can make cyclic.
constexpr unsigned MaxTypeDepth = 16;

/// Every query accepts an empty TypeId, and returns false or an empty result.
class TypeInfo {
public:
  explicit TypeInfo(const LinkedProgram &P);

  TypeForm getForm(TypeId T) const { return T ? P[T].Form : TypeForm::Void; }
  /// Returns the catalogue's kind for \p T, or else for its nearest base.
  TypeKind getKind(TypeId T) const { return T ? Kinds[T] : TypeKind::Unknown; }
  /// Returns true if the kind of \p T is \p Kind or a subkind of it.
  bool is(TypeId T, TypeKind Kind) const;
  /// Returns the name of \p T, normalised as in the catalogue.
  llvm::StringRef getName(TypeId T) const {
    return T ? llvm::StringRef(Names[T]) : "";
  }

  bool isScalar(TypeId T) const;
  bool isFixedArray(TypeId T) const {
    return getForm(T) == TypeForm::Array || getName(T) == "std::array";
  }
  bool isProjectClass(TypeId T) const {
    return getForm(T) == TypeForm::Record && !P[T].IsLibrary;
  }
  /// Returns true for a raw or smart pointer, an iterator or a guard.
  bool isIndirect(TypeId T) const;
  /// Returns true for a function pointer, a closure, or a wrapper of either.
  bool isCallable(TypeId T) const;
  /// Returns true for a character or a byte, and for a string of, a buffer of
  /// or a pointer to them.
  bool isText(TypeId T) const;

  /// Returns the pointee or element type; for a map, the mapped type.
  TypeId getElementType(TypeId T) const;
  /// Returns \p T without up to three levels of raw or smart pointers.
  TypeId stripPointers(TypeId T) const;

  /// Returns \p T and then all its bases, nearest first.
  llvm::ArrayRef<TypeId> getSelfAndBases(TypeId T) const;
  bool derivesFrom(TypeId T, TypeId Base) const {
    return llvm::is_contained(getSelfAndBases(T), Base);
  }
  /// Returns true if the predicate holds for a field of \p T or of a base.
  bool hasField(TypeId T,
                llvm::function_ref<bool(const Variable &)> ZeroTest) const;
  /// Returns true if the program defines every method that \p T declares.
  bool hasAllMethodBodies(TypeId T) const {
    return T && DefinedMethods[T] >= P[T].OutOfLineMethods;
  }

private:
  const LinkedProgram &P;
  Table<std::string, Type> Names;
  Table<TypeKind, Type> Kinds;
  Table<llvm::SmallVector<TypeId, 2>, Type> Lineages;
  Table<uint32_t, Type> DefinedMethods;
};

} // namespace thimble

#endif // THIMBLE_LINK_TYPEINFO_H
