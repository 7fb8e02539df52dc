//===--- PerThreadRecords.h - Per-thread heap records -----------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_PERTHREADRECORDS_H
#define THIMBLE_EFFECTS_PERTHREADRECORDS_H

#include "pointer/ValueFlowGraph.h"

namespace thimble {

/// Finds the values that point to the current thread's own record: one that a
/// thread-local pointer or a key refers to, directly or through a table.
class PerThreadRecords {
public:
  /// \p ReadsPointer selects the instructions that read such a pointer or key.
  PerThreadRecords(const Program &P,
                   llvm::function_ref<bool(InstructionRef)> ReadsPointer);

  bool isRecord(ValueRef Value) const;
  /// Returns true if \p Context returns such a record or table.
  bool isAccessor(const FunctionContext &Context) const {
    return Accessors[Context];
  }

private:
  /// The results of the key lookups, and the thread-local pointers.
  llvm::DenseSet<const Instruction *> Lookups;
  llvm::DenseSet<uint32_t> Pointers;
  ContextMap<bool> Accessors;
  /// The parameters to which every caller passes a record.
  ContextMap<llvm::SmallVector<LocalId, 0>> Parameters;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_PERTHREADRECORDS_H
