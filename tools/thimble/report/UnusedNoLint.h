//===--- UnusedNoLint.h - Finds obsolete NOLINT comments --------*- C++ -*-===//

#ifndef THIMBLE_REPORT_UNUSEDNOLINT_H
#define THIMBLE_REPORT_UNUSEDNOLINT_H

#include "report/Output.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace thimble {

/// Returns a note for each "thimble-" glob in a NOLINT comment of \p File that
/// matches no check, or none of \p Findings, which are not filtered by NOLINT.
/// A glob is skipped unless \p IsChecked holds for every check that it matches.
std::vector<Note>
findUnusedNoLint(llvm::StringRef File, llvm::ArrayRef<ReportedFinding> Findings,
                 llvm::function_ref<bool(llvm::StringRef Check)> IsChecked,
                 SourceCache &Files);

} // namespace thimble

#endif // THIMBLE_REPORT_UNUSEDNOLINT_H
