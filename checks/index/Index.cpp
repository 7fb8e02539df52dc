//===--- Index.cpp - One unit's view of the whole project -----------------===//

#include "index/Index.h"
#include "ir/Linkage.h"
#include "ir/Serialization.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <deque>

using namespace llvm;

namespace thimble {

std::optional<std::string> findBuildDirectory(StringRef CompileDirectory,
                                              StringRef MainFile) {
  for (const StringRef Start :
       {CompileDirectory, sys::path::parent_path(MainFile)})
    for (StringRef Parent = Start; !Parent.empty();
         Parent = sys::path::parent_path(Parent)) {
      const std::string Candidates[] = {Parent.str(),
                                        (Parent + "/build").str()};
      for (const std::string &Directory : Candidates)
        if (sys::fs::exists(getIndexPath(Directory)))
          return Directory;
      // A database is often a link into the build directory.
      for (const std::string &Directory : Candidates)
        if (SmallString<256> Real;
            !sys::fs::real_path(getDatabasePath(Directory), Real))
          return sys::path::parent_path(Real).str();
      if (sys::fs::exists(Parent + "/.git"))
        break;
    }
  return std::nullopt;
}

Expected<Index> Index::open(StringRef BuildDirectory) {
  auto Bytes =
      MemoryBuffer::getFile(getIndexPath(BuildDirectory), /*IsText=*/false,
                            /*RequiresNullTerminator=*/false);
  if (!Bytes)
    return errorCodeToError(Bytes.getError());
  Expected<Index> Opened = parse(std::move(*Bytes));
  if (Opened &&
      !sys::fs::equivalent(Opened->Summary.BuildDirectory, BuildDirectory))
    return createStringError("it was written for '" +
                             Opened->Summary.BuildDirectory + "'");
  return Opened;
}

StringRef Index::getBlob(BlobId Id) {
  const std::optional<StringRef> Blob = Contents.getBlob(Id);
  IsDamaged |= !Blob;
  return Blob.value_or("");
}

template <typename T> T Index::decodeBlob(BlobId Id) {
  if (T Value{}; wire::decode(getBlob(Id), Value))
    return Value;
  IsDamaged = true;
  return {};
}

/// Returns the value that a key leads to, or an empty one.
template <typename T> T Index::readRecord(Record Kind, StringRef Name) {
  const ArrayRef<TableEntry> Entries = Contents.lookup(getTableKey(Kind, Name));
  return Entries.empty() ? T() : decodeBlob<T>(Entries.front().Blob);
}

Expected<Index> Index::parse(std::unique_ptr<MemoryBuffer> Bytes) {
  Expected<BlobTable> Contents = BlobTable::parse(Bytes->getBuffer());
  if (!Contents)
    return Contents.takeError();
  Index Parsed(std::move(Bytes), *Contents);
  Parsed.Summary = Parsed.readRecord<IndexSummary>(Record::Summary);
  if (Parsed.Summary.BuildDirectory.empty())
    return createStringError("it is damaged");
  return Parsed;
}

size_t Index::getUnitCount() const {
  return Contents.lookup(getTableKey(Record::Units)).size();
}

std::vector<std::string> Index::findChangedInputs() {
  std::vector<std::string> Changed;
  const auto Paths = readRecord<std::vector<WatchedPath>>(Record::Inputs);
  IsDamaged |= Paths.empty();
  for (const WatchedPath &Watched : Paths)
    if (!Watched.Stamp.Inode || getFileStamp(Watched.Path) != Watched.Stamp)
      for (Input &Each : decodeBlob<std::vector<Input>>(Watched.Inputs))
        if (computeDigest(Each.Path, Each.Kind) != Each.Digest)
          Changed.push_back(std::move(Each.Path));
  return Changed;
}

void Index::setText(StringRef File, StringRef Text) {
  IsUnchanged[File] =
      readRecord<uint64_t>(Record::Text, File) == xxh3_64bits(Text);
}

bool Index::isUnchanged(StringRef File) {
  auto [Known, IsNew] = IsUnchanged.try_emplace(File);
  if (IsNew) {
    const auto Digest = readRecord<uint64_t>(Record::Text, File);
    Known->second =
        Digest && Digest == computeDigest(File, Input::Query::Contents);
  }
  return Known->second;
}

std::vector<IndexedSource> Index::getSources(StringRef MainFile) {
  std::vector<IndexedSource> Found;
  for (const TableEntry &Entry :
       Contents.lookup(getTableKey(Record::Source, MainFile)))
    Found.push_back(decodeBlob<IndexedSource>(Entry.Blob));
  return Found;
}

std::optional<std::vector<Finding>>
Index::getFindings(ArrayRef<std::string> Files, StringRef RulesKey) {
  if (Contents.lookup(getTableKey(Record::Rules, RulesKey)).empty())
    return std::nullopt;
  std::vector<Finding> Findings;
  for (const std::string &File : Files)
    append_range(Findings, readRecord<std::vector<Finding>>(
                               Record::Findings, RulesKey.str() + File));
  if (IsDamaged)
    return std::nullopt;
  return Findings;
}

/// A breadth-first search of the units that one is connected to.
class Index::UnitSearch {
public:
  UnitSearch(Index &Project, const Unit &Start)
      : Project(Project), MainFile(Start.Files.front()),
        Linkages{getLinkage(Start)} {}

  std::vector<Unit> run() {
    if (Project.Summary.FactsSize <= MaxLinkedFactsSize)
      addUnits(Record::Units, {""});
    for (size_t NextCaller = 0, NextCallee = 0;
         NextCallee < Linkages.size() && hasBudget();) {
      if (NextCaller < Linkages.size()) {
        addUnits(Record::Defines, Linkages[NextCaller++].Needed);
        continue;
      }
      addUnits(Record::Needs, Linkages[NextCallee].Defined);
      addUnits(Record::Accesses, Linkages[NextCallee++].Data);
    }
    return {std::move_iterator(Units.begin()), std::move_iterator(Units.end())};
  }

private:
  bool hasBudget() const {
    return BytesRead <
           std::min<size_t>(MaxLinkedFactsSize, Project.Summary.FactsSize);
  }

  void addUnits(Record Kind, ArrayRef<StringRef> Names) {
    for (const StringRef Name : Names)
      for (const TableEntry &Entry :
           Project.Contents.lookup(getTableKey(Kind, Name))) {
        if (!hasBudget())
          return;
        if (Visited.insert(Entry.Blob).second)
          addUnit(Project.getBlob(Entry.Blob));
      }
  }

  void addUnit(StringRef Facts) {
    BytesRead += Facts.size();
    std::optional<Unit> U = expectedToOptional(deserializeUnit(Facts));
    Project.IsDamaged |= !U;
    if (U && U->Files.front() != MainFile &&
        all_of(U->Files,
               [&](StringRef File) { return Project.isUnchanged(File); }))
      Linkages.push_back(getLinkage(Units.emplace_back(std::move(*U))));
  }

  Index &Project;
  StringRef MainFile;
  // Deques, because the names in Linkages point into Units while both grow.
  std::deque<Unit> Units;
  std::deque<Linkage> Linkages;
  DenseSet<uint64_t> Visited;
  size_t BytesRead = 0;
};

std::vector<Unit> Index::getUnitsToLink(const Unit &U) {
  return UnitSearch(*this, U).run();
}

} // namespace thimble
