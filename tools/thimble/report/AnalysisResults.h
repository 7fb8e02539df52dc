//===--- AnalysisResults.h - Findings, new or remembered --------*- C++ -*-===//

#ifndef THIMBLE_REPORT_ANALYSISRESULTS_H
#define THIMBLE_REPORT_ANALYSISRESULTS_H

#include "analysis/Analysis.h"
#include "load/Store.h"

namespace thimble {

/// All that the rules say of one linked program.
struct AnalysisResults {
  /// A list for each of the settings.
  std::vector<std::vector<Finding>> Findings;
  std::vector<Note> Warnings;

  static AnalysisResults compute(std::vector<Unit> Units,
                                 const Catalog &Library,
                                 const std::set<Settings> &AllSettings);

  friend auto getMembers(AnalysisResults &Self) {
    return std::tie(Self.Findings, Self.Warnings);
  }
};

/// Keeps the last conclusions about each project in the cache.
class ResultCache {
public:
  /// \p FactsDigest stands for all the units of the program.
  ResultCache(std::string CacheFolder, std::string Project,
              uint64_t FactsDigest)
      : Values(std::move(CacheFolder)), Project(std::move(Project)),
        FactsDigest(FactsDigest) {}

  /// Calls \p Compute unless the facts and the rules are as they last were.
  AnalysisResults getOrCompute(llvm::ArrayRef<std::string> Catalogs,
                               const std::set<Settings> &AllSettings,
                               llvm::function_ref<AnalysisResults()> Compute);

private:
  Store Values;
  std::string Project;
  uint64_t FactsDigest;
};

} // namespace thimble

#endif // THIMBLE_REPORT_ANALYSISRESULTS_H
