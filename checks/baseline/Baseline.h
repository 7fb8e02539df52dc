//===--- Baseline.h - The format of a baseline file -------------*- C++ -*-===//

#ifndef THIMBLE_BASELINE_BASELINE_H
#define THIMBLE_BASELINE_BASELINE_H

#include "diagnostics/Finding.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <compare>
#include <string>
#include <vector>

namespace thimble {

/// Identifies a source line independently of its number and of the checkout.
/// Every field is valid UTF-8.
struct BaselineSite {
  std::string File; ///< Relative to the project root.
  std::string Check;
  std::string Scope;
  std::string Message;
  std::string Code; ///< The text of the line, with normalised spacing.

  auto operator<=>(const BaselineSite &) const = default;
};

/// One accepted finding.
struct BaselineEntry : BaselineSite {
  Confidence Level = Confidence::Medium;
  /// Written by the user, and kept when the baseline is rewritten.
  std::string Reason;
  std::vector<BaselineSite> Occurrences;
  /// Set in an entry from version 1 of the format, which has no occurrences.
  bool AcceptsAnyOccurrence = false;

  /// Returns the site of the warning, and then the occurrences.
  std::vector<const BaselineSite *> getSites() const;

  auto operator<=>(const BaselineEntry &) const = default;
};

struct Baseline {
  /// The comment lines that precede the list of findings.
  std::string Comments;
  /// Each entry accepts one finding, so equal entries may repeat.
  std::vector<BaselineEntry> Entries;

  /// Reads version 1 or 2. A comment above an entry is added to its reason. An
  /// error gives \p Name and the line.
  static llvm::Expected<Baseline> parse(llvm::StringRef Text,
                                        llvm::StringRef Name = "baseline");

  /// Returns sorted YAML in the current version of the format.
  std::string print() const;
};

} // namespace thimble

#endif // THIMBLE_BASELINE_BASELINE_H
