//===--- CompilerRegistry.cpp - Queries the trusted compilers -------------===//

#include "command/CompilerRegistry.h"
#include "command/Flags.h"
#include "support/Files.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace thimble {

std::string locateCompiler(StringRef Compiler, StringRef Directory) {
  if (Compiler.empty() || path::has_parent_path(Compiler))
    return makeAbsolute(Compiler, Directory);
  const ErrorOr<std::string> Found = sys::findProgramByName(Compiler);
  return Found ? makeAbsolute(*Found, resolvePath(".")) : Compiler.str();
}

Error CompilerRegistry::allowCompilers(StringRef Glob) {
  Expected<GlobPattern> Pattern =
      GlobPattern::create(AllowedTexts.insert(Glob).first->first());
  if (!Pattern)
    return createStringError("--query-driver: '" + Glob +
                             "': " + toString(Pattern.takeError()));
  Allowed.push_back(std::move(*Pattern));
  return Error::success();
}

static bool isProjectDirectory(StringRef Directory) {
  return any_of(ArrayRef<StringRef>{".git", "CMakeLists.txt", "Makefile",
                                    "meson.build", "compile_commands.json",
                                    "build/compile_commands.json"},
                [&](StringRef Name) {
                  return sys::fs::exists(joinPath(Directory, Name));
                });
}

void CompilerRegistry::addProjectDirectory(StringRef Directory) {
  const std::string Real = resolvePath(Directory);
  // The root directory contains the system's compilers too.
  if (!path::has_relative_path(Real) || !Untrusted.insert(Real).second)
    return;
  // In a submodule or a worktree, ".git" is a file.
  for (StringRef Current = Real;
       !sys::fs::is_directory(joinPath(Current, ".git"));) {
    Current = path::parent_path(Current);
    if (!path::has_relative_path(Current))
      break;
    if (isProjectDirectory(Current))
      Untrusted.insert(Current);
  }
}

bool CompilerRegistry::isTrusted(StringRef Program) const {
  // The location of a symbolic link counts, and so does its target.
  const std::string Paths[] = {joinPath(resolvePath(path::parent_path(Program)),
                                        path::filename(Program)),
                               resolvePath(Program)};
  if (any_of(Allowed,
             [&](const GlobPattern &Glob) { return Glob.match(Paths[0]); }))
    return true;
  for (const std::string &Path : Paths)
    for (StringRef Current = Path; !Current.empty();
         Current = path::parent_path(Current))
      if (Untrusted.contains(Current))
        return false;
  return true;
}

/// Returns the flags of \p S that select a target or its headers. Flags that
/// can make a compiler run other code, such as -B and -specs, are never passed.
static std::vector<std::string> getToolchainFlags(const Source &S) {
  std::vector<std::string> Words;
  for (const Flag &Next : S.Flags) {
    const opt::InputArgList Parsed = parseOptions(Next);
    if (const opt::Arg *Path = Parsed.getLastArg(
            options::OPT__sysroot_EQ, options::OPT_isysroot,
            options::OPT_gcc_toolchain, options::OPT_gcc_install_dir_EQ))
      Words.push_back(Path->getOption().getPrefixedName().str() +
                      makeAbsolute(Path->getValue(), S.Directory));
    else if (const opt::Arg *Other = Parsed.getLastArg(
                 options::OPT_target, options::OPT_stdlib_EQ,
                 options::OPT_nostdinc, options::OPT_nostdincxx,
                 options::OPT_nostdlibinc, options::OPT_m32, options::OPT_m64,
                 options::OPT_mx32))
      Words.push_back(Other->getOption().getPrefixedName().str() +
                      (Other->getNumValues() ? Other->getValue() : ""));
  }
  return Words;
}

Expected<const CompilerDefaults &>
CompilerRegistry::query(const Source &S, StringRef Compiler, bool CheckTrust) {
  const std::string Program = locateCompiler(Compiler, S.Directory);
  if (!path::is_absolute(Program) || !sys::fs::exists(Program))
    return createStringError("it was not found");
  if (CheckTrust && !isTrusted(Program))
    return createStringError(
        "it is inside the project, and --query-driver does not allow it");
  const bool IsCxx = isCxx(S);
  const std::vector<std::string> Flags = getToolchainFlags(S);
  std::vector<std::string> Key = {Program, IsCxx ? "c++" : "c"};
  append_range(Key, Flags);
  const auto [Entry, IsNew] = Results.try_emplace(std::move(Key));
  auto &[Defaults, Problem] = Entry->second;
  if (IsNew)
    Problem = toString(queryCompiler(Program, IsCxx, Flags).moveInto(Defaults));
  if (!Problem.empty())
    return createStringError(Problem);
  return Defaults;
}

/// Whether \p S requires another toolchain than the system's default one.
static bool selectsToolchain(const Source &S) {
  return path::filename(S.Compiler).contains("clang") ||
         clang::driver::ToolChain::getTargetAndModeFromProgramName(S.Compiler)
             .TargetIsValid ||
         any_of(S.Flags, [](const Flag &Next) {
           return isOption(Next, {options::OPT_target, options::OPT_stdlib_EQ,
                                  options::OPT_gcc_toolchain,
                                  options::OPT_gcc_install_dir_EQ});
         });
}

const CompilerDefaults *CompilerRegistry::getDefaults(const Source &S) {
  std::string Problem;
  if (S.Origin != CompilerOrigin::Default) {
    const bool CheckTrust = S.Origin == CompilerOrigin::Database;
    Expected<const CompilerDefaults &> Defaults =
        query(S, S.Compiler, CheckTrust);
    if (Defaults)
      return &*Defaults;
    Problem = toString(Defaults.takeError());
  }
  const StringRef Substitute = isCxx(S) ? "c++" : "cc";
  const CompilerDefaults *Assumed = nullptr;
  if (!selectsToolchain(S)) {
    if (auto Defaults = query(S, Substitute, /*CheckTrust=*/false))
      Assumed = &*Defaults;
    else
      consumeError(Defaults.takeError());
  }
  if (Problem.empty())
    return Assumed;
  const std::string Warning =
      "cannot query the compiler '" + locateCompiler(S.Compiler, S.Directory) +
      "': " + Problem + "; assuming the default standard and headers of " +
      (Assumed ? "'" + Substitute.str() + "' (" + Assumed->Standard + ")"
               : "Clang " CLANG_VERSION_MAJOR_STRING);
  if (Warnings.insert(Warning).second)
    Warn(Warning);
  return Assumed;
}

} // namespace thimble
