//===--- SharedAccesses.h - Accesses to shared members ----------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_SHAREDACCESSES_H
#define THIMBLE_DETECTION_SHAREDACCESSES_H

#include "effects/CallerLocksets.h"
#include "effects/MemoryAccesses.h"
#include "threads/ThreadEscape.h"
#include "llvm/ADT/MapVector.h"

namespace thimble {

struct SharedAccess {
  InstructionRef At;
  MemoryAccess What;
  /// The prefix of the accessed path that ends in the member.
  AccessPath Member = nullptr;
  /// The field of the member that it accesses, if only one.
  VariableId Part;
  bool IsWhole = false; ///< Of the member or a field of it, not of an element.
  bool IsPointee = false; ///< Of what the member owns, not of the pointer.

  bool overlaps(const SharedAccess &Other) const {
    return IsPointee == Other.IsPointee &&
           (!Part || !Other.Part || Part == Other.Part);
  }
};

/// A field of a class that escapes its thread, or a variable with static
/// storage.
struct SharedMember {
  VariableId Variable;
  SharedObject Owner;
  /// In source order, without those to an object that is not yet or no longer
  /// shared.
  std::vector<SharedAccess> Accesses;
};

class SharedAccesses {
public:
  SharedAccesses(const Program &P, const TypeInfo &T,
                 const AccessPathAnalysis &Paths,
                 const ThreadEscapeAnalysis &Escape,
                 const MemoryAccessAnalysis &Memory, const ThreadModel &Model,
                 const ObjectLifecycleAnalysis &Lifecycle);

  auto members() const { return llvm::make_second_range(Members); }
  const SharedMember *findMember(VariableId Id) const;
  /// Returns the longest prefix of \p Object that is a shared member, or null.
  AccessPath getMemberPrefix(AccessPath Object) const;
  /// Returns the proof or annotation by which \p Member cannot race, or "".
  llvm::StringRef getExemption(const Variable &Member) const;

private:
  bool isExclusive(InstructionRef S, AccessPath Member,
                   const SharedObject &Owner) const;
  void addAccess(InstructionRef S, const MemoryAccess &What);

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const ThreadEscapeAnalysis &Escape;
  const MemoryAccessAnalysis &Memory;
  const ObjectLifecycleAnalysis &Lifecycle;
  llvm::MapVector<uint32_t, SharedMember> Members;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_SHAREDACCESSES_H
