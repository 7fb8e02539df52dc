//===--- Cache.cpp - Facts and preambles from earlier runs ----------------===//

#include "load/Cache.h"
#include "ir/Codec.h"
#include "ir/Serialization.h"
#include "ir/Unit.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace thimble {

struct Cache::Entry {
  std::string Root;
  std::string RealRoot;
  std::string PreambleName;
  ParseResult Result;

  friend auto getMembers(Entry &Self) {
    return std::tie(Self.Root, Self.RealRoot, Self.PreambleName, Self.Result);
  }
};

/// The deepest directory above all the sources and the directories they are
/// built in. Empty if that is the top of the file system.
static std::string findCommonRoot(ArrayRef<Source> Sources) {
  StringRef Root = Sources.empty() ? "" : StringRef(Sources.front().Directory);
  for (const Source &S : Sources) {
    SmallString<256> File(S.File);
    sys::path::remove_dots(File, /*remove_dot_dot=*/true);
    while (!Root.empty() &&
           !(isWithin(File, Root) && isWithin(S.Directory, Root)))
      Root = sys::path::parent_path(Root);
  }
  return Root.rtrim('/').str();
}

Cache::Cache(std::string Directory, ArrayRef<Source> Sources,
             FileSnapshot &Files, bool IsFastPath)
    : Entries(std::move(Directory)), Files(Files), IsFastPath(IsFastPath),
      Root(findCommonRoot(Sources)),
      RealRoot(Root.empty() ? "" : resolvePath(Root)) {}

std::string Cache::getEntryName(const Source &S) const {
  std::string Key = wire::encode(IsFastPath, Root.empty());
  const auto Add = [&](StringRef Word) {
    SmallVector<StringRef> Parts;
    Word.split(Parts, Root, Root.empty() ? 0 : -1);
    Key += wire::encode(std::vector<std::string>(Parts.begin(), Parts.end()));
  };
  for (const StringRef Word : {S.File, S.Spelling, S.Directory, S.Compiler})
    Add(Word);
  Add(getIncludeEnvironment());
  for (const Flag &Next : S.Flags)
    for_each(Next, Add);
  return Store::getEntryName(Key);
}

bool Cache::areInputsUnchanged(const InputList &Inputs) const {
  return Inputs.allOf([&](const Input &Recorded) {
    return Files.getDigest(Recorded.Path, Recorded.Kind) == Recorded.Digest;
  });
}

static std::string relocatePath(StringRef Path, StringRef From, StringRef To) {
  return isWithin(Path, From) ? (To + Path.substr(From.size())).str()
                              : Path.str();
}

static bool moveFacts(std::string &Bytes, StringRef From, StringRef To) {
  std::optional<Unit> Facts = expectedToOptional(deserializeUnit(Bytes));
  if (!Facts)
    return false;
  for (std::string &File : Facts->Files)
    File = relocatePath(File, From, To);
  Bytes = serializeUnit(*Facts);
  return true;
}

bool Cache::relocate(Entry &Stored) {
  if (Stored.Root == Root && Stored.RealRoot == RealRoot)
    return true;
  // This also turns down failures, whose messages hold paths.
  ParseResult &Result = Stored.Result;
  if (!moveFacts(Result.Facts, Stored.RealRoot, RealRoot))
    return false;
  std::vector<Input> Inputs;
  const bool IsIntact = Result.Inputs.allOf([&](const Input &Recorded) {
    Inputs.push_back({relocatePath(Recorded.Path, Stored.Root, Root),
                      Recorded.Kind, Recorded.Digest});
    return true;
  });
  Result.Inputs = InputList(std::move(Inputs));
  return IsIntact;
}

Cache::Hit Cache::find(const Source &S) {
  Entry Stored;
  if (const auto Bytes = Entries.get(getEntryName(S));
      !Bytes || !wire::decode(*Bytes, Stored))
    return {};
  if (!relocate(Stored) || !areInputsUnchanged(Stored.Result.Inputs))
    return {std::nullopt, Stored.PreambleName};
  return {std::move(Stored.Result), Stored.PreambleName};
}

void Cache::add(const Source &S, const ParseResult &Result,
                std::string PreambleName) {
  Entries.put(
      getEntryName(S),
      wire::encode(Entry{Root, RealRoot, std::move(PreambleName), Result}));
}

std::optional<Preamble> Cache::findPreamble(StringRef Name) const {
  Preamble Stored;
  if (const auto Bytes = Entries.get(Name); Bytes &&
                                            wire::decode(*Bytes, Stored) &&
                                            areInputsUnchanged(Stored.Inputs))
    return Stored;
  return std::nullopt;
}

std::string Cache::addPreamble(const Preamble &Built, StringRef Bytes) {
  std::string Name = Store::getEntryName(wire::encode(Built.Library));
  Entries.put(Name, Bytes);
  return Name;
}

} // namespace thimble
