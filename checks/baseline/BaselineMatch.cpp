//===--- BaselineMatch.cpp - Compares findings with a baseline ------------===//

#include "baseline/BaselineMatch.h"
#include "baseline/SiteMatching.h"
#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace thimble {

static std::string normalizeSpacing(StringRef Code) {
  SmallVector<StringRef> Words;
  SplitString(Code, Words);
  return join(Words, " ");
}

BaselineEntry makeBaselineEntry(const Finding &Found, StringRef Root,
                                SourceCache &Files) {
  const auto MakeSite = [&](const Position &At, StringRef Scope,
                            StringRef Message) {
    return BaselineSite{
        .File = toValidUtf8(relativePath(At.File, Root)),
        .Check = Found.Check,
        .Scope = toValidUtf8(Scope),
        .Message = toValidUtf8(Message),
        .Code = toValidUtf8(normalizeSpacing(Files.getLine(At).Text))};
  };
  BaselineEntry Entry{MakeSite(Found.At, Found.Scope, Found.Message),
                      Found.Level};
  for (const Note *Each : getOccurrences(Found))
    Entry.Occurrences.push_back(MakeSite(Each->At, Each->Scope, Each->Text));
  return Entry;
}

Expected<BaselineFile> BaselineFile::read(StringRef Path, StringRef Root,
                                          SourceCache &Files) {
  const std::optional<StringRef> Text = Files.getText(resolvePath(Path));
  if (!Text)
    return createStringError("cannot read the baseline '" + Path + "'" +
                             (sys::fs::exists(Path)
                                  ? ""
                                  : ": it does not exist; 'thimble check "
                                    "--write-baseline' creates one"));
  Expected<Baseline> Contents = Baseline::parse(*Text, Path);
  if (!Contents)
    return Contents.takeError();
  return BaselineFile{Path.str(), Root.str(), std::move(*Contents)};
}

std::string BaselineFile::getConfiguredRoot(StringRef Path) {
  return findCheckoutRoot(resolvePath(sys::path::parent_path(Path)));
}

BaselineMatch::BaselineMatch(const BaselineFile &File,
                             ArrayRef<const Finding *> Findings,
                             SourceCache &Files) {
  Current.reserve(Findings.size());
  std::vector<const BaselineSite *> CurrentSites;
  for (const Finding *Found : Findings) {
    Current.push_back(makeBaselineEntry(*Found, File.Root, Files));
    append_range(CurrentSites, Current.back().getSites());
  }
  std::vector<const BaselineSite *> RecordedSites;
  DenseMap<const BaselineSite *, const BaselineEntry *> Owners;
  for (const BaselineEntry &Entry : File.Contents.Entries)
    for (const BaselineSite *Site : Entry.getSites()) {
      RecordedSites.push_back(Site);
      Owners[Site] = &Entry;
    }
  const std::vector<const BaselineSite *> Paired =
      SiteMatcher(File.Root, Files).match(RecordedSites, CurrentSites);
  for (const auto [Site, Recorded] : zip_equal(CurrentSites, Paired))
    if (Recorded) {
      Partners[Recorded] = Site;
      AcceptingEntries[Site] = Owners[Recorded];
    }
  for (const BaselineEntry &Entry : Current)
    if (const BaselineEntry *Old = getAcceptingEntry(Entry);
        Old && Old->AcceptsAnyOccurrence)
      for (const BaselineSite &Site : Entry.Occurrences)
        AcceptingEntries.try_emplace(&Site, Old);
}

std::optional<Position> BaselineMatch::markAcceptedSites(size_t Index,
                                                         Finding &Found) const {
  std::optional<Position> NewSite;
  if (!getAcceptingEntry(Current[Index]))
    NewSite = Found.At;
  std::set<std::pair<std::string, unsigned>> AcceptedLines;
  const std::vector<const Note *> Occurrences = getOccurrences(Found);
  for (const auto [Each, Site] :
       zip_equal(Occurrences, Current[Index].Occurrences)) {
    if (getAcceptingEntry(Site))
      AcceptedLines.emplace(Each->At.File, Each->At.Line);
    else if (!NewSite)
      NewSite = Each->At;
  }
  for (Note &Each : Found.Notes)
    if (Each.Kind == NoteKind::Occurrence &&
        AcceptedLines.contains({Each.At.File, Each.At.Line})) {
      Each.Kind = NoteKind::Trace;
      Each.Text += " (in the baseline)";
    }
  return NewSite;
}

} // namespace thimble
