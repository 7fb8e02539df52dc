//===--- Output.h - The output formats of a report --------------*- C++ -*-===//

#ifndef THIMBLE_REPORT_OUTPUT_H
#define THIMBLE_REPORT_OUTPUT_H

#include "diagnostics/Finding.h"
#include "report/ReportOptions.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>
#include <tuple>

namespace thimble {

class SourceCache;

/// A finding that the configuration selects.
struct ReportedFinding {
  Finding Found;
  bool IsError = false; ///< Its check is among WarningsAsErrors.
  /// Identifies the finding across runs, regardless of line numbers.
  std::string Fingerprint;
  /// The warning or the occurrence that a baseline or a diff found to be new.
  std::optional<Position> NewSite;

  /// Returns "error", "warning", or \p LowSeverity for a low confidence.
  llvm::StringRef getSeverity(llvm::StringRef LowSeverity) const {
    if (IsError)
      return "error";
    return Found.Level == Confidence::Low ? LowSeverity : "warning";
  }

  /// The order of the report. Of two equal findings, the error comes first.
  bool operator<(const ReportedFinding &Other) const {
    return std::tie(Found, Other.IsError) < std::tie(Other.Found, IsError);
  }
};

/// The results of one run.
struct RunReport {
  std::string Root; ///< Portable paths are relative to it.
  std::vector<ReportedFinding> Results;
  /// Warnings about the run itself. Their position may be empty.
  std::vector<Note> Warnings;
  /// Why the run is incomplete.
  std::vector<std::string> Failures;

  /// Returns \p At with a path relative to \c Root, if it is below it.
  Position makePortable(Position At) const;
};

/// Sets \c ReportedFinding::Fingerprint. Call it before any finding is filtered
/// out, since equal findings are numbered.
void assignFingerprints(RunReport &Run, SourceCache &Files);

/// Returns "FILE:LINE:COLUMN: ", or "" for an empty position.
std::string formatLocation(const Position &At);

/// The number of findings of one check at each confidence level.
struct CheckStatistics {
  std::string Check;
  size_t High = 0, Medium = 0, Low = 0;

  size_t getTotal() const { return High + Medium + Low; }
};

/// Returns a row for each check that has a finding, the largest first.
std::vector<CheckStatistics> getStatistics(const RunReport &Run);

/// Prints \c getStatistics as a table.
void writeStatistics(const RunReport &Run, llvm::raw_ostream &OS);

llvm::Error writeReport(const RunReport &Run,
                        const ReportDestination &Destination,
                        SourceCache &Files);

#define FORMAT(Name, Spelling, Description)                                    \
  void write##Name(const RunReport &Run, SourceCache &Files,                   \
                   llvm::raw_ostream &OS);
#include "report/Formats.def"

} // namespace thimble

#endif // THIMBLE_REPORT_OUTPUT_H
