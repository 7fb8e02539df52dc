//===--- Bundle.cpp - Facts that travel between jobs ----------------------===//

#include "load/Bundle.h"
#include "ir/Codec.h"
#include "ir/Serialization.h"
#include "load/Store.h"
#include "parse/FileSnapshot.h"
#include "support/Files.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace thimble {

namespace {

struct StoredUnit {
  std::string Facts;
  /// For each of the unit's files; 0 for those outside the current directory.
  std::vector<uint64_t> Digests;

  friend auto getMembers(StoredUnit &Self) {
    return std::tie(Self.Facts, Self.Digests);
  }
};

struct StoredBundle {
  Shard Part;
  std::vector<StoredUnit> Units;
  std::vector<std::string> Failures;
  std::vector<std::string> FailedFiles;
  std::vector<Input> Inputs;

  friend auto getMembers(StoredBundle &Self) {
    return std::tie(Self.Part, Self.Units, Self.Failures, Self.FailedFiles,
                    Self.Inputs);
  }
};

/// Moves units between absolute paths and paths from the current directory.
class Checkout {
public:
  StoredUnit pack(Unit Facts) {
    std::vector<uint64_t> Digests;
    for (std::string &File : Facts.Files) {
      const bool IsInCheckout = isWithin(File, Root);
      Digests.push_back(IsInCheckout ? getDigest(File) : 0);
      if (IsInCheckout)
        File = relativePath(File, Root);
    }
    return {serializeUnit(Facts), std::move(Digests)};
  }

  Expected<Unit> unpack(const StoredUnit &Stored) {
    Expected<Unit> Facts = deserializeUnit(Stored.Facts);
    if (!Facts)
      return Facts;
    for (auto [File, Digest] : zip(Facts->Files, Stored.Digests)) {
      if (!Digest)
        continue;
      File = joinPath(Root, File);
      if (getDigest(File) != Digest)
        return createStringError(
            "'" + File +
            "' is not as it was when the facts were written; join them in the "
            "same directory of the same revision");
    }
    return Facts;
  }

  std::string makeRelative(StringRef Path) const {
    return isWithin(Path, Root) ? Path.substr(Root.size()).ltrim('/').str()
                                : Path.str();
  }
  std::string makeAbsolute(StringRef Path) const {
    return sys::path::is_absolute(Path) ? Path.str() : joinPath(Root, Path);
  }

private:
  uint64_t getDigest(StringRef File) {
    return Files.getDigest(File, Input::Query::Contents);
  }

  std::string Root = resolvePath(".");
  FileSnapshot Files;
};

} // namespace

bool isBundlePath(StringRef Path) {
  return sys::path::extension(Path) == ".facts";
}

Error writeBundle(StringRef Path, Bundle Facts, Shard Part) {
  StoredBundle Stored{.Part = Part, .Failures = std::move(Facts.Failures)};
  Checkout Current;
  for (Unit &Next : Facts.Units)
    Stored.Units.push_back(Current.pack(std::move(Next)));
  for (StringRef File : Facts.FailedFiles)
    Stored.FailedFiles.push_back(Current.makeRelative(File));
  // Only a complete set of shards can become an index.
  if (Part.Count > 0)
    for (const Input &Each : Facts.Inputs)
      Stored.Inputs.push_back(
          {Current.makeRelative(Each.Path), Each.Kind, Each.Digest});
  return replaceFile(Path,
                     addChecksum(wire::encode(getFactsVersion(), Stored)));
}

/// Adds the bundle at \p Path to \p Joined.
static Expected<Shard> readBundle(StringRef Path, Checkout &Current,
                                  Bundle &Joined) {
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return errorCodeToError(File.getError());
  std::optional<StringRef> Bytes = stripChecksum((*File)->getBuffer());
  if (!Bytes)
    return createStringError("it is damaged, or is no file of facts");
  StoredBundle Stored;
  if (!Bytes->consume_front(wire::encode(getFactsVersion())) ||
      !wire::decode(*Bytes, Stored))
    return createStringError("another build of Thimble wrote it");
  for (const StoredUnit &Next : Stored.Units)
    if (Error Problem =
            Current.unpack(Next).moveInto(Joined.Units.emplace_back()))
      return Problem;
  append_range(Joined.Failures, Stored.Failures);
  for (StringRef File : Stored.FailedFiles)
    Joined.FailedFiles.push_back(Current.makeAbsolute(File));
  for (const Input &Each : Stored.Inputs)
    Joined.Inputs.push_back(
        {Current.makeAbsolute(Each.Path), Each.Kind, Each.Digest});
  return Stored.Part;
}

static Error checkComplete(ArrayRef<Shard> Shards) {
  std::set<unsigned> Numbers;
  for (const Shard &Part : Shards) {
    if (Part.Count != Shards.front().Count ||
        Part.ProgramSize != Shards.front().ProgramSize)
      return createStringError("the shards come from different runs");
    if (!Numbers.insert(Part.Number).second)
      return createStringError(
          formatv("shard {0}/{1} is given twice", Part.Number, Part.Count));
  }
  for (unsigned N = 1; !Shards.empty() && N <= Shards.front().Count; ++N)
    if (!Numbers.contains(N))
      return createStringError(
          formatv("shard {0}/{1} is missing", N, Shards.front().Count));
  return Error::success();
}

Expected<Bundle> joinBundles(ArrayRef<std::string> Paths) {
  Bundle Joined;
  Checkout Current;
  std::vector<Shard> Shards;
  for (const std::string &Path : Paths) {
    Expected<Shard> Part = readBundle(Path, Current, Joined);
    if (!Part)
      return createFileError(Path, Part.takeError());
    if (Part->Count > 0)
      Shards.push_back(*Part);
  }
  if (Error Problem = checkComplete(Shards))
    return Problem;
  sort(Joined.Failures);
  std::ranges::sort(Joined.Inputs);
  Joined.Inputs.erase(unique(Joined.Inputs), Joined.Inputs.end());
  Joined.IsWholeProgram = Shards.size() == Paths.size();
  return Joined;
}

} // namespace thimble
