//===--- CommandTranslation.cpp - Translates clangd's compile commands ----===//

#include "command/Flags.h"
#include "command/Invocation.h"
#include "command/Translation.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include <mutex>

using namespace llvm;
using namespace thimble;
using clang::tooling::CompileCommand;

static void printWarning(StringRef Message) {
  errs() << ("thimble: " + Message + "\n").str();
}

namespace {

class CommandTranslator {
public:
  CommandTranslator() {
    // clangd's own option, which it has parsed before it reads a command.
    const auto *Globs = static_cast<const cl::list<std::string> *>(
        cl::getRegisteredOptions().lookup("query-driver"));
    for (const std::string &Glob : *Globs)
      if (Error Problem = Compilers.allowCompilers(Glob))
        printWarning(toString(std::move(Problem)));
  }

  void translate(CompileCommand &Command, StringRef File) {
    std::optional<Source> S =
        readCommand(File, Command.Directory, Command.CommandLine);
    if (!S || !S->Problem.empty() ||
        getLastValue(*S, options::OPT_driver_mode) == "cl" ||
        sys::path::stem(S->Compiler).ends_with_insensitive("cl"))
      return;
    if (Command.Heuristic == "clangd fallback") {
      S->Origin = CompilerOrigin::Default;
      S->Compiler = "cc";
    }
    const std::scoped_lock Guard(Mutex);
    Compilers.addProjectDirectory(sys::path::parent_path(File));
    Compilers.addProjectDirectory(S->Directory);
    translateCommand(*S, Compilers);
    const auto [Entry, IsNew] = RejectedFlags.try_emplace(getCommandKey(*S));
    if (IsNew)
      Entry->second = runDriver(*S, vfs::getRealFileSystem()).Rejected;
    Command.CommandLine = getClangArguments(*S, Entry->second);
    Command.CommandLine.insert(Command.CommandLine.end(), {"--", File.str()});
  }

private:
  std::mutex Mutex;
  CompilerRegistry Compilers{printWarning};
  /// By command key.
  StringMap<std::vector<Flag>> RejectedFlags;
};

} // namespace

// clangd passes each command through CommandMangler::operator(), which applies
// the user's configuration. See --wrap in CMakeLists.txt.
void mangleStockCommand(const void *Mangler, CompileCommand &Command,
                        StringRef File) asm("__real_" MANGLE_COMMAND);
void mangleCommand(const void *Mangler, CompileCommand &Command,
                   StringRef File) asm("__wrap_" MANGLE_COMMAND);
void mangleCommand(const void *Mangler, CompileCommand &Command,
                   StringRef File) {
  mangleStockCommand(Mangler, Command, File);
  static CommandTranslator Translator;
  Translator.translate(Command, File);
}
