//===--- Suspension.h - Suspension points of coroutines ---------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_SUSPENSION_H
#define THIMBLE_EFFECTS_SUSPENSION_H

#include "dataflow/FunctionContext.h"
#include "link/TypeInfo.h"

namespace thimble {

/// Returns true if \p S is a 'co_await' or a 'co_yield' whose awaiter is not
/// always ready.
inline bool maySuspend(const TypeInfo &T, InstructionRef S) {
  if (!S.is(InstructionKind::Suspend))
    return false;
  TypeId Awaiter = S.getOperand(0).getType();
  return !Awaiter || !(S.Context->Facts->Types[Awaiter].NeverSuspends ||
                       T.is(Awaiter, TypeKind::ReadyAwaitable));
}

} // namespace thimble

#endif // THIMBLE_EFFECTS_SUSPENSION_H
