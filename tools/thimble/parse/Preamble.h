//===--- Preamble.h - Precompiled library headers ---------------*- C++ -*-===//

#ifndef THIMBLE_PARSE_PREAMBLE_H
#define THIMBLE_PARSE_PREAMBLE_H

#include "parse/PreambleVisibility.h"

namespace thimble {

/// A precompiled header that contains only library code.
struct Preamble {
  std::string Text;
  std::string Image; ///< Empty if it could not be built.
  LibraryUse Library;
  /// The names of the macros that it defines, sorted.
  std::vector<std::string> Macros;
  DeclarationOrigins Origins;
  InputList Inputs;

  /// Returns how many library headers of the scanned file it contains, or 0 if
  /// that file would read some header differently.
  size_t countUsableHeaders(const DependencyScan &File) const;
  /// Makes \p Run, which compiles the scanned file, start from this preamble.
  void applyTo(Compilation &Run, const DependencyScan &File) const;

  friend auto getMembers(Preamble &Self) {
    return std::tie(Self.Text, Self.Image, Self.Library, Self.Macros,
                    Self.Origins, Self.Inputs);
  }
};

/// Precompiles the directives of \p Requested with the options of \p Model.
/// Headers that do not compile together with the others are omitted.
Preamble buildPreamble(Workspace &Shared, const Source &Model,
                       LibraryUse Requested);

} // namespace thimble

#endif // THIMBLE_PARSE_PREAMBLE_H
