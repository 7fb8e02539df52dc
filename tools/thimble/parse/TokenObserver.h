//===--- TokenObserver.h - A digest of the project's tokens -----*- C++ -*-===//

#ifndef THIMBLE_PARSE_TOKENOBSERVER_H
#define THIMBLE_PARSE_TOKENOBSERVER_H

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/DenseSet.h"
#include <functional>

namespace thimble {

/// Creates a \p Callbacks that \p PP owns.
template <typename Callbacks, typename... Ts>
Callbacks &addCallbacks(clang::Preprocessor &PP, Ts &&...Arguments) {
  auto Owned = std::make_unique<Callbacks>(PP, std::forward<Ts>(Arguments)...);
  Callbacks &Added = *Owned;
  PP.addPPCallbacks(std::move(Owned));
  return Added;
}

/// Distinguishes library headers from the project's files, and digests the
/// tokens that the latter pass to the parser.
class TokenObserver : public clang::PPCallbacks {
public:
  explicit TokenObserver(clang::Preprocessor &PP);

  bool isInLibrary() const { return LibraryDepth > 0; }
  /// Whether a file of \p Kind that is included here is a library header.
  bool isLibrary(clang::SrcMgr::CharacteristicKind Kind) const {
    return isInLibrary() || clang::SrcMgr::isSystem(Kind);
  }
  /// Whether a library header, precompiled or not, contains \p Name.
  bool isSpelledByLibrary(const clang::IdentifierInfo &Name) const;
  bool isInBraces() const { return BraceDepth > 0; }

  /// Returns the number of project tokens so far.
  uint64_t getPosition() const { return Position; }
  uint64_t getDigest() const { return Digest; }

  /// Calls \p Hook once, when the parser receives the end of the unit.
  void setEndHook(std::function<void()> Hook) { EndHook = std::move(Hook); }
  /// Calls \p Hook when the parser receives the project token with index \p At
  /// or the end of the unit. It returns the next index to be called at.
  void setPositionHook(uint64_t At, std::function<uint64_t()> Hook) {
    HookPosition = At;
    PositionHook = std::move(Hook);
  }

private:
  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind Kind, clang::FileID,
                        clang::SourceLocation) override;
  void addToken(const clang::Token &Next);
  uint64_t hashToken(const clang::Token &Next) const;

  clang::Preprocessor &PP;
  unsigned LibraryDepth = 0;
  int BraceDepth = 0;
  uint64_t Position = 0;
  uint64_t Digest = 0;
  llvm::DenseSet<const clang::IdentifierInfo *> LibraryNames;
  std::function<void()> EndHook;
  uint64_t HookPosition = UINT64_MAX;
  std::function<uint64_t()> PositionHook;
};

} // namespace thimble

#endif // THIMBLE_PARSE_TOKENOBSERVER_H
