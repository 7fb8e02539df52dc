//===--- Database.h - How each file is compiled -----------------*- C++ -*-===//

#ifndef THIMBLE_LOAD_DATABASE_H
#define THIMBLE_LOAD_DATABASE_H

#include "command/Source.h"
#include "index/Input.h"
#include "llvm/Support/Error.h"

namespace thimble {

/// Returns the path of the compile database. \p Given is that file or its
/// directory. If it is empty, $THIMBLE_BUILD_DIR is used, or else the usual
/// build directories of the current directory and its parents are searched.
llvm::Expected<std::string> findDatabase(llvm::StringRef Given);

/// The C and C++ entries of a database, sorted, and each once. The database and
/// its response files are added to \p Inputs.
llvm::Expected<std::vector<Source>> readDatabase(llvm::StringRef Path,
                                                 std::vector<Input> &Inputs);

/// Commands for \p Files, which \p Known lacks, each derived from the most
/// similar entry.
std::vector<Source> inferSources(llvm::ArrayRef<std::string> Files,
                                 llvm::ArrayRef<Source> Known);

/// Returns the command for a file whose flags are on the command line. They can
/// start with a compiler.
Source createSource(llvm::StringRef File, llvm::ArrayRef<std::string> Flags);

} // namespace thimble

#endif // THIMBLE_LOAD_DATABASE_H
