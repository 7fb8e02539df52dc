//===--- Init.cpp - The init command --------------------------------------===//

#include "report/Init.h"
#include "report/CheckGlobs.h"
#include "report/ConfigEdit.h"
#include "report/Policies.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace thimble {

static bool hasConfigFile(StringRef Directory) {
  return sys::fs::exists(joinPath(Directory, ConfigFileName));
}

/// A new file must not hide one further up.
static std::string makeConfigFile(StringRef Directory) {
  std::string Text = "Checks: 'thimble-*'\n";
  for (; !Directory.empty(); Directory = sys::path::parent_path(Directory))
    if (hasConfigFile(Directory))
      return Text + "InheritParentConfig: true\n";
  return Text + "HeaderFilterRegex: '.*'\n";
}

/// Returns what was done, to follow the file's name in a sentence.
static Expected<StringRef> enableChecks(StringRef Directory) {
  const std::string Path = joinPath(Directory, ConfigFileName);
  if (!hasConfigFile(Directory)) {
    if (Error Failure = replaceFile(Path, makeConfigFile(Directory)))
      return Failure;
    return "is created, and turns Thimble's checks on";
  }
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  Expected<ClangTidyOptions> Old = parseConfigFile((*File)->getBuffer(), Path);
  if (!Old)
    return Old.takeError();
  const std::string Globs = Old->Checks.value_or("");
  if (enablesThimbleExplicitly(Globs))
    return "already turns Thimble's checks on";
  const std::optional<std::string> Text =
      appendChecks((*File)->getBuffer(), getDefaultGlobs(Globs));
  if (!Text)
    return createStringError(Path + ": cannot edit this layout safely; add "
                                    "thimble-* to its Checks by hand");
  if (Error Failure = replaceFile(Path, *Text))
    return Failure;
  return "now turns Thimble's checks on";
}

static bool hidesChecks(StringRef ConfigFile) {
  const auto File = MemoryBuffer::getFile(ConfigFile);
  if (!File || (*File)->getBuffer().empty())
    return false;
  const std::optional<ClangTidyOptions> Options =
      expectedToStdOptional(parseConfigFile((*File)->getBuffer(), ConfigFile));
  return Options && Options->Checks &&
         !Options->InheritParentConfig.value_or(false) &&
         !enablesThimbleExplicitly(Options->Checks.value_or(""));
}

/// The .clang-tidy files below \p Top under which Thimble is off.
static std::set<std::string> findDisablingConfigs(StringRef Top) {
  std::set<std::string> Found;
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator
           It(Top, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure; It.increment(Failure)) {
    const StringRef Name = sys::path::filename(It->path());
    if (Name == ConfigFileName && hidesChecks(It->path()))
      Found.insert(It->path());
    if (Name.starts_with("."))
      It.no_push();
  }
  return Found;
}

static std::string quoteForShell(StringRef Word) {
  if (all_of(Word, [](char Byte) {
        return isAlnum(Byte) || StringRef("/._-+").contains(Byte);
      }))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

static void printNextSteps(StringRef Build, raw_ostream &OS) {
  const auto Step = [&](StringRef Purpose, StringRef Options) {
    OS << "\n" << Purpose << ":\n  thimble check";
    if (!Build.empty())
      OS << " -p " << quoteForShell(Build);
    OS << Options << '\n';
  };
  if (Build.empty())
    OS << "\nThere is no compile_commands.json yet. Make one with one of:\n"
          "  cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON\n"
          "  meson setup build\n"
          "  bear -- make\n";
  Step("Check the project", "");
  Step("Accept the current findings, then name the file in the "
       "thimble.Baseline option",
       " --write-baseline .thimble-baseline.yaml");
  Step("In CI, report what a branch changes", " --diff origin/main");
  Step("In a pre-commit hook", " --staged");
  OS << "\nIn an editor, set the path of clangd to thimble-clangd.\n";
}

Error initProject(StringRef DatabasePath) {
  const std::string Here = resolvePath(".");
  const std::string Top = hasConfigFile(Here) ? Here : findProjectRoot({});
  Expected<StringRef> Done = enableChecks(Top);
  if (!Done)
    return Done.takeError();
  outs() << relativePath(joinPath(Top, ConfigFileName), Here) << ' ' << *Done
         << ".\n";
  for (const std::string &File : findDisablingConfigs(Top))
    outs() << relativePath(File, Here)
           << " does not inherit it: add thimble-* there to check that "
              "directory.\n";
  std::string Build;
  if (!DatabasePath.empty()) {
    const std::string Database = relativePath(DatabasePath, Here);
    outs() << "Found " << Database << ".\n";
    Build = relativePath(sys::path::parent_path(DatabasePath), Here);
  }
  printNextSteps(Build, outs());
  return Error::success();
}

} // namespace thimble
