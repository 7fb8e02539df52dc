//===--- UnusedNoLint.cpp - Finds obsolete NOLINT comments ----------------===//

#include "report/UnusedNoLint.h"
#include "analysis/Analysis.h"
#include "clang-tidy/GlobList.h"
#include "diagnostics/SourceCache.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace thimble {

namespace {
/// A NOLINT comment with a list of checks, and the lines that it covers.
struct Directive {
  Position At;
  StringRef Globs;
  unsigned FirstLine;
  unsigned LastLine;
};
} // namespace

/// Like clang-tidy, this searches the text without lexing it.
static std::vector<Directive> parseDirectives(StringRef File, StringRef Text) {
  static constexpr StringLiteral Prefix = "NOLINT";
  std::vector<Directive> Directives;
  std::vector<Directive> OpenBlocks;
  unsigned Number = 0;
  for (const StringRef Line : split(Text, '\n')) {
    ++Number;
    for (size_t Start = Line.find(Prefix); Start != StringRef::npos;
         Start = Line.find(Prefix, Start + 1)) {
      const auto [Suffix, Rest] = Line.substr(Start + Prefix.size()).split('(');
      const unsigned Target = Number + (Suffix == "NEXTLINE");
      const Directive Parsed = {{File.str(), Number, unsigned(Start + 1)},
                                Rest.split(')').first,
                                Target,
                                Target};
      if (Suffix.empty() || Suffix == "NEXTLINE") {
        Directives.push_back(Parsed);
      } else if (Suffix == "BEGIN") {
        OpenBlocks.push_back(Parsed);
      } else if (Suffix == "END" && !OpenBlocks.empty()) {
        OpenBlocks.back().LastLine = Number;
        Directives.push_back(OpenBlocks.back());
        OpenBlocks.pop_back();
      }
    }
  }
  return Directives;
}

std::vector<Note> findUnusedNoLint(StringRef File,
                                   ArrayRef<ReportedFinding> Findings,
                                   function_ref<bool(StringRef)> IsChecked,
                                   SourceCache &Files) {
  std::vector<Note> Unused;
  for (const Directive &Comment :
       parseDirectives(File, Files.getText(File).value_or(""))) {
    for (StringRef Glob : split(Comment.Globs, ',')) {
      Glob = Glob.trim();
      if (!Glob.starts_with("thimble-"))
        continue;
      const clang::tidy::GlobList Pattern(Glob);
      SmallVector<StringRef> Checks;
      for (const CheckInfo &Check : getAllChecks())
        if (Pattern.contains(Check.Name))
          Checks.push_back(Check.Name);
      const auto IsCovered = [&](const Position &At) {
        return Comment.FirstLine <= At.Line && At.Line <= Comment.LastLine &&
               At.File == File;
      };
      const auto IsSuppressed = [&](const ReportedFinding &Each) {
        return (IsCovered(Each.Found.At) ||
                any_of(Each.Found.MacroLines, IsCovered)) &&
               is_contained(Checks, Each.Found.Check);
      };
      if (Checks.empty())
        Unused.push_back(
            {Comment.At, formatv("NOLINT({0}) names no check; 'thimble "
                                 "explain' lists the checks",
                                 Glob)});
      else if (all_of(Checks, IsChecked) && none_of(Findings, IsSuppressed))
        Unused.push_back(
            {Comment.At, formatv("NOLINT({0}) suppresses no finding", Glob)});
    }
  }
  return Unused;
}

} // namespace thimble
