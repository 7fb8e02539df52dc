//===--- Translation.cpp - From a build's command to Clang's --------------===//

#include "command/Translation.h"
#include "command/Flags.h"
#include "support/Files.h"
#include "clang/Basic/LangStandard.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace thimble {

StringRef getResourceDirectory() { return THIMBLE_RESOURCE_DIR; }

/// Whether \p Target is a known one that differs from Clang's default in more
/// than its vendor.
static bool isCrossTarget(StringRef Target) {
  const Triple Cross(Triple::normalize(Target));
  const Triple Host(sys::getDefaultTargetTriple());
  return Cross.getArch() != Triple::UnknownArch &&
         (Cross.getArch() != Host.getArch() || Cross.getOS() != Host.getOS() ||
          (Cross.hasEnvironment() &&
           Cross.getEnvironment() != Host.getEnvironment()));
}

/// Replaces Clang's system include directories with those of \p Defaults. The
/// compiler's own headers use its builtins, so Clang's take their position.
static void addIncludeDirectories(Source &S, const CompilerDefaults &Defaults) {
  const std::string ClangHeaders = joinPath(getResourceDirectory(), "include");
  const auto Add = [&](const std::string &Directory) {
    S.Flags.push_back({"-Xclang", "-internal-isystem", "-Xclang", Directory});
  };
  // GCC's directory also has headers that Clang lacks, such as <omp.h>. In C it
  // is a last resort, since Clang's <stdatomic.h> would forward to GCC's.
  const bool NeedsGccHeaders =
      isCxx(S) || (is_contained(S.Flags, Flag{"-fopenmp"}) &&
                   !sys::fs::exists(joinPath(ClangHeaders, "omp.h")));
  S.Flags.push_back({"-nostdinc"});
  for (const std::string &Directory : Defaults.IncludeDirectories)
    Add(Directory == Defaults.BuiltinDirectory ? ClangHeaders : Directory);
  if (Defaults.IsGcc && NeedsGccHeaders && !Defaults.BuiltinDirectory.empty())
    Add(Defaults.BuiltinDirectory);
}

static bool isBeforeCxx20(const Source &S) {
  const auto *Standard = clang::LangStandard::getLangStandardForName(
      getLastValue(S, options::OPT_std_EQ).value_or(""));
  return Standard && Standard->isCPlusPlus() && !Standard->isCPlusPlus20();
}

/// Returns Clang's flags for GCC's \p Original, or nothing if it needs no
/// translation.
static std::optional<std::vector<Flag>> translateGccFlag(const Flag &Original,
                                                         const Source &S) {
  StringRef Name = Original.front();
  // In Clang, -fmodules enables header modules. The rest concern GCC's module
  // files, plug-ins and warnings.
  if (Name.starts_with("-fmodule") || Name.starts_with("-fplugin") ||
      Name == "-pedantic-errors" || Name == "-Werror")
    return std::vector<Flag>();
  if (Name.consume_front("-Werror="))
    return std::vector<Flag>{{("-W" + Name).str()}};
  if (Name.consume_front("-fconstexpr-ops-limit="))
    return std::vector<Flag>{{("-fconstexpr-steps=" + Name).str()}};
  if (Name == "-fcoroutines" && isBeforeCxx20(S))
    return std::vector<Flag>{{"-Xclang", "-fcoroutines"},
                             {"-D__cpp_impl_coroutine=201902L"}};
  if (Name == "-fconcepts" && isBeforeCxx20(S))
    return std::vector<Flag>{{"-std=gnu++20"}};
#if LLVM_VERSION_MAJOR < 21
  // GCC's <omp.h> gives this attribute arguments.
  if (Name == "-fopenmp")
    return std::vector<Flag>{Original, {"-D__malloc__(...)="}};
#endif
  return std::nullopt;
}

std::vector<Flag> translateCommand(Source &S, CompilerRegistry &Compilers) {
  const CompilerDefaults *Defaults = Compilers.getDefaults(S);
  const bool IsGcc = Defaults && Defaults->IsGcc;
  // Defaults come first, so that the command's own flags override them.
  std::vector<Flag> Leading;
  if (Defaults && !is_contained(S.Flags, Flag{"-ansi"}))
    Leading.push_back({"-std=" + Defaults->Standard});
  if (Defaults && isCrossTarget(Defaults->Target))
    Leading.push_back({"--target=" + Defaults->Target});
  if (IsGcc)
    Leading.insert(Leading.end(), {{"--no-default-config"},
                                   {"-Wno-unknown-warning-option"},
                                   {"-fconstexpr-steps=33554432"}});
  S.Flags.insert(S.Flags.begin(), Leading.begin(), Leading.end());

  std::vector<Flag> Kept;
  std::vector<Flag> Trailing;
  std::vector<Flag> Dropped;
  for (const Flag &Next : S.Flags) {
    const auto Translated = IsGcc ? translateGccFlag(Next, S) : std::nullopt;
    if (Translated ? Translated->empty() : isOption(Next, options::OPT_UNKNOWN))
      Dropped.push_back(Next);
    else if (Translated)
      append_range(Trailing, *Translated);
    else
      Kept.push_back(Next);
  }
  S.Flags = std::move(Kept);
  append_range(S.Flags, Trailing);
  if (Defaults)
    addIncludeDirectories(S, *Defaults);
  return Dropped;
}

} // namespace thimble
