//===--- Records.cpp - What the index holds -------------------------------===//

#include "index/Records.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace thimble {

TableKey getTableKey(Record Kind, StringRef Name) {
  return xxh3_64bits(Name) + static_cast<uint8_t>(Kind);
}

std::string getIndexPath(StringRef BuildDirectory) {
  return (BuildDirectory + "/.thimble-index").str();
}

std::string getDatabasePath(StringRef BuildDirectory) {
  return (BuildDirectory + "/compile_commands.json").str();
}

std::string getRulesKey(const Settings &Rules, ArrayRef<std::string> Catalogs) {
  std::string Name = join(Rules.Checks, ",") + ";" + join(Rules.Options, ",") +
                     ";" + getName(Rules.MinConfidence).str();
  Name += ";" + join(Rules.TestFiles, ";");
  for (const std::string &Catalog : Catalogs)
    Name += ";" + utohexstr(computeDigest(Catalog, Input::Query::Contents));
  return Name;
}

} // namespace thimble
