//===--- Input.cpp - What a result depends on -----------------------------===//

#include "index/Input.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <ratio>
#include <sys/stat.h>

using namespace llvm;

namespace thimble {

static uint64_t hashEntryNames(StringRef Directory) {
  uint64_t Sum = 1;
  std::error_code Problem;
  for (sys::fs::directory_iterator Next(Directory, Problem), End;
       !Problem && Next != End; Next.increment(Problem))
    Sum += xxh3_64bits(sys::path::filename(Next->path()));
  return Sum;
}

/// Paths without links all have one digest, so that a checkout can be moved.
static uint64_t hashRealPath(StringRef Path) {
  SmallString<256> Lexical(Path), Real;
  sys::path::remove_dots(Lexical, /*remove_dot_dot=*/true);
  if (sys::fs::real_path(Path, Real))
    return 1;
  return Real == Lexical ? 1 : xxh3_64bits(Real);
}

uint64_t computeDigest(StringRef Path, Input::Query Kind) {
  if (Kind == Input::Query::RealPath)
    return hashRealPath(Path);
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status))
    return 0;
  if (Kind == Input::Query::Type)
    return getTypeDigest(is_directory(Status));
  if (is_directory(Status))
    return hashEntryNames(Path);
  const auto Text = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false,
                                          /*IsVolatile=*/true);
  return Text ? xxh3_64bits((*Text)->getBuffer()) : 0;
}

std::string getIncludeEnvironment() {
  std::string Values;
  for (const char *Variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Values += sys::Process::GetEnv(Variable).value_or("") + '\n';
  return Values;
}

FileStamp getFileStamp(const std::string &Path) {
  struct stat Status{};
  if (stat(Path.c_str(), &Status) != 0)
    return {};
  return {Status.st_ino, uint64_t(Status.st_size),
          uint64_t(Status.st_ctim.tv_sec) * std::nano::den +
              Status.st_ctim.tv_nsec};
}

} // namespace thimble
