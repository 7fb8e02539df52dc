//===--- Init.h - The init command ------------------------------*- C++ -*-===//

#ifndef THIMBLE_REPORT_INIT_H
#define THIMBLE_REPORT_INIT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace thimble {

/// Turns the checks on in the project's .clang-tidy, and prints the next steps.
/// \p DatabasePath is the compile database, or empty if there is none yet.
llvm::Error initProject(llvm::StringRef DatabasePath);

} // namespace thimble

#endif // THIMBLE_REPORT_INIT_H
