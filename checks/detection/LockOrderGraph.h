//===--- LockOrderGraph.h - The order of acquisitions -----------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_LOCKORDERGRAPH_H
#define THIMBLE_DETECTION_LOCKORDERGRAPH_H

#include "effects/CallerLocksets.h"
#include "effects/LockAcquisitions.h"
#include "effects/UnsharedMutexes.h"
#include "llvm/ADT/MapVector.h"
#include <set>

namespace thimble {

/// An acquisition of one mutex while another is held.
struct LockOrderEdge {
  HeldLock Outer;
  Acquisition Inner;
  /// The other mutexes that every thread holds exclusively here.
  llvm::SmallVector<VariableId, 1> Gates;

  InstructionRef getSite() const { return Inner.Trace->At; }
};

/// The inner mutex of each edge is the outer mutex of the next.
struct LockCycle {
  llvm::SmallVector<const LockOrderEdge *, 2> Edges;
  /// The least parallelism of two of the edges.
  Parallelism Overlap = Parallelism::Parallel;
};

class LockOrderGraph {
public:
  using Witnesses = std::vector<LockOrderEdge>;
  /// From the variable of an outer mutex to that of an inner one.
  using Graph = llvm::MapVector<uint32_t, llvm::MapVector<uint32_t, Witnesses>>;

  LockOrderGraph(const Program &P, const MutexAnalysis &Mutexes,
                 const LocksetAnalysis &Locksets,
                 const CallerLocksetAnalysis &Callers,
                 const LockAcquisitionAnalysis &Acquisitions,
                 const UnsharedMutexAnalysis &Unshared,
                 const ThreadModel &Model,
                 const MayHappenInParallelAnalysis &Parallel);

  /// The edges whose mutexes are the same variable, of one object or of two.
  llvm::ArrayRef<LockOrderEdge> selfEdges() const { return SelfEdges; }
  /// Every cycle of two mutexes and the cheapest longer cycle through each
  /// edge, with witnesses that can run in parallel and have no common gate.
  llvm::ArrayRef<LockCycle> cycles() const { return Cycles; }
  /// The cheapest witnesses of the cycles for which there are no such
  /// witnesses.
  llvm::ArrayRef<LockCycle> refutedCycles() const { return RefutedCycles; }

private:
  void addEdge(LockOrderEdge Edge, const GuardingLocks &Common);
  Parallelism getParallelism(const LockOrderEdge &A,
                             const LockOrderEdge &B) const;
  LockCycle chooseWitnesses(llvm::ArrayRef<uint32_t> Cycle,
                            const LockOrderEdge &First) const;
  void addCycle(llvm::ArrayRef<uint32_t> Cycle);
  void findCyclesThrough(uint32_t Start);

  const MutexAnalysis &Mutexes;
  const ThreadModel &Model;
  const MayHappenInParallelAnalysis &Parallel;
  Graph Edges;
  std::vector<LockOrderEdge> SelfEdges;
  std::vector<LockCycle> Cycles, RefutedCycles;
  std::set<llvm::SmallVector<uint32_t>> SeenCycles;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_LOCKORDERGRAPH_H
