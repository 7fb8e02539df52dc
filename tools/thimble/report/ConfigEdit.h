//===--- ConfigEdit.h - Adding checks to a .clang-tidy file -----*- C++ -*-===//

#ifndef THIMBLE_REPORT_CONFIGEDIT_H
#define THIMBLE_REPORT_CONFIGEDIT_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace thimble {

/// \p Text, a valid .clang-tidy file, with \p Globs at the end of its Checks.
/// Text is only inserted, so comments and layout stay. Nothing if the result
/// would not mean exactly that.
std::optional<std::string> appendChecks(llvm::StringRef Text,
                                        llvm::StringRef Globs);

} // namespace thimble

#endif // THIMBLE_REPORT_CONFIGEDIT_H
