//===--- FindingFilter.h - Selects the findings to show ---------*- C++ -*-===//

#ifndef THIMBLE_REPORT_FINDINGFILTER_H
#define THIMBLE_REPORT_FINDINGFILTER_H

#include "report/Output.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace thimble {

struct Configuration;
struct Policy;
struct Unit;

/// Decides, as clang-tidy would for each unit in turn, which findings of the
/// whole program to show.
class FindingFilter {
public:
  /// \p Named holds the real paths of the files and directories that the user
  /// asked about. When it is empty, all are of interest.
  explicit FindingFilter(llvm::ArrayRef<std::string> Named) : Named(Named) {}

  /// \p Source is the main file of \p Facts, or a source file that it includes.
  void addUnit(const Unit &Facts, llvm::StringRef Source, const Policy &Rules);

  /// Adds to \p Results those of \p Findings, all made under \p With, that a
  /// unit with this configuration includes and shows.
  void select(std::vector<Finding> Findings, const Configuration &With,
              std::vector<ReportedFinding> &Results) const;

  /// Whether a finding of \p Check in \p File would be looked for and shown.
  bool covers(llvm::StringRef File, llvm::StringRef Check) const;

  /// The first named path that is missing, or is a directory with no file of
  /// any unit; or else "".
  llvm::StringRef findUnmatchedPath() const;

private:
  struct Includer {
    llvm::StringRef MainFile;
    /// The main file, or a source file that it includes.
    llvm::StringRef Source;
    const Policy *Rules;
    /// The relative paths by which the unit includes files, by real path.
    const llvm::StringMap<std::string> *Spellings;
  };

  bool isNamed(llvm::StringRef File) const;
  bool isShown(const Includer &From, const Finding &Found) const;
  llvm::ArrayRef<Includer> getIncluders(llvm::StringRef File) const;

  llvm::ArrayRef<std::string> Named;
  llvm::StringMap<std::vector<Includer>> Includers;
  std::deque<llvm::StringMap<std::string>> UnitSpellings;
};

/// Whether \p File, one of the \p Files of a unit, is its main file or another
/// source file, as those of a unity build are.
bool isSourceFileOf(llvm::ArrayRef<std::string> Files, llvm::StringRef File);

} // namespace thimble

#endif // THIMBLE_REPORT_FINDINGFILTER_H
