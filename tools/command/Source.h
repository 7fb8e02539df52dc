//===--- Source.h - A source file and its compile command -------*- C++ -*-===//

#ifndef THIMBLE_COMMAND_SOURCE_H
#define THIMBLE_COMMAND_SOURCE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace thimble {

/// An option with its values, as written: {"-isystem", "include"}.
using Flag = std::vector<std::string>;

/// Who chose a command's compiler, which decides whether it may be run.
enum class CompilerOrigin : unsigned char {
  Database, ///< A compile database, which can come from anyone.
  User,     ///< The user's command line, or the running build.
  Default   ///< Nobody: the command has only flags.
};

struct Source {
  std::string File;      ///< Absolute, with symbolic links unresolved.
  std::string Directory; ///< Absolute. The working directory of the command.
  std::string Compiler;
  /// The options, except those that select an action, an input or an output.
  std::vector<Flag> Flags;
  /// \c File as the command spells it.
  std::string Spelling;
  CompilerOrigin Origin = CompilerOrigin::Database;
  /// The error in reading the command, if any.
  std::string Problem;

  auto operator<=>(const Source &) const = default;
};

/// Parses \p Command, skipping launchers and expanding response files. Returns
/// nothing if it compiles neither C nor C++.
std::optional<Source> readCommand(llvm::StringRef File,
                                  llvm::StringRef Directory,
                                  llvm::ArrayRef<std::string> Command);

/// Returns the compiler and the flags of \p S, without the input file.
std::vector<std::string> getArguments(const Source &S);

enum class FileKind : unsigned char { C, Cxx, Header, Other };

/// Classifies \p Path by its extension.
FileKind getFileKind(llvm::StringRef Path);

/// Whether \p S is compiled as C++, given its flags, extension and compiler.
bool isCxx(const Source &S);

/// Returns \p Path, resolved against \p Directory if it is relative, without
/// "." components and repeated separators. It does not access the file system.
std::string makeAbsolute(llvm::StringRef Path, llvm::StringRef Directory);

} // namespace thimble

#endif // THIMBLE_COMMAND_SOURCE_H
