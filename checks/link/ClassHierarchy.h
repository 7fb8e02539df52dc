//===--- ClassHierarchy.h - Class hierarchy analysis ------------*- C++ -*-===//

#ifndef THIMBLE_LINK_CLASSHIERARCHY_H
#define THIMBLE_LINK_CLASSHIERARCHY_H

#include "link/TypeInfo.h"

namespace thimble {

class ClassHierarchy {
public:
  using Symbols = llvm::SmallVector<SymbolId, 2>;

  ClassHierarchy(const LinkedProgram &P, const TypeInfo &T);

  /// Returns the targets of a virtual call of \p Method on an object whose
  /// static type is \p Class. With \p IsExact, that is also its dynamic type.
  /// Overriders in test code are included only with \p FromTest.
  Symbols getOverriders(SymbolId Method, TypeId Class, bool IsExact,
                        bool FromTest) const;

  /// Like \c getOverriders, for the virtual methods named \p Name.
  Symbols getMethodsNamed(llvm::StringRef Name, TypeId Class) const;

  /// Returns the project's destructors and deleters that run when a library
  /// object of type \p Owner destroys its contents. \p WithShared follows the
  /// shared pointers to a class that only one variable of the program holds.
  Symbols getOwnedDestructors(TypeId Owner, bool WithShared) const;

private:
  void findInstantiatedClasses();
  bool hasOneSharer(TypeId Class) const;
  Symbols select(llvm::ArrayRef<SymbolId> Candidates, TypeId Class,
                 bool IsExact, bool FromTest) const;

  const LinkedProgram &P;
  const TypeInfo &T;
  /// For a virtual method, its own body and those of its overriders.
  Table<Symbols, Symbol> Bodies;
  llvm::StringMap<Symbols> MethodsByName;
  /// For each class, the number of variables that hold shared pointers to it.
  Table<uint32_t, Type> SharedOwnerCounts;
  /// Whether the program may have an object of the class.
  Table<uint8_t, Type> IsInstantiated;
};

} // namespace thimble

#endif // THIMBLE_LINK_CLASSHIERARCHY_H
