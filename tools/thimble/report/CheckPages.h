//===--- CheckPages.h - The manual's page for each check --------*- C++ -*-===//

#ifndef THIMBLE_REPORT_CHECKPAGES_H
#define THIMBLE_REPORT_CHECKPAGES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace thimble {

struct CheckInfo;

/// The element of \c getAllChecks() with this name, or null.
const CheckInfo *findCheck(llvm::StringRef Name);

/// The check's page, in Markdown.
llvm::StringRef getCheckPage(const CheckInfo &Check);

/// Prints the page of a check, whose prefix is optional. With no name, lists
/// the checks.
llvm::Error explainCheck(llvm::StringRef Name);

} // namespace thimble

#endif // THIMBLE_REPORT_CHECKPAGES_H
