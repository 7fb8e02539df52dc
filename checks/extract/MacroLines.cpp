//===--- MacroLines.cpp - Macro definitions that NOLINT may cover ---------===//

#include "extract/UnitBuilder.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <climits>

using namespace clang;

namespace thimble {

/// This overapproximates; clang-tidy's handler decides when findings are shown.
bool UnitBuilder::mayHaveNoLint(SourceLocation At) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, Offset] = Sources.getDecomposedLoc(At);
  const auto [Entry, IsNew] = NoLintLines.try_emplace(File);
  auto &Ranges = Entry->second;
  if (IsNew && Sources.getFileEntryRefForID(File) &&
      !Sources.isInSystemHeader(At)) {
    const StringRef Text = Sources.getBufferData(File);
    for (size_t Start = Text.find("NOLINT"); Start != StringRef::npos;
         Start = Text.find("NOLINT", Start + 1)) {
      const unsigned Line = Sources.getLineNumber(File, Start);
      const size_t End = Text.substr(Start).starts_with("NOLINTBEGIN")
                             ? Text.rfind("NOLINTEND")
                             : Start;
      Ranges.emplace_back(Line, End == StringRef::npos
                                    ? Line
                                    : Sources.getLineNumber(File, End) + 1);
    }
  }
  const unsigned Line =
      Ranges.empty() ? 0 : Sources.getLineNumber(File, Offset);
  return llvm::any_of(Ranges, [&](const auto &Range) {
    return Range.first <= Line && Line <= Range.second;
  });
}

uint32_t UnitBuilder::addMacroLines(SourceLocation At) {
  const SourceManager &Sources = Context.getSourceManager();
  SmallVector<Location> Lines;
  std::string Identity;
  // As in clang-tidy, a comment at any level of the expansion applies.
  for (;; At = Sources.getImmediateExpansionRange(At).getBegin()) {
    if (const SourceLocation Spelling = Sources.getSpellingLoc(At);
        mayHaveNoLint(Spelling)) {
      Lines.push_back(locate(Spelling));
      // It is the same in every unit and checkout.
      Identity += llvm::formatv(
                      "{0}:{1}:{2};",
                      llvm::sys::path::filename(Sources.getFilename(Spelling)),
                      Sources.getBufferData(Sources.getFileID(Spelling)).size(),
                      Lines.back().Line)
                      .str();
    }
    if (!At.isMacroID())
      break;
  }
  if (Lines.empty())
    return 0;
  // DenseSet reserves the two highest values.
  const uint32_t Key = llvm::xxh3_64bits(Identity) % INT_MAX + 1;
  if (MacroKeys.insert(Key).second)
    for (const Location &Line : Lines)
      Output.MacroLines.push_back({Key, Line});
  return Key;
}

} // namespace thimble
