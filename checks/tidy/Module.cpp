//===--- Module.cpp - The entry point of libThimble.so --------------------===//

#include "clang-tidy/ClangTidyModule.h"
#include "tidy/Checks.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/Registry.h"
#include <cstdio>
#include <cstdlib>

using namespace clang::tidy;

/// Under another major version of LLVM the checks would load, match nothing and
/// pass. This runs before every other initialiser, and leans on no part of LLVM
/// that differs between versions.
[[gnu::constructor(101)]] static void refuseOtherLLVM() {
  const std::string Host = clang::getClangFullVersion();
  if (Host.find("version " CLANG_VERSION_MAJOR_STRING ".") != std::string::npos)
    return;
  std::fprintf(
      stderr,
      "error: libThimble.so was built for LLVM %d, but this clang-tidy "
      "is '%s'; use clang-tidy-%d, or rebuild Thimble for this version\n",
      CLANG_VERSION_MAJOR, Host.c_str(), CLANG_VERSION_MAJOR);
  std::_Exit(2);
}

namespace {
struct ThimbleModule : ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    thimble::addChecks(Factories);
  }
};
} // namespace

static llvm::Registry<ClangTidyModule>::Add<ThimbleModule>
    Registration("thimble", "Finds concurrency mistakes that fail under load.");
