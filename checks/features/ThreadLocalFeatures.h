//===--- ThreadLocalFeatures.h - Thread-local evidence ----------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_THREADLOCALFEATURES_H
#define THIMBLE_FEATURES_THREADLOCALFEATURES_H

#include "diagnostics/Reporter.h"
#include "effects/ThreadLocalAccesses.h"

namespace thimble {

/// Adds the features that say whether \p Storage holds a request's context.
/// Returns false, and records the exclusion, if \p Storage or the function of
/// \p Access is annotated as intentionally per-thread.
[[nodiscard]] inline bool addThreadLocalFeatures(Candidate &Hazard,
                                                 const ThreadLocal &Storage,
                                                 InstructionRef Access,
                                                 Reporter &Out) {
  if (Storage.IsConfined || Access.Context->getOutermost().getSymbol().has(
                                AnnotationKind::Confined)) {
    Out.exclude(Hazard.At, "an annotation confines " + quote(Storage.Name) +
                               " to its thread");
    return false;
  }
  Hazard
      .add(Feature::ThreadLocalScratch,
           !Storage.HoldsCallerData ||
               (Storage.IsLazilyInitialized &&
                Storage.Setter.does(Action::SetsContext)))
      .add(Feature::ThreadLocalIdentity, Storage.IdentifiesThread);
  return true;
}

} // namespace thimble

#endif // THIMBLE_FEATURES_THREADLOCALFEATURES_H
