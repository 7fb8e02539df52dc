//===--- SiteMatching.h - Pairs recorded and current lines ------*- C++ -*-===//

#ifndef THIMBLE_BASELINE_SITEMATCHING_H
#define THIMBLE_BASELINE_SITEMATCHING_H

#include "baseline/Baseline.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <string>
#include <vector>

namespace thimble {

class SourceCache;

class SiteMatcher {
public:
  /// The paths in sites are relative to \p Root.
  SiteMatcher(llvm::StringRef Root, SourceCache &Files)
      : Root(Root), Files(Files) {}

  using SiteList = llvm::ArrayRef<const BaselineSite *>;

  /// Returns, for each of \p Current, its partner in \p Recorded or null. A
  /// recorded site has at most one partner, and earlier sites take precedence.
  ///
  /// A site with no exact partner is paired with one that differs only in its
  /// message, or only in its code, or else by a rename: of identifiers that the
  /// file no longer contains, or of a file that no longer exists.
  std::vector<const BaselineSite *> match(SiteList Recorded, SiteList Current);

private:
  using TokenList = std::vector<std::string>;

  const TokenList &getTokens(llvm::StringRef Text);
  bool containsIdentifier(llvm::StringRef File, llvm::StringRef Identifier);
  bool isRenamed(llvm::StringRef Old, llvm::StringRef New,
                 llvm::StringRef File);
  bool isRenamed(const BaselineSite &Old, const BaselineSite &New);

  std::string Root;
  SourceCache &Files;
  llvm::StringMap<TokenList> TokensByText;
  llvm::StringMap<llvm::StringSet<>> TokensByFile;
};

} // namespace thimble

#endif // THIMBLE_BASELINE_SITEMATCHING_H
