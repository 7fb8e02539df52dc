//===--- Store.h - A directory of disposable values ----------------*- C++
//-*-===//

#ifndef THIMBLE_LOAD_STORE_H
#define THIMBLE_LOAD_STORE_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace thimble {

/// Any number of runs may share a store, and may be killed at any time. A value
/// that is damaged, or that cannot be written, is merely absent.
class Store {
public:
  /// An empty \p Directory gives a store that holds nothing.
  explicit Store(std::string Directory) : Directory(std::move(Directory)) {}

  /// A name that depends on \p Key and on the code that makes facts.
  static std::string getEntryName(llvm::StringRef Key);

  std::optional<std::string> get(llvm::StringRef Name) const;
  void put(llvm::StringRef Name, llvm::StringRef Value);

  /// After a \c put, removes the values used longest ago to stay in bounds.
  void prune() const;

private:
  std::string getPath(llvm::StringRef Name) const;

  std::string Directory;
  bool HasGrown = false;
};

/// Differs between any two builds whose facts may differ.
uint64_t getFactsVersion();

/// \p Bytes and their checksum.
std::string addChecksum(llvm::StringRef Bytes);
/// The bytes that \c addChecksum was given, unless they are damaged.
std::optional<llvm::StringRef> stripChecksum(llvm::StringRef Checksummed);

} // namespace thimble

#endif // THIMBLE_LOAD_STORE_H
