//===--- ResourcePools.h - Pools whose acquisition waits ------*- C++ ---*-===//

#ifndef THIMBLE_RESOURCES_RESOURCEPOOLS_H
#define THIMBLE_RESOURCES_RESOURCEPOOLS_H

#include "dataflow/SummarySolver.h"
#include "effects/BlockingCalls.h"
#include "threads/WorkQueues.h"

namespace thimble {

/// A container from which a function removes an element for its caller after a
/// wait, or a library class whose model blocks on a pool.
struct ResourcePool {
  /// None for a library's pool.
  VariableId Container;
  /// The class of the elements; for a library's pool, the class of the pool.
  TypeId Class;
  /// The program performs input or output on the elements or in their methods,
  /// or the catalogue says that it is a connection pool.
  bool HoldsHandles = false;
};

/// A wait for an element of a pool, or the return of an element.
struct PoolOperation {
  const ResourcePool *Pool = nullptr;
  /// The container or the library's pool.
  AccessPath Instance = nullptr;
  bool IsRelease = false;
  /// For a wait: the element is still held after the first call of \c Trace.
  bool IsHeld = false;
  /// For a wait: the library call that blocks.
  InstructionRef Wait;
  const CallTrace *Trace = nullptr;

  llvm::hash_code getKey() const {
    return llvm::hash_combine(Pool, Instance, IsRelease, IsHeld, Wait.Inst);
  }
};

class ResourcePoolAnalysis {
public:
  using Effect = PoolOperation;

  ResourcePoolAnalysis(const Program &P, const TypeInfo &T,
                       const AccessPathAnalysis &Paths,
                       const BlockingAnalysis &Blocking,
                       const WorkQueueAnalysis &Queues);

  bool isEmpty() const { return Pools.empty(); }
  /// Returns the operations of \p S and its callees, cheapest first.
  llvm::SmallVector<PoolOperation, 2> getOperationsAt(InstructionRef S) const {
    return Solver->getEffectsAt(S);
  }
  llvm::ArrayRef<PoolOperation>
  getSummary(const FunctionContext &Context) const {
    return Solver->getSummary(Context);
  }

private:
  friend SummarySolver<ResourcePoolAnalysis>;

  VariableId getContainer(InstructionRef S) const;
  bool isHandleClass(TypeId Class) const;
  void addProjectPool(InstructionRef Removal);
  void addLibraryPool(InstructionRef S);

  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Into) const;
  bool substitute(Effect &Operation, const Call &Edge) const;
  bool leave(Effect &Operation, InstructionRef S) const;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const BlockingAnalysis &Blocking;
  const WorkQueueAnalysis &Queues;
  /// The classes that input or output is performed on, or by.
  llvm::DenseSet<uint32_t> HandleClasses;
  std::map<std::pair<VariableId, TypeId>, ResourcePool> Pools;
  llvm::DenseMap<std::pair<const FunctionContext *, const Instruction *>,
                 PoolOperation>
      Operations;
  std::optional<SummarySolver<ResourcePoolAnalysis>> Solver;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_RESOURCEPOOLS_H
