//===--- CompilerRegistry.h - Queries the trusted compilers -----*- C++ -*-===//

#ifndef THIMBLE_COMMAND_COMPILERREGISTRY_H
#define THIMBLE_COMMAND_COMPILERREGISTRY_H

#include "command/CompilerQuery.h"
#include "command/Source.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"
#include <functional>
#include <map>

namespace thimble {

/// Finds the defaults of each command's compiler, and runs each compiler once
/// per language and set of toolchain flags.
///
/// A compile database can come from an untrusted checkout. A compiler that it
/// names is not run if it is inside the project or the build directory.
class CompilerRegistry {
public:
  using WarningHandler = std::function<void(llvm::StringRef)>;

  /// \p Warn is called once for each compiler whose defaults are assumed.
  explicit CompilerRegistry(WarningHandler Warn) : Warn(std::move(Warn)) {}

  /// Permits the compilers whose path matches \p Glob, wherever they are.
  llvm::Error allowCompilers(llvm::StringRef Glob);
  /// Distrusts the programs in \p Directory, and in the project around it.
  void addProjectDirectory(llvm::StringRef Directory);

  /// Returns null if Clang's own defaults are the best assumption.
  const CompilerDefaults *getDefaults(const Source &S);

private:
  bool isTrusted(llvm::StringRef Program) const;
  llvm::Expected<const CompilerDefaults &>
  query(const Source &S, llvm::StringRef Compiler, bool CheckTrust);

  WarningHandler Warn;
  /// A pattern refers to its text.
  llvm::StringSet<> AllowedTexts;
  std::vector<llvm::GlobPattern> Allowed;
  llvm::StringSet<> Untrusted;
  llvm::StringSet<> Warnings;
  /// The defaults or an error message, by query command.
  std::map<std::vector<std::string>, std::pair<CompilerDefaults, std::string>>
      Results;
};

/// Returns the absolute path of \p Compiler, which a command in \p Directory
/// names, or \p Compiler itself if it is not on PATH.
std::string locateCompiler(llvm::StringRef Compiler, llvm::StringRef Directory);

} // namespace thimble

#endif // THIMBLE_COMMAND_COMPILERREGISTRY_H
