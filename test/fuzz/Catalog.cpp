//===--- Catalog.cpp - Fuzzes the reader of catalogue files ---------------===//

#include "Fuzzer.h"
#include "catalog/CatalogFile.h"

void thimble::fuzz(llvm::StringRef Input) {
  // The program reads files, and those end in a null.
  const std::string Text = Input.str();
  llvm::consumeError(CatalogFile::parse({Text, "catalog"}).takeError());
}
