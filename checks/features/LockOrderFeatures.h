//===--- LockOrderFeatures.h - The evidence about a deadlock ----*- C++ -*-===//

#ifndef THIMBLE_FEATURES_LOCKORDERFEATURES_H
#define THIMBLE_FEATURES_LOCKORDERFEATURES_H

#include "detection/LockOrderGraph.h"
#include "diagnostics/Reporter.h"

namespace thimble {

/// Returns true if the two mutexes of the self-edge \p Edge are in one object.
bool isSameObject(const Program &P, const LockOrderEdge &Edge);
/// Returns true if different parameters select the two objects of \p Edge.
bool hasArgumentOrder(const LockOrderEdge &Edge);
/// Returns true if \p Mutex may be made recursive at run time, or by a wrapper.
bool mayBeRecursive(const Program &P, const NameHints &Hints, AccessPath Mutex);

void addEdgeFeatures(Candidate &Hazard, const Program &P,
                     const NameHints &Hints, const LockOrderEdge &Edge);
void addArgumentOrderFeatures(Candidate &Hazard, const Program &P,
                              const LockOrderEdge &Edge);
void addCycleFeatures(Candidate &Hazard, const Program &P,
                      const NameHints &Hints, const LockCycle &Cycle);

} // namespace thimble

#endif // THIMBLE_FEATURES_LOCKORDERFEATURES_H
