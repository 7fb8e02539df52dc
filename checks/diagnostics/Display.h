//===--- Display.h - The text that users see for a finding ------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_DISPLAY_H
#define THIMBLE_DIAGNOSTICS_DISPLAY_H

#include "diagnostics/Finding.h"
#include <set>
#include <string>
#include <vector>

namespace thimble {

/// Returns " (high confidence)", for example.
inline std::string getConfidenceSuffix(Confidence Level) {
  return " (" + getName(Level).str() + " confidence)";
}

/// Returns the message of \p Found, followed by its confidence level.
inline std::string getDisplayMessage(const Finding &Found) {
  return Found.Message + getConfidenceSuffix(Found.Level);
}

/// Returns the notes of \p Found that are occurrences: the first on each line.
inline std::vector<const Note *> getOccurrences(const Finding &Found) {
  std::vector<const Note *> Occurrences;
  std::set<std::pair<llvm::StringRef, unsigned>> Lines;
  for (const Note &Each : Found.Notes)
    if (Each.Kind == NoteKind::Occurrence &&
        Lines.emplace(Each.At.File, Each.At.Line).second)
      Occurrences.push_back(&Each);
  return Occurrences;
}

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_DISPLAY_H
