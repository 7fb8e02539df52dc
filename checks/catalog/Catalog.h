//===--- Catalog.h - What library functions and types do --------*- C++ -*-===//

#ifndef THIMBLE_CATALOG_CATALOG_H
#define THIMBLE_CATALOG_CATALOG_H

#include "catalog/CatalogFile.h"
#include "llvm/ADT/StringMap.h"

namespace thimble {

/// Catalogue files, indexed by name. Its copies share the entries.
class Catalog {
public:
  /// The entries of \p UserFiles. An error names the file and the line.
  static llvm::Expected<Catalog> load(llvm::ArrayRef<std::string> UserFiles);

  /// Adds the built-in files that concern a program which declares \p Names,
  /// and reads no others. The entries that are there already win.
  void addBuiltIns(llvm::ArrayRef<llvm::StringRef> Names);

  /// \p Name with its namespace spelled as the entries spell it.
  std::string normalize(llvm::StringRef Name) const;

  /// Appends the entries for \p Name in \p Scope, the one that wins first.
  void findFunctions(llvm::StringRef Scope, llvm::StringRef Name,
                     std::vector<const Entry *> &Found) const;
  /// The same for entries that apply to all types of a kind.
  void findFunctions(TypeKind Kind, llvm::StringRef Name,
                     std::vector<const Entry *> &Found) const;
  const TypeEntry *findType(llvm::StringRef Name) const {
    return Types.lookup(Name);
  }

  auto files() const { return llvm::make_pointee_range(Files); }

private:
  void add(std::shared_ptr<const CatalogFile> Added);

  std::vector<std::shared_ptr<const CatalogFile>> Files;
  llvm::StringMap<const TypeEntry *> Types;
  /// For each scope, its names; one that ends in '*' is a prefix.
  llvm::StringMap<std::vector<std::pair<llvm::StringRef, const Entry *>>>
      Scopes;
  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> Aliases;
};

/// Splits a qualified name into its scope and its last part.
std::pair<llvm::StringRef, llvm::StringRef> splitName(llvm::StringRef Name);

/// Whether \p Name is declared somewhere inside \p Namespace.
bool isInNamespace(llvm::StringRef Name, llvm::StringRef Namespace);

/// Whether \p Name belongs to the standard library or to its implementation.
inline bool isStandard(llvm::StringRef Name) {
  return isInNamespace(Name, "std") || Name.starts_with("__");
}

} // namespace thimble

#endif // THIMBLE_CATALOG_CATALOG_H
