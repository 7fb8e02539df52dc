//===--- Fuzzer.h - The entry point of a fuzzer -----------------*- C++ -*-===//

#ifndef THIMBLE_FUZZ_FUZZER_H
#define THIMBLE_FUZZ_FUZZER_H

#include "llvm/ADT/StringRef.h"
#include <cstdlib>

namespace thimble {

/// Each fuzzer defines this. It must not crash, whatever the input.
void fuzz(llvm::StringRef Input);

inline void require(bool Property) {
  if (!Property)
    std::abort();
}

} // namespace thimble

#endif // THIMBLE_FUZZ_FUZZER_H
