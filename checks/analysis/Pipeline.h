//===--- Pipeline.h - Runs the rule of a check ------------------*- C++ -*-===//

#ifndef THIMBLE_ANALYSIS_PIPELINE_H
#define THIMBLE_ANALYSIS_PIPELINE_H

#include "ranking/Grouping.h"

namespace thimble {

/// Runs each check that \p With enables, and passes its ranker to \p Consume.
void runRules(
    const Program &P, const Settings &With, bool KeepsExclusions,
    llvm::function_ref<void(llvm::StringRef Check, CandidateRanker &)> Consume);

} // namespace thimble

#endif // THIMBLE_ANALYSIS_PIPELINE_H
