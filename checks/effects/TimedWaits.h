//===--- TimedWaits.h - Waits that have a timeout ---------------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_TIMEDWAITS_H
#define THIMBLE_EFFECTS_TIMEDWAITS_H

#include "dataflow/FunctionContext.h"

namespace thimble {

/// Returns true if \p S is a library call that waits for another thread or for
/// a pool, and returns after a timeout.
inline bool isTimedWait(InstructionRef S) {
  const Entry *Model = S.getModel();
  return Model &&
         (S.does(Action::TestsResult) ||
          (S.does(Action::Tries) &&
           (S.does(Action::TakesPermit) || Model->Blocks == WaitKind::Pool)) ||
          (Model->Blocks == WaitKind::Condition &&
           Model->NeedsTimeout.empty()));
}

} // namespace thimble

#endif // THIMBLE_EFFECTS_TIMEDWAITS_H
