//===--- Scorer.h - From features to a confidence ---------------*- C++ -*-===//

#ifndef THIMBLE_RANKING_SCORER_H
#define THIMBLE_RANKING_SCORER_H

#include "diagnostics/Candidate.h"
#include "diagnostics/Finding.h"

namespace thimble {

struct FeatureInfo {
  llvm::StringLiteral Name;
  /// 1 if the feature can only raise a score, and -1 if it can only lower one.
  int Sign;
  llvm::StringLiteral Description;
};

const FeatureInfo &getInfo(Feature Kind);

/// The value of each feature of one candidate.
using FeatureValues = llvm::SmallVector<std::pair<Feature, double>, 12>;

/// The linear model of one check, from weights.yaml. A score is the logarithm
/// of the odds that a maintainer acts on the finding.
class Scorer {
public:
  /// \p Check is a name without the "thimble-" prefix.
  explicit Scorer(llvm::StringRef Check);

  double getIntercept() const { return Intercept; }
  double getContribution(Feature Kind, double Value) const;
  double getScore(const FeatureValues &Features) const;

  static Confidence getLevel(double Score);
  /// Returns the probability for \p Score, in percent.
  static uint8_t getRank(double Score);

  /// A contribution that grows linearly from 0 at the value \c From to
  /// \c Weight at the value \c To.
  struct Term {
    std::string FeatureName;
    double Weight = 0;
    double From = 0;
    double To = 1;
  };

private:
  double Intercept = 0;
  std::vector<llvm::SmallVector<Term, 1>> Terms;
};

} // namespace thimble

#endif // THIMBLE_RANKING_SCORER_H
