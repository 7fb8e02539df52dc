//===--- Files.h - Paths and the project root -------------------*- C++ -*-===//

#ifndef THIMBLE_SUPPORT_FILES_H
#define THIMBLE_SUPPORT_FILES_H

#include "support/AtomicWrite.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace thimble {

/// The real, absolute form of \p Path, which need not exist.
std::string resolvePath(llvm::StringRef Path);

std::string joinPath(llvm::StringRef Directory, llvm::StringRef Name);

/// Whether \p Path is \p Directory or lies below it.
bool isWithin(llvm::StringRef Path, llvm::StringRef Directory);

/// \p Path as seen from \p Directory. Both are absolute.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Directory);

/// Percent-encodes \p Path for use in a URI.
std::string encodeUriPath(llvm::StringRef Path);

/// Returns true if \p Directory is the top of a git checkout.
bool isCheckoutRoot(llvm::StringRef Directory);

/// Returns the top of the git checkout that contains the absolute path
/// \p Directory, or else \p Directory.
std::string findCheckoutRoot(llvm::StringRef Directory);

/// Returns the directory that portable paths are relative to: the top of the
/// git checkout that contains the current directory, or else the current
/// directory. If no file of \p MainFiles is below it, their common directory is
/// used.
std::string findProjectRoot(llvm::ArrayRef<std::string> MainFiles);

} // namespace thimble

#endif // THIMBLE_SUPPORT_FILES_H
