//===--- BlockingFutures.h - Futures that make their owner wait -*- C++ -*-===//

#ifndef THIMBLE_DETECTION_BLOCKINGFUTURES_H
#define THIMBLE_DETECTION_BLOCKINGFUTURES_H

#include "errors/FutureUsage.h"
#include "threads/InputDriven.h"

namespace thimble {

/// A future that waits for its task when it ends, and that ends unused.
struct BlockingFuture {
  enum class EndKind : uint8_t { Discarded, Destroyed, Overwritten };

  /// From the library call out through each function that returns the future.
  llvm::SmallVector<InstructionRef, 2> CallChain;
  EndKind Kind = EndKind::Discarded;
  /// The destruction or the assignment; null if it is discarded.
  InstructionRef End;
  /// What can execute beside the task, before \c End, and may take time.
  llvm::SmallVector<InstructionRef, 2> ConcurrentWork;
  /// Its function has an earlier future variable, whose task runs beside it.
  bool HasConcurrentTask = false;
  /// Only a later call of its function overwrites it, and no loop or event
  /// handler is known to make that call without waiting for it.
  bool NeedsAnotherCall = false;
};

class BlockingFutureAnalysis {
public:
  BlockingFutureAnalysis(const Program &P, const TypeInfo &T,
                         const AccessPathAnalysis &Paths,
                         const FutureUsageAnalysis &Usage,
                         const InputDrivenAnalysis &Inputs);

  llvm::ArrayRef<BlockingFuture> getFutures() const { return Futures; }

private:
  void addOwners(InstructionRef Start);
  void addStore(BlockingFuture Future, InstructionRef Store);
  bool isUsedBefore(InstructionRef S, AccessPath Variable) const;
  bool isRepeated(InstructionRef Store, AccessPath Variable) const;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const FutureUsageAnalysis &Usage;
  const InputDrivenAnalysis &Inputs;
  /// The functions that wait for a future on every path.
  CallReachability AlwaysWaits;
  std::vector<BlockingFuture> Futures;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_BLOCKINGFUTURES_H
