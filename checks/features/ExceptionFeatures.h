//===--- ExceptionFeatures.h - Evidence about an exception ------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_EXCEPTIONFEATURES_H
#define THIMBLE_FEATURES_EXCEPTIONFEATURES_H

#include "diagnostics/Reporter.h"
#include "errors/Exceptions.h"

namespace thimble {

/// Adds to \p Hazard the trace of \p Thrown, and the features that say how
/// likely it is to be thrown. Their weights are the same in all checks.
void addExceptionFeatures(Candidate &Hazard, const ThrownException &Thrown,
                          const NameHints &Hints);

} // namespace thimble

#endif // THIMBLE_FEATURES_EXCEPTIONFEATURES_H
