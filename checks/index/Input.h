//===--- Input.h - What a result depends on ---------------------*- C++ -*-===//

#ifndef THIMBLE_INDEX_INPUT_H
#define THIMBLE_INDEX_INPUT_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>
#include <tuple>

namespace thimble {

/// The result of one file system query. The cache and the index are valid for
/// as long as each of their inputs has the same digest.
struct Input {
  enum class Query : uint8_t {
    Type,     ///< Whether the path is a file, a directory or missing.
    Contents, ///< The bytes of a file, or the entry names of a directory.
    RealPath  ///< Where the symbolic links in the path lead.
  };

  std::string Path; ///< Absolute.
  Query Kind = Query::Type;
  uint64_t Digest = 0; ///< Zero if the path is missing or unreadable.

  auto operator<=>(const Input &) const = default;
  friend auto getMembers(Input &Self) {
    return std::tie(Self.Path, Self.Kind, Self.Digest);
  }
};

/// Runs a query on the disk, and returns its digest.
uint64_t computeDigest(llvm::StringRef Path, Input::Query Kind);

inline Input readInput(llvm::StringRef Path) {
  return {Path.str(), Input::Query::Contents,
          computeDigest(Path, Input::Query::Contents)};
}

/// The digest of \c Input::Query::Type for a path that exists.
inline uint64_t getTypeDigest(bool IsDirectory) { return IsDirectory ? 1 : 2; }

/// Returns the values of the environment variables that add include paths.
std::string getIncludeEnvironment();

/// The metadata of a file or directory. A change to its contents changes this.
struct FileStamp {
  uint64_t Inode = 0; ///< Zero if the path is missing.
  uint64_t Size = 0;
  uint64_t ChangeTime = 0; ///< The ctime, which cannot be set, in nanoseconds.

  bool operator==(const FileStamp &) const = default;
  friend auto getMembers(FileStamp &Self) {
    return std::tie(Self.Inode, Self.Size, Self.ChangeTime);
  }
};

FileStamp getFileStamp(const std::string &Path);

} // namespace thimble

#endif // THIMBLE_INDEX_INPUT_H
