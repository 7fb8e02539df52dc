//===--- Flags.h - Flags as Clang's option table parses them ----*- C++ -*-===//

#ifndef THIMBLE_COMMAND_FLAGS_H
#define THIMBLE_COMMAND_FLAGS_H

#include "command/Compat.h"
#include "command/Source.h"
#include "llvm/Option/ArgList.h"

namespace thimble {

namespace options = compat::options;

/// Parses \p Words, which must outlive the result, as GCC-style options.
llvm::opt::InputArgList parseOptions(llvm::ArrayRef<std::string> Words);

/// Whether the option of \p Tested is one of \p Ids, an alias of one, or in one
/// of those groups.
bool isOption(const Flag &Tested, llvm::ArrayRef<options::ID> Ids);

/// Returns the value of the last flag of \p S that is the option \p Id.
std::optional<std::string> getLastValue(const Source &S, options::ID Id);

} // namespace thimble

#endif // THIMBLE_COMMAND_FLAGS_H
