//===--- AtomicWrite.cpp - Writes a file completely or not at all ---------===//

#include "support/AtomicWrite.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include <filesystem>
#include <optional>

using namespace llvm;
namespace fs = sys::fs;

namespace thimble {

static std::error_code writeAndClose(int Descriptor, StringRef Text) {
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
  OS << Text;
  OS.close();
  const std::error_code Code = OS.error();
  OS.clear_error();
  return Code;
}

/// Writes \p Text at the start of \p Path, without truncating the file.
static std::error_code overwrite(StringRef Path, StringRef Text) {
  int Descriptor = -1;
  if (const std::error_code Code =
          fs::openFileForWrite(Path, Descriptor, fs::CD_OpenExisting))
    return Code;
  return writeAndClose(Descriptor, Text);
}

/// Keeps the inode. After a failure the old contents are written back, into
/// blocks that are still allocated.
static std::error_code replaceInPlace(StringRef Path, StringRef Text) {
  const auto Old = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                         /*RequiresNullTerminator=*/true,
                                         /*IsVolatile=*/true);
  if (!Old)
    return Old.getError();
  const std::error_code WriteError = overwrite(Path, Text);
  const StringRef Contents = WriteError ? (*Old)->getBuffer() : Text;
  if (WriteError)
    std::ignore = overwrite(Path, Contents);
  std::error_code ResizeError;
  std::filesystem::resize_file(Path.str(), Contents.size(), ResizeError);
  return WriteError ? WriteError : ResizeError;
}

/// Renames a temporary file over \p Path, whose status is \p Old if it exists.
static std::error_code
replaceByRename(StringRef Path, StringRef Text,
                const std::optional<fs::file_status> &Old) {
  int Descriptor = -1;
  SmallString<256> Temporary;
  if (const std::error_code Code =
          fs::createUniqueFile(Path + ".tmp-%%%%%%%%", Descriptor, Temporary))
    return Code;
  const FileRemover Remover(Temporary);
  std::error_code Code;
  if (Old)
    Code = fs::changeFileOwnership(Descriptor, Old->getUser(), Old->getGroup());
  if (Old && !Code)
    Code = fs::setPermissions(Descriptor, Old->permissions());
  const std::error_code WriteError = writeAndClose(Descriptor, Text);
  if (Code || WriteError)
    return Code ? Code : WriteError;
  return fs::rename(Temporary, Path);
}

/// Unlike \c real_path, this accepts a link whose target does not exist.
static std::string followSymlinks(StringRef Path) {
  std::filesystem::path Target = Path.str();
  for (std::error_code Code;;) {
    const auto Next = std::filesystem::read_symlink(Target, Code);
    if (Code)
      return Target.string();
    Target = Target.parent_path() / Next;
  }
}

static std::error_code replaceContents(StringRef Path, StringRef Text) {
  fs::file_status Old;
  if (const std::error_code Code = fs::status(Path, Old))
    return Code == std::errc::no_such_file_or_directory
               ? replaceByRename(followSymlinks(Path), Text, std::nullopt)
               : Code;
  if (!fs::is_regular_file(Old))
    return overwrite(Path, Text);
  if (const std::error_code Code = fs::access(Path, fs::AccessMode::Write))
    return Code;
  if (Old.getLinkCount() > 1)
    return replaceInPlace(Path, Text);
  const std::error_code Code = replaceByRename(followSymlinks(Path), Text, Old);
  // The file has another owner, or its directory is read-only.
  if (Code == std::errc::operation_not_permitted ||
      Code == std::errc::permission_denied)
    return replaceInPlace(Path, Text);
  return Code;
}

Error replaceFile(StringRef Path, StringRef Text) {
  if (const std::error_code Code = replaceContents(Path, Text))
    return createStringError("cannot write '" + Path + "': " + Code.message());
  return Error::success();
}

} // namespace thimble
