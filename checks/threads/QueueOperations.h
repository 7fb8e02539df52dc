//===--- QueueOperations.h - Insertions and removals ------------*- C++ -*-===//

#ifndef THIMBLE_THREADS_QUEUEOPERATIONS_H
#define THIMBLE_THREADS_QUEUEOPERATIONS_H

#include "pointer/AccessPath.h"
#include "llvm/ADT/MapVector.h"

namespace thimble {

struct QueueRemoval {
  InstructionRef At;
  /// It takes the next element or all of them, and not one that it looks up.
  bool IsSequential = false;
};

struct QueueOperations {
  llvm::SmallVector<InstructionRef, 2> Insertions;
  llvm::SmallVector<QueueRemoval, 2> Removals;
  /// A library call sets its capacity.
  bool HasCapacity = false;
};

/// Collects the operations on each member or global that can be a queue: a
/// sequence container, a linked list of callbacks, or a pipe of objects.
class QueueOperationAnalysis {
public:
  QueueOperationAnalysis(const Program &P, const TypeInfo &T,
                         const AccessPathAnalysis &Paths);

  /// The key is the index of the variable.
  const llvm::MapVector<uint32_t, QueueOperations> &getOperations() const {
    return Operations;
  }

private:
  QueueOperations *getOperationsOn(ValueRef Container);
  void addContainerOperation(InstructionRef S);
  void addListOperation(InstructionRef S);
  void addPipe(InstructionRef Creation,
               llvm::ArrayRef<InstructionRef> Transfers);

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  llvm::MapVector<uint32_t, QueueOperations> Operations;
};

} // namespace thimble

#endif // THIMBLE_THREADS_QUEUEOPERATIONS_H
