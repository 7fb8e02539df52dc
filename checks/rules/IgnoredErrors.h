//===--- IgnoredErrors.h - Handlers that ignore their error -----*- C++ -*-===//

#ifndef THIMBLE_RULES_IGNOREDERRORS_H
#define THIMBLE_RULES_IGNOREDERRORS_H

#include "diagnostics/Reporter.h"

namespace thimble {

/// Reports, for thimble-lost-async-error, the exception handlers, completion
/// handlers and coroutine promises that receive an error and ignore it.
void checkIgnoredErrors(const Program &P, Reporter &Out);

/// Returns an unused parameter of \p Context whose type \p Matches, or null.
const Local *findUnusedParameter(const FunctionContext &Context,
                                 llvm::function_ref<bool(TypeId)> Matches);

} // namespace thimble

#endif // THIMBLE_RULES_IGNOREDERRORS_H
