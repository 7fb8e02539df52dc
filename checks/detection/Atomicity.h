//===--- Atomicity.h - Updates that rely on an earlier read -----*- C++ -*-===//

#ifndef THIMBLE_DETECTION_ATOMICITY_H
#define THIMBLE_DETECTION_ATOMICITY_H

#include "detection/AtomicSteps.h"

namespace thimble {

/// How an update relies on the read.
enum class UpdatePattern : uint8_t {
  ReadModifyWrite, ///< The stored value is computed from the read.
  // In the rest, a branch on the read decides whether the update executes.
  Extremum,           ///< It stores a value that the branch has compared.
  LazyInitialization, ///< It stores a pointer.
  FlagClaim,          ///< It sets a flag that was clear, to exclude others.
  SameKeyInsertion,
  Pop,
  LimitTest, ///< It modifies a quantity that the branch has compared.
  Other,
};

/// An update that depends on what another atomic step has read.
struct AtomicityViolation {
  AtomicStep Check, Act;
  UpdatePattern Pattern = UpdatePattern::Other;
  /// An earlier write, such as a compare-exchange or a reservation, may have
  /// decided the race.
  bool FollowsAtomicUpdate = false;
};

class AtomicityAnalysis {
public:
  AtomicityAnalysis(const Program &P, const TypeInfo &T,
                    const AtomicStepAnalysis &Steps);

  llvm::ArrayRef<AtomicityViolation> getViolations() const {
    return Violations;
  }

private:
  bool isFlagClaim(const AtomicStep &Check, const AtomicStep &Act,
                   const Block &Branch) const;
  std::optional<UpdatePattern> findPattern(const AtomicStep &Check,
                                           const AtomicStep &Act) const;
  void analyzeUpdate(const AtomicStep &Act, llvm::ArrayRef<AtomicStep> Steps);

  const TypeInfo &T;
  std::vector<AtomicityViolation> Violations;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_ATOMICITY_H
