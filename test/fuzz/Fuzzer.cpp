//===--- Fuzzer.cpp - The entry point of a fuzzer -------------------------===//

#include "Fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  thimble::fuzz({Data, Size});
  return 0;
}

/// LLVM's libraries are not instrumented, so they do not undo the poisoning
/// that their inline allocators do here.
extern "C" [[gnu::visibility("default")]] const char *
__asan_default_options() { // NOLINT(*-reserved-identifier,*-identifier-naming)
  return "allow_user_poisoning=0";
}
