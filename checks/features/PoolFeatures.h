//===--- PoolFeatures.h - Evidence about a pool -----------------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_POOLFEATURES_H
#define THIMBLE_FEATURES_POOLFEATURES_H

#include "diagnostics/Reporter.h"
#include "resources/ResourcePools.h"

namespace thimble {

/// Returns true if the elements of \p Pool perform input or output, or if the
/// name of their class or of the pool's suggests connections.
inline bool holdsConnections(const Program &P, const ResourcePool &Pool,
                             const NameHints &Hints) {
  return Pool.HoldsHandles ||
         (Pool.Class &&
          Hints.matches(NameHint::Connection, P[Pool.Class].Name)) ||
         Hints.matches(NameHint::Connection,
                       splitName(P[Pool.Container].Name).first);
}

} // namespace thimble

#endif // THIMBLE_FEATURES_POOLFEATURES_H
