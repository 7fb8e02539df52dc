//===--- BaselineFilter.cpp - Applies and updates baselines ---------------===//

#include "report/BaselineFilter.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace thimble {

Expected<BaselineFile> readReplacedBaseline(StringRef Path, StringRef Root,
                                            SourceCache &Files) {
  uint64_t Size = 0;
  if (sys::fs::file_size(Path, Size) || Size == 0)
    return BaselineFile{Path.str(), Root.str()};
  Expected<BaselineFile> Old = BaselineFile::read(Path, Root, Files);
  if (!Old)
    return createStringError(toString(Old.takeError()) +
                             "; delete the file to write a baseline there");
  return Old;
}

static std::vector<const Finding *> getFindings(const RunReport &Run) {
  std::vector<const Finding *> Findings;
  Findings.reserve(Run.Results.size());
  for (const ReportedFinding &Each : Run.Results)
    Findings.push_back(&Each.Found);
  return Findings;
}

static bool isEntryCovered(const BaselineFile &File, const BaselineEntry &Entry,
                           EntryCoverage IsCovered) {
  return IsCovered(resolvePath(joinPath(File.Root, Entry.File)), Entry);
}

/// Adds \p Entry with \p Sites in place of its own, unless there are none.
static void addEntry(BaselineEntry Entry, ArrayRef<BaselineSite> Sites,
                     Baseline &Updated) {
  if (Sites.empty())
    return;
  static_cast<BaselineSite &>(Entry) = Sites.front();
  Entry.Occurrences = Sites.drop_front();
  Updated.Entries.push_back(std::move(Entry));
}

/// Adds \p Current with the reasons of the entries that accept its sites.
static void addCurrentEntry(const BaselineEntry &Current,
                            const BaselineMatch &Match, BaselineUpdate Mode,
                            Baseline &Updated) {
  BaselineEntry Entry{{}, Current.Level};
  std::vector<BaselineSite> Sites;
  for (const BaselineSite *Site : Current.getSites()) {
    const BaselineEntry *Old = Match.getAcceptingEntry(*Site);
    if (Old || Mode == BaselineUpdate::AcceptAll)
      Sites.push_back(*Site);
    if (Old && !Entry.Reason.contains(Old->Reason))
      Entry.Reason += (Entry.Reason.empty() ? "" : "; ") + Old->Reason;
  }
  addEntry(std::move(Entry), Sites, Updated);
}

static std::vector<BaselineSite> getUnmatchedSites(const BaselineEntry &Entry,
                                                   const BaselineMatch &Match) {
  std::vector<BaselineSite> Sites;
  for (const BaselineSite *Site : Entry.getSites())
    if (!Match.getPartner(*Site))
      Sites.push_back(*Site);
  return Sites;
}

Error updateBaseline(BaselineFile &File, BaselineUpdate Mode,
                     const RunReport &Run, EntryCoverage IsCovered,
                     SourceCache &Files) {
  if (!Run.Failures.empty())
    return createStringError("the baseline '" + File.Path +
                             "' is not written, as it would be incomplete");
  const BaselineMatch Match(File, getFindings(Run), Files);
  Baseline Updated{.Comments = File.Contents.Comments};
  for (const BaselineEntry &Current : Match.getCurrentEntries())
    addCurrentEntry(Current, Match, Mode, Updated);
  const size_t FoundCount = Updated.Entries.size();
  for (const BaselineEntry &Old : File.Contents.Entries)
    if (!isEntryCovered(File, Old, IsCovered))
      addEntry(Old, getUnmatchedSites(Old, Match), Updated);
  if (Error Failure = replaceFile(File.Path, Updated.print()))
    return Failure;
  errs() << "thimble: wrote " << Updated.Entries.size() << " finding(s) to "
         << File.Path;
  if (Updated.Entries.size() > FoundCount)
    errs() << ", " << Updated.Entries.size() - FoundCount
           << " of them kept because this run does not cover them";
  errs() << '\n';
  File.Contents = std::move(Updated);
  return Error::success();
}

static void addBaselineWarnings(const BaselineFile &File,
                                const BaselineMatch &Match, RunReport &Run,
                                EntryCoverage IsCovered) {
  for (const BaselineEntry &Entry : File.Contents.Entries)
    for (const BaselineSite &Site : getUnmatchedSites(Entry, Match))
      if (isEntryCovered(File, Entry, IsCovered))
        Run.Warnings.push_back(
            {.Text = formatv("baseline entry no longer occurs: {0}, '{1}': {2} "
                             "({3}); --prune-baseline removes it",
                             Site.File, Site.Scope, Site.Message, Site.Check)});
  if (any_of(Match.getCurrentEntries(), [&](const BaselineEntry &Current) {
        const BaselineEntry *Old = Match.getAcceptingEntry(Current);
        return Old && Old->AcceptsAnyOccurrence && !Current.Occurrences.empty();
      }))
    Run.Warnings.push_back(
        {.Text =
             formatv("'{0}' has entries from version 1 of the format, which "
                     "also accept new accesses to their members; run once "
                     "with --prune-baseline to record the current ones",
                     File.Path)});
}

void applyBaseline(const BaselineFile &File, RunReport &Run,
                   EntryCoverage IsCovered, SourceCache &Files) {
  const BaselineMatch Match(File, getFindings(Run), Files);
  std::vector<ReportedFinding> All = std::exchange(Run.Results, {});
  for (auto [Index, Each] : enumerate(All)) {
    Each.NewSite = Match.markAcceptedSites(Index, Each.Found);
    if (Each.NewSite)
      Run.Results.push_back(std::move(Each));
  }
  // A file that was not analysed may be the reason why a finding is missing.
  if (Run.Failures.empty())
    addBaselineWarnings(File, Match, Run, IsCovered);
}

} // namespace thimble
