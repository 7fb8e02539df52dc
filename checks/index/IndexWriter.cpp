//===--- IndexWriter.cpp - Writes the index of a program ------------------===//

#include "index/IndexWriter.h"
#include "ir/Linkage.h"
#include "ir/Serialization.h"
#include "link/Linker.h"
#include "support/AtomicWrite.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <chrono>
#include <map>

using namespace llvm;

namespace thimble {

/// The coarsest resolution of a file system's timestamps.
static constexpr std::chrono::seconds TimestampResolution(2);

IndexWriter::IndexWriter(StringRef BuildDirectory)
    : BuildDirectory(BuildDirectory),
      SettledTime(std::chrono::nanoseconds(
                      (std::chrono::system_clock::now() - TimestampResolution)
                          .time_since_epoch())
                      .count()) {}

size_t IndexWriter::addUnit(const Unit &U) {
  const std::string Facts = serializeUnit(U);
  const BlobId Blob = Contents.addBlob(Facts);
  Contents.addKey(getTableKey(Record::Units), Blob);
  addRecord(Record::Source, U.Files.front(),
            IndexedSource{U.Signature, U.Files});
  auto AddNames = [&](Record Kind, ArrayRef<StringRef> Names) {
    for (const StringRef Name : Names)
      Contents.addKey(getTableKey(Kind, Name), Blob);
  };
  const Linkage Names = getLinkage(U);
  AddNames(Record::Defines, Names.Defined);
  AddNames(Record::Needs, Names.Needed);
  AddNames(Record::Accesses, Names.Data);
  return Facts.size();
}

/// Most inputs are failed header lookups. One stamp of the nearest existing
/// directory covers all that are made in it.
void IndexWriter::addInputs(ArrayRef<Input> Inputs) {
  StringMap<FileStamp> Stamps;
  auto GetStamp = [&](StringRef Path) {
    auto [Known, IsNew] = Stamps.try_emplace(Path);
    if (IsNew)
      Known->second = getFileStamp(Path.str());
    return Known->second;
  };
  std::map<StringRef, std::vector<Input>> Groups;
  for (const Input &Each : Inputs) {
    StringRef Path = Each.Path;
    if (Each.Kind == Input::Query::Type && Each.Digest == 0)
      do
        Path = sys::path::parent_path(Path);
      while (!Path.empty() && !GetStamp(Path).Inode);
    Groups[Path].push_back(Each);
  }
  std::vector<WatchedPath> Watched;
  for (const auto &[Path, Group] : Groups) {
    const FileStamp Stamp = GetStamp(Path);
    Watched.push_back({Path.str(),
                       Stamp.ChangeTime < SettledTime ? Stamp : FileStamp(),
                       Contents.addBlob(wire::encode(Group))});
  }
  addRecord(Record::Inputs, "", Watched);
}

/// Clang resolves the path of each file that a fact points into.
void IndexWriter::addTextDigests(ArrayRef<Input> Inputs) {
  StringMap<uint64_t> Digests;
  for (const Input &Each : Inputs)
    if (Each.Kind == Input::Query::Contents)
      Digests[Each.Path] = Each.Digest;
  for (const Input &Each : Inputs)
    if (SmallString<256> Real; Each.Kind == Input::Query::RealPath &&
                               Digests.contains(Each.Path) &&
                               !sys::fs::real_path(Each.Path, Real))
      addRecord(Record::Text, Real, Digests[Each.Path]);
}

void IndexWriter::addProgram(ArrayRef<Unit> Units,
                             ArrayRef<std::string> FailedFiles,
                             ArrayRef<Input> Inputs) {
  IndexSummary Summary{BuildDirectory, getSourceRoot(Units),
                       getIncludeEnvironment(), FailedFiles};
  for (const Unit &U : Units)
    Summary.FactsSize += addUnit(U);
  addRecord(Record::Summary, "", Summary);
  addInputs(Inputs);
  addTextDigests(Inputs);
}

void IndexWriter::addFindings(const Settings &Rules,
                              ArrayRef<std::string> Catalogs,
                              ArrayRef<Finding> Findings) {
  const std::string Key = getRulesKey(Rules, Catalogs);
  if (!RulesKeys.insert(Key).second)
    return;
  Contents.addKey(getTableKey(Record::Rules, Key), Contents.addBlob(""));

  std::map<std::string, std::vector<Finding>> ByFile;
  for (const Finding &F : Findings)
    ByFile[F.At.File].push_back(F);
  for (const auto &[File, InFile] : ByFile)
    addRecord(Record::Findings, Key + File, InFile);
}

Error IndexWriter::commit() {
  const std::string Bytes = Contents.take(),
                    Path = getIndexPath(BuildDirectory);
  if (computeDigest(Path, Input::Query::Contents) == xxh3_64bits(Bytes))
    return Error::success();
  return replaceFile(Path, Bytes);
}

} // namespace thimble
