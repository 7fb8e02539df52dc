//===--- CallerLocksets.h - Locks that callers hold -------------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_CALLERLOCKSETS_H
#define THIMBLE_EFFECTS_CALLERLOCKSETS_H

#include "effects/Locksets.h"
#include "threads/MayHappenInParallel.h"

namespace thimble {

struct GuardingLock {
  MutexIdentity Mutex;
  bool IsShared = false;
  /// It is held on every path.
  bool IsCertain = true;

  bool operator==(const GuardingLock &) const = default;
};

using GuardingLocks = llvm::SmallVector<GuardingLock, 2>;

/// Computes the locks that are held on entry to each function, separately for
/// each thread that executes it. A call that no other thread can overlap does
/// not count.
class CallerLocksetAnalysis {
public:
  struct EntryState {
    /// The locks that all calls hold.
    GuardingLocks Locks;
    /// Every call holds some lock, or the callers are not in the program.
    bool IsAlwaysLocked = false;
    /// A cheapest call among those that hold the fewest locks; null in a root.
    const Call *Caller = nullptr;
    uint8_t CallerIndex = 0;
    /// The cost of the chain of such calls from the thread's start.
    unsigned Cost = 0;
  };

  CallerLocksetAnalysis(const Program &P, const TypeInfo &T,
                        const MutexAnalysis &Mutexes,
                        const LocksetAnalysis &Locksets,
                        const AbstractThreads &Threads,
                        const ThreadModel &Model,
                        const MayHappenInParallelAnalysis &Parallel);

  /// Returns null if no call of the function of \p S on its thread can overlap
  /// another thread.
  const EntryState *getEntryState(ThreadInstruction S) const {
    const auto &State = OnEntry[*S.At.Context][S.Index];
    return State ? &*State : nullptr;
  }
  /// Returns the locks that the function of \p S or its callers hold at \p S.
  GuardingLocks getLocks(ThreadInstruction S) const;
  /// Returns the locks that all threads hold at \p S.
  GuardingLocks getCommonLocks(InstructionRef S) const;
  /// Returns the calls of \c EntryState::Caller that lead to \p S, outermost
  /// first.
  llvm::SmallVector<const Call *> getCallChain(ThreadInstruction S) const;

  /// Returns \p Lock as a guard of data.
  GuardingLock getGuardingLock(const HeldLock &Lock) const;

private:
  std::optional<EntryState> getPassedState(const Call &Edge,
                                           unsigned Index) const;
  bool mayBeCalledUnderLock(const FunctionContext &Root) const;
  bool update(const FunctionContext &Context);

  const TypeInfo &T;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;
  const ThreadModel &Model;
  const MayHappenInParallelAnalysis &Parallel;
  ContextMap<std::vector<std::optional<EntryState>>> OnEntry;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_CALLERLOCKSETS_H
