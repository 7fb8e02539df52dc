//===--- SiteMatching.cpp - Pairs recorded and current lines --------------===//

#include "baseline/SiteMatching.h"
#include "diagnostics/SourceCache.h"
#include "support/Files.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <list>

using namespace llvm;

namespace thimble {

/// Returns the tokens of \p Text, without comments.
static std::vector<std::string> tokenize(const std::string &Text) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = true;
  clang::Lexer Lexer({}, Language, Text.data(), Text.data(),
                     Text.data() + Text.size());
  std::vector<std::string> Tokens;
  for (clang::Token Token;;) {
    Lexer.LexFromRawLexer(Token);
    if (Token.is(clang::tok::eof))
      return Tokens;
    Tokens.emplace_back(Lexer.getBufferLocation() - Token.getLength(),
                        Token.getLength());
  }
}

const SiteMatcher::TokenList &SiteMatcher::getTokens(StringRef Text) {
  const auto [Entry, IsNew] = TokensByText.try_emplace(Text);
  if (IsNew)
    Entry->second = tokenize(Text.str());
  return Entry->second;
}

bool SiteMatcher::containsIdentifier(StringRef File, StringRef Identifier) {
  const auto [Entry, IsNew] = TokensByFile.try_emplace(File);
  if (IsNew)
    for (const std::string &Token :
         tokenize(Files.getText(resolvePath(joinPath(Root, File)))
                      .value_or("")
                      .str()))
      Entry->second.insert(Token);
  return Entry->second.contains(Identifier);
}

static bool isIdentifier(StringRef Token) {
  return !isDigit(Token.front()) && all_of(Token, [](char Byte) {
    return clang::isAsciiIdentifierContinue(Byte) || !isASCII(Byte);
  });
}

bool SiteMatcher::isRenamed(StringRef Old, StringRef New, StringRef File) {
  return std::ranges::equal(
      getTokens(Old), getTokens(New), [&](StringRef Before, StringRef After) {
        return Before == After ||
               (isIdentifier(Before) && isIdentifier(After) &&
                !containsIdentifier(File, Before));
      });
}

bool SiteMatcher::isRenamed(const BaselineSite &Old, const BaselineSite &New) {
  return isRenamed(Old.Code, New.Code, New.File) &&
         isRenamed(Old.Scope, New.Scope, New.File);
}

std::vector<const BaselineSite *> SiteMatcher::match(SiteList Recorded,
                                                     SiteList Current) {
  std::vector<const BaselineSite *> Partners(Current.size());
  std::vector<const BaselineSite *> Unmatched = Recorded.vec();
  // Pairs the sites that have the same check and key, and satisfy MayPair.
  const auto PairBy = [&](auto GetKey, auto MayPair) {
    StringMap<std::list<const BaselineSite *>> Buckets;
    for (const BaselineSite *Site : Unmatched)
      Buckets[Site->Check + '\n' + GetKey(*Site)].push_back(Site);
    SmallPtrSet<const BaselineSite *, 16> Paired;
    for (size_t I = 0; I < Current.size(); ++I) {
      if (Partners[I])
        continue;
      auto &Bucket = Buckets[Current[I]->Check + '\n' + GetKey(*Current[I])];
      const auto Partner = find_if(Bucket, [&](const BaselineSite *Site) {
        return MayPair(*Site, *Current[I]);
      });
      if (Partner == Bucket.end())
        continue;
      Partners[I] = *Partner;
      Paired.insert(*Partner);
      Bucket.erase(Partner);
    }
    std::erase_if(Unmatched, [&](auto *Site) { return Paired.contains(Site); });
  };
  const auto Always = [](const BaselineSite &, const BaselineSite &) {
    return true;
  };
  const auto Renamed = [&](const BaselineSite &Old, const BaselineSite &New) {
    return isRenamed(Old, New);
  };
  const auto GetCodeKey = [&](const BaselineSite &Site) {
    return join_items('\n', Site.File, Site.Scope,
                      join(getTokens(Site.Code), " "));
  };
  const auto GetMessageKey = [](const BaselineSite &Site) {
    return join_items('\n', Site.File, Site.Scope, Site.Message);
  };
  PairBy([&](auto &Site) { return GetCodeKey(Site) + '\n' + Site.Message; },
         Always);
  PairBy(GetCodeKey, Always);
  PairBy(GetMessageKey, Always);
  PairBy([](auto &Site) { return Site.File; }, Renamed);
  if (!is_contained(Partners, nullptr))
    return Partners;
  std::erase_if(Unmatched, [&](const BaselineSite *Site) {
    return sys::fs::exists(joinPath(Root, Site->File));
  });
  PairBy([](auto &Site) { return Site.Scope; }, Renamed);
  PairBy([](auto &) { return std::string(); }, Renamed);
  return Partners;
}

} // namespace thimble
