//===--- IndexWriter.h - Writes the index of a program ----------*- C++ -*-===//

#ifndef THIMBLE_INDEX_INDEXWRITER_H
#define THIMBLE_INDEX_INDEXWRITER_H

#include "index/Records.h"

namespace thimble {

/// Collects one run's view of the whole program for \c Index.
class IndexWriter {
public:
  /// Construct it before any input is read. \p BuildDirectory is a real path.
  explicit IndexWriter(llvm::StringRef BuildDirectory);

  /// \p Inputs are all that \p Units and \p FailedFiles depend on.
  void addProgram(llvm::ArrayRef<Unit> Units,
                  llvm::ArrayRef<std::string> FailedFiles,
                  llvm::ArrayRef<Input> Inputs);

  /// \p Findings is all that \c Analysis::getFindings(Rules) gave for those
  /// units with the catalogue files \p Catalogs.
  void addFindings(const Settings &Rules, llvm::ArrayRef<std::string> Catalogs,
                   llvm::ArrayRef<Finding> Findings);

  /// Replaces the index atomically, unless it would stay the same.
  llvm::Error commit();

private:
  /// Returns the size of the unit's facts.
  size_t addUnit(const Unit &U);
  void addInputs(llvm::ArrayRef<Input> Inputs);
  void addTextDigests(llvm::ArrayRef<Input> Inputs);
  template <typename T>
  void addRecord(Record Kind, llvm::StringRef Name, const T &Value) {
    Contents.addKey(getTableKey(Kind, Name),
                    Contents.addBlob(wire::encode(Value)));
  }

  std::string BuildDirectory;
  /// A path with a later \c FileStamp::ChangeTime may have changed in this run.
  uint64_t SettledTime;
  std::set<std::string> RulesKeys;
  BlobTableBuilder Contents;
};

} // namespace thimble

#endif // THIMBLE_INDEX_INDEXWRITER_H
