//===--- Index.cpp - Fuzzes the reader of the index -----------------------===//

#include "index/Index.h"
#include "Fuzzer.h"
#include "ir/Serialization.h"
#include "ir/Unit.h"

using namespace llvm;

void thimble::fuzz(StringRef Input) {
  // Checksums keep damage from the decoders, so they get the input directly
  // too.
  std::vector<Finding> Findings;
  wire::decode(Input, Findings);
  std::vector<WatchedPath> Paths;
  wire::decode(Input, Paths);
  IndexedSource Source;
  wire::decode(Input, Source);

  std::optional<Index> Project =
      expectedToOptional(Index::parse(MemoryBuffer::getMemBuffer(
          Input, "index", /*RequiresNullTerminator=*/false)));
  if (!Project)
    return;
  Project->findChangedInputs();

  // The index's own units are the queries that reach deepest.
  Settings All;
  for (const CheckInfo &Check : getAllChecks())
    All.Checks.emplace(Check.Name);
  const BlobTable Blobs = cantFail(BlobTable::parse(Input));
  for (BlobId Id = 0; Id < 4; ++Id)
    if (auto U = expectedToOptional(
            deserializeUnit(Blobs.getBlob(Id).value_or("")))) {
      Project->getSources(U->Files.front());
      Project->getFindings(U->Files, getRulesKey(All, {}));
      Project->getUnitsToLink(*U);
    }
}
