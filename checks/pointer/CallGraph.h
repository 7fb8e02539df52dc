//===--- CallGraph.h - Builds the call graph --------------------*- C++ -*-===//

#ifndef THIMBLE_POINTER_CALLGRAPH_H
#define THIMBLE_POINTER_CALLGRAPH_H

#include "pointer/ContextCloning.h"
#include "pointer/ValueFlowGraph.h"

namespace thimble {

/// Creates the contexts of \p P with their direct calls, and then resolves the
/// indirect calls.
inline void buildCallGraph(Program &P) {
  std::vector<FunctionContext *> Plain =
      createContexts(P, P.getMutableContexts(), P.getDispatcherBodies());
  P.finalizeCallGraph(
      std::make_shared<ValueFlowGraph>(P, P.getMutableContexts(), Plain));
}

} // namespace thimble

#endif // THIMBLE_POINTER_CALLGRAPH_H
