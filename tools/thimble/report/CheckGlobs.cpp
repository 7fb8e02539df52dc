//===--- CheckGlobs.cpp - Lists of check names and wildcards --------------===//

#include "report/CheckGlobs.h"
#include "analysis/Analysis.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using clang::tidy::GlobList;

namespace thimble {

static bool matchesACheck(const Regex &Pattern) {
  return any_of(getAllChecks(), [&](const CheckInfo &Check) {
    return Pattern.match(Check.Name);
  });
}

static bool namesACheck(const auto &Glob) {
  return Glob.Text != "*" && matchesACheck(Glob.Regex);
}

bool enablesThimbleExplicitly(StringRef Globs) {
  return any_of(GlobList(Globs).getItems(), [](const auto &Glob) {
    return Glob.IsPositive && namesACheck(Glob);
  });
}

bool mentionsThimble(StringRef Globs) {
  const GlobList List(Globs);
  return Globs.contains("thimble") ||
         any_of(getAllChecks(), [&](const CheckInfo &Check) {
           return List.contains(Check.Name);
         });
}

std::string getDefaultGlobs(StringRef Globs) {
  std::string Default = "thimble-*";
  const GlobList List(Globs);
  for (const auto &Glob : List.getItems())
    if (!Glob.IsPositive && namesACheck(Glob))
      Default += (",-" + Glob.Text).str();
  return Default;
}

static Error createUnknownCheckError(StringRef Glob) {
  const CheckInfo Nearest =
      std::ranges::min(getAllChecks(), {}, [&](const CheckInfo &Check) {
        return Glob.edit_distance(Check.Name);
      });
  return createStringError("no check matches '" + Glob + "'; the nearest is '" +
                           Nearest.Name + "', and 'thimble explain' lists all");
}

Error validateGlobs(StringRef Globs) {
  const GlobList List(Globs);
  for (const auto &Glob : List.getItems())
    if (Glob.Text.contains_insensitive("thimble") && !matchesACheck(Glob.Regex))
      return createUnknownCheckError(Glob.Text);
  return Error::success();
}

Error validateCommandLineGlobs(StringRef Globs) {
  const GlobList Positive(Globs, /*KeepNegativeGlobs=*/false);
  StringRef Foreign;
  for (const auto &Glob : Positive.getItems()) {
    if (matchesACheck(Glob.Regex))
      return validateGlobs(Globs);
    if (!Glob.Text.empty())
      Foreign = Glob.Text;
  }
  return Foreign.empty() ? validateGlobs(Globs)
                         : createUnknownCheckError(Foreign);
}

} // namespace thimble
