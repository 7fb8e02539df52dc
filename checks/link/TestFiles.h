//===--- TestFiles.h - Which files hold test code ---------------*- C++ -*-===//

#ifndef THIMBLE_LINK_TESTFILES_H
#define THIMBLE_LINK_TESTFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <string>
#include <vector>

namespace thimble {

/// The default value of the option thimble.TestFiles.
std::vector<std::string> getDefaultTestFiles();

/// Matches paths against the globs of thimble.TestFiles, ignoring case.
///
/// A glob matches consecutive components of a path: directories if it ends in
/// '/', and otherwise the last components.
class TestFileMatcher {
public:
  /// Fails if one of \p Globs is malformed.
  static llvm::Expected<TestFileMatcher>
  create(llvm::ArrayRef<std::string> Globs);

  bool matches(llvm::StringRef RelativePath) const;

private:
  struct PathPattern {
    std::vector<llvm::GlobPattern> Components;
    bool IsDirectory = false;
  };

  std::vector<PathPattern> Patterns;
  /// The text that the patterns refer to.
  std::vector<std::unique_ptr<std::string>> Texts;
};

} // namespace thimble

#endif // THIMBLE_LINK_TESTFILES_H
