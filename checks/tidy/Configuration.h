//===--- Configuration.h - What .clang-tidy asks of Thimble -----*- C++ -*-===//

#ifndef THIMBLE_TIDY_CONFIGURATION_H
#define THIMBLE_TIDY_CONFIGURATION_H

#include "analysis/Analysis.h"
#include "llvm/Support/Error.h"

namespace clang::tidy {
struct ClangTidyOptions;
} // namespace clang::tidy

namespace thimble {

/// The option that lists catalogue files, separated by semicolons.
inline constexpr llvm::StringLiteral CatalogsKey = "thimble.Catalogs";
/// The same as an option of one check, which is the only form that
/// --dump-config prints. Such files still apply to every check.
inline constexpr llvm::StringLiteral CatalogsOption = "Catalogs";

/// The option that sets \c Settings::MinConfidence, and its per-check form,
/// which also applies to every check.
inline constexpr llvm::StringLiteral MinConfidenceKey = "thimble.MinConfidence";
inline constexpr llvm::StringLiteral MinConfidenceOption = "MinConfidence";

/// The option that sets \c Settings::TestFiles, and its per-check form.
inline constexpr llvm::StringLiteral TestFilesKey = "thimble.TestFiles";
inline constexpr llvm::StringLiteral TestFilesOption = "TestFiles";

/// The option that names a baseline, and its per-check form, which also applies
/// to every check.
inline constexpr llvm::StringLiteral BaselineKey = "thimble.Baseline";
inline constexpr llvm::StringLiteral BaselineOption = "Baseline";

struct Configuration {
  Settings Rules;
  std::vector<std::string> Catalogs; ///< Absolute paths, each once.

  auto operator<=>(const Configuration &) const = default;
};

/// Interprets \p Options, the merged options of the absolute path \p File.
///
/// A relative catalogue path starts at the .clang-tidy that names it or, when
/// none does, at the directory in which the program was started. Fails on a
/// Thimble option that is unknown or has a bad value.
llvm::Expected<Configuration>
readConfiguration(const clang::tidy::ClangTidyOptions &Options,
                  llvm::StringRef File);

/// Returns the absolute path of the baseline that \p Options name, or "". A
/// relative path is resolved like that of a catalogue.
std::string getBaselinePath(const clang::tidy::ClangTidyOptions &Options,
                            llvm::StringRef File);

} // namespace thimble

#endif // THIMBLE_TIDY_CONFIGURATION_H
