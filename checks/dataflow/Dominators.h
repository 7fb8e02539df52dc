//===--- Dominators.h - Dominance and control dependence --------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_DOMINATORS_H
#define THIMBLE_DATAFLOW_DOMINATORS_H

#include "dataflow/FunctionContext.h"
#include "llvm/ADT/DenseMap.h"

namespace thimble {

/// The edge from a two-way branch to one of its successors.
struct BranchEdge {
  BlockId Branch;
  /// 0 if the condition is true on this edge, and 1 if it is false.
  unsigned Successor = 0;

  bool operator==(const BranchEdge &) const = default;
};

/// The dominator and post-dominator trees of the feasible blocks of a context.
/// A handler is a successor of the blocks of its try block. Post-dominance
/// ignores exceptions and calls that do not return, such as failed assertions.
class Dominators {
public:
  explicit Dominators(const FunctionContext &Context);

  /// Returns those of \p Context, which are computed on first use.
  static const Dominators &get(const FunctionContext &Context);

  /// Returns true if every path from the entry to \p Later passes \p Earlier.
  bool dominates(BlockId Earlier, BlockId Later) const {
    return Blocks[Earlier].Forward.contains(Blocks[Later].Forward);
  }
  /// Returns true if every path from \p Earlier to the exit passes \p Later.
  bool postDominates(BlockId Later, BlockId Earlier) const {
    return Blocks[Later].Backward.contains(Blocks[Earlier].Backward);
  }
  /// Returns none for the entry and for an unreachable block.
  BlockId getImmediateDominator(BlockId B) const { return Blocks[B].Dominator; }
  llvm::ArrayRef<BlockId> getPredecessors(BlockId B) const {
    return Blocks[B].Predecessors;
  }
  /// Returns the edges on which \p B is directly control-dependent.
  llvm::ArrayRef<BranchEdge> getControlDependences(BlockId B) const {
    return Blocks[B].Dependences;
  }
  /// Returns true if \p B is control-dependent on a branch other than a loop
  /// condition or an early return that precedes it.
  bool isConditional(BlockId B) const { return Blocks[B].IsConditional; }
  /// Returns true if a path of one or more edges leads from \p From to \p To.
  /// Unless \p WithBackEdges, the path stays in one iteration of each loop.
  bool reaches(BlockId From, BlockId To, bool WithBackEdges) const;

private:
  /// The depth-first numbers of a tree node. The default is in no tree.
  struct Interval {
    uint32_t First = ~0U, Last = 0;

    bool contains(const Interval &Other) const {
      return First <= Other.First && Other.First <= Other.Last &&
             Other.Last <= Last;
    }
  };
  struct BlockInfo {
    Interval Forward, Backward;
    BlockId Dominator, PostDominator;
    llvm::SmallVector<BlockId, 2> Successors, Predecessors;
    llvm::SmallVector<BranchEdge, 1> Dependences;
    bool IsConditional = false;
  };

  void addEdges(const FunctionContext &Context);
  void computeDominators();
  void computePostDominators(const FunctionContext &Context);
  void computeControlDependences(const FunctionContext &Context);

  Table<BlockInfo, Block> Blocks;
  mutable llvm::DenseMap<std::pair<uint32_t, unsigned>, llvm::BitVector>
      Reachable;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_DOMINATORS_H
