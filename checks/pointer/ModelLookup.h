//===--- ModelLookup.h - Finds the catalogue entry of a call ----*- C++ -*-===//

#ifndef THIMBLE_POINTER_MODELLOOKUP_H
#define THIMBLE_POINTER_MODELLOOKUP_H

#include "dataflow/Program.h"
#include "link/TypeInfo.h"

namespace thimble {

class ModelLookup {
public:
  explicit ModelLookup(const Program &P) : P(P), T(P.get<TypeInfo>()) {}

  /// Returns the entry whose conditions \p S meets, or null.
  const Entry *select(InstructionRef S) const;
  /// Returns the entry for the destructor of a library class, or null.
  const Entry *getDestructorModel(TypeId Class) const;
  /// Returns true if the entry for \p S depends on the values of its arguments.
  bool dependsOnValues(InstructionRef S) const;
  /// Returns true if the entry of \p Method, or of a method that it overrides,
  /// has the action \p A.
  bool methodDoes(const Symbol &Method, Action A) const;

private:
  llvm::ArrayRef<const Entry *> candidates(InstructionRef S) const;
  std::vector<const Entry *> lookUp(const Symbol *Callee, TypeId Object) const;
  bool meets(InstructionRef S, const Condition &C) const;

  bool isMovedToThread(TypeId Class) const;

  mutable std::optional<llvm::DenseSet<uint32_t>> MovedClasses;
  const Program &P;
  const TypeInfo &T;
  mutable llvm::DenseMap<std::pair<const Symbol *, uint32_t>,
                         std::vector<const Entry *>>
      Cache;
};

} // namespace thimble

#endif // THIMBLE_POINTER_MODELLOOKUP_H
