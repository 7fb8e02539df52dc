//===--- Policies.cpp - The reporting options of a directory --------------===//

#include "report/Policies.h"
#include "clang-tidy/GlobList.h"
#include "report/CheckGlobs.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace thimble {

bool Policies::isEnabledInAncestor(StringRef Directory) {
  for (; !Directory.empty() && isWithin(Directory, Root);
       Directory = sys::path::parent_path(Directory)) {
    // Errors in a file that is not inherited do not affect this directory.
    const clang::tidy::ClangTidyOptions *Own =
        expectedToStdOptional(Files.getOwn(Directory)).value_or(nullptr);
    if (Own && enablesThimbleExplicitly(Own->Checks.value_or("")))
      return true;
  }
  return false;
}

Regex Policies::compileFilter(const std::optional<std::string> &Pattern,
                              StringRef Default, bool MustBeValid) {
  Regex Filter(Pattern.value_or(Default.str()));
  std::string Problem;
  // An empty pattern is invalid too, and so matches nothing.
  if (!Pattern || Pattern->empty() || Filter.isValid(Problem))
    return Filter;
  if (MustBeValid)
    Problems.insert("ignoring the bad header filter '" + *Pattern +
                    "' in .clang-tidy: " + Problem);
  return {Default};
}

Expected<const Policy *> Policies::getPolicy(StringRef MainFile) {
  const StringRef Directory = sys::path::parent_path(MainFile);
  if (const auto Known = ByDirectory.find(Directory);
      Known != ByDirectory.end())
    return &Known->second;
  Expected<const MergedConfig &> Config = Files.getMerged(Directory);
  if (!Config)
    return Config.takeError();
  clang::tidy::ClangTidyOptions Merged = Config->Options;
  std::string Globs = Merged.Checks.value_or("");
  // In a project that lists Thimble's checks, a list without them means "off".
  const bool IsExplicit = enablesThimbleExplicitly(Globs + "," + Checks) ||
                          (Merged.Checks && isEnabledInAncestor(Directory));
  const bool AppliesToThimble =
      mentionsThimble(Globs) || isEnabledInAncestor(Directory);
  if (!IsExplicit)
    Globs = getDefaultGlobs(Globs);
  Merged.Checks = Globs + "," + Checks;

  Policy Result;
  if (Error Failure =
          readConfiguration(Merged, MainFile).moveInto(Result.Config))
    return Failure;
  if (MinConfidence)
    Result.Config.Rules.MinConfidence = *MinConfidence;
  Result.BaselinePath = getBaselinePath(Merged, MainFile);
  const std::string ErrorGlobs = Merged.WarningsAsErrors.value_or("");
  const clang::tidy::GlobList Errors(ErrorGlobs);
  for (const std::string &Check : Result.Config.Rules.Checks)
    if (Errors.contains(Check))
      Result.ErrorChecks.insert(Check);
  // A header filter that was written for other checks does not apply.
  if (!AppliesToThimble)
    Merged.HeaderFilterRegex.reset();
  Result.HeaderFilter =
      compileFilter(Merged.HeaderFilterRegex, ".*", AppliesToThimble);
  Result.ExcludeHeaderFilter =
      compileFilter(Merged.ExcludeHeaderFilterRegex, "", AppliesToThimble);
  return &(ByDirectory[Directory] = std::move(Result));
}

} // namespace thimble
