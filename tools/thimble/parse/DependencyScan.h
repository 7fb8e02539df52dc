//===--- DependencyScan.h - The includes and tokens of a file ---*- C++ -*-===//
//
// A scan preprocesses a file as a full parse would, but reads only the
// directives of library headers. It determines which files can share a
// preamble, and gives the tokens that a parse with a preamble must reproduce.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_PARSE_DEPENDENCYSCAN_H
#define THIMBLE_PARSE_DEPENDENCYSCAN_H

#include "parse/Compilation.h"
#include "parse/LibraryUse.h"
#include "clang/Lex/DependencyDirectivesScanner.h"

namespace thimble {

struct DependencyScan {
  /// False if the file has errors, or is of a kind that uses no preamble.
  bool IsUsable = false;
  std::string Failure;
  LibraryUse Library;
  /// All include directories, in search order.
  std::vector<std::string> SearchPath;
  /// Of the tokens of the project's files.
  uint64_t TokenDigest = 0;
  uint64_t TokenCount = 0;
  /// The identifiers in the project's files that are not macros there, nor
  /// become a library's macros later. Spaces separate them.
  std::string Identifiers;
  InputList Inputs;

  friend auto getMembers(DependencyScan &Self) {
    return std::tie(Self.IsUsable, Self.Failure, Self.Library, Self.SearchPath,
                    Self.TokenDigest, Self.TokenCount, Self.Identifiers,
                    Self.Inputs);
  }
};

class DependencyScanner {
public:
  /// The directives of a header, which refer to its tokens.
  struct ScannedHeader {
    llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
    llvm::SmallVector<clang::dependency_directives_scan::Directive, 0>
        Directives;
  };
  /// By the address of the header's text in the file snapshot.
  using HeaderCache = std::map<const char *, ScannedHeader>;

  explicit DependencyScanner(Workspace &Shared) : Shared(Shared) {}

  DependencyScan scan(const Source &S);

private:
  Workspace &Shared;
  HeaderCache Headers;
};

/// Removes the options of \p Invocation that files may differ in and still
/// share a preamble: macros, forced includes, include directories, position
/// independence and symbol visibility.
void removeFileOptions(clang::CompilerInvocation &Invocation);

} // namespace thimble

#endif // THIMBLE_PARSE_DEPENDENCYSCAN_H
