//===--- FileSnapshot.cpp - The files as one run sees them ----------------===//

#include "parse/FileSnapshot.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using sys::fs::file_type;

namespace thimble {

vfs::Status createVirtualStatus(StringRef Identity, file_type Type,
                                size_t Size) {
  const sys::fs::UniqueID Id(/*Device=*/UINT32_MAX, xxh3_64bits(Identity));
  return {Identity, Id, {}, 0, 0, Size, Type, sys::fs::all_read};
}

FileSnapshot::FileSnapshot(Overlay Contents) : Replaced(std::move(Contents)) {
  for (const auto &[Path, Text] : Replaced)
    ReplacedNames.insert(sys::path::begin(Path), sys::path::end(Path));
}

void FileSnapshot::applyOverlay(StringRef Path, Entry &Into) const {
  if (!ReplacedNames.contains(sys::path::filename(Path)))
    return;
  const std::string Real = resolvePath(Path);
  if (const auto Found = Replaced.find(Real); Found != Replaced.end()) {
    const std::optional<std::string> &Text = Found->second;
    if (!Text) {
      Into.Status = std::errc::no_such_file_or_directory;
      return;
    }
    Into.Status =
        createVirtualStatus(Real, file_type::regular_file, Text->size());
    Into.Contents = MemoryBuffer::getMemBuffer(*Text);
  } else if (const auto Below = Replaced.lower_bound(Real + '/');
             !Into.Status && Below != Replaced.end() &&
             isWithin(Below->first, Real)) {
    Into.Status = createVirtualStatus(Real, file_type::directory_file, 0);
  }
}

FileSnapshot::Entry &FileSnapshot::getEntry(StringRef Path) {
  if (const auto Known = Entries.find(Path); Known != Entries.end())
    return Known->second;
  Entry New{vfs::getRealFileSystem()->status(Path)};
  applyOverlay(Path, New);
  return Entries.try_emplace(Path, std::move(New)).first->second;
}

ErrorOr<vfs::Status> FileSnapshot::status(StringRef Path) {
  return getEntry(Path).Status;
}

ErrorOr<StringRef> FileSnapshot::getContents(StringRef Path) {
  Entry &Known = getEntry(Path);
  if (!Known.Status)
    return Known.Status.getError();
  if (!Known.Contents) {
    // Volatile: a mapped file would change when an editor saves it.
    auto Read = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/true,
                                      /*IsVolatile=*/true);
    if (!Read)
      return Read.getError();
    Known.Contents = std::move(*Read);
  }
  return Known.Contents->getBuffer();
}

uint64_t FileSnapshot::getDigest(StringRef Path, Input::Query Kind) {
  Entry &Known = getEntry(Path);
  if (Kind == Input::Query::RealPath)
    return Known.RealPathDigest
               ? *Known.RealPathDigest
               : Known.RealPathDigest.emplace(computeDigest(Path, Kind));
  if (!Known.Status)
    return 0;
  if (Kind == Input::Query::Type)
    return getTypeDigest(Known.Status->isDirectory());
  if (Known.Digest)
    return *Known.Digest;
  if (Known.Status->isDirectory())
    return Known.Digest.emplace(computeDigest(Path, Kind));
  const ErrorOr<StringRef> Text = getContents(Path);
  return Known.Digest.emplace(Text ? xxh3_64bits(*Text) : 0);
}

} // namespace thimble
