//===--- Policies.h - The reporting options of a directory ------*- C++ -*-===//

#ifndef THIMBLE_REPORT_POLICIES_H
#define THIMBLE_REPORT_POLICIES_H

#include "report/ConfigFiles.h"
#include "tidy/Configuration.h"
#include "llvm/Support/Regex.h"
#include <set>

namespace thimble {

/// The options for the translation units of one directory.
struct Policy {
  Configuration Config;
  std::string BaselinePath;          ///< From thimble.Baseline.
  std::set<std::string> ErrorChecks; ///< From WarningsAsErrors.
  llvm::Regex HeaderFilter;
  llvm::Regex ExcludeHeaderFilter;

  bool showsHeader(llvm::StringRef Path) const {
    return HeaderFilter.match(Path) && !ExcludeHeaderFilter.match(Path);
  }
};

/// Derives policies from .clang-tidy files. Every check is enabled where no
/// file names one of Thimble's.
class Policies {
public:
  /// \p Checks and \p MinConfidence come from the command line, and override
  /// the files.
  Policies(std::string Checks, std::optional<Confidence> MinConfidence,
           std::string Root, SourceCache &Text)
      : Checks(std::move(Checks)), MinConfidence(MinConfidence),
        Root(std::move(Root)), Files(Text) {}

  /// The result lives as long as this object.
  llvm::Expected<const Policy *> getPolicy(llvm::StringRef MainFile);

  /// Returns the errors so far that let a run continue, but not succeed.
  const std::set<std::string> &getErrors() const { return Problems; }

private:
  /// Whether a file of the project in or above the directory, inherited or not,
  /// enables Thimble.
  bool isEnabledInAncestor(llvm::StringRef Directory);
  /// \p Default replaces a pattern that is missing or invalid.
  llvm::Regex compileFilter(const std::optional<std::string> &Pattern,
                            llvm::StringRef Default, bool MustBeValid);

  std::string Checks;
  std::optional<Confidence> MinConfidence;
  std::string Root;
  ConfigFiles Files;
  llvm::StringMap<Policy> ByDirectory;
  std::set<std::string> Problems;
};

} // namespace thimble

#endif // THIMBLE_REPORT_POLICIES_H
