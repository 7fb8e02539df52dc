//===--- Index.h - One unit's view of the whole project ---------*- C++ -*-===//

#ifndef THIMBLE_INDEX_INDEX_H
#define THIMBLE_INDEX_INDEX_H

#include "index/Records.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace thimble {

/// Returns the nearest directory with an index or a compile database: at or
/// above \p CompileDirectory, or else at or above \p MainFile, also in a
/// "build" subdirectory. The search does not leave a git checkout.
std::optional<std::string> findBuildDirectory(llvm::StringRef CompileDirectory,
                                              llvm::StringRef MainFile);

/// Holds the facts of every unit, the findings of the whole program, and the
/// inputs that both depend on. It remembers which files have changed, so open
/// it anew for each parse.
class Index {
public:
  /// The most stored facts, in bytes, that one unit is linked with.
  static constexpr size_t MaxLinkedFactsSize = 2 << 20;

  /// Fails if the index is unreadable, or was written to another directory.
  static llvm::Expected<Index> open(llvm::StringRef BuildDirectory);
  static llvm::Expected<Index> parse(std::unique_ptr<llvm::MemoryBuffer> Bytes);

  const IndexSummary &getSummary() const { return Summary; }
  size_t getUnitCount() const;

  /// Returns the paths whose state on disk differs from the indexed one.
  std::vector<std::string> findChangedInputs();

  /// Makes \c isUnchanged judge \p File by \p Text, such as an editor's buffer.
  void setText(llvm::StringRef File, llvm::StringRef Text);

  /// Whether a unit refers to \p File, and its text is the indexed one.
  bool isUnchanged(llvm::StringRef File);

  /// One for each way in which \p MainFile is compiled.
  std::vector<IndexedSource> getSources(llvm::StringRef MainFile);

  /// Returns the whole program's findings in \p Files, or nothing if the index
  /// has none for \p RulesKey.
  std::optional<std::vector<Finding>>
  getFindings(llvm::ArrayRef<std::string> Files, llvm::StringRef RulesKey);

  /// Returns the other units whose files are unchanged. If they exceed
  /// \c MaxLinkedFactsSize, returns those that \p U calls, and then its callers
  /// and those that share its data, up to that size.
  std::vector<Unit> getUnitsToLink(const Unit &U);

  /// Whether a lookup has found damage, and so may have missed something.
  bool isDamaged() const { return IsDamaged; }

private:
  class UnitSearch;

  Index(std::unique_ptr<llvm::MemoryBuffer> Bytes, BlobTable Contents)
      : Bytes(std::move(Bytes)), Contents(Contents) {}

  llvm::StringRef getBlob(BlobId Id);
  template <typename T> T decodeBlob(BlobId Id);
  template <typename T> T readRecord(Record Kind, llvm::StringRef Name = "");

  std::unique_ptr<llvm::MemoryBuffer> Bytes;
  BlobTable Contents;
  IndexSummary Summary;
  llvm::StringMap<bool> IsUnchanged;
  bool IsDamaged = false;
};

} // namespace thimble

#endif // THIMBLE_INDEX_INDEX_H
