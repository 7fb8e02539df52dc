//===--- BaselineFilter.h - Applies and updates baselines -------*- C++ -*-===//

#ifndef THIMBLE_REPORT_BASELINEFILTER_H
#define THIMBLE_REPORT_BASELINEFILTER_H

#include "baseline/BaselineMatch.h"
#include "report/Output.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace thimble {

/// Returns true if the run would report the finding of an entry, given the real
/// path of the entry's file, if that finding still occurred.
using EntryCoverage =
    llvm::function_ref<bool(llvm::StringRef File, const BaselineEntry &)>;

/// Reads the baseline that --write-baseline will replace, which is empty if
/// there is none. Fails if \p Path is any other file, so that a forgotten
/// argument cannot destroy a source file.
llvm::Expected<BaselineFile> readReplacedBaseline(llvm::StringRef Path,
                                                  llvm::StringRef Root,
                                                  SourceCache &Files);

enum class BaselineUpdate : uint8_t { AcceptAll, PruneOnly };

/// Rewrites \p File without the covered entries and occurrences that no longer
/// occur. \c AcceptAll also adds the new ones. Fails if \p Run is incomplete.
llvm::Error updateBaseline(BaselineFile &File, BaselineUpdate Mode,
                           const RunReport &Run, EntryCoverage IsCovered,
                           SourceCache &Files);

/// Removes the findings that \p File accepts from \p Run, earlier ones first,
/// and adds a warning for each covered entry that no longer occurs.
void applyBaseline(const BaselineFile &File, RunReport &Run,
                   EntryCoverage IsCovered, SourceCache &Files);

} // namespace thimble

#endif // THIMBLE_REPORT_BASELINEFILTER_H
