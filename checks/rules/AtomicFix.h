//===--- AtomicFix.h - The fix-it that makes a counter atomic ---*- C++ -*-===//

#ifndef THIMBLE_RULES_ATOMICFIX_H
#define THIMBLE_RULES_ATOMICFIX_H

#include "diagnostics/FindingBuilder.h"

namespace thimble {

/// Adds the edits that make \p Member a std::atomic, if that both compiles and
/// removes the race.
void addAtomicFix(const Program &P, FindingBuilder &Notes,
                  const Variable &Member);

} // namespace thimble

#endif // THIMBLE_RULES_ATOMICFIX_H
