//===--- TidyLauncher.cpp - clang-tidy on a translated command ------------===//
//
// CMake runs CMAKE_<LANG>_CLANG_TIDY with the file, "--" and the compile
// command. This program runs clang-tidy with that command translated.
//
//===----------------------------------------------------------------------===//

#include "command/Invocation.h"
#include "command/Translation.h"
#include "support/Files.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace thimble;

static int reportError(const Twine &Message) {
  WithColor::error(errs(), "thimble-tidy") << Message << '\n';
  return 2;
}

/// Returns the arguments for Clang that correspond to \p Command.
static std::vector<std::string> translate(StringRef File,
                                          ArrayRef<std::string> Command) {
  const std::string Directory = resolvePath(".");
  std::optional<Source> S =
      readCommand(makeAbsolute(File, Directory), Directory, Command);
  if (!S || !S->Problem.empty())
    return Command;
  // The build is about to run this compiler.
  S->Origin = CompilerOrigin::User;
  CompilerRegistry Compilers([](StringRef Message) {
    WithColor::warning(errs(), "thimble-tidy") << Message << '\n';
  });
  translateCommand(*S, Compilers);
  std::vector<std::string> Arguments =
      getClangArguments(*S, runDriver(*S, vfs::getRealFileSystem()).Rejected);
  Arguments.erase(Arguments.begin());
  return Arguments;
}

int main(int Argc, const char **Argv) {
  const InitLLVM Init(Argc, Argv);
  InitializeAllTargetInfos();
  const std::vector<std::string> Words(Argv + 1, Argv + Argc);
  const ArrayRef Tool =
      ArrayRef(Words).take_until([](StringRef Word) { return Word == "--"; });
  if (Tool.size() < 2 || Tool.size() + 2 > Words.size())
    return reportError("usage: thimble-tidy CLANG-TIDY [OPTION...] FILE -- "
                       "COMPILER [FLAG...]");
  const ErrorOr<std::string> Program = sys::findProgramByName(Tool.front());
  if (!Program)
    return reportError("cannot find '" + Tool.front() + "'");

  const std::vector<std::string> Translated =
      translate(Tool.back(), ArrayRef(Words).drop_front(Tool.size() + 1));
  std::vector<StringRef> Command(Words.begin(),
                                 Words.begin() + Tool.size() + 1);
  append_range(Command, Translated);
  std::string Problem;
  const int Status =
      sys::ExecuteAndWait(*Program, Command, std::nullopt, {}, 0, 0, &Problem);
  return Status < 0 ? reportError("'" + *Program + "': " + Problem) : Status;
}
