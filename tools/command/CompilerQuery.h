//===--- CompilerQuery.h - The defaults of a compiler -----------*- C++ -*-===//

#ifndef THIMBLE_COMMAND_COMPILERQUERY_H
#define THIMBLE_COMMAND_COMPILERQUERY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace thimble {

/// What a compiler assumes for one language when its command does not say.
struct CompilerDefaults {
  bool IsGcc = false;
  std::string Standard; ///< A value for -std.
  std::string Target;   ///< A triple.
  /// The system include directories, in search order.
  std::vector<std::string> IncludeDirectories;
  /// The one of those that has the compiler's own <stddef.h>, or "".
  std::string BuiltinDirectory;
};

/// Runs the preprocessor of \p Program on an empty file, with \p Flags.
llvm::Expected<CompilerDefaults>
queryCompiler(llvm::StringRef Program, bool IsCxx,
              llvm::ArrayRef<std::string> Flags);

} // namespace thimble

#endif // THIMBLE_COMMAND_COMPILERQUERY_H
