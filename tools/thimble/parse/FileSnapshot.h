//===--- FileSnapshot.h - The files as one run sees them --------*- C++ -*-===//

#ifndef THIMBLE_PARSE_FILESNAPSHOT_H
#define THIMBLE_PARSE_FILESNAPSHOT_H

#include "parse/Inputs.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <optional>

namespace thimble {

/// Contents that replace those on disk, by real, absolute path.
/// \c std::nullopt makes a file absent.
using Overlay = std::map<std::string, std::optional<std::string>>;

/// The disk under an overlay. Each path, which must be absolute, is examined
/// and read at most once.
class FileSnapshot {
public:
  explicit FileSnapshot(Overlay Contents = {});

  llvm::ErrorOr<llvm::vfs::Status> status(llvm::StringRef Path);

  /// Null-terminated, and valid for as long as the snapshot.
  llvm::ErrorOr<llvm::StringRef> getContents(llvm::StringRef Path);

  uint64_t getDigest(llvm::StringRef Path, Input::Query Kind);

private:
  struct Entry {
    llvm::ErrorOr<llvm::vfs::Status> Status;
    std::unique_ptr<llvm::MemoryBuffer> Contents;
    std::optional<uint64_t> Digest;
    std::optional<uint64_t> RealPathDigest;
  };

  Entry &getEntry(llvm::StringRef Path);
  void applyOverlay(llvm::StringRef Path, Entry &Into) const;

  Overlay Replaced;
  /// Every component of every overlaid path. Other names need no resolving.
  llvm::StringSet<> ReplacedNames;
  llvm::StringMap<Entry> Entries;
};

/// Returns the status of an in-memory file or directory. Its unique ID derives
/// from \p Identity.
llvm::vfs::Status createVirtualStatus(llvm::StringRef Identity,
                                      llvm::sys::fs::file_type Type,
                                      size_t Size);

} // namespace thimble

#endif // THIMBLE_PARSE_FILESNAPSHOT_H
