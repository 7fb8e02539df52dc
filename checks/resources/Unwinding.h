//===--- Unwinding.h - Exceptions in a typestate protocol -------*- C++ -*-===//

#ifndef THIMBLE_RESOURCES_UNWINDING_H
#define THIMBLE_RESOURCES_UNWINDING_H

#include "dataflow/ControlFlow.h"
#include "dataflow/Typestate.h"
#include "errors/Exceptions.h"

namespace thimble {

/// A protocol whose exceptional edges come from the exception analysis.
class UnwindingProtocol : public TypestateProtocol {
public:
  explicit UnwindingProtocol(const ExceptionAnalysis &Exceptions)
      : Exceptions(Exceptions) {}

  llvm::SmallVector<const Region *, 2>
  getUnwindTargets(InstructionRef S) const override {
    llvm::SmallVector<const Region *, 2> Targets;
    if (getEnclosingRegion(S, RegionKind::Try))
      for (const ThrownException &Thrown : Exceptions.getThrownAt(S))
        for (const Region *Try : getEnclosingRegions(S))
          if (const Region *Handler =
                  Exceptions.findFirstHandler(S, *Try, Thrown)) {
            Targets.push_back(Handler);
            break;
          }
    if (Exceptions.findEscaping(S))
      Targets.push_back(nullptr);
    return Targets;
  }

private:
  const ExceptionAnalysis &Exceptions;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_UNWINDING_H
