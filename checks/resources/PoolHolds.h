//===--- PoolHolds.h - Waits while a pool's element is held -----*- C++ -*-===//

#ifndef THIMBLE_RESOURCES_POOLHOLDS_H
#define THIMBLE_RESOURCES_POOLHOLDS_H

#include "dataflow/Typestate.h"
#include "errors/Exceptions.h"
#include "resources/ResourcePools.h"
#include <variant>

namespace thimble {

/// An instruction that waits while its function holds an element of a pool.
struct PoolHold {
  PoolOperation Acquisition;
  /// The path from the acquisition to the instruction.
  AcquiredExit Path;
  /// The wait is either for the same pool, or else a sleep or a remote call.
  std::variant<PoolOperation, BlockingCall> Wait;
  /// An operand of the instruction is computed from the element.
  bool UsesElement = false;
};

class PoolHoldAnalysis {
public:
  PoolHoldAnalysis(const Program &P, const TypeInfo &T,
                   const ResourcePoolAnalysis &Pools,
                   const BlockingAnalysis &Blocking,
                   const ExceptionAnalysis &Exceptions);

  llvm::ArrayRef<PoolHold> getHolds() const { return Holds; }
  /// Returns true if some function releases an element of \p Pool after it has
  /// acquired one, which tells a pool from a message queue.
  bool isRecycled(const ResourcePool &Pool) const {
    return Recycled.contains(&Pool);
  }

private:
  void analyzeAcquisition(const PoolOperation &Acquisition);

  const TypeInfo &T;
  const ResourcePoolAnalysis &Pools;
  const BlockingAnalysis &Blocking;
  const ExceptionAnalysis &Exceptions;
  llvm::DenseSet<const ResourcePool *> Recycled;
  std::vector<PoolHold> Holds;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_POOLHOLDS_H
