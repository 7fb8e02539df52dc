//===--- BlockGraph.h - The basic blocks of a function ----------*- C++ -*-===//

#ifndef THIMBLE_AST_BLOCKGRAPH_H
#define THIMBLE_AST_BLOCKGRAPH_H

#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace clang {
class CFG;
class CFGBlock;
class CaseStmt;
class Stmt;
class SwitchStmt;
class VarDecl;
} // namespace clang

namespace thimble {

/// A range of the elements of a CFG block, or the test of one switch case.
struct BlockNode {
  const clang::CFGBlock *Source = nullptr;
  /// The elements [First, End) of \c Source.
  size_t First = 0;
  size_t End = 0;
  /// If set, successor 0 is taken when the value of \c Switch matches \c Case.
  const clang::SwitchStmt *Switch = nullptr;
  const clang::CaseStmt *Case = nullptr;
  /// Indices of other nodes.
  llvm::SmallVector<size_t, 2> Successors;
};

/// Returns the blocks of \p Graph that its entry or a handler reaches, in
/// reverse post-order. A switch becomes a chain of two-way branches. Long
/// sequences of destructors are shared among the jumps that run them, so the
/// result is linear in the size of the function.
std::vector<BlockNode> buildBlockGraph(const clang::CFG &Graph);

/// Returns the variable that \p S copies or moves to the caller, if \p S is
/// such a return statement.
const clang::VarDecl *getReturnedVariable(const clang::Stmt *S);

} // namespace thimble

#endif // THIMBLE_AST_BLOCKGRAPH_H
