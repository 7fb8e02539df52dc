//===--- PreambleVisibility.h - Hides headers not yet included --*- C++ -*-===//
//
// A preamble contains the library headers of many files. Name lookup in one
// file must find a declaration only after that file has included its header.
//
// Global types and variables stay visible, because C headers share them
// through guard macros. An extra one cannot hide a project's name or compete in
// overload resolution: it can only cause an error, and so a slower parse.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_PARSE_PREAMBLEVISIBILITY_H
#define THIMBLE_PARSE_PREAMBLEVISIBILITY_H

#include "parse/DependencyScan.h"
#include "clang/Serialization/ASTDeserializationListener.h"

namespace clang {
class ASTContext;
class ASTWriter;
} // namespace clang

namespace thimble {

class TokenObserver;

/// The headers that declare the namespace-scope entities of a preamble.
struct DeclarationOrigins {
  /// A using-directive, which cannot be hidden.
  struct UsingDirective {
    /// The name of the enclosing namespace; empty for the global one.
    std::string Scope;
    uint64_t Header = 0;
    /// The headers that open the nominated namespace.
    std::vector<uint64_t> Nominated;

    friend auto getMembers(UsingDirective &Self) {
      return std::tie(Self.Scope, Self.Header, Self.Nominated);
    }
  };

  /// The distinct sets of header identifiers.
  std::vector<std::vector<uint64_t>> HeaderSets;
  /// For each declaration, a 32-bit number: 1 plus the index of its header set,
  /// or 0 if it is always visible.
  std::string SetNumbers;
  std::vector<UsingDirective> UsingDirectives;

  /// \p Writer has serialized \p Context.
  static DeclarationOrigins collect(const clang::ASTContext &Context,
                                    clang::ASTWriter &Writer);

  /// Whether a using-directive could expose a name to the scanned file before
  /// that file includes the directive.
  bool exposesNames(const DependencyScan &File) const;

  friend auto getMembers(DeclarationOrigins &Self) {
    return std::tie(Self.HeaderSets, Self.SetNumbers, Self.UsingDirectives);
  }
};

/// Hides each declaration that is loaded from a preamble until the parser
/// reaches the position at which the file includes it.
class PreambleVisibility : public clang::ASTDeserializationListener {
public:
  PreambleVisibility(const DeclarationOrigins &Origins,
                     const LibraryUse &Included, TokenObserver &Tokens);

private:
  void DeclRead(clang::GlobalDeclID Id, const clang::Decl *D) override;
  /// Returns the position of the next inclusion.
  uint64_t revealIncluded();

  const DeclarationOrigins &Origins;
  const TokenObserver &Tokens;
  /// For each header set, the first position at which one is included.
  std::vector<uint64_t> Positions;
  /// By position: the hidden declarations and their identifier namespaces.
  std::map<uint64_t, std::vector<std::pair<const clang::Decl *, unsigned>>>
      Hidden;
};

} // namespace thimble

#endif // THIMBLE_PARSE_PREAMBLEVISIBILITY_H
