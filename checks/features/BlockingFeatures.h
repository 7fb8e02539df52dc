//===--- BlockingFeatures.h - Evidence about a blocking call ----*- C++ -*-===//

#ifndef THIMBLE_FEATURES_BLOCKINGFEATURES_H
#define THIMBLE_FEATURES_BLOCKINGFEATURES_H

#include "diagnostics/Reporter.h"
#include "effects/BlockingCalls.h"

namespace thimble {

/// Adds the trace of \p Call, and the features that say whether it really
/// blocks and for how long.
void addBlockingFeatures(Candidate &Hazard, const Program &P,
                         const NameHints &Hints, const BlockingCall &Call);

/// Returns a clause such as "'sleep' is called" or "'f' can block on a DNS
/// lookup".
std::string describeBlocking(InstructionRef S, WaitKind Kind);

/// Adds the calls of the trace of \p Call, and the call that blocks.
void addBlockingTrace(FindingBuilder &Notes, const BlockingCall &Call);

} // namespace thimble

#endif // THIMBLE_FEATURES_BLOCKINGFEATURES_H
