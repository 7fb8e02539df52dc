//===--- NoLint.h - Findings that a comment suppresses ----------*- C++ -*-===//

#ifndef THIMBLE_REPORT_NOLINT_H
#define THIMBLE_REPORT_NOLINT_H

#include "diagnostics/Finding.h"

namespace thimble {

class SourceCache;
struct ReportedFinding;

/// Removes the results that a NOLINT comment covers, as clang-tidy judges it.
/// Returns a note for each NOLINTBEGIN or NOLINTEND that has no partner.
std::vector<Note> removeSuppressed(std::vector<ReportedFinding> &Results,
                                   SourceCache &Text);

} // namespace thimble

#endif // THIMBLE_REPORT_NOLINT_H
