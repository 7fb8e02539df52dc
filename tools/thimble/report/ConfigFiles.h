//===--- ConfigFiles.h - Reads and merges .clang-tidy files -----*- C++ -*-===//

#ifndef THIMBLE_REPORT_CONFIGFILES_H
#define THIMBLE_REPORT_CONFIGFILES_H

#include "clang-tidy/ClangTidyOptions.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace thimble {

class SourceCache;

inline constexpr llvm::StringLiteral ConfigFileName = ".clang-tidy";

/// Parses and validates one .clang-tidy file. An error names \p Path.
llvm::Expected<clang::tidy::ClangTidyOptions>
parseConfigFile(llvm::StringRef Text, llvm::StringRef Path);

struct MergedConfig {
  clang::tidy::ClangTidyOptions Options;
  /// The files that were merged.
  std::vector<std::string> Paths;
};

/// Finds and merges .clang-tidy files as clang-tidy does, except that an
/// invalid one is an error.
class ConfigFiles {
public:
  explicit ConfigFiles(SourceCache &Text) : Text(Text) {}

  /// Returns the options of the file in \p Directory itself, or null.
  llvm::Expected<const clang::tidy::ClangTidyOptions *>
  getOwn(llvm::StringRef Directory);
  /// Returns the nearest file's options, merged over those that it inherits.
  llvm::Expected<const MergedConfig &> getMerged(llvm::StringRef Directory);

private:
  SourceCache &Text;
  llvm::StringMap<clang::tidy::ClangTidyOptions> ByPath;
  llvm::StringMap<MergedConfig> ByDirectory;
};

} // namespace thimble

#endif // THIMBLE_REPORT_CONFIGFILES_H
