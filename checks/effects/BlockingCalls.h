//===--- BlockingCalls.h - What can block -----------------------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_BLOCKINGCALLS_H
#define THIMBLE_EFFECTS_BLOCKINGCALLS_H

#include "dataflow/SummarySolver.h"
#include "effects/Locksets.h"
#include "pointer/Descriptors.h"
#include "pointer/ModelLookup.h"
#include "threads/ThreadCompletion.h"

namespace thimble {

struct BlockingCall {
  WaitKind Kind = WaitKind::None;
  const CallTrace *Trace = nullptr;
  /// The connection, socket, stream or thread that the call uses, or null.
  AccessPath Handle = nullptr;
  /// The callers' mutexes that are unlocked during the call, or for which a
  /// callee is responsible.
  llvm::SmallVector<AccessPath, 1> Released;
  /// The model of the call that blocks, or null for an annotated function.
  const Entry *Model = nullptr;
  /// The duration of a constant sleep in milliseconds, or 0.
  float Milliseconds = 0;
  /// The descriptor may have been made non-blocking, or the name be numeric.
  bool MayNotBlock = false;
  /// The thread or future has been tested, moved or joined before.
  bool MayBeComplete = false;

  llvm::hash_code getKey() const;
};

class BlockingAnalysis {
public:
  BlockingAnalysis(const Program &P, const TypeInfo &T,
                   const AccessPathAnalysis &Paths,
                   const MutexAnalysis &Mutexes,
                   const LocksetAnalysis &Locksets, const ModelLookup &Models,
                   const DescriptorAnalysis &Descriptors,
                   const ThreadCompletionAnalysis &Completion);
  ~BlockingAnalysis();

  /// Returns how \p S or its callees can block, cheapest trace first.
  llvm::SmallVector<BlockingCall, 2> getBlockingCalls(InstructionRef S) const;
  /// Returns how a call of \p Context can block, cheapest trace first.
  llvm::ArrayRef<BlockingCall> getSummary(const FunctionContext &Context) const;

private:
  struct Domain;
  std::unique_ptr<Domain> Rules;
  std::unique_ptr<SummarySolver<Domain>> Solver;
};

/// Returns a noun phrase for what a call of this kind waits for.
llvm::StringRef describe(WaitKind Kind);

/// Returns true if a call of this kind waits for a peer or a disk.
bool isInputOutput(WaitKind Kind);

} // namespace thimble

#endif // THIMBLE_EFFECTS_BLOCKINGCALLS_H
