//===--- FindingFilter.cpp - Selects the findings to show -----------------===//

#include "report/FindingFilter.h"
#include "command/Source.h"
#include "ir/Unit.h"
#include "report/Policies.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace thimble {

bool isSourceFileOf(ArrayRef<std::string> Files, StringRef File) {
  return File == Files.front() ||
         is_contained({FileKind::C, FileKind::Cxx}, getFileKind(File));
}

void FindingFilter::addUnit(const Unit &Facts, StringRef Source,
                            const Policy &Rules) {
  const std::vector<std::string> &Files = Facts.Files;
  auto &Spellings = UnitSpellings.emplace_back();
  for (const FileSpelling &Spelling : Facts.Spellings)
    Spellings.try_emplace(Files[Spelling.File.Index], Spelling.Path);
  const StringRef MainFile =
      Includers.try_emplace(Files.front()).first->first();
  for (const std::string &File : Files)
    if (File == Source || !isSourceFileOf(Files, File))
      Includers[File].push_back({MainFile,
                                 Includers.try_emplace(Source).first->first(),
                                 &Rules, &Spellings});
}

ArrayRef<FindingFilter::Includer>
FindingFilter::getIncluders(StringRef File) const {
  const auto Known = Includers.find(File);
  if (Known == Includers.end())
    return {};
  return Known->second;
}

bool FindingFilter::isNamed(StringRef File) const {
  return Named.empty() ||
         any_of(Named, [&](StringRef Path) { return isWithin(File, Path); });
}

bool FindingFilter::isShown(const Includer &From, const Finding &Found) const {
  if (!isNamed(Found.At.File) && !isNamed(From.MainFile) &&
      !isNamed(From.Source))
    return false;
  // For clang-tidy, one note in code of interest is enough.
  const auto IsOfInterest = [&](const Position &At) {
    const std::string Spelling = From.Spellings->lookup(At.File);
    return At.File == From.Source || is_contained(Named, At.File) ||
           From.Rules->showsHeader(Spelling.empty() ? At.File : Spelling);
  };
  return IsOfInterest(Found.At) || any_of(Found.Notes, [&](const Note &Step) {
           return IsOfInterest(Step.At);
         });
}

void FindingFilter::select(std::vector<Finding> Findings,
                           const Configuration &With,
                           std::vector<ReportedFinding> &Results) const {
  for (Finding &Found : Findings) {
    bool IsSelected = false;
    bool IsError = false;
    for (const Includer &From : getIncluders(Found.At.File)) {
      const bool IsPromoted = From.Rules->ErrorChecks.contains(Found.Check);
      const bool CanChangeResult = !IsSelected || (IsPromoted && !IsError);
      if (CanChangeResult && From.Rules->Config == With &&
          isShown(From, Found)) {
        IsSelected = true;
        IsError = IsPromoted;
      }
    }
    if (IsSelected)
      Results.push_back({std::move(Found), IsError});
  }
}

bool FindingFilter::covers(StringRef File, StringRef Check) const {
  return any_of(getIncluders(File), [&](const Includer &From) {
    return From.Rules->Config.Rules.Checks.contains(Check.str()) &&
           isShown(From, {{File.str()}});
  });
}

StringRef FindingFilter::findUnmatchedPath() const {
  for (const std::string &Path : Named)
    if (!sys::fs::is_regular_file(Path) &&
        none_of(Includers.keys(),
                [&](StringRef File) { return isWithin(File, Path); }))
      return Path;
  return "";
}

} // namespace thimble
