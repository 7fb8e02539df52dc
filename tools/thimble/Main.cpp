//===--- Main.cpp - The thimble tool --------------------------------------===//

#include "Commands.h"
#include "support/Heap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include <csignal>

using namespace llvm;
using namespace thimble;

static cl::list<std::string>
    Paths(cl::Positional, cl::desc("[FILE...] [-- FLAG...]"),
          cl::cat(getOptionCategory()), cl::sub(getCheckCommand()),
          cl::sub(getIndexCommand()), cl::sub(getExtractCommand()),
          cl::sub(getExplainCommand()), cl::sub(getHelpCommand()));

static void printVersion(raw_ostream &OS) {
  OS << "Thimble " THIMBLE_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
}

/// The parser would accept LLVM's own options, such as --stats, to no effect.
static void removeUnrelatedOptions() {
  cl::HideUnrelatedOptions(getOptionCategory());
  SmallPtrSet<cl::Option *, 32> Unrelated;
  for (const auto &Entry : cl::getRegisteredOptions())
    if (Entry.second->getOptionHiddenFlag() == cl::ReallyHidden &&
        Entry.second->ArgStr != "color")
      Unrelated.insert(Entry.second);
  for (cl::Option *Option : Unrelated)
    Option->removeArgument();
}

static Expected<ExitStatus> runCommand(const Operands &Given) {
  if (getCheckCommand())
    return runCheck(Given);
  if (getIndexCommand())
    return runIndex(Given);
  if (getExtractCommand())
    return runExtract(Given);
  if (getExplainCommand())
    return runExplain(Given);
  if (getInitCommand())
    return runInit();
  if (getHelpCommand())
    return runHelp(Given);
  return createStringError("no command given; see 'thimble --help'");
}

/// Returns an error if any output was lost. Without this, the streams'
/// destructors would abort with the exit status for findings.
static Error flushOutput() {
  outs().flush();
  const std::error_code Code = outs().error();
  outs().clear_error();
  if (Code)
    return createStringError("cannot write to standard output: " +
                             Code.message());
  return Error::success();
}

int main(int Argc, const char **Argv) {
  tuneHeap();
  const InitLLVM Init(Argc, Argv);
  // A file must not be opened as descriptor 2 when standard error is closed.
  std::ignore = sys::Process::FixupStandardFileDescriptors();
  // A write beyond "ulimit -f" then fails like any other, with EFBIG.
  std::signal(SIGXFSZ, SIG_IGN);
  setBugReportMsg("Thimble has crashed. Please report this, with the trace.\n");
  // A cross compiler's name counts only if it is that of a known target.
  InitializeAllTargetInfos();

  const ArrayRef Words(Argv, Argc);
  const ArrayRef Own = Words.take_until([](StringRef W) { return W == "--"; });
  cl::SetVersionPrinter(printVersion);
  removeUnrelatedOptions();
  if (!cl::ParseCommandLineOptions(static_cast<int>(Own.size()), Argv,
                                   "Finds concurrency bugs in C and C++\n",
                                   &errs()))
    return static_cast<int>(ExitStatus::Incomplete);

  Operands Given{.Paths = Paths};
  if (Own.size() < Words.size())
    Given.Flags.emplace(Own.end() + 1, Words.end());
  ExitStatus Status = ExitStatus::Clean;
  Error Failure = runCommand(Given).moveInto(Status);
  Failure = joinErrors(std::move(Failure), flushOutput());
  handleAllErrors(std::move(Failure), [&](const ErrorInfoBase &Cause) {
    Status = printFailures(Cause.message());
  });
  errs().clear_error();
  return static_cast<int>(Status);
}
