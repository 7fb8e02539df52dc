//===--- Changes.h - The changes that a run reports on ----------*- C++ -*-===//

#ifndef THIMBLE_REPORT_CHANGES_H
#define THIMBLE_REPORT_CHANGES_H

#include "report/Git.h"
#include "report/Report.h"

namespace thimble {

class Changes {
public:
  /// Compares the working tree, untracked files included, with its merge base
  /// with \p Revision. For "FROM...TO", the commit TO replaces the working
  /// tree. \p Root is the top of the repository.
  static llvm::Expected<Changes>
  getSince(llvm::StringRef Revision, llvm::StringRef Root,
           llvm::ArrayRef<std::string> MainFiles);

  /// Compares git's index with HEAD, and during a merge with both parents.
  static llvm::Expected<Changes>
  getStaged(llvm::StringRef Root, llvm::ArrayRef<std::string> MainFiles);

  const ChangedFiles &getFiles() const { return Files; }

  /// Returns true if the warning or a note is on a changed line. In a merge,
  /// that has to hold against each parent.
  bool touches(const Finding &Found) const;

  /// Returns the first occurrence of \p Found that is on a changed line.
  std::optional<Position> findChangedOccurrence(const Finding &Found) const;

private:
  /// \p Target is the version that is analysed: a commit, "--cached" for the
  /// index, or "" for the working tree.
  static llvm::Expected<Changes> compare(const GitRepository &Repository,
                                         llvm::ArrayRef<std::string> Bases,
                                         llvm::StringRef Target,
                                         llvm::ArrayRef<std::string> MainFiles);
  llvm::Error readDiff(const GitRepository &Repository, llvm::StringRef Base,
                       llvm::StringRef Target);
  llvm::Error readSubmoduleDiff(const FileChange &Change,
                                llvm::StringRef Target);
  llvm::Error readUntrackedFiles(const GitRepository &Repository);
  llvm::Error readContents(const GitRepository &Repository,
                           llvm::StringRef Target);
  bool touches(llvm::ArrayRef<const Position *> Positions) const;

  ChangedFiles Files;
  /// The changed lines, for each base.
  std::vector<ChangedLines> Lines;
};

} // namespace thimble

#endif // THIMBLE_REPORT_CHANGES_H
