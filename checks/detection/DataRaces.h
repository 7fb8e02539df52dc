//===--- DataRaces.h - Accesses that can conflict ---------------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_DATARACES_H
#define THIMBLE_DETECTION_DATARACES_H

#include "dataflow/CallReachability.h"
#include "detection/SharedAccesses.h"

namespace thimble {

/// One thread's execution of an access.
struct ThreadAccess {
  const SharedAccess *Access = nullptr;
  ThreadInstruction Execution;
  const AbstractThread *Thread = nullptr;
  GuardingLocks Locks;
  /// Every caller holds some lock, though not the same one.
  bool IsAlwaysLocked = false;
  /// The cost of the call chain from the thread's start.
  unsigned Cost = 0;
  /// It holds the member's guard, or another mutex of the member's class or
  /// file.
  bool IsLocked = false;

  bool writes() const { return Access->What.writes(); }
};

/// The accesses to one member that can overlap another thread, and its guard.
struct MemberUsage {
  const SharedMember *Member = nullptr;
  std::vector<ThreadAccess> Accesses;
  /// The mutex that most accesses hold, if any holds one.
  std::optional<MutexIdentity> Guard;
  /// The number of instructions that access it, and of those that always hold
  /// the guard.
  unsigned SiteCount = 0, GuardedSiteCount = 0;
  /// The guard is in the member's class or, if global, in the member's file.
  bool HasOwnGuard = false;

  /// Returns true if \p Access holds the guard in the mode that it needs.
  bool holdsGuard(const ThreadAccess &Access) const;
};

enum class RaceKind : uint8_t {
  Unlocked,       ///< Neither access is locked.
  PartlyLocked,   ///< One access is locked, and the other is not.
  DifferentLocks, ///< Both are locked, by different mutexes.
  SharedLock,     ///< The write holds the common lock in shared mode.
  SkipsOnce, ///< The write is in a 'call_once' that the other access skips.
  Escape,    ///< A function returns a reference from under its lock.
};

/// A write and another access that may happen in parallel, with no common lock.
struct Race {
  RaceKind Kind = RaceKind::Unlocked;
  const ThreadAccess *Write = nullptr;
  /// It may be the write itself. It is null for an escape.
  const ThreadAccess *Other = nullptr;
  Parallelism Overlap = Parallelism::Parallel;
  /// The two may hold one mutex: on some paths, or through an unresolved
  /// pointer.
  bool MayShareLock = false;
  /// For an escape, the 'return'.
  InstructionRef Return;
};

struct MemberRaces {
  /// One race for each pair of equivalence classes of accesses.
  std::vector<Race> Races;
  /// Every access that takes part in a race without holding the guard.
  std::vector<const ThreadAccess *> Unsynchronized;
  /// The proofs that applied to the other pairs.
  bool HasCommonLock = false, IsOrdered = false;
};

class DataRaceAnalysis {
public:
  DataRaceAnalysis(const Program &P, const TypeInfo &T,
                   const AccessPathAnalysis &Paths,
                   const MutexAnalysis &Mutexes,
                   const LocksetAnalysis &Locksets,
                   const CallerLocksetAnalysis &Callers,
                   const ThreadModel &Model,
                   const MayHappenInParallelAnalysis &Parallel,
                   const SharedAccesses &Shared);

  MemberUsage getUsage(const SharedMember &Member) const;

  /// Finds the races in \p Usage. The cheapest access stands for those that
  /// have the same thread, locks and \p GetSignature.
  MemberRaces
  findRaces(const MemberUsage &Usage,
            llvm::function_ref<llvm::hash_code(const ThreadAccess &)>
                GetSignature) const;

private:
  struct EscapingReturn {
    InstructionRef Return;
    AccessPath Object;
  };

  bool isOwnMutex(const MutexIdentity &Mutex, const SharedMember &Member) const;
  void inferGuard(MemberUsage &Usage) const;
  bool followsOnce(InstructionRef S) const;
  Parallelism getParallelism(const ThreadAccess &Write,
                             const ThreadAccess &Other) const;
  void addEscapingReturn(InstructionRef Return);
  void addEscapes(const MemberUsage &Usage, std::vector<Race> &Races) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;
  const CallerLocksetAnalysis &Callers;
  const ThreadModel &Model;
  const MayHappenInParallelAnalysis &Parallel;
  const SharedAccesses &Shared;
  CallReachability CallsOnce;
  llvm::DenseMap<uint32_t, llvm::SmallVector<EscapingReturn, 1>>
      EscapingReturns;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_DATARACES_H
