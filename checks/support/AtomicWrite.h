//===--- AtomicWrite.h - Writes a file completely or not at all -*- C++ -*-===//

#ifndef THIMBLE_SUPPORT_ATOMICWRITE_H
#define THIMBLE_SUPPORT_ATOMICWRITE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace thimble {

/// Sets the contents of \p Path to \p Text. On failure the old contents remain,
/// and the error names \p Path and the cause.
///
/// An existing file keeps its owner, its mode, and the hard and symbolic links
/// to it; a read-only file is an error. The update is one rename, unless that
/// would lose a hard link or the owner.
llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Text);

} // namespace thimble

#endif // THIMBLE_SUPPORT_ATOMICWRITE_H
