//===--- CatalogFile.h - The format of a catalogue file ---------*- C++ -*-===//

#ifndef THIMBLE_CATALOG_CATALOGFILE_H
#define THIMBLE_CATALOG_CATALOGFILE_H

#include "catalog/Entry.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <map>
#include <memory>
#include <mutex>

namespace thimble {

struct CatalogFile {
  static constexpr unsigned CurrentVersion = 1;

  std::string Path;
  unsigned Version = 0;
  std::vector<std::string> Namespaces;
  /// Namespaces as Clang sees them, and as the entries spell them.
  std::map<std::string, std::string> Aliases;
  std::vector<TypeEntry> Types;
  std::vector<Entry> Functions;

  /// An error names the buffer and the line.
  static llvm::Expected<std::shared_ptr<const CatalogFile>>
  parse(llvm::MemoryBufferRef Text, bool IsBuiltIn = false);
};

/// A file that is compiled into the program.
class BuiltInFile {
public:
  /// \p Prefixes are separated by spaces.
  BuiltInFile(llvm::MemoryBufferRef Text, llvm::StringRef Prefixes)
      : Text(Text), Prefixes(Prefixes) {}

  llvm::StringRef name() const { return Text.getBufferIdentifier(); }
  /// Whether one of \p Names starts with one of the file's prefixes. A file
  /// without prefixes concerns every program.
  bool concerns(llvm::ArrayRef<llvm::StringRef> Names) const;
  /// Parses the file the first time, on any thread.
  std::shared_ptr<const CatalogFile> contents() const;

private:
  llvm::MemoryBufferRef Text;
  llvm::StringRef Prefixes;
  mutable std::once_flag Parsing;
  mutable std::shared_ptr<const CatalogFile> Parsed;
};

llvm::ArrayRef<BuiltInFile> builtInCatalogFiles();

} // namespace thimble

#endif // THIMBLE_CATALOG_CATALOGFILE_H
