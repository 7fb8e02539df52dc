//===--- SymbolResolver.h - Binds references to definitions -----*- C++ -*-===//

#ifndef THIMBLE_LINK_SYMBOLRESOLVER_H
#define THIMBLE_LINK_SYMBOLRESOLVER_H

#include "ir/Renumbering.h"
#include "link/Linker.h"

namespace thimble {

/// A function that stands for several definitions, each of which its callers
/// may be linked with.
struct AmbiguousFunction {
  SymbolId Symbol;
  llvm::SmallVector<SymbolId, 2> Definitions;
};

/// Returns the length of the directory prefix that \p A and \p B share.
size_t getCommonDirectoryLength(llvm::StringRef A, llvm::StringRef B);

/// Gives each type, variable and symbol of \p Units its row in \p Linked, whose
/// tables are resized but not filled. Rows are in the order of the definitions.
/// The files of \p Linked and of \p Numbers must be set.
std::vector<AmbiguousFunction>
resolveSymbols(llvm::MutableArrayRef<Unit> Units,
               llvm::MutableArrayRef<Renumbering> Numbers, LinkedFacts &Linked);

} // namespace thimble

#endif // THIMBLE_LINK_SYMBOLRESOLVER_H
