//===--- ThreadLocalDefinitions.h - Reaching definitions --------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_THREADLOCALDEFINITIONS_H
#define THIMBLE_EFFECTS_THREADLOCALDEFINITIONS_H

#include "dataflow/SummarySolver.h"
#include "effects/ThreadLocalAccesses.h"
#include "threads/WorkQueues.h"

namespace thimble {

/// An access that a function or a callee on its thread makes.
struct ThreadLocalEffect : ThreadLocalAccess {
  const CallTrace *Trace = nullptr;

  llvm::hash_code getKey() const { return llvm::hash_combine(Storage, Kind); }
};

/// A write whose value may still be in its storage.
struct ThreadLocalDefinition {
  const ThreadLocal *Storage = nullptr;
  /// The write, or the call that leads to it.
  InstructionRef At;
  /// The object whose destructor may restore the previous value, if any.
  const Value *Scope = nullptr;
};
using ThreadLocalDefinitions = llvm::SmallVector<ThreadLocalDefinition, 1>;

/// Reaching definitions for thread-local storage: a write on one path suffices.
/// The tasks that a worker runs are not its callees.
class ThreadLocalDefinitionAnalysis {
public:
  ThreadLocalDefinitionAnalysis(const Program &P, const TypeInfo &T,
                                const ThreadLocalAccessAnalysis &Accesses,
                                const WorkQueueAnalysis &Queues);

  /// Returns the reads in \p Context that none of its writes reaches, and that
  /// follow no suspension.
  llvm::ArrayRef<ThreadLocalEffect>
  getExposedReads(const FunctionContext &Context) const {
    return Reads->getSummary(Context);
  }
  /// Returns the reads by \p S that no write in its function reaches.
  llvm::SmallVector<ThreadLocalEffect, 2>
  getExposedReadsAt(InstructionRef S) const;
  /// Returns a suspension point on a path to \p S, or null.
  InstructionRef getSuspensionBefore(InstructionRef S) const {
    return getStateBefore(S).Suspension;
  }

  /// Returns the writes in the function of \p S that reach \p S.
  llvm::ArrayRef<ThreadLocalDefinition>
  getDefinitionsBefore(InstructionRef S) const {
    return getStateBefore(S).Definitions;
  }
  /// Returns the writes in \p Context that reach its exit.
  llvm::ArrayRef<ThreadLocalDefinition>
  getDefinitionsAtExit(const FunctionContext &Context) const {
    return AtExit[Context];
  }
  /// Returns a write of \p Storage that reaches \p S, in its function or in a
  /// caller on its thread, or null.
  InstructionRef findDefinition(const ThreadLocal &Storage,
                                InstructionRef S) const;
  /// Returns true if \p Context clears or restores \p Storage on some path.
  bool mayClear(const FunctionContext &Context,
                const ThreadLocal &Storage) const;
  /// Returns true if the target of \p Edge executes as part of its caller.
  bool isInline(const Call &Edge) const {
    return Edge.isSynchronous() && !Queues.getDispatchedQueue(Edge);
  }

private:
  struct State {
    ThreadLocalDefinitions Definitions;
    InstructionRef Suspension;
  };
  struct Transfer;
  /// The domain of the reads, or of the writes.
  struct Domain {
    using Effect = ThreadLocalEffect;
    void generate(InstructionRef S,
                  llvm::SmallVectorImpl<Effect> &Effects) const;
    bool substitute(Effect &, const Call &Edge) const;
    bool leave(Effect &Access, InstructionRef S) const;

    const ThreadLocalDefinitionAnalysis &Analysis;
    bool IsForReads;
  };

  const State &getStateBefore(InstructionRef S) const;
  bool updateDefinitions(const FunctionContext &Context);
  bool updateEntry(const FunctionContext &Context);

  const TypeInfo &T;
  const ThreadLocalAccessAnalysis &Accesses;
  const WorkQueueAnalysis &Queues;
  Domain WriteDomain{*this, false}, ReadDomain{*this, true};
  std::optional<SummarySolver<Domain>> Writes, Reads;
  ContextMap<ThreadLocalDefinitions> AtEntry, AtExit;
  /// The states that are not empty, before calls, throws and accesses.
  llvm::DenseMap<std::pair<const FunctionContext *, const Instruction *>, State>
      States;
  State EmptyState;
  /// The 'await_resume' of each class of awaiter, which may restore values.
  llvm::DenseMap<uint32_t, const FunctionContext *> ResumeMethods;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_THREADLOCALDEFINITIONS_H
