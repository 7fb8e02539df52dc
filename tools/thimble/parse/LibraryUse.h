//===--- LibraryUse.h - The library headers that a file reads ---*- C++ -*-===//

#ifndef THIMBLE_PARSE_LIBRARYUSE_H
#define THIMBLE_PARSE_LIBRARYUSE_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace thimble {

struct LibraryHeader {
  /// A digest of its absolute path.
  uint64_t Id = 0;
  /// A digest of the project's macros that it tests or expands.
  uint64_t Macros = 0;
  /// The number of project tokens before its first inclusion.
  uint64_t Position = 0;

  friend auto getMembers(LibraryHeader &Self) {
    return std::tie(Self.Id, Self.Macros, Self.Position);
  }
};

/// A directive of the project that affects library code: the #include of a
/// library header, or the #define or #undef of a macro that one depends on.
struct Directive {
  std::string Text;
  uint64_t Header = 0; ///< The included header, if any.
  std::string Macro;   ///< The defined or undefined macro, if any.

  friend auto getMembers(Directive &Self) {
    return std::tie(Self.Text, Self.Header, Self.Macro);
  }
};

struct LibraryUse {
  /// A digest of the language and target options.
  uint64_t Dialect = 0;
  /// Sorted by \c Id.
  std::vector<LibraryHeader> Headers;
  /// The include directories in which those were found, in search order.
  std::vector<std::string> Directories;
  std::vector<Directive> Directives;

  const LibraryHeader *findHeader(uint64_t Id) const;
  /// Whether the dialects are equal, and each header that both read sees the
  /// same macros in both.
  bool isCompatibleWith(const LibraryUse &Other) const;

  friend auto getMembers(LibraryUse &Self) {
    return std::tie(Self.Dialect, Self.Headers, Self.Directories,
                    Self.Directives);
  }
};

} // namespace thimble

#endif // THIMBLE_PARSE_LIBRARYUSE_H
