//===--- Source.cpp - A source file and its compile command ---------------===//

#include "command/Source.h"
#include "command/Flags.h"
#include "support/Files.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace types = clang::driver::types;

namespace thimble {

static FileKind getKind(types::ID Type) {
  switch (Type) {
  case types::TY_C:
    return FileKind::C;
  case types::TY_CXX:
  case types::TY_CXXModule:
    return FileKind::Cxx;
  case types::TY_CHeader:
  case types::TY_CXXHeader:
    return FileKind::Header;
  default:
    return FileKind::Other;
  }
}

static types::ID getTypeByExtension(StringRef Path) {
  return types::lookupTypeForExtension(sys::path::extension(Path).substr(1));
}

FileKind getFileKind(StringRef Path) {
  return getKind(getTypeByExtension(Path));
}

/// Returns the input type that -x selects, if any.
static std::optional<types::ID> getExplicitType(const Source &S) {
  const std::string Name = getLastValue(S, options::OPT_x).value_or("none");
  if (Name == "none")
    return std::nullopt;
  return types::lookupTypeForTypeSpecifier(Name.c_str());
}

bool isCxx(const Source &S) {
  if (const auto Type = getExplicitType(S))
    return types::isCXX(*Type);
  const char *Mode =
      clang::driver::ToolChain::getTargetAndModeFromProgramName(S.Compiler)
          .DriverMode;
  return types::isCXX(getTypeByExtension(S.File)) ||
         (Mode && StringRef(Mode).ends_with("g++")) ||
         getLastValue(S, options::OPT_driver_mode) == "g++";
}

std::string makeAbsolute(StringRef Path, StringRef Directory) {
  SmallString<256> Result(
      sys::path::is_absolute(Path) ? Path.str() : joinPath(Directory, Path));
  sys::path::remove_dots(Result);
  return std::string(Result);
}

/// Returns the index of the compiler: the last word before the first argument.
/// Earlier words, as in "env A=1 ccache g++", are launchers.
static size_t findCompiler(ArrayRef<std::string> Command, StringRef File) {
  const auto IsArgument = [&](StringRef Word) {
    return Word.starts_with("-") || Word.starts_with("@") ||
           getFileKind(Word) != FileKind::Other ||
           sys::path::filename(Word) == sys::path::filename(File);
  };
  return find_if(Command.drop_front(), IsArgument) - Command.begin() - 1;
}

static Error expandResponseFiles(std::vector<std::string> &Words,
                                 StringRef Directory) {
  SmallVector<const char *> Expanded;
  for (const std::string &Word : Words)
    Expanded.push_back(Word.c_str());
  BumpPtrAllocator Arena;
  if (Error Problem = cl::ExpansionContext(Arena, cl::TokenizeGNUCommandLine)
                          .setCurrentDir(Directory)
                          .expandResponseFiles(Expanded))
    return Problem;
  Words = std::vector<std::string>(Expanded.begin(), Expanded.end());
  // CMake names a module map for every C++20 file, and writes it in the build.
  for (const StringRef Word : Words)
    if (Word.starts_with("@") && !Word.ends_with(".modmap"))
      return createStringError("its response file '" + Word.drop_front() +
                               "' does not exist; build the project first");
  return Error::success();
}

static bool affectsParsing(const opt::Option &Option) {
  static constexpr options::ID Irrelevant[] = {
      options::OPT_INPUT,
      options::OPT__DASH_DASH,
      options::OPT_Action_Group,
      options::OPT_M_Group,
      options::OPT_o,
      options::OPT_save_temps_EQ,
      options::OPT_gen_cdb_fragment_path,
      options::OPT_v};
  return none_of(Irrelevant, [&](auto Id) { return Option.matches(Id); });
}

/// Sets the flags and the spelling of \p S from \p Words.
static void readFlags(ArrayRef<std::string> Words, Source &S) {
  const opt::InputArgList Parsed = parseOptions(Words);
  const SmallVector<const opt::Arg *> Arguments(Parsed.begin(), Parsed.end());
  for (const auto &[Index, Argument] : enumerate(Arguments)) {
    const opt::Option &Option = Argument->getOption();
    if (Option.matches(options::OPT_INPUT) &&
        makeAbsolute(Argument->getValue(), S.Directory) == S.File)
      S.Spelling = Argument->getValue();
    if (!affectsParsing(Option))
      continue;
    // "-Xclang -include -Xclang x.h" is accepted or rejected as one flag.
    if (!Option.matches(options::OPT_Xclang) || S.Flags.empty() ||
        S.Flags.back().front() != "-Xclang")
      S.Flags.emplace_back();
    const size_t End = Index + 1 < Arguments.size()
                           ? Arguments[Index + 1]->getIndex()
                           : Words.size();
    append_range(S.Flags.back(),
                 Words.take_front(End).drop_front(Argument->getIndex()));
  }
}

std::optional<Source> readCommand(StringRef File, StringRef Directory,
                                  ArrayRef<std::string> Command) {
  Source Result{
      .File = File.str(), .Directory = Directory.str(), .Spelling = File.str()};
  if (Command.empty()) {
    Result.Problem = "its compile command is empty";
    return Result;
  }
  Command = Command.drop_front(findCompiler(Command, File));
  Result.Compiler = Command.front();
  std::vector<std::string> Words = Command.drop_front();
  // A tool that intercepts processes also records the driver's front end.
  if (!Words.empty() && Words.front() == "-cc1")
    return std::nullopt;
  Result.Problem = toString(expandResponseFiles(Words, Directory));
  readFlags(Words, Result);
  if (getKind(getExplicitType(Result).value_or(getTypeByExtension(File))) ==
      FileKind::Other)
    return std::nullopt;
  return Result;
}

std::vector<std::string> getArguments(const Source &S) {
  std::vector<std::string> Words = {S.Compiler};
  for (const Flag &Next : S.Flags)
    append_range(Words, Next);
  return Words;
}

} // namespace thimble
