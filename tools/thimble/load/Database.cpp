//===--- Database.cpp - How each file is compiled -------------------------===//

#include "load/Database.h"
#include "support/Files.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace clang::tooling;

namespace thimble {

static constexpr StringLiteral DatabaseName = "compile_commands.json";
static constexpr StringLiteral MissingDatabaseHint =
    "configure with 'cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON' or "
    "build under 'bear --', name its directory with -p or THIMBLE_BUILD_DIR, "
    "or give files and their "
    "flags as 'FILE... -- FLAG...'";

static std::vector<std::string> listDirectory(StringRef Directory) {
  std::vector<std::string> Paths;
  std::error_code Problem;
  for (sys::fs::directory_iterator Next(Directory, Problem), End;
       !Problem && Next != End; Next.increment(Problem))
    Paths.push_back(Next->path());
  sort(Paths);
  return Paths;
}

/// Returns the directories to search for a database, in order: \p Directory,
/// its build directories, and then the per-preset directories inside those.
static std::vector<std::string> getCandidates(StringRef Directory) {
  std::vector<std::string> Builds = listDirectory(Directory);
  std::erase_if(Builds, [](StringRef Path) {
    const StringRef Name = sys::path::filename(Path);
    return !Name.starts_with("build") && !Name.starts_with("cmake-build-");
  });
  Builds.insert(Builds.end(),
                {joinPath(Directory, "out"), joinPath(Directory, "out/build")});
  std::vector<std::string> Candidates = {Directory.str()};
  append_range(Candidates, Builds);
  for (const std::string &Build : Builds)
    // The subdirectories of a configured build are not presets.
    if (!sys::fs::exists(joinPath(Build, "CMakeCache.txt")))
      append_range(Candidates, listDirectory(Build));
  return Candidates;
}

Expected<std::string> findDatabase(StringRef Given) {
  const std::string Selected =
      Given.empty() ? sys::Process::GetEnv("THIMBLE_BUILD_DIR").value_or("")
                    : Given.str();
  if (!Selected.empty()) {
    std::string Path = resolvePath(Selected);
    if (!sys::fs::is_regular_file(Path))
      Path = joinPath(Path, DatabaseName);
    if (sys::fs::exists(Path))
      return Path;
    return createStringError("'" + Path + "' does not exist; " +
                             MissingDatabaseHint);
  }
  const std::string Start = resolvePath(".");
  for (StringRef Directory = Start; !Directory.empty();
       Directory = sys::path::parent_path(Directory)) {
    for (const std::string &Build : getCandidates(Directory))
      if (const std::string Path = joinPath(Build, DatabaseName);
          sys::fs::exists(Path))
        return resolvePath(Path);
    // A database further up belongs to another project.
    if (sys::fs::exists(joinPath(Directory, ".git")))
      break;
  }
  return createStringError("found no " + DatabaseName + "; " +
                           MissingDatabaseHint);
}

static Expected<std::vector<CompileCommand>> readCommands(StringRef Path) {
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return errorCodeToError(File.getError());
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  // Clang's reader accepts a truncated file.
  if (Error Problem = json::parse(Text).takeError())
    return Problem;
  std::string Problem;
  if (const auto Database = JSONCompilationDatabase::loadFromBuffer(
          Text, Problem, JSONCommandLineSyntax::AutoDetect))
    return Database->getAllCompileCommands();
  return createStringError(Problem);
}

Expected<std::vector<Source>> readDatabase(StringRef Path,
                                           std::vector<Input> &Inputs) {
  Inputs.push_back(readInput(Path));
  auto Commands = readCommands(Path);
  if (!Commands)
    return createFileError(Path, Commands.takeError());
  std::vector<Source> Sources;
  for (const CompileCommand &Command : *Commands) {
    const std::string Directory =
        makeAbsolute(Command.Directory, sys::path::parent_path(Path));
    for (StringRef Word : Command.CommandLine)
      if (Word.consume_front("@"))
        Inputs.push_back(readInput(makeAbsolute(Word, Directory)));
    if (auto Read = readCommand(makeAbsolute(Command.Filename, Directory),
                                Directory, Command.CommandLine))
      Sources.push_back(std::move(*Read));
  }
  if (Sources.empty())
    return createFileError(Path,
                           createStringError("it lists no C or C++ file"));
  std::ranges::sort(Sources);
  Sources.erase(unique(Sources), Sources.end());
  return Sources;
}

static Source readRequiredCommand(StringRef File, StringRef Directory,
                                  ArrayRef<std::string> Command) {
  return readCommand(File, Directory, Command)
      .value_or(Source{.File = File.str(),
                       .Directory = Directory.str(),
                       .Problem = "it is not a C or C++ file"});
}

namespace {

/// Presents sources, which are sorted, to Clang's inference.
class SourceDatabase : public CompilationDatabase {
public:
  explicit SourceDatabase(ArrayRef<Source> Sources) : Sources(Sources) {}

  std::vector<std::string> getAllFiles() const override {
    std::vector<std::string> Files;
    for (const Source &Known : Sources)
      Files.push_back(Known.File);
    return Files;
  }

  std::vector<CompileCommand>
  getCompileCommands(StringRef File) const override {
    const Source *Known = std::ranges::find(Sources, File, &Source::File);
    if (Known == Sources.end())
      return {};
    std::vector<std::string> Words = getArguments(*Known);
    Words.push_back(Known->File);
    return {{Known->Directory, File, std::move(Words), ""}};
  }

private:
  ArrayRef<Source> Sources;
};

} // namespace

std::vector<Source> inferSources(ArrayRef<std::string> Files,
                                 ArrayRef<Source> Known) {
  if (Files.empty())
    return {};
  const auto Inference =
      inferMissingCompileCommands(std::make_unique<SourceDatabase>(Known));
  std::vector<Source> Sources;
  for (const std::string &File : Files) {
    const std::vector<CompileCommand> Similar =
        Inference->getCompileCommands(File);
    Sources.push_back(Similar.empty()
                          ? createSource(File, {})
                          : readRequiredCommand(File, Similar.front().Directory,
                                                Similar.front().CommandLine));
  }
  return Sources;
}

Source createSource(StringRef File, ArrayRef<std::string> Flags) {
  const auto IsStandardOfC = [](StringRef Word) {
    return Word.starts_with("-std=") && !Word.contains("++");
  };
  const FileKind Kind = getFileKind(File);
  const bool IsC = Kind == FileKind::C ||
                   (Kind == FileKind::Header && any_of(Flags, IsStandardOfC));
  const bool HasCompiler = !Flags.empty() && !Flags.front().starts_with('-') &&
                           !Flags.front().starts_with('@');
  std::vector<std::string> Command = Flags;
  if (!HasCompiler)
    Command.insert(Command.begin(), IsC ? "cc" : "c++");
  Source Result = readRequiredCommand(File, resolvePath("."), Command);
  Result.Origin = HasCompiler ? CompilerOrigin::User : CompilerOrigin::Default;
  return Result;
}

} // namespace thimble
