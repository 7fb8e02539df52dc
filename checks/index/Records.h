//===--- Records.h - What the index holds -----------------------*- C++ -*-===//

#ifndef THIMBLE_INDEX_RECORDS_H
#define THIMBLE_INDEX_RECORDS_H

#include "analysis/Analysis.h"
#include "index/BlobTable.h"
#include "index/Input.h"
#include "ir/Codec.h"

namespace thimble {

/// The kinds of key in the index's table: what names it, and what it leads to.
enum class Record : uint8_t {
  Summary,  ///< No name: the IndexSummary.
  Inputs,   ///< No name: a list of WatchedPath.
  Units,    ///< No name: the facts of each unit.
  Source,   ///< A main file's path: the IndexedSource of each of its units.
  Defines,  ///< A name in Linkage::Defined: the facts of each such unit.
  Needs,    ///< Likewise for Linkage::Needed.
  Accesses, ///< Likewise for Linkage::Data.
  Text,     ///< The real path of a unit's file: the digest of its contents.
  Rules,    ///< A getRulesKey(): nothing, but its findings are all present.
  Findings, ///< A getRulesKey() and a path: the findings in that file.
};

TableKey getTableKey(Record Kind, llvm::StringRef Name = "");

std::string getIndexPath(llvm::StringRef BuildDirectory);
std::string getDatabasePath(llvm::StringRef BuildDirectory);

/// Identifies all that findings depend on besides facts.
std::string getRulesKey(const Settings &Rules,
                        llvm::ArrayRef<std::string> Catalogs);

struct IndexSummary {
  /// The real path of the directory that the index was written to.
  std::string BuildDirectory;
  std::string SourceRoot; ///< See \c getSourceRoot.
  std::string IncludeEnvironment;
  /// The real paths of the sources that could not be analysed.
  std::vector<std::string> FailedFiles;
  uint64_t FactsSize = 0; ///< Of all units, in bytes.

  friend auto getMembers(IndexSummary &Self) {
    return std::tie(Self.BuildDirectory, Self.SourceRoot,
                    Self.IncludeEnvironment, Self.FailedFiles, Self.FactsSize);
  }
};

/// A file or directory, and the inputs that cannot change unless it does.
struct WatchedPath {
  std::string Path;
  /// Empty if the path changed too recently for its stamp to be conclusive.
  FileStamp Stamp;
  BlobId Inputs = 0; ///< A list of Input.

  friend auto getMembers(WatchedPath &Self) {
    return std::tie(Self.Path, Self.Stamp, Self.Inputs);
  }
};

/// What a unit's findings can be looked up with.
struct IndexedSource {
  uint64_t Signature = 0;
  std::vector<std::string> Files;

  friend auto getMembers(IndexedSource &Self) {
    return std::tie(Self.Signature, Self.Files);
  }
};

inline auto getMembers(Position &P) {
  return std::tie(P.File, P.Line, P.Column);
}
inline auto getMembers(Note &N) {
  return std::tie(N.At, N.Text, N.Kind, N.Scope, N.Thread);
}
inline auto getMembers(Edit &E) { return std::tie(E.At, E.Length, E.Text); }
inline auto getMembers(Finding &F) {
  return std::tie(F.At, F.Check, F.Message, F.Scope, F.Notes, F.Fix, F.Level,
                  F.Rank, F.MacroLines);
}

} // namespace thimble

#endif // THIMBLE_INDEX_RECORDS_H
