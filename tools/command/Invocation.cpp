//===--- Invocation.cpp - Runs Clang's driver on a command ----------------===//

#include "command/Invocation.h"
#include "command/Compat.h"
#include "command/Translation.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace thimble {

std::string getCommandKey(const Source &S) {
  std::vector<std::string> Words = getArguments(S);
  Words.insert(Words.end(),
               {S.Directory, llvm::sys::path::extension(S.File).str()});
  return llvm::join(Words, StringRef("\0", 1));
}

std::vector<std::string> getClangArguments(Source S, ArrayRef<Flag> Rejected) {
  std::erase_if(S.Flags, [&](const Flag &Next) {
    return llvm::is_contained(Rejected, Next);
  });
  std::vector<std::string> Words = getArguments(S);
  // Without -nostdinc, the driver looks for libraries beside the compiler.
  Words.front() = locateCompiler(S.Compiler, S.Directory);
  tooling::addTargetAndModeForProgramName(Words, S.Compiler);
  return Words;
}

static DriverResult
tryDriver(const Source &S,
          const IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Files) {
  std::vector<std::string> Words = getClangArguments(S);
  // -Wno-everything also disables the warnings that are errors by default.
  Words.insert(Words.end(),
               {"-fsyntax-only", "-w", "-Wno-everything", "-resource-dir",
                getResourceDirectory().str(), S.File});
  const auto Arguments = llvm::map_to_vector(
      Words, [](const std::string &Word) { return Word.c_str(); });

  TextDiagnosticBuffer Errors;
  const auto Blank = compat::createCompiler(
      std::make_shared<CompilerInvocation>(), Files, Errors);
  Blank->getDiagnostics().setIgnoreAllWarnings(true);
  std::shared_ptr<CompilerInvocation> Invocation = createInvocation(
      Arguments, {.Diags = &Blank->getDiagnostics(), .VFS = Files});
  if (Invocation) {
    // The diagnostics engine would create these files.
    Invocation->getDiagnosticOpts().DiagnosticLogFile.clear();
    Invocation->getDiagnosticOpts().DiagnosticSerializationFile.clear();
  }
  // An unknown processor or feature is diagnosed only by the target.
  if (Invocation && Errors.getNumErrors() == 0 &&
      compat::createCompiler(std::make_shared<CompilerInvocation>(*Invocation),
                             Files, Errors)
          ->createTarget())
    return {std::move(Invocation)};
  return {.Error = Errors.getNumErrors() ? Errors.err_begin()->second
                                         : "no compiler job"};
}

DriverResult runDriver(const Source &S,
                       const IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Files) {
  DriverResult Result = tryDriver(S, Files);
  if (Result.Invocation)
    return Result;
  Source Accepted = S;
  Accepted.Flags.clear();
  Result = tryDriver(Accepted, Files);
  for (const Flag &Next : S.Flags) {
    Accepted.Flags.push_back(Next);
    if (auto Invocation = tryDriver(Accepted, Files).Invocation) {
      Result.Invocation = std::move(Invocation);
    } else {
      Accepted.Flags.pop_back();
      Result.Rejected.push_back(Next);
    }
  }
  return Result;
}

} // namespace thimble
