//===--- UnmatchedEntries.h - Finds unused catalogue entries ----*- C++ -*-===//

#ifndef THIMBLE_REPORT_UNMATCHEDENTRIES_H
#define THIMBLE_REPORT_UNMATCHEDENTRIES_H

#include "diagnostics/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace thimble {

class Catalog;
struct Unit;

/// Returns warnings about the entries of \p UserFiles none of whose names
/// occurs in \p Units: one for each probable misspelling, and one for the rest
/// of each file.
std::vector<Note> findUnmatchedEntries(const Catalog &UserFiles,
                                       llvm::ArrayRef<Unit> Units);

} // namespace thimble

#endif // THIMBLE_REPORT_UNMATCHEDENTRIES_H
