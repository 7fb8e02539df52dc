//===--- ErrorFeatures.h - Evidence about lost errors -----------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_ERRORFEATURES_H
#define THIMBLE_FEATURES_ERRORFEATURES_H

#include "diagnostics/Reporter.h"
#include "errors/Exceptions.h"
#include "errors/FutureUsage.h"

namespace thimble {

/// Adds the features that suggest a reader of the future outside the program.
void addFutureFeatures(Candidate &Hazard, const FutureUsage &Usage,
                       const Program &P);

/// Returns true if \p S, on an error path, appears to log.
bool appearsToLog(InstructionRef S, const NameHints &Hints);

/// Returns true if the branch that throws \p Thrown appears to log first.
bool isLoggedBeforeThrow(const ThrownException &Thrown, const NameHints &Hints);

/// Returns the quoted class of \p Thrown, or "an exception".
std::string quoteName(const ThrownException &Thrown);

/// Adds the notes that lead to the 'throw' of \p Thrown.
FindingBuilder &addExceptionNotes(FindingBuilder &Finding,
                                  const ThrownException &Thrown);

} // namespace thimble

#endif // THIMBLE_FEATURES_ERRORFEATURES_H
