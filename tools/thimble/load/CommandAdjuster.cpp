//===--- CommandAdjuster.cpp - Prepares commands for parsing --------------===//

#include "load/CommandAdjuster.h"
#include "command/Flags.h"
#include "command/Invocation.h"
#include "command/Translation.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace thimble {

Error CommandAdjuster::applyUserArguments(Source &S) {
  Expected<const MergedConfig &> Config =
      Configs.getMerged(sys::path::parent_path(S.File));
  if (!Config)
    return Config.takeError();
  const std::vector<std::string> None;
  const auto Before = Config->Options.ExtraArgsBefore.value_or(None);
  const auto After = Config->Options.ExtraArgs.value_or(None);
#if LLVM_VERSION_MAJOR >= 22
  const auto Removed = Config->Options.RemovedArgs.value_or(None);
#else
  const auto &Removed = None;
#endif
  if (!Before.empty() || !After.empty() || !Removed.empty())
    UsedConfigFiles.insert(Config->Paths.begin(), Config->Paths.end());
  else if (Options.ExtraArgsBefore.empty() && Options.ExtraArgs.empty())
    return Error::success();

  std::vector<std::string> Words = Options.ExtraArgsBefore;
  for (const Flag &Next : S.Flags)
    append_range(Words, Next);
  append_range(Words, Options.ExtraArgs);
  std::erase_if(Words, [&](const std::string &Word) {
    return is_contained(Removed, Word);
  });
  // "-c" keeps a configured word from being read as the compiler.
  std::vector<std::string> Command = {S.Compiler, "-c"};
  append_range(Command, concat<const std::string>(Before, Words, After));
  std::optional<Source> Adjusted = readCommand(S.File, S.Directory, Command);
  if (Adjusted)
    S.Flags = std::move(Adjusted->Flags);
  S.Problem = Adjusted
                  ? Adjusted->Problem
                  : "its extra arguments select another language than C or C++";
  return Error::success();
}

void CommandAdjuster::reportDropped(ArrayRef<Flag> Flags) {
  for (const Flag &Next : Flags)
    if (Options.IsVerbose && Reported.insert(Next).second)
      errs() << "thimble: dropped the flag '" << join(Next, " ")
             << "', which Clang does not support\n";
}

void CommandAdjuster::translate(Source &S) {
  const auto [Entry, IsNew] = TranslatedFlags.try_emplace(getCommandKey(S));
  if (IsNew) {
    // Warnings are disabled, so these flags must not separate commands.
    const auto IsWarning = [](const Flag &Next) {
      return isOption(Next,
                      {options::OPT_W_Group, options::OPT_pedantic_Group});
    };
    std::erase_if(S.Flags, IsWarning);
    reportDropped(translateCommand(S, Compilers));
    Entry->second = S.Flags;
  }
  S.Flags = Entry->second;
}

Error CommandAdjuster::adjust(std::vector<Source> &Sources) {
  StringSet<> Directories;
  for (const Source &S : Sources)
    for (const StringRef Directory :
         {StringRef(S.Directory), sys::path::parent_path(S.File)})
      if (S.Origin == CompilerOrigin::Database &&
          Directories.insert(Directory).second)
        Compilers.addProjectDirectory(Directory);
  for (Source &S : Sources) {
    if (S.Problem.empty())
      if (Error Problem = applyUserArguments(S))
        return Problem;
    if (S.Problem.empty())
      translate(S);
  }
  std::ranges::sort(Sources);
  Sources.erase(unique(Sources), Sources.end());
  return Error::success();
}

} // namespace thimble
