//===--- LockLeaks.h - Unreleased locks and permits -------------*- C++ -*-===//

#ifndef THIMBLE_RESOURCES_LOCKLEAKS_H
#define THIMBLE_RESOURCES_LOCKLEAKS_H

#include "dataflow/CallReachability.h"
#include "dataflow/Typestate.h"
#include "effects/Locksets.h"
#include "errors/Exceptions.h"

namespace thimble {

/// A mutex or semaphore that a function acquires without a guard, and still
/// holds at some exit.
struct LockLeak {
  const FunctionContext *Context = nullptr;
  AccessPath Resource = nullptr;
  bool IsPermit = false;
  llvm::SmallVector<AcquiredExit, 2> Exits;
  /// The instructions of the function that release it.
  llvm::SmallVector<InstructionRef, 2> Releases;
  /// A destructor, or a closure made before the acquisition, may release it.
  bool HasScopeGuard = false;
  /// A path reaches a release with no acquisition, so the function tracks the
  /// state by a condition that the analysis does not correlate.
  bool HasUnmatchedRelease = false;
  /// A function that this one does not call releases it without acquiring it.
  bool HasReleasingCounterpart = false;
  /// A caller that did not hold it releases it after the call.
  bool IsReleasedByCaller = false;
};

class LockLeakAnalysis {
public:
  LockLeakAnalysis(const Program &P, const TypeInfo &T,
                   const MutexAnalysis &Mutexes,
                   const LocksetAnalysis &Locksets,
                   const ExceptionAnalysis &Exceptions);

  /// At most one for each context and resource.
  llvm::ArrayRef<LockLeak> getLeaks() const { return Leaks; }

private:
  AccessPath getAcquiredResource(InstructionRef S) const;
  AccessPath getReleasedResource(InstructionRef S) const;
  bool isSameResource(AccessPath A, AccessPath B) const;
  Transition getAcquireTransition(InstructionRef S) const;
  Transition getCalleeTransition(const FunctionContext &Callee,
                                 const LockLeak &Leak) const;
  Transition getReleaseTransition(InstructionRef S, const LockLeak &Leak) const;
  bool hasReleasingCounterpart(const LockLeak &Leak) const;
  bool isReleasedByCaller(const LockLeak &Leak) const;
  void analyzeResource(LockLeak Leak,
                       llvm::ArrayRef<InstructionRef> Acquisitions);

  const Program &P;
  const TypeInfo &T;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;
  const ExceptionAnalysis &Exceptions;
  CallReachability PermitReleases;
  /// For a resource's variable, the contexts that release it and do not acquire
  /// it.
  llvm::DenseMap<uint32_t, llvm::SmallVector<const FunctionContext *, 2>>
      Releasers;
  std::vector<LockLeak> Leaks;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_LOCKLEAKS_H
