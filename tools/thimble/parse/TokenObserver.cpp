//===--- TokenObserver.cpp - A digest of the project's tokens -------------===//

#include "parse/TokenObserver.h"
#include "extract/Extract.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

TokenObserver::TokenObserver(Preprocessor &PP) : PP(PP) {
  PP.setTokenWatcher([this](const Token &Next) { addToken(Next); });
}

bool TokenObserver::isSpelledByLibrary(const IdentifierInfo &Name) const {
  return Name.isFromAST() || LibraryNames.contains(&Name);
}

void TokenObserver::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                     SrcMgr::CharacteristicKind Kind, FileID,
                                     SourceLocation) {
  if (Reason == LexedFileChangeReason::ExitFile)
    LibraryDepth -= isInLibrary();
  else if (isLibrary(Kind) && PP.getSourceManager().getFileEntryRefForID(File))
    ++LibraryDepth;
}

uint64_t TokenObserver::hashToken(const Token &Next) const {
  if (!Next.isLiteral())
    return Next.getIdentifierInfo()
               ? llvm::xxh3_64bits(Next.getIdentifierInfo()->getName())
               : uint64_t(Next.getKind());
  if (Next.is(tok::string_literal) &&
      isBuiltInText(Next.getLocation(), PP.getSourceManager(),
                    PP.getLangOpts()))
    return 0;
  SmallString<32> Buffer;
  return llvm::xxh3_64bits(PP.getSpelling(Next, Buffer));
}

void TokenObserver::addToken(const Token &Next) {
  if (Position >= HookPosition)
    HookPosition = PositionHook();
  if (Next.is(tok::eof) && EndHook)
    std::exchange(EndHook, {})();
  if (Next.is(tok::identifier) && isInLibrary())
    LibraryNames.insert(Next.getIdentifierInfo());
  // Annotations represent pragmas, which only a parser turns into tokens.
  if (isInLibrary() || Next.isAnnotation() || Next.is(tok::eof))
    return;
  BraceDepth += Next.is(tok::l_brace) - Next.is(tok::r_brace);
  ++Position;
  // The seed is the same in all workers, which are forks of one process.
  Digest = llvm::hash_combine(Digest, hashToken(Next));
}

} // namespace thimble
