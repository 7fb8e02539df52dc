//===--- CriticalSections.h - What each mutex is used for -------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_CRITICALSECTIONS_H
#define THIMBLE_DETECTION_CRITICALSECTIONS_H

#include "effects/BlockingCalls.h"
#include "effects/CallerLocksets.h"
#include "effects/MemoryAccesses.h"
#include "llvm/ADT/MapVector.h"

namespace thimble {

/// The code between one acquisition of a mutex and its release.
struct CriticalSection {
  InstructionRef Acquisition;
  bool IsShared = false;
  /// The acquisition fails instead of waiting.
  bool IsTried = false;
  /// The least cost of a trace from the section to a blocking call, if it has
  /// one.
  std::optional<unsigned> BlockingCost;

  /// Returns 1 if it certainly blocks, less for a costlier trace, and else 0.
  double getBlockingWeight() const {
    return BlockingCost ? 1.0 / (1 + *BlockingCost) : 0;
  }
};

struct MutexUsage {
  /// Those that block least come first.
  std::vector<CriticalSection> Sections;
  /// The mean blocking weight of the sections.
  double BlockingRatio = 0;
  /// A section does input or output on a handle that belongs with the mutex.
  bool GuardsHandle = false;
  /// A section modifies a container of the mutex's class that is not a buffer.
  bool GuardsTable = false;
};

class CriticalSectionAnalysis {
public:
  CriticalSectionAnalysis(
      const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths,
      const MutexAnalysis &Mutexes, const LocksetAnalysis &Locksets,
      const CallerLocksetAnalysis &Callers, const BlockingAnalysis &Blocking,
      const MemoryAccessAnalysis &Memory, const DescriptorAnalysis &Descriptors,
      const ThreadModel &Model);

  /// Returns an empty usage if \p Mutex is none.
  const MutexUsage &getUsage(VariableId Mutex) const;

private:
  void addSections(const FunctionContext &Context,
                   const LocksetAnalysis &Locksets,
                   const BlockingAnalysis &Blocking);
  bool hasSocket(TypeId Class) const;
  bool isHandleOf(const BlockingCall &Call, AccessPath Mutex) const;
  bool isTable(AccessPath Object) const;

  const Program &P;
  const TypeInfo &T;
  const MutexAnalysis &Mutexes;
  const DescriptorAnalysis &Descriptors;
  llvm::DenseMap<uint32_t, MutexUsage> ByMutex;
  MutexUsage Unknown;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_CRITICALSECTIONS_H
