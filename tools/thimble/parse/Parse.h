//===--- Parse.h - From a source file to its facts --------------*- C++ -*-===//

#ifndef THIMBLE_PARSE_PARSE_H
#define THIMBLE_PARSE_PARSE_H

#include "parse/Preamble.h"

namespace thimble {

enum class ParseMethod : uint8_t { Full, SkippingBodies, WithPreamble, Cached };

struct ParseResult {
  /// The output of \c serializeUnit, unless there is a failure.
  std::string Facts;
  /// Why the file could not be analysed, as a clause about it.
  std::string Failure;
  InputList Inputs;
  ParseMethod Method = ParseMethod::Full;
  /// Why a faster method failed, if one was tried.
  std::string FallbackReason;
  /// The flags that Clang's driver rejected.
  std::vector<Flag> RejectedFlags;

  friend auto getMembers(ParseResult &Self) {
    return std::tie(Self.Facts, Self.Failure, Self.Inputs, Self.Method,
                    Self.FallbackReason, Self.RejectedFlags);
  }
};

ParseResult parseInFull(Workspace &Shared, const Source &S);

/// Skips library function bodies, and falls back on \c parseInFull after an
/// error.
ParseResult parseSkippingBodies(Workspace &Shared, const Source &S);

/// Starts from \p Start, which is usable for \p Scan. Falls back on
/// \c parseSkippingBodies after an error, or if the tokens differ from the
/// scan's.
ParseResult parseWithPreamble(Workspace &Shared, const Source &S,
                              const DependencyScan &Scan,
                              const Preamble &Start);

} // namespace thimble

#endif // THIMBLE_PARSE_PARSE_H
