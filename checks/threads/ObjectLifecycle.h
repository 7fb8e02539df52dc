//===--- ObjectLifecycle.h - Code that owns its object ----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_OBJECTLIFECYCLE_H
#define THIMBLE_THREADS_OBJECTLIFECYCLE_H

#include "dataflow/CallReachability.h"
#include "pointer/AccessPath.h"

namespace thimble {

/// Finds the functions that have exclusive access to their receiver.
class ObjectLifecycleAnalysis {
public:
  ObjectLifecycleAnalysis(const Program &P, const TypeInfo &T,
                          const AccessPathAnalysis &Paths);

  /// Returns true if \p Context is a constructor or a destructor, or if every
  /// call of it is from one of those on the same object, or on a new object.
  bool isLifecycle(const FunctionContext &Context) const {
    return IsLifecycle[Context];
  }

  /// Returns true if the function of \p S constructs the root of \p Object, and
  /// has neither passed it on nor started a thread by \p S.
  bool isUnpublished(AccessPath Object, InstructionRef S) const;

  /// Returns true if the function of \p S may have started a thread by \p S.
  bool followsSpawn(InstructionRef S) const;

private:
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  CallReachability Spawns;
  ContextMap<bool> IsLifecycle;
};

} // namespace thimble

#endif // THIMBLE_THREADS_OBJECTLIFECYCLE_H
