//===--- PreamblePlan.cpp - Groups files that share a preamble ------------===//

#include "parse/PreamblePlan.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace thimble {

/// Each preamble occupies tens of megabytes for the whole run.
static constexpr size_t MaxPreambles = 32;

/// A header is omitted unless more than one file in this many reads it.
static constexpr size_t RareHeaderRatio = 50;

namespace {

struct Group {
  /// The dialect, the search path and the union of the members' headers.
  LibraryUse Library;
  std::vector<size_t> Members;

  void add(size_t Index, const LibraryUse &Use) {
    Members.push_back(Index);
    std::vector<LibraryHeader> Union;
    std::ranges::set_union(Library.Headers, Use.Headers,
                           std::back_inserter(Union), {}, &LibraryHeader::Id,
                           &LibraryHeader::Id);
    Library.Headers = std::move(Union);
  }
};

} // namespace

static std::vector<Group> groupFiles(ArrayRef<const DependencyScan *> Scans) {
  std::set<std::string> LibraryDirectories;
  for (const DependencyScan *File : Scans)
    if (File)
      LibraryDirectories.insert(File->Library.Directories.begin(),
                                File->Library.Directories.end());

  std::vector<Group> Groups;
  for (size_t Index = 0; Index < Scans.size(); ++Index) {
    const DependencyScan *File = Scans[Index];
    if (!File)
      continue;
    std::vector<std::string> SearchPath = File->SearchPath;
    std::erase_if(SearchPath, [&](const std::string &Directory) {
      return !LibraryDirectories.contains(Directory);
    });
    auto Match = find_if(Groups, [&](const Group &G) {
      return G.Library.Directories == SearchPath &&
             File->Library.isCompatibleWith(G.Library);
    });
    if (Match == Groups.end())
      Match = Groups.insert(Match, Group{{.Dialect = File->Library.Dialect,
                                          .Directories = SearchPath}});
    Match->add(Index, File->Library);
  }
  return Groups;
}

static PreamblePlan createPlan(const Group &G,
                               ArrayRef<const DependencyScan *> Scans) {
  const auto IsCommon = [&](uint64_t Header) {
    const size_t Readers = count_if(G.Members, [&](size_t Member) {
      return Scans[Member]->Library.findHeader(Header);
    });
    return Readers > std::max<size_t>(1, G.Members.size() / RareHeaderRatio);
  };
  LibraryUse Requested{.Dialect = G.Library.Dialect,
                       .Directories = G.Library.Directories};
  StringSet<> Seen;
  for (const size_t Member : G.Members)
    for (const Directive &Next : Scans[Member]->Library.Directives)
      if (Seen.insert(Next.Text).second &&
          (!Next.Header || IsCommon(Next.Header)))
        Requested.Directives.push_back(Next);
  return {std::move(Requested), G.Members};
}

std::vector<PreamblePlan>
planPreambles(ArrayRef<const DependencyScan *> Scans) {
  std::vector<Group> Groups = groupFiles(Scans);
  sort(Groups, [](const Group &A, const Group &B) {
    return A.Members.size() > B.Members.size();
  });
  std::vector<PreamblePlan> Plans;
  for (const Group &G : Groups) {
    if (G.Members.size() < MinPreambleUsers || Plans.size() == MaxPreambles)
      break;
    PreamblePlan Plan = createPlan(G, Scans);
    if (any_of(Plan.Library.Directives,
               [](const Directive &D) { return D.Header != 0; }))
      Plans.push_back(std::move(Plan));
  }
  return Plans;
}

} // namespace thimble
