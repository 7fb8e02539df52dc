//===--- Facts.cpp - Fuzzes the reader of facts ---------------------------===//

#include "Fuzzer.h"
#include "ir/Linkage.h"
#include "ir/Serialization.h"
#include "ir/Unit.h"

void thimble::fuzz(llvm::StringRef Input) {
  const std::optional<Unit> U =
      llvm::expectedToOptional(deserializeUnit(Input));
  if (!U)
    return;
  getLinkage(*U);
  const std::string Written = serializeUnit(*U);
  require(serializeUnit(llvm::cantFail(deserializeUnit(Written))) == Written);
}
