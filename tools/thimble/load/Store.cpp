//===--- Store.cpp - A directory of disposable values
//------------------------===//

#include "load/Store.h"
#include "SourceDigest.h"
#include "ir/Codec.h"
#include "support/Files.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace thimble {

static constexpr uint64_t MaxBytes = uint64_t(2) << 30;
static constexpr std::chrono::days MaxAge(30);

uint64_t getFactsVersion() {
  static const uint64_t Version =
      xxh3_64bits(wire::encode(SourceDigest, clang::getClangFullVersion()));
  return Version;
}

static std::string computeChecksum(StringRef Bytes) {
  return formatv("{0:x-16}", xxh3_64bits(Bytes));
}

std::string addChecksum(StringRef Bytes) {
  return computeChecksum(Bytes).append(Bytes);
}

std::optional<StringRef> stripChecksum(StringRef Checksummed) {
  const StringRef Bytes = Checksummed.substr(computeChecksum("").size());
  if (Checksummed.starts_with(computeChecksum(Bytes)))
    return Bytes;
  return std::nullopt;
}

std::string Store::getEntryName(StringRef Key) {
  const XXH128_hash_t Hash = xxh3_128bits(
      arrayRefFromStringRef(wire::encode(getFactsVersion(), Key.str())));
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

std::string Store::getPath(StringRef Name) const {
  // LLVM prunes files with this prefix, and leaves all others alone.
  return joinPath(Directory, ("llvmcache-" + Name).str());
}

std::optional<std::string> Store::get(StringRef Name) const {
  if (Directory.empty())
    return std::nullopt;
  if (const auto File = MemoryBuffer::getFile(getPath(Name)))
    if (const std::optional<StringRef> Value =
            stripChecksum((*File)->getBuffer()))
      return Value->str();
  return std::nullopt;
}

void Store::put(StringRef Name, StringRef Value) {
  if (Directory.empty() || sys::fs::create_directories(Directory))
    return;
  HasGrown = true;
  consumeError(replaceFile(getPath(Name), addChecksum(Value)));
}

void Store::prune() const {
  if (HasGrown)
    pruneCache(Directory, {.Expiration = MaxAge, .MaxSizeBytes = MaxBytes});
}

} // namespace thimble
