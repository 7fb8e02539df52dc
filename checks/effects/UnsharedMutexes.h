//===--- UnsharedMutexes.h - Mutexes that one thread owns -------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_UNSHAREDMUTEXES_H
#define THIMBLE_EFFECTS_UNSHAREDMUTEXES_H

#include "effects/Locksets.h"
#include "threads/MayHappenInParallel.h"

namespace thimble {

class UnsharedMutexAnalysis {
public:
  UnsharedMutexAnalysis(const TypeInfo &T, const AccessPathAnalysis &Paths,
                        const ObjectLifecycleAnalysis &Lifecycle,
                        const ThreadModel &Model,
                        const MayHappenInParallelAnalysis &Parallel)
      : T(T), Paths(Paths), Lifecycle(Lifecycle), Model(Model),
        Parallel(Parallel) {}

  /// Returns true if no other thread can wait for \p Lock at \p S: the mutex is
  /// a local or a part of an object that has not escaped, or no other thread
  /// runs yet.
  bool isUnshared(InstructionRef S, const HeldLock &Lock) const;

private:
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const ObjectLifecycleAnalysis &Lifecycle;
  const ThreadModel &Model;
  const MayHappenInParallelAnalysis &Parallel;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_UNSHAREDMUTEXES_H
