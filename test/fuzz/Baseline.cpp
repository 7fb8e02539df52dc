//===--- Baseline.cpp - Fuzzes the reader of baselines --------------------===//

#include "baseline/Baseline.h"
#include "Fuzzer.h"

void thimble::fuzz(llvm::StringRef Input) {
  // The program reads files, and those end in a null.
  const std::string Text = Input.str();
  if (std::optional<Baseline> Read =
          llvm::expectedToOptional(Baseline::parse(Text)))
    Read->print();
}
