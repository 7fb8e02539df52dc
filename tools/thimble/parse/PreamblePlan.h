//===--- PreamblePlan.h - Groups files that share a preamble ----*- C++ -*-===//

#ifndef THIMBLE_PARSE_PREAMBLEPLAN_H
#define THIMBLE_PARSE_PREAMBLEPLAN_H

#include "parse/DependencyScan.h"

namespace thimble {

/// With fewer files than this, a preamble costs more time than it saves.
constexpr size_t MinPreambleUsers = 3;

struct PreamblePlan {
  /// All but the headers, which follow from the directives.
  LibraryUse Library;
  /// The indices of the scans that it is for.
  std::vector<size_t> Users;
};

/// Groups the files that read library headers compatibly, and gives each group
/// the headers that several of its files read. Null scans are ignored. Plans
/// with more users come first.
std::vector<PreamblePlan>
planPreambles(llvm::ArrayRef<const DependencyScan *> Scans);

} // namespace thimble

#endif // THIMBLE_PARSE_PREAMBLEPLAN_H
