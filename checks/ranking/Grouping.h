//===--- Grouping.h - One finding for each cause ----------------*- C++ -*-===//

#ifndef THIMBLE_RANKING_GROUPING_H
#define THIMBLE_RANKING_GROUPING_H

#include "diagnostics/Reporter.h"
#include "diagnostics/Settings.h"
#include "ranking/TraceFeatures.h"

namespace thimble {

/// A finding with the evidence for its confidence.
struct RankedFinding {
  /// It has no message if its level is below the one that was asked for.
  Finding Report;
  double Score = 0;
  FeatureValues Features;
};

/// Scores the candidates of one check, and groups them by location and cause.
class CandidateRanker : public Reporter {
public:
  /// \p Check has the "thimble-" prefix. The reasons for exclusions are kept
  /// only if \p KeepsExclusions.
  CandidateRanker(const Program &P, const Settings &With, llvm::StringRef Check,
                  bool KeepsExclusions);

  bool hasOption(llvm::StringRef Name) const override {
    return With.Options.contains((Check + "." + Name).str());
  }
  bool isEnabled(llvm::StringRef Name) const override {
    return With.Checks.contains(("thimble-" + Name).str());
  }
  const NameHints &getHints() const override { return P.get<WordLists>(); }
  void report(const Candidate &Hazard,
              llvm::function_ref<void(FindingBuilder &)> Describe) override;
  void exclude(Location At, const llvm::Twine &Reason) override;

  /// Returns the groups whose level is at least \c Settings::MinConfidence.
  std::vector<RankedFinding> takeFindings();
  const std::set<Note> &getExclusions() const { return Exclusions; }
  const Scorer &getScorer();

private:
  struct Entry {
    RankedFinding Ranked;
    /// The number of calls in its traces, which breaks a tie.
    unsigned CallCount = 0;
    llvm::SmallVector<Candidate::Cause, 1> Causes;
    std::string OccurrenceNote;
    bool IsMerged = false;
  };

  static void mergeGroup(llvm::ArrayRef<Entry *> Group);

  const Program &P;
  const Settings &With;
  llvm::StringRef Check;
  bool KeepsExclusions;
  std::optional<Scorer> Weights;
  std::map<Location, Entry> BestByLocation;
  std::set<Note> Exclusions;
};

} // namespace thimble

#endif // THIMBLE_RANKING_GROUPING_H
