//===--- Translation.h - From a build's command to Clang's ------*- C++ -*-===//

#ifndef THIMBLE_COMMAND_TRANSLATION_H
#define THIMBLE_COMMAND_TRANSLATION_H

#include "command/CompilerRegistry.h"

namespace thimble {

/// The directory of Clang's own headers and libraries.
llvm::StringRef getResourceDirectory();

/// Rewrites \p S so that Clang parses it as its compiler does: makes that
/// compiler's defaults explicit, and translates GCC's flags. Returns the flags
/// that were dropped because Clang has no equivalent.
std::vector<Flag> translateCommand(Source &S, CompilerRegistry &Compilers);

} // namespace thimble

#endif // THIMBLE_COMMAND_TRANSLATION_H
