//===--- ThreadFeatures.h - Threads in features and notes -------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_THREADFEATURES_H
#define THIMBLE_FEATURES_THREADFEATURES_H

#include "diagnostics/Candidate.h"
#include "diagnostics/FindingBuilder.h"
#include "threads/MayHappenInParallel.h"

namespace thimble {

/// Adds the feature for an \p Overlap that is less certain than \c Parallel.
void addParallelism(Candidate &Hazard, Parallelism Overlap);

/// Adds the evidence that \p Context is dead code, and not part of a public
/// interface.
void addEntryFeatures(Candidate &Hazard, const Program &P,
                      const FunctionContext &Context);

/// Returns a noun phrase such as "the main thread".
std::string describeThread(const AbstractThread &Thread);

/// Adds notes for where \p Thread starts, and for the calls \p Chain that lead
/// from there to \p Context.
void addThreadChain(FindingBuilder &Notes, const AbstractThread &Thread,
                    llvm::ArrayRef<const Call *> Chain,
                    const FunctionContext &Context);

} // namespace thimble

#endif // THIMBLE_FEATURES_THREADFEATURES_H
