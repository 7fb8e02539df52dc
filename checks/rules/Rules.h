//===--- Rules.h - The function of each check -------------------*- C++ -*-===//

#ifndef THIMBLE_RULES_RULES_H
#define THIMBLE_RULES_RULES_H

#include "diagnostics/Reporter.h"
#include "llvm/Support/FormatVariadic.h"

namespace thimble {

#define CHECK(Name, Function, Summary)                                         \
  void Function(const Program &, Reporter &);
#include "rules/Checks.def"

} // namespace thimble

#endif // THIMBLE_RULES_RULES_H
