//===--- Cache.h - Facts and preambles from earlier runs --------*- C++ -*-===//

#ifndef THIMBLE_LOAD_CACHE_H
#define THIMBLE_LOAD_CACHE_H

#include "load/Store.h"
#include "parse/Parse.h"

namespace thimble {

/// Keeps the last result of each compile command, with the inputs that it rests
/// on. Keys are relative to the directory that holds the sources, so results
/// stay valid in a copy of the checkout.
class Cache {
public:
  /// \p Directory may be empty, for no cache. Results are kept apart by whether
  /// the fast path made them, so that the two can be compared.
  Cache(std::string Directory, llvm::ArrayRef<Source> Sources,
        FileSnapshot &Files, bool IsFastPath);

  struct Hit {
    /// Absent if there is none or an input has changed.
    std::optional<ParseResult> Result;
    /// The preamble that the command last had, if any; it may suit it still.
    std::string PreambleName;
  };

  Hit find(const Source &S);
  void add(const Source &S, const ParseResult &Result,
           std::string PreambleName);

  std::optional<Preamble> findPreamble(llvm::StringRef Name) const;
  /// \p Bytes is \p Built, encoded. Returns its name.
  std::string addPreamble(const Preamble &Built, llvm::StringRef Bytes);

  void prune() const { Entries.prune(); }

private:
  struct Entry;

  std::string getEntryName(const Source &S) const;
  bool areInputsUnchanged(const InputList &Inputs) const;
  bool relocate(Entry &Stored);

  Store Entries;
  FileSnapshot &Files;
  bool IsFastPath;
  std::string Root;
  std::string RealRoot;
};

} // namespace thimble

#endif // THIMBLE_LOAD_CACHE_H
