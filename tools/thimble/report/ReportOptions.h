//===--- ReportOptions.h - The options of a report --------------*- C++ -*-===//

#ifndef THIMBLE_REPORT_REPORTOPTIONS_H
#define THIMBLE_REPORT_REPORTOPTIONS_H

#include "diagnostics/Finding.h"
#include <optional>
#include <string>
#include <vector>

namespace thimble {

enum class ReportFormat : uint8_t {
#define FORMAT(Name, Spelling, Description) Name,
#include "report/Formats.def"
};

struct ReportDestination {
  ReportFormat Format = ReportFormat::Text;
  std::string Path = "-"; ///< "-" is standard output.
};

/// An empty string means that the option is not given.
struct ReportOptions {
  std::string Checks;             ///< Globs that follow those in .clang-tidy.
  std::vector<std::string> Files; ///< Files or directories to report on.
  /// Whether the command line, not a compile database, lists the sources.
  bool HasExplicitSources = false;
  std::optional<Confidence> MinConfidence; ///< Overrides .clang-tidy.
  /// The lowest level of a finding that fails the run.
  Confidence FailOn = Confidence::Low;
  std::vector<ReportDestination> Destinations;
  bool Statistics = false;
  std::string DiffRevision;
  bool Staged = false;
  std::string Baseline;
  /// Whether thimble.Baseline applies when \c Baseline is not given.
  bool UseConfiguredBaseline = false;
  std::string WriteBaseline;
  bool PruneBaseline = false;
  bool Fix = false;

  /// Returns true if the version that is analysed comes from git.
  bool readsFromGit() const { return Staged || DiffRevision.contains("..."); }
};

} // namespace thimble

#endif // THIMBLE_REPORT_REPORTOPTIONS_H
