//===--- HappensBefore.h - Spawns and joins in a function -------*- C++ -*-===//

#ifndef THIMBLE_THREADS_HAPPENSBEFORE_H
#define THIMBLE_THREADS_HAPPENSBEFORE_H

#include "threads/AbstractThreads.h"

namespace thimble {

/// A set of abstract threads, by index.
using ThreadSet = llvm::BitVector;

/// What has changed since a function was entered.
struct ThreadDelta {
  /// The threads that may have been spawned, and not joined since.
  ThreadSet Spawned;
  /// The threads that must have been joined, and not spawned since.
  ThreadSet Joined;

  bool operator==(const ThreadDelta &) const = default;
};

/// Orders the instructions of each function with the spawns and the joins that
/// it and its callees execute. A join is matched to its thread by the handle.
class HappensBeforeAnalysis {
public:
  HappensBeforeAnalysis(const Program &P, const AccessPathAnalysis &Paths,
                        const EntryPointAnalysis &Entries,
                        const AbstractThreads &Threads);

  /// Returns the change between the entry of its function and \p S.
  const ThreadDelta &getDelta(InstructionRef S) const;
  /// Returns the threads that \p Context starts, directly or through its
  /// callees and the threads that they start.
  const ThreadSet &getDescendants(const FunctionContext &Context) const {
    return Summaries[Context].Descendants;
  }

  /// Returns true if the function of \p S starts \p Thread after \p S, and not
  /// before.
  bool precedesSpawn(InstructionRef S, const AbstractThread &Thread) const;
  /// Returns true if the function of \p S joins \p Thread on some path to \p S.
  bool mayFollowJoin(InstructionRef S, const AbstractThread &Thread) const;

private:
  struct Transfer;
  struct Summary {
    ThreadSet Descendants;
    /// The parameters that it joins, by index.
    llvm::SmallVector<unsigned, 0> JoinedParameters;
    /// The instructions that join threads themselves.
    std::vector<std::pair<InstructionRef, ThreadSet>> Joins;
    /// The change by the time it returns; none if it has no spawn or join.
    std::unique_ptr<ThreadDelta> Effect;
    /// The delta from each of these instruction indices on.
    std::vector<std::pair<uint32_t, ThreadDelta>> Changes;
  };

  ThreadSet getStartedThreads(const Call &Edge) const;
  llvm::SmallVector<ValueRef, 1> getJoinedHandles(InstructionRef S) const;
  ThreadSet getJoinedThreads(InstructionRef S) const;
  bool updateDescendants(const FunctionContext &Context);
  bool updateDeltas(const FunctionContext &Context);

  const AccessPathAnalysis &Paths;
  const EntryPointAnalysis &Entries;
  const AbstractThreads &Threads;
  /// For each thread, itself and the receivers that it is a wrapper for.
  std::vector<llvm::SmallVector<uint32_t, 1>> Receivers;
  ThreadDelta Unchanged;
  ContextMap<Summary> Summaries;
};

} // namespace thimble

#endif // THIMBLE_THREADS_HAPPENSBEFORE_H
