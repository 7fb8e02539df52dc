//===--- Backpressure.h - What limits the rate of a producer ----*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_BACKPRESSURE_H
#define THIMBLE_EFFECTS_BACKPRESSURE_H

#include "dataflow/CallReachability.h"
#include "effects/LoadTests.h"

namespace thimble {

/// How a function limits the executions of one of its instructions.
struct Backpressure {
  /// The instruction is an insertion, and the size of its container is bounded.
  bool IsBounded = false;
  /// The depth of the nearest load test that waits, rejects or discards.
  std::optional<unsigned> LoadTestDepth;
  /// It depends on an "already scheduled" flag, or on a search for a duplicate.
  bool TestsFlag = false;
  /// The function waits for another thread before it repeats the instruction.
  bool IsAwaited = false;
  /// Its loop sleeps or waits for a timeout.
  bool IsPeriodic = false;
};

class BackpressureAnalysis {
public:
  BackpressureAnalysis(const Program &P, const TypeInfo &T,
                       const AccessPathAnalysis &Paths,
                       const LoadTestAnalysis &Loads);

  /// \p S starts or queues work, or calls a function that does.
  Backpressure getBackpressure(InstructionRef S) const;

private:
  /// A branch or a wait that may limit the instructions after it.
  struct Guards {
    struct Branch {
      BlockId Block;
      std::optional<LoadTest> Test;
      bool TestsFlag = false;
    };
    llvm::SmallVector<Branch, 0> Branches;
    llvm::SmallVector<std::pair<InstructionRef, LoadTest>, 0> CapacityWaits;
    llvm::SmallVector<InstructionRef, 0> ThreadWaits, TimeWaits;
  };

  const Guards &getGuards(const FunctionContext &Context) const;
  bool testsFlag(ValueRef Condition) const;
  bool searchesForDuplicate(InstructionRef Insertion) const;
  bool delaysOrDiscards(BlockId Branch, InstructionRef S) const;
  bool awaits(InstructionRef Wait, InstructionRef S) const;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const LoadTestAnalysis &Loads;
  CallReachability WaitsForThread, WaitsForTime;
  mutable ContextMap<std::unique_ptr<Guards>> GuardsByContext;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_BACKPRESSURE_H
