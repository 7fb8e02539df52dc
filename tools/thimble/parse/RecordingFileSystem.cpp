//===--- RecordingFileSystem.cpp - The file system that Clang is given ----===//

#include "parse/RecordingFileSystem.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace thimble {

namespace {

class OpenFile : public vfs::File {
public:
  OpenFile(const vfs::Status &Status, StringRef Text)
      : Status(vfs::Status::copyWithNewSize(Status, Text.size())), Text(Text) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  std::error_code close() override { return {}; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name, int64_t,
                                                   bool, bool) override {
    return MemoryBuffer::getMemBuffer(Text, Name.str());
  }

private:
  vfs::Status Status;
  StringRef Text;
};

} // namespace

RecordingFileSystem::RecordingFileSystem(FileSnapshot &Files,
                                         StringRef Directory)
    : ProxyFileSystem(vfs::getRealFileSystem()), Files(Files),
      Directory(Directory) {}

void RecordingFileSystem::addVirtualFile(StringRef Path,
                                         const std::string &Text) {
  VirtualFiles[Path] = Text;
}

std::string RecordingFileSystem::getAbsolutePath(const Twine &Path) const {
  std::string Text = Path.str();
  return sys::path::is_absolute(Text) ? Text : joinPath(Directory, Text);
}

StringRef RecordingFileSystem::recordQuery(const Twine &Path,
                                           Input::Query Kind) {
  auto &Entry = *Queries.try_emplace(getAbsolutePath(Path), Kind).first;
  // A digest also tells whether the path exists.
  Entry.second = std::max(Entry.second, Kind);
  return Entry.first();
}

InputList RecordingFileSystem::getInputs() const {
  std::vector<Input> All;
  for (const auto &[Path, Kind] : Queries)
    All.push_back({Path.str(), Kind, Files.getDigest(Path, Kind)});
  for (const StringRef Path : ResolvedPaths.keys())
    All.push_back({Path.str(), Input::Query::RealPath,
                   Files.getDigest(Path, Input::Query::RealPath)});
  return InputList(std::move(All));
}

ErrorOr<vfs::Status> RecordingFileSystem::status(const Twine &Path) {
  if (const auto Found = VirtualFiles.find(Path.str());
      Found != VirtualFiles.end())
    return createVirtualStatus(Found->first(), sys::fs::file_type::regular_file,
                               Found->second.size());
  ErrorOr<vfs::Status> Status =
      Files.status(recordQuery(Path, Input::Query::Type));
  if (!Status)
    return Status;
  return vfs::Status::copyWithNewName(*Status, Path);
}

bool RecordingFileSystem::exists(const Twine &Path) {
  return bool(status(Path));
}

ErrorOr<std::unique_ptr<vfs::File>>
RecordingFileSystem::openFileForRead(const Twine &Path) {
  const ErrorOr<vfs::Status> Status = status(Path);
  if (!Status)
    return Status.getError();
  if (Status->isDirectory())
    return std::errc::is_a_directory;
  const auto Found = VirtualFiles.find(Status->getName());
  const ErrorOr<StringRef> Text =
      Found != VirtualFiles.end()
          ? Found->second
          : Files.getContents(recordQuery(Path, Input::Query::Contents));
  if (!Text)
    return Text.getError();
  return std::make_unique<OpenFile>(*Status, *Text);
}

vfs::directory_iterator
RecordingFileSystem::dir_begin(const Twine &Path, std::error_code &Problem) {
  return ProxyFileSystem::dir_begin(recordQuery(Path, Input::Query::Contents),
                                    Problem);
}

std::error_code RecordingFileSystem::getRealPath(const Twine &Path,
                                                 SmallVectorImpl<char> &Real) {
  const std::string Resolved =
      resolvePath(ResolvedPaths.insert(getAbsolutePath(Path)).first->first());
  Real.assign(Resolved.begin(), Resolved.end());
  return {};
}

ErrorOr<std::string> RecordingFileSystem::getCurrentWorkingDirectory() const {
  return Directory;
}

std::error_code
RecordingFileSystem::setCurrentWorkingDirectory(const Twine &Path) {
  Directory = getAbsolutePath(Path);
  return {};
}

} // namespace thimble
