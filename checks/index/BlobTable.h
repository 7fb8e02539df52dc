//===--- BlobTable.h - A file of blobs, found by key ------------*- C++ -*-===//
//
// A look-up touches only the pages that it needs, so its cost does not grow
// with the file. A key may lead to several blobs, and several keys to one.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_INDEX_BLOBTABLE_H
#define THIMBLE_INDEX_BLOBTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace thimble {

using TableKey = uint64_t;
using BlobId = uint32_t;

/// Differs between any two builds whose findings may differ.
uint64_t getAnalysisVersion();

struct TableEntry {
  llvm::support::ulittle64_t Key;
  llvm::support::ulittle32_t Blob;
};

struct BlobExtent {
  llvm::support::ulittle64_t Offset;
  llvm::support::ulittle64_t Size;
  llvm::support::ulittle64_t Checksum;
};

class BlobTableBuilder {
public:
  BlobId addBlob(llvm::StringRef Bytes);
  void addKey(TableKey Key, BlobId Blob);

  /// The file's contents. The builder is of no use afterwards.
  std::string take();

private:
  std::vector<TableEntry> Entries;
  std::vector<BlobExtent> Extents;
  std::string Data;
};

/// A view of bytes that a \c BlobTableBuilder of this same build of Thimble
/// wrote.
class BlobTable {
public:
  static llvm::Expected<BlobTable> parse(llvm::StringRef Bytes);

  llvm::ArrayRef<TableEntry> lookup(TableKey Key) const;
  /// Nothing if the blob is damaged.
  std::optional<llvm::StringRef> getBlob(BlobId Id) const;

private:
  llvm::ArrayRef<TableEntry> Entries;
  llvm::ArrayRef<BlobExtent> Extents;
  llvm::StringRef Data;
};

} // namespace thimble

#endif // THIMBLE_INDEX_BLOBTABLE_H
