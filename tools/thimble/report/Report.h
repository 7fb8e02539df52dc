//===--- Report.h - From the facts of a program to the user -----*- C++ -*-===//

#ifndef THIMBLE_REPORT_REPORT_H
#define THIMBLE_REPORT_REPORT_H

#include "report/ReportOptions.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace thimble {

class IndexWriter;
struct Bundle;
struct Unit;

/// How the version that is analysed differs from the compile database and from
/// the disk. All paths are real and absolute.
struct ChangedFiles {
  /// Added, renamed or edited. The database may not list them yet.
  std::set<std::string> Touched;
  /// Those of \c Touched that existed before, under the same name.
  std::set<std::string> Edited;
  /// Deleted or renamed away. The database may still list them.
  std::set<std::string> Removed;
  /// The analysed text of each file whose working copy is different or missing.
  std::map<std::string, std::string> Contents;
};

struct ReportSummary {
  size_t FindingCount = 0;
  /// Whether a finding is an error, or reaches \c ReportOptions::FailOn.
  bool HasFailingFinding = false;
  /// The edits of each reported finding that has any.
  std::vector<std::vector<Edit>> Fixes;
};

/// One run's configuration, filters and output.
class Report {
public:
  /// Reads all that can be wrong before any source is parsed: the options, the
  /// baseline, git's changes, and the configuration and catalogues that apply
  /// to \p MainFiles, which are absolute paths.
  static llvm::Expected<Report> prepare(ReportOptions Options,
                                        llvm::ArrayRef<std::string> MainFiles);
  Report(Report &&) noexcept;
  ~Report();

  /// Null without --diff or --staged.
  const ChangedFiles *getChangedFiles() const;

  /// Uses up the units of \p Facts, writes the findings to standard output and
  /// returns a summary. The caller prints the failures, which mark the
  /// output as incomplete. \p Index, if there is one, receives the findings
  /// before they are filtered.
  llvm::Expected<ReportSummary> write(Bundle &Facts,
                                      IndexWriter *Index = nullptr);

  /// Uses up the units of \p Facts, and gives their findings to \p Index.
  llvm::Error index(Bundle &Facts, IndexWriter &Index);

  /// Consumes the units of \p Facts, prints the NOLINT comments that suppress
  /// nothing, and counts them as findings.
  llvm::Expected<ReportSummary> writeUnusedNoLint(Bundle &Facts);

  /// Links \p Units and prints what is known on a line of \p File.
  llvm::Error explain(std::vector<Unit> Units, llvm::StringRef File,
                      unsigned Line);

private:
  struct State;
  explicit Report(std::unique_ptr<State> Prepared);
  std::unique_ptr<State> Self;
};

} // namespace thimble

#endif // THIMBLE_REPORT_REPORT_H
