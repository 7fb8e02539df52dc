//===--- Main.cpp - clangd with Thimble's checks linked in ----------------===//

#include "IndexRefresher.h"
#include "clang-tidy/ClangTidyModule.h"
#include "command/Translation.h"
#include "tidy/Checks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Registry.h"

using namespace llvm;
using namespace clang::tidy;

// clangd installs its libraries but not their headers.
namespace clang::clangd {
int clangdMain(int Argc, char *Argv[]);
} // namespace clang::clangd

// clangd drops each check that it does not know to be fast. The linker sends
// that question here: see --wrap in CMakeLists.txt.
std::optional<bool>
isFastStockCheck(StringRef Check) asm("__real_" IS_FAST_CHECK);
std::optional<bool> isFastCheck(StringRef Check) asm("__wrap_" IS_FAST_CHECK);
std::optional<bool> isFastCheck(StringRef Check) {
  return Check.starts_with("thimble-") ? true : isFastStockCheck(Check);
}

static thimble::IndexRefresher *Refresher;

namespace {
struct EditorModule : ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    thimble::addChecks(Factories, [](StringRef BuildDirectory) {
      Refresher->watch(BuildDirectory);
    });
  }
};
} // namespace

static Registry<ClangTidyModule>::Add<EditorModule>
    Registration("thimble", "Finds concurrency mistakes that fail under load.");

int main(int Argc, char *Argv[]) {
  // clangd would look for Clang's own headers beside this program.
  std::vector<char *> Arguments(Argv, Argv + Argc);
  std::string ResourceFlag =
      "--resource-dir=" + thimble::getResourceDirectory().str();
  if (none_of(Arguments, [](StringRef Argument) {
        return Argument.ltrim('-').starts_with("resource-dir");
      }))
    Arguments.insert(Arguments.begin() + 1, ResourceFlag.data());

  thimble::IndexRefresher Background(
      sys::fs::getMainExecutable(Argv[0], static_cast<void *>(&Refresher)));
  Refresher = &Background;
  return clang::clangd::clangdMain(static_cast<int>(Arguments.size()),
                                   Arguments.data());
}
