//===--- RecordingFileSystem.h - Clang's file system ------------*- C++ -*-===//

#ifndef THIMBLE_PARSE_RECORDINGFILESYSTEM_H
#define THIMBLE_PARSE_RECORDINGFILESYSTEM_H

#include "parse/FileSnapshot.h"

namespace thimble {

/// Serves a snapshot to one compilation, and records its queries.
class RecordingFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  RecordingFileSystem(FileSnapshot &Files, llvm::StringRef Directory);

  /// Adds a file that is not an input. \p Text must outlive this object.
  void addVirtualFile(llvm::StringRef Path, const std::string &Text);

  InputList getInputs() const;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Path,
                                          std::error_code &Problem) override;
  std::error_code getRealPath(const llvm::Twine &Path,
                              llvm::SmallVectorImpl<char> &Real) override;
  llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override;
  std::error_code setCurrentWorkingDirectory(const llvm::Twine &Path) override;

private:
  std::string getAbsolutePath(const llvm::Twine &Path) const;
  /// Returns the absolute form of \p Path.
  llvm::StringRef recordQuery(const llvm::Twine &Path, Input::Query Kind);

  FileSnapshot &Files;
  std::string Directory;
  llvm::StringMap<llvm::StringRef> VirtualFiles;
  llvm::StringMap<Input::Query> Queries;
  llvm::StringSet<> ResolvedPaths;
};

} // namespace thimble

#endif // THIMBLE_PARSE_RECORDINGFILESYSTEM_H
