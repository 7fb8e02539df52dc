//===--- ProducerPaths.h - The callers that produce work --------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_PRODUCERPATHS_H
#define THIMBLE_DETECTION_PRODUCERPATHS_H

#include "effects/Backpressure.h"
#include "threads/InputDriven.h"
#include "threads/ThreadModel.h"

namespace thimble {

/// A chain of calls from the origin of work to the instruction that starts or
/// queues it, with the backpressure along the chain.
struct ProducerPath {
  /// Its root starts or queues the work.
  const CallTrace *Trace = nullptr;
  /// The number of calls between the root and the nearest load test.
  std::optional<unsigned> LoadTestDistance;
  bool TestsFlag = false;
  bool IsAwaited = false;
  bool IsPeriodic = false;
  /// The member that holds the started thread, as the first function sees it,
  /// if no function on the path constructs its object. Otherwise null.
  AccessPath ThreadOwner = nullptr;
  /// The first call is in an input loop or a request handler. Otherwise its
  /// function has no caller that repeats it.
  bool IsInputDriven = false;

  llvm::hash_code getKey() const;
};

class ProducerAnalysis {
public:
  ProducerAnalysis(const Program &P, const AccessPathAnalysis &Paths,
                   const WorkQueueAnalysis &Queues,
                   const InputDrivenAnalysis &Inputs,
                   const ThreadModel &Threads,
                   const BackpressureAnalysis &Limits);

  /// Returns the paths to \p Start, which starts a thread, submits to a
  /// library's pool, or pushes onto a work queue. There are none if each is
  /// bounded, executes once, or is annotated as bounded.
  llvm::ArrayRef<ProducerPath> getPaths(InstructionRef Start) const;

private:
  struct Domain;

  llvm::DenseMap<std::pair<const FunctionContext *, const Instruction *>,
                 llvm::SmallVector<ProducerPath, 0>>
      PathsByStart;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_PRODUCERPATHS_H
