//===--- Locksets.h - The locks held at each instruction --------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_LOCKSETS_H
#define THIMBLE_EFFECTS_LOCKSETS_H

#include "pointer/MutexIdentity.h"

namespace thimble {

/// A mutex that the function has locked, or one of its caller's that it has
/// unlocked.
struct HeldLock {
  AccessPath Mutex = nullptr;
  /// The instruction that locks it; null if an annotation says that the caller
  /// does.
  const Instruction *At = nullptr;
  /// The object whose destructor unlocks it, if there is one.
  const Value *Guard = nullptr;
  bool IsReleased = false; ///< It is the caller's, and has been unlocked.
  bool IsCertain = true;   ///< This holds on every path: it is in the must-set.
  bool IsShared = false;
  bool IsTried = false; ///< The result of the attempt has not been tested yet.
  bool IsBorrowed = false; ///< The caller locked it.

  bool operator==(const HeldLock &) const = default;
};
using Lockset = llvm::SmallVector<HeldLock, 2>;

class LocksetAnalysis {
public:
  LocksetAnalysis(const Program &P, const TypeInfo &T,
                  const AccessPathAnalysis &Paths,
                  const MutexAnalysis &Mutexes);

  /// Returns the lockset before \p S, in the order of locking.
  llvm::ArrayRef<HeldLock> getBefore(InstructionRef S) const;
  /// Returns the lockset after \p S, and before any branch on its result.
  Lockset getAfter(InstructionRef S) const;
  /// Returns the locks that \p S acquires and leaves held.
  Lockset getAcquiredBy(InstructionRef S) const;
  /// Returns the locks of its function that may be held throughout \p S, whose
  /// callees unlock \p Released.
  Lockset getHeldDuring(InstructionRef S,
                        llvm::ArrayRef<AccessPath> Released) const;
  /// Returns what a call of \p Context changes for its caller.
  llvm::ArrayRef<HeldLock> getNetEffect(const FunctionContext &Context) const {
    return Summaries[Context].Effect;
  }
  /// Returns true if \p Context is a locking method of a mutex class, whose own
  /// waits and inner mutexes are part of the lock.
  bool implementsLock(const FunctionContext &Context) const;

private:
  friend class LocksetTransfer;

  struct Summary {
    Lockset Effect;
    /// The lockset from each of these instruction indices on.
    std::vector<std::pair<uint32_t, Lockset>> Changes;
    unsigned UpdateCount = 0;
  };

  bool isReturnedOnSomePaths(const HeldLock &Lock,
                             const FunctionContext &Context) const;
  bool update(const FunctionContext &Context);

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  ContextMap<Summary> Summaries;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_LOCKSETS_H
