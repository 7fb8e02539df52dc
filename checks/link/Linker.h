//===--- Linker.h - Merges the units of a program ---------------*- C++ -*-===//

#ifndef THIMBLE_LINK_LINKER_H
#define THIMBLE_LINK_LINKER_H

#include "ir/Unit.h"
#include "link/LinkOptions.h"

namespace thimble {

class Catalog;

/// The facts of all units, in one set of tables.
struct LinkedFacts : Unit {
  /// For each file, whether it holds tests, examples or benchmarks.
  std::vector<bool> IsTestFile;
};

/// Returns the deepest directory that holds the main files of all \p Units,
/// with a trailing separator. Test files are matched relative to it. Returns an
/// empty string for a single source file, which is never test code.
std::string getSourceRoot(llvm::ArrayRef<Unit> Units);

/// Gives each entity one row and each symbol one body at most. Entities that
/// share a key and have different definitions, as several 'main's do, stay
/// apart. \p Library gains the built-in files that concern the program, and the
/// code of a vendored library that it models is dropped. The result does not
/// depend on the order of \p Units.
LinkedFacts link(std::vector<Unit> Units, Catalog &Library,
                 const LinkOptions &Options);

} // namespace thimble

#endif // THIMBLE_LINK_LINKER_H
