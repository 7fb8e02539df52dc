//===--- OutputArguments.h - Locals that a call writes ----------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_OUTPUTARGUMENTS_H
#define THIMBLE_EFFECTS_OUTPUTARGUMENTS_H

#include "dataflow/FunctionContext.h"
#include "llvm/ADT/bit.h"

namespace thimble {

/// Returns a call that takes \p Variable as a mutable argument, or null.
inline InstructionRef findWritingCall(ValueRef Variable) {
  for (InstructionRef S : Variable.Context->instructions())
    for (uint32_t Mask = S->MutableOperands & ~1U; Mask; Mask &= Mask - 1)
      if (S.is(InstructionKind::Call) &&
          S.getOperand(llvm::countr_zero(Mask)) == Variable)
        return S;
  return {};
}

} // namespace thimble

#endif // THIMBLE_EFFECTS_OUTPUTARGUMENTS_H
