//===--- BlobTable.cpp - A file of blobs, found by key --------------------===//
//
// The layout is a header, the entries sorted by key, an extent for each blob,
// and the blobs.
//
//===----------------------------------------------------------------------===//

#include "index/BlobTable.h"
#include "SourceDigest.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/BinaryStreamReader.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using support::ulittle32_t;
using support::ulittle64_t;

namespace thimble {

namespace {
struct Header {
  ulittle64_t Build;
  ulittle64_t DataSize;
  ulittle32_t Entries;
  ulittle32_t Extents;
};
} // namespace

uint64_t getAnalysisVersion() { return SourceDigest; }

template <typename T> static StringRef getBytes(const T *First, size_t Count) {
  return {reinterpret_cast<const char *>(First), Count * sizeof(T)};
}

BlobId BlobTableBuilder::addBlob(StringRef Bytes) {
  Extents.push_back({ulittle64_t(Data.size()), ulittle64_t(Bytes.size()),
                     ulittle64_t(xxh3_64bits(Bytes))});
  Data += Bytes;
  return Extents.size() - 1;
}

void BlobTableBuilder::addKey(TableKey Key, BlobId Blob) {
  Entries.push_back({ulittle64_t(Key), ulittle32_t(Blob)});
}

std::string BlobTableBuilder::take() {
  sort(Entries, [](const TableEntry &A, const TableEntry &B) {
    return std::pair<TableKey, BlobId>(A.Key, A.Blob) <
           std::pair<TableKey, BlobId>(B.Key, B.Blob);
  });
  const Header Head = {ulittle64_t(SourceDigest), ulittle64_t(Data.size()),
                       ulittle32_t(Entries.size()),
                       ulittle32_t(Extents.size())};
  Data.insert(0,
              (getBytes(&Head, 1) + getBytes(Entries.data(), Entries.size()) +
               getBytes(Extents.data(), Extents.size()))
                  .str());
  return std::move(Data);
}

Expected<BlobTable> BlobTable::parse(StringRef Bytes) {
  BinaryStreamReader Reader(Bytes, endianness::little);
  const Header *Head = nullptr;
  if (errorToBool(Reader.readObject(Head)) || Head->Build != SourceDigest)
    return createStringError("this version of Thimble did not write it");

  BlobTable Result;
  if (errorToBool(Reader.readArray(Result.Entries, Head->Entries)) ||
      errorToBool(Reader.readArray(Result.Extents, Head->Extents)) ||
      Reader.bytesRemaining() != Head->DataSize)
    return createStringError("it is damaged");
  Result.Data = Bytes.take_back(Head->DataSize);
  return Result;
}

ArrayRef<TableEntry> BlobTable::lookup(TableKey Key) const {
  const ArrayRef<TableEntry> From(
      partition_point(Entries,
                      [&](const TableEntry &E) { return E.Key < Key; }),
      Entries.end());
  return From.take_while([&](const TableEntry &E) { return E.Key == Key; });
}

std::optional<StringRef> BlobTable::getBlob(BlobId Id) const {
  if (Id >= Extents.size())
    return std::nullopt;
  const StringRef Bytes = Data.substr(Extents[Id].Offset, Extents[Id].Size);
  if (xxh3_64bits(Bytes) != Extents[Id].Checksum)
    return std::nullopt;
  return Bytes;
}

} // namespace thimble
