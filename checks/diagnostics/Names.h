//===--- Names.h - Names for messages ---------------------------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_NAMES_H
#define THIMBLE_DIAGNOSTICS_NAMES_H

#include "pointer/AccessPath.h"

namespace thimble {

std::string quote(llvm::StringRef Name);

// Each returns a quoted name without namespaces, or a phrase such as "a
// lambda".
std::string quoteName(const Symbol &Function);
std::string quoteName(const FunctionContext &Context);
std::string quoteName(const Variable &Named);
/// Names what \p S calls or destroys.
std::string quoteName(InstructionRef S);
std::string quoteMutexName(const Program &P, AccessPath Mutex);

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_NAMES_H
