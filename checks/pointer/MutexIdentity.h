//===--- MutexIdentity.h - Which mutex an expression is ---------*- C++ -*-===//

#ifndef THIMBLE_POINTER_MUTEXIDENTITY_H
#define THIMBLE_POINTER_MUTEXIDENTITY_H

#include "pointer/AccessPath.h"

namespace thimble {

/// A mutex by its declaration, which is the same in every function.
struct MutexIdentity {
  VariableId Variable; ///< None for a parameter or a local.
  /// It is reached through a pointer or a parameter that has no single target,
  /// and so may be any other mutex.
  bool HasUnknownTarget = false;
  /// For a local mutex, the local.
  AccessPath Local = nullptr;

  bool operator==(const MutexIdentity &) const = default;
  bool mayAlias(const MutexIdentity &Other) const {
    return HasUnknownTarget || Other.HasUnknownTarget || *this == Other;
  }
};

class MutexAnalysis {
public:
  MutexAnalysis(const Program &P, const TypeInfo &T,
                const AccessPathAnalysis &Paths);

  /// Returns the library mutex that \p Lockable is, wraps, points to or guards.
  AccessPath getMutexPath(ValueRef Lockable) const;
  AccessPath getMutexPath(AccessPath Lockable, TypeId Type) const;
  /// Returns \p Mutex, a path in the target of \p Edge, in the caller's terms.
  AccessPath substitute(AccessPath Mutex, const Call &Edge) const {
    return getMutexPath(Paths.substitute(Mutex, Edge), {});
  }
  /// Like \c AccessPathAnalysis::widen, but keeps the identity of \p Mutex.
  AccessPath widen(AccessPath Mutex, const FunctionContext &Context) const {
    return Paths.widen(Mutex, Context, unwrap(Mutex));
  }
  /// Widens each of \p Mutexes, and removes the duplicates.
  void widen(llvm::SmallVectorImpl<AccessPath> &Mutexes,
             const FunctionContext &Context) const;

  /// Wrappers are skipped: a field of type 'Mutex' is not 'Mutex::mu_'.
  MutexIdentity getIdentity(AccessPath Mutex) const;
  std::string getName(AccessPath Mutex) const;
  TypeKind getKind(AccessPath Mutex) const;

  /// Returns true for a library mutex, and for a class that only wraps one.
  bool isMutex(TypeId Type) const;
  /// Returns true if a field of \p Class is a mutex, or points to one.
  bool ownsMutex(TypeId Class) const;
  /// Returns true if the field \p Mutex is in \p Class, or in one of its
  /// members.
  bool belongsTo(VariableId Mutex, TypeId Class) const;
  /// Returns true if \p Class has the methods of a BasicLockable, in any case.
  bool isLockable(TypeId Class) const {
    return Class && LockMethods[Class] == Both;
  }
  /// Returns true for a lockable whose lock() does nothing.
  bool isNull(TypeId Type) const {
    return T.is(Type, TypeKind::NullMutex) || (Type && DoesNothing[Type]);
  }

private:
  enum : uint8_t { HasLock = 1, HasUnlock = 2, Both = 3 };

  void findWrappers();
  VariableId getOnlyMutexField(TypeId Class) const;
  AccessPath unwrap(AccessPath Mutex) const;
  MutexIdentity resolvePointer(VariableId Pointer) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  Table<uint8_t, Type> LockMethods, DoesNothing, IsWrapper;
  mutable llvm::DenseMap<uint32_t, MutexIdentity> PointerTargets;
};

} // namespace thimble

#endif // THIMBLE_POINTER_MUTEXIDENTITY_H
