//===--- ContextCloning.h - Creates contexts and direct calls ---*- C++ -*-===//

#ifndef THIMBLE_POINTER_CONTEXTCLONING_H
#define THIMBLE_POINTER_CONTEXTCLONING_H

#include "dataflow/Program.h"

namespace thimble {

/// Fills \p Contexts, with their direct and virtual calls. Returns, by symbol,
/// the uncloned context of each function; null for a lambda, and for a symbol
/// with no body. \p Dispatchers owns the synthetic dispatcher bodies.
std::vector<FunctionContext *>
createContexts(const Program &P, std::deque<FunctionContext> &Contexts,
               std::deque<Function> &Dispatchers);

} // namespace thimble

#endif // THIMBLE_POINTER_CONTEXTCLONING_H
