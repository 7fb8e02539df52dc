//===--- Settings.h - Which findings to compute -----------------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_SETTINGS_H
#define THIMBLE_DIAGNOSTICS_SETTINGS_H

#include "diagnostics/Finding.h"
#include "link/LinkOptions.h"
#include <set>

namespace thimble {

/// What one .clang-tidy configuration asks of the rules.
struct Settings {
  /// Globs for test code. They take effect through \c LinkOptions.
  std::vector<std::string> TestFiles = getDefaultTestFiles();
  std::set<std::string> Checks;  ///< Names of the enabled checks.
  std::set<std::string> Options; ///< "CHECK.OPTION" for each option that is on.
  /// The lowest level that is reported.
  Confidence MinConfidence = Confidence::Medium;

  auto operator<=>(const Settings &) const = default;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_SETTINGS_H
