//===--- TaskBorrows.h - Variables that a task refers to --------*- C++ -*-===//

#ifndef THIMBLE_RESOURCES_TASKBORROWS_H
#define THIMBLE_RESOURCES_TASKBORROWS_H

#include "threads/Tasks.h"

namespace thimble {

/// A local variable or a parameter that a task refers to.
struct Borrow {
  ValueRef Variable;
  /// The task refers to the referent of a pointer or reference parameter, which
  /// a caller owns.
  bool IsOwnedByCaller = false;
};

class TaskBorrowAnalysis {
public:
  TaskBorrowAnalysis(const Program &P, const TypeInfo &T,
                     const AccessPathAnalysis &Paths)
      : P(P), T(T), Paths(Paths) {}

  /// Returns what \p Start, an element of the call chain of \p Work, passes to
  /// \p Work by reference or by pointer.
  llvm::SmallVector<Borrow, 2> getBorrows(const Task &Work,
                                          InstructionRef Start) const;
  /// Returns the variable whose lifetime bounds that of \p Object, if any.
  /// \p IsReference says that a pointer variable itself is meant, and not its
  /// pointee.
  std::optional<Borrow> findOwner(ValueRef Object, bool IsReference) const;

private:
  bool isModified(const FunctionContext &Body, LocalId Parameter) const;
  ValueRef getSmartPointer(ValueRef Object) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_TASKBORROWS_H
