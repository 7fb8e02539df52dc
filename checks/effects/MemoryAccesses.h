//===--- MemoryAccesses.h - What instructions read and write ----*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_MEMORYACCESSES_H
#define THIMBLE_EFFECTS_MEMORYACCESSES_H

#include "dataflow/SummarySolver.h"
#include "effects/Locksets.h"

namespace thimble {

enum class AccessKind : uint8_t {
  Read,
  Assign, ///< Replaces the whole value.
  Insert,
  Remove,
  Increment,
  Mutate,
};

struct MemoryAccess {
  AccessPath Object = nullptr;
  AccessKind Kind = AccessKind::Read;
  /// For an access by a callee: the field of \c Object that it accesses, if
  /// only one, the trace from the callee to the access, and a lock that it
  /// holds there.
  VariableId Part;
  const CallTrace *Inside = nullptr;
  const HeldLock *CalleeLock = nullptr;

  bool writes() const { return Kind != AccessKind::Read; }
};

class MemoryAccessAnalysis {
public:
  MemoryAccessAnalysis(const Program &P, const TypeInfo &T,
                       const AccessPathAnalysis &Paths,
                       const MutexAnalysis &Mutexes,
                       const LocksetAnalysis &Locksets);
  ~MemoryAccessAnalysis();

  /// Returns the accesses of \p S to objects other than the locals of its
  /// function, including what its callee does to its arguments.
  llvm::SmallVector<MemoryAccess, 2> getAccesses(InstructionRef S) const;

  /// Returns true if \p Type synchronises the accesses to its objects itself.
  bool isSynchronized(TypeId Type) const;
  /// Returns true if \p Object is a part of \p Whole, and no step between them
  /// is synchronised or follows a pointer to something that \p Whole does not
  /// own. With \p OwnsShared, \p Whole owns the target of a shared pointer that
  /// it is.
  bool isPlainPart(AccessPath Object, AccessPath Whole,
                   bool OwnsShared = false) const;

private:
  struct Domain;
  using Accesses = llvm::SmallVectorImpl<MemoryAccess>;

  bool isLookUp(InstructionRef S) const;
  void add(ValueRef Object, AccessKind Kind, Accesses &Result) const;
  void addLibraryCall(InstructionRef S, Accesses &Result) const;
  void addUndefinedCall(InstructionRef S, Accesses &Result) const;
  void addOwnAccesses(InstructionRef S, Accesses &Result) const;
  AccessPath getArgumentObject(AccessPath Parameter, const Call &Edge) const;
  bool computeSynchronized(TypeId Type) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  /// The raw pointer fields that a constructor initialises with a new object.
  llvm::DenseSet<uint32_t> OwningPointers;
  mutable Table<std::optional<bool>, Type> IsSynchronized;
  std::unique_ptr<Domain> Rules;
  std::unique_ptr<SummarySolver<Domain>> Solver;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_MEMORYACCESSES_H
