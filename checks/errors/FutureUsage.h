//===--- FutureUsage.h - What is done with a future -------------*- C++ -*-===//

#ifndef THIMBLE_ERRORS_FUTUREUSAGE_H
#define THIMBLE_ERRORS_FUTUREUSAGE_H

#include "dataflow/CallReachability.h"
#include "pointer/AccessPath.h"
#include "pointer/ValueFlowGraph.h"
#include "threads/ThreadModel.h"

namespace thimble {

/// The uses of one future, anywhere in the program.
struct FutureUsage {
  /// Some path takes its result, or passes it to code outside the program.
  bool IsRead = false;
  /// It is stored in a public member or an external global.
  bool IsExposed = false;
  /// It is stored in a member of a class that has methods with no known body.
  bool HasUnseenUsers = false;
  /// Some call waits for it with no timeout.
  bool IsJoined = false;
  /// The first call that waits for it or polls it, and takes no result.
  InstructionRef Wait;
  /// A call that discards it, of a function that returns it.
  InstructionRef DiscardingCall;
  /// An erasure, assignment or destruction that a path reaches before any
  /// read, although another path reads it.
  InstructionRef UnreadEnd;
  /// \c UnreadEnd is an assignment, or an erasure after a wait or a poll, as
  /// opposed to an early return or a cancellation.
  bool EndsOnNormalPath = false;
};

class FutureUsageAnalysis {
public:
  FutureUsageAnalysis(const Program &P, const TypeInfo &T,
                      const AccessPathAnalysis &Paths,
                      const ThreadModel &Threads);

  /// Returns the uses of the future that \p Source returns, or of the future of
  /// the task that it packages.
  FutureUsage getUsage(InstructionRef Source) const;

  /// Returns the instructions that store the result of \p Source in a variable.
  static llvm::SmallVector<InstructionRef, 1> getStores(InstructionRef Source);
  /// Returns true if the function of \p Source returns its result.
  static bool isReturned(InstructionRef Source);
  /// Returns the assignments and destructions of the variable of \p Store that
  /// a path from \p Store reaches with no use of it. With \p IgnoresWaits,
  /// waiting and polling are no use.
  llvm::SmallVector<InstructionRef, 2> getUnusedEnds(InstructionRef Store,
                                                     bool IgnoresWaits) const;

private:
  using Node = ValueFlowGraph::Node;

  bool holdsFuture(TypeId Type) const;
  void addUse(InstructionRef S, ValueRef Future);
  void addUses(InstructionRef S, const CallReachability &Gets);
  void addErasure(InstructionRef S, const CallReachability &Gets);
  void addExternalCallers(const FunctionContext &Context);

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const ValueFlowGraph &Values;
  /// The uses of each node itself.
  llvm::DenseMap<Node, FutureUsage> Uses;
};

} // namespace thimble

#endif // THIMBLE_ERRORS_FUTUREUSAGE_H
