//===--- Git.h - Runs git and parses its output -----------------*- C++ -*-===//

#ifndef THIMBLE_REPORT_GIT_H
#define THIMBLE_REPORT_GIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace thimble {

struct LineRange {
  unsigned First;
  unsigned Last;
};

/// The changed lines of each file, by absolute path.
using ChangedLines = llvm::StringMap<std::vector<LineRange>>;

/// One record of 'git diff --raw'.
struct FileChange {
  std::string Path; ///< Absolute.
  char Status = 'M';
  std::string OldMode, NewMode;
  std::string OldObject, NewObject;

  bool wasRegularFile() const { return OldMode.starts_with("100"); }
  bool wasSubmodule() const { return OldMode == "160000"; }
  bool isSubmodule() const { return NewMode == "160000"; }
};

class GitRepository {
public:
  /// \p Root is the top of the working tree.
  explicit GitRepository(llvm::StringRef Root, bool IsSubmodule = false)
      : Root(Root), IsSubmodule(IsSubmodule) {}

  const std::string &getRoot() const { return Root; }
  bool isSubmodule() const { return IsSubmodule; }

  /// Returns git's standard output. An error contains its standard error.
  llvm::Expected<std::string>
  run(llvm::ArrayRef<llvm::StringRef> Arguments) const;

  /// Returns the single line that git prints, or "" if it fails.
  std::string query(llvm::ArrayRef<llvm::StringRef> Arguments) const;

  /// These take the arguments that tell 'git diff' which two versions to
  /// compare. Where lines were only deleted, the line on either side counts as
  /// changed.
  llvm::Expected<std::vector<FileChange>>
  getChangedFiles(llvm::ArrayRef<llvm::StringRef> Versions) const;
  llvm::Error addChangedLines(llvm::ArrayRef<llvm::StringRef> Versions,
                              ChangedLines &Lines) const;

  /// Returns the absolute paths of the untracked files that are not ignored.
  llvm::Expected<std::vector<std::string>> getUntrackedFiles() const;

private:
  llvm::Expected<std::string>
  runDiff(std::vector<llvm::StringRef> Options,
          llvm::ArrayRef<llvm::StringRef> Versions) const;

  std::string Root;
  bool IsSubmodule;
};

} // namespace thimble

#endif // THIMBLE_REPORT_GIT_H
