//===--- CompilerQuery.cpp - The defaults of a compiler -------------------===//

#include "command/CompilerQuery.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

using namespace llvm;

namespace thimble {

static constexpr int TimeoutMilliseconds = 30'000;

/// Returns the environment without message translation, and without the include
/// path variables, which Clang applies itself.
static std::vector<StringRef> getQueryEnvironment() {
  std::vector<StringRef> Variables = {"LC_ALL=C"};
  for (char **Next = environ; *Next; ++Next)
    if (!is_contained({"LC_ALL", "CPATH", "C_INCLUDE_PATH",
                       "CPLUS_INCLUDE_PATH", "DEPENDENCIES_OUTPUT",
                       "SUNPRO_DEPENDENCIES"},
                      StringRef(*Next).split('=').first))
      Variables.emplace_back(*Next);
  return Variables;
}

/// Appends the data of \p Pipe to \p Text. Returns false on a timeout.
static bool readPipe(int Pipe, std::string &Text) {
  for (pollfd Polled{.fd = Pipe, .events = POLLIN};
       sys::RetryAfterSignal(-1, ::poll, &Polled, 1, TimeoutMilliseconds) >
       0;) {
    char Buffer[4096];
    const ssize_t Size =
        sys::RetryAfterSignal(-1, ::read, Pipe, &Buffer[0], sizeof Buffer);
    if (Size <= 0)
      return true;
    Text.append(Buffer, Size);
  }
  return false;
}

/// Returns the standard output and error of \p Command. They go through a pipe,
/// so that a full disk does not change the result.
static Expected<std::string> captureOutput(ArrayRef<StringRef> Command) {
  int Pipe[2];
  if (::pipe2(Pipe, O_CLOEXEC) != 0)
    return errorCodeToError(errnoAsErrorCode());
  const std::string Output = "/dev/fd/" + std::to_string(Pipe[1]);
  std::string Text;
  const sys::ProcessInfo Process =
      sys::ExecuteNoWait(Command.front(), Command, getQueryEnvironment(),
                         {StringRef(), Output, Output},
                         /*MemoryLimit=*/0, &Text);
  ::close(Pipe[1]);
  const bool IsComplete = readPipe(Pipe[0], Text);
  ::close(Pipe[0]);
  if (Process.Pid == sys::ProcessInfo::InvalidPid)
    return createStringError(Text);
  if (!IsComplete)
    ::kill(Process.Pid, SIGKILL);
  const int Status = sys::Wait(Process, std::nullopt).ReturnCode;
  if (!IsComplete)
    return createStringError("it timed out");
  if (Status != 0)
    return createStringError("it exited with status " + Twine(Status));
  return Text;
}

/// Returns the rest of the line of \p Output that starts with \p Prefix.
static StringRef findLine(StringRef Output, const Twine &Prefix) {
  return Output.split(("\n" + Prefix).str()).second.split('\n').first.trim();
}

static std::string getStandard(StringRef Output, bool IsCxx) {
  using Revision = std::pair<unsigned, StringRef>;
  static constexpr Revision CxxRevisions[] = {
      {199711, "98"}, {201103, "11"}, {201402, "14"},  {201703, "17"},
      {202002, "20"}, {202302, "23"}, {UINT_MAX, "26"}};
  static constexpr Revision CRevisions[] = {{199409, "89"}, {199901, "99"},
                                            {201112, "11"}, {201710, "17"},
                                            {202311, "23"}, {UINT_MAX, "2y"}};
  unsigned Date = 0;
  findLine(Output, IsCxx ? "#define __cplusplus " : "#define __STDC_VERSION__ ")
      .consumeInteger(10, Date);
  const Revision *Found =
      find_if(IsCxx ? ArrayRef(CxxRevisions) : ArrayRef(CRevisions),
              [&](const Revision &Each) { return Date <= Each.first; });
  const bool IsStrict = !findLine(Output, "#define __STRICT_ANSI__ ").empty();
  return (Twine(IsStrict ? "c" : "gnu") + (IsCxx ? "++" : "") + Found->second)
      .str();
}

Expected<CompilerDefaults> queryCompiler(StringRef Program, bool IsCxx,
                                         ArrayRef<std::string> Flags) {
  std::vector<StringRef> Command = {
      Program, "-E", "-dM", "-v", "-x", IsCxx ? "c++" : "c", "/dev/null"};
  append_range(Command, Flags);
  Expected<std::string> Captured = captureOutput(Command);
  if (!Captured)
    return Captured.takeError();
  const std::string Output = '\n' + *Captured;
  const auto [SearchList, Rest] = StringRef(Output)
                                      .split("search starts here:\n")
                                      .second.split("End of search list.");
  if (Rest.empty())
    return createStringError("it did not list its include directories");

  CompilerDefaults Defaults{.IsGcc =
                                findLine(Output, "#define __clang__ ").empty(),
                            .Standard = getStandard(Output, IsCxx),
                            .Target = findLine(Output, "Target: ").str()};
  for (StringRef Line : split(SearchList, '\n')) {
    if (!Line.consume_front(" "))
      continue;
    const std::string Directory = resolvePath(Line);
    // A C library or libc++ can have <stddef.h> too, but then has <stdio.h>.
    if (Defaults.BuiltinDirectory.empty() &&
        sys::fs::exists(joinPath(Directory, "stddef.h")) &&
        !sys::fs::exists(joinPath(Directory, "stdio.h")))
      Defaults.BuiltinDirectory = Directory;
    Defaults.IncludeDirectories.push_back(Directory);
  }
  return Defaults;
}

} // namespace thimble
