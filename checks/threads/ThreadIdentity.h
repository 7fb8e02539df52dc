//===--- ThreadIdentity.h - Code that tests its thread ----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_THREADIDENTITY_H
#define THIMBLE_THREADS_THREADIDENTITY_H

#include "dataflow/CallReachability.h"

namespace thimble {

/// Finds the code that compares the current thread with a stored one.
class ThreadIdentityAnalysis {
public:
  explicit ThreadIdentityAnalysis(const Program &P);

  /// Returns the number of instructions in the shortest trace from a method of
  /// \p Class to such a comparison, or 0 if there is none. A test that guards
  /// against joining the current thread does not count.
  unsigned getDistanceToTest(TypeId Class) const {
    return Class ? Distances[Class] : 0;
  }

  /// Returns true if a branch that decides whether \p S executes depends on the
  /// current thread.
  bool dependsOnThread(InstructionRef S) const;

private:
  bool isThreadId(ValueRef Value) const;
  bool comparesThreadId(const FunctionContext &Context) const;

  /// The functions that return the id of the current thread, or a test of it.
  ContextMap<bool> ReturnsThreadId;
  Table<unsigned, Type> Distances;
};

} // namespace thimble

#endif // THIMBLE_THREADS_THREADIDENTITY_H
