//===--- LockAcquisitions.h - The mutexes that a call locks -----*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_LOCKACQUISITIONS_H
#define THIMBLE_EFFECTS_LOCKACQUISITIONS_H

#include "dataflow/SummarySolver.h"
#include "effects/Locksets.h"

namespace thimble {

/// A wait for a mutex, whether or not it is unlocked again.
struct Acquisition {
  AccessPath Mutex = nullptr;
  const CallTrace *Trace = nullptr;
  bool IsShared = false;
  /// The callers' mutexes that are unlocked by then.
  llvm::SmallVector<AccessPath, 1> Released;

  llvm::hash_code getKey() const {
    return hash_combine(
        Mutex, IsShared,
        llvm::hash_combine_range(Released.begin(), Released.end()));
  }
};

class LockAcquisitionAnalysis {
public:
  LockAcquisitionAnalysis(const Program &P, const AccessPathAnalysis &Paths,
                          const MutexAnalysis &Mutexes,
                          const LocksetAnalysis &Locksets);
  ~LockAcquisitionAnalysis();

  /// Returns what \p S or its callees lock, cheapest trace first. An attempt
  /// that can fail is not a wait.
  llvm::SmallVector<Acquisition, 2> getAcquisitions(InstructionRef S) const;
  llvm::ArrayRef<Acquisition> getSummary(const FunctionContext &Context) const;

private:
  struct Domain;
  std::unique_ptr<Domain> Rules;
  std::unique_ptr<SummarySolver<Domain>> Solver;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_LOCKACQUISITIONS_H
