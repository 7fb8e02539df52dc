//===--- ExitFeatures.h - Evidence about a typestate exit -------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_EXITFEATURES_H
#define THIMBLE_FEATURES_EXITFEATURES_H

#include "dataflow/Typestate.h"
#include "diagnostics/Reporter.h"

namespace thimble {

/// Adds to \p Hazard the features of the path to \p Exit. Returns the trace of
/// the exception if \p Exit is exceptional, and null otherwise.
const CallTrace *addExitFeatures(const Program &P, Candidate &Hazard,
                                 const AcquiredExit &Exit,
                                 const NameHints &Hints);

} // namespace thimble

#endif // THIMBLE_FEATURES_EXITFEATURES_H
