//===--- Changes.cpp - The changes that a run reports on ------------------===//

#include "report/Changes.h"
#include "command/Source.h"
#include "diagnostics/Display.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include <climits>

using namespace llvm;

namespace thimble {

static constexpr StringLiteral GitIndex = "--cached";

/// Fails unless \p Root is the repository in which the user runs the command.
static Error requireRepository(const GitRepository &Repository) {
  if (Error Failure =
          Repository.run({"rev-parse", "--show-toplevel"}).takeError())
    return Failure;
  const std::string Current = findCheckoutRoot(resolvePath("."));
  if (!isCheckoutRoot(Current) || isWithin(Repository.getRoot(), Current))
    return Error::success();
  return createStringError(
      "the compile database describes the checkout '" + Repository.getRoot() +
      "', not '" + Current +
      "'; configure a build directory for this checkout, and name it with -p");
}

/// Returns the name of the tree of \p Revision, or "" if git does not have it.
static std::string findTree(const GitRepository &Repository,
                            StringRef Revision) {
  return Repository.query({"rev-parse", "--verify", "--end-of-options",
                           (Revision + "^{tree}").str()});
}

static std::string findTreeOrEmpty(const GitRepository &Repository,
                                   StringRef Revision) {
  const std::string Tree = findTree(Repository, Revision);
  return Tree.empty()
             ? Repository.query({"hash-object", "-t", "tree", "/dev/null"})
             : Tree;
}

Expected<Changes> Changes::getSince(StringRef Revision, StringRef Root,
                                    ArrayRef<std::string> MainFiles) {
  const GitRepository Repository(Root);
  if (Error Failure = requireRepository(Repository))
    return Failure;
  const auto [From, To] = Revision.split("...");
  const StringRef Tip = To.empty() ? "HEAD" : To;
  for (const StringRef Name : {From, To.empty() ? From : To})
    if (findTree(Repository, Name).empty())
      return createStringError("--diff: git knows no revision '" + Name +
                               "'; in a shallow clone, fetch it first");
  std::string Base =
      Repository.query({"merge-base", "--end-of-options", From, Tip});
  // A shallow clone may lack the history that joins the two.
  if (Base.empty())
    Base = findTree(Repository, From);
  return compare(Repository, Base,
                 Revision.contains("...") ? findTree(Repository, Tip) : "",
                 MainFiles);
}

Expected<Changes> Changes::getStaged(StringRef Root,
                                     ArrayRef<std::string> MainFiles) {
  const GitRepository Repository(Root);
  if (Error Failure = requireRepository(Repository))
    return Failure;
  std::vector<std::string> Parents = {findTreeOrEmpty(Repository, "HEAD")};
  if (std::string Merged = findTree(Repository, "MERGE_HEAD"); !Merged.empty())
    Parents.push_back(std::move(Merged));
  return compare(Repository, Parents, GitIndex, MainFiles);
}

Expected<Changes> Changes::compare(const GitRepository &Repository,
                                   ArrayRef<std::string> Bases,
                                   StringRef Target,
                                   ArrayRef<std::string> MainFiles) {
  Changes Result;
  for (const std::string &Base : Bases) {
    Result.Lines.emplace_back();
    if (Error Failure = Result.readDiff(Repository, Base, Target))
      return Failure;
  }
  if (!Target.empty())
    if (Error Failure = Result.readContents(Repository, Target))
      return Failure;
  for (const std::string &File : MainFiles)
    if (std::string Path = resolvePath(File); Result.Lines[0].contains(Path))
      Result.Files.Touched.insert(std::move(Path));
  return Result;
}

Error Changes::readDiff(const GitRepository &Repository, StringRef Base,
                        StringRef Target) {
  SmallVector<StringRef> Versions = {Base};
  if (!Target.empty())
    Versions.push_back(Target);
  Expected<std::vector<FileChange>> Changed =
      Repository.getChangedFiles(Versions);
  if (!Changed)
    return Changed.takeError();
  for (const FileChange &Change : *Changed) {
    if (Change.isSubmodule())
      if (Error Failure = readSubmoduleDiff(Change, Target))
        return Failure;
    if (Change.Status == 'D')
      Files.Removed.insert(Change.Path);
    // Only the sources of a submodule that the database lists are analysed.
    else if (!Repository.isSubmodule())
      Files.Touched.insert(Change.Path);
    if (Change.Status == 'M')
      Files.Edited.insert(Change.Path);
  }
  if (Error Failure = Repository.addChangedLines(Versions, Lines.back()))
    return Failure;
  return Target.empty() ? readUntrackedFiles(Repository) : Error::success();
}

Error Changes::readSubmoduleDiff(const FileChange &Change, StringRef Target) {
  // A submodule that is not checked out has no file in the program.
  if (!isCheckoutRoot(Change.Path))
    return Error::success();
  const GitRepository Submodule(Change.Path, /*IsSubmodule=*/true);
  // If the old commit is not available, every line counts as changed.
  return readDiff(Submodule, findTreeOrEmpty(Submodule, Change.OldObject),
                  Target.empty() ? "" : Change.NewObject);
}

Error Changes::readUntrackedFiles(const GitRepository &Repository) {
  Expected<std::vector<std::string>> Untracked = Repository.getUntrackedFiles();
  if (!Untracked)
    return Untracked.takeError();
  for (const std::string &Path : *Untracked) {
    Lines.back()[Path] = {{1, UINT_MAX}};
    Files.Removed.erase(Path);
    // An untracked source that the database omits may be a build product.
    if (getFileKind(Path) == FileKind::Header)
      Files.Touched.insert(Path);
  }
  return Error::success();
}

Error Changes::readContents(const GitRepository &Repository, StringRef Target) {
  // With no version, git compares the index with the working tree.
  Expected<std::vector<FileChange>> Differences = Repository.getChangedFiles(
      Target == GitIndex ? ArrayRef<StringRef>() : ArrayRef(Target));
  if (!Differences)
    return Differences.takeError();
  for (const FileChange &Change : *Differences) {
    if (Change.Status == 'A' && Target != GitIndex)
      Files.Removed.insert(Change.Path);
    if (Change.wasSubmodule() && isCheckoutRoot(Change.Path))
      if (Error Failure =
              readContents(GitRepository(Change.Path, /*IsSubmodule=*/true),
                           Change.OldObject))
        return Failure;
    if (Change.wasRegularFile())
      if (Error Failure = Repository.run({"cat-file", "blob", Change.OldObject})
                              .moveInto(Files.Contents[Change.Path]))
        return Failure;
  }
  return Error::success();
}

bool Changes::touches(ArrayRef<const Position *> Positions) const {
  return all_of(Lines, [&](const ChangedLines &Changed) {
    return any_of(Positions, [&](const Position *At) {
      const auto Ranges = Changed.find(At->File);
      return Ranges != Changed.end() &&
             any_of(Ranges->second, [&](LineRange Range) {
               return Range.First <= At->Line && At->Line <= Range.Last;
             });
    });
  });
}

bool Changes::touches(const Finding &Found) const {
  SmallVector<const Position *> Positions = {&Found.At};
  for (const Note &Each : Found.Notes)
    Positions.push_back(&Each.At);
  return touches(Positions);
}

std::optional<Position>
Changes::findChangedOccurrence(const Finding &Found) const {
  for (const Note *Each : getOccurrences(Found))
    if (touches(&Each->At))
      return Each->At;
  return std::nullopt;
}

} // namespace thimble
