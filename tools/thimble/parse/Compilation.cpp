//===--- Compilation.cpp - One run of Clang's front end -------------------===//

#include "parse/Compilation.h"
#include "command/Compat.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace thimble {

/// Disables what writes files, loads plug-ins or reads the build's outputs.
static void makeSelfContained(CompilerInvocation &Invocation) {
  Invocation.getDependencyOutputOpts() = {};
  Invocation.getDiagnosticOpts().ShowCarets = false;
  FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.DisableFree = false;
  Frontend.StatsFile.clear();
  Frontend.Plugins.clear();
  Frontend.AddPluginActions.clear();
  Invocation.getLangOpts().SpellChecking = false;
  Invocation.getPreprocessorOpts().ImplicitPCHInclude.clear();
}

const ConfiguredCommand &Workspace::configure(const Source &S) {
  auto [Entry, IsNew] = Commands.try_emplace(getCommandKey(S));
  ConfiguredCommand &Command = Entry->second;
  if (!IsNew)
    return Command;
  const auto Recorder =
      llvm::makeIntrusiveRefCnt<RecordingFileSystem>(Files, S.Directory);
  Command = {runDriver(S, Recorder)};
  Command.Inputs = Recorder->getInputs();
  if (Command.Invocation) {
    makeSelfContained(*Command.Invocation);
    // Defines __clang_analyzer__, as clang-tidy does.
    Command.Invocation->getPreprocessorOpts().SetUpStaticAnalyzer = true;
  }
  return Command;
}

Compilation::Compilation(Workspace &Shared, const Source &S)
    : Command(Shared.configure(S)),
      Files(llvm::makeIntrusiveRefCnt<RecordingFileSystem>(Shared.getFiles(),
                                                           S.Directory)) {
  if (!Command.Invocation)
    return;
  Invocation = std::make_shared<CompilerInvocation>(*Command.Invocation);
  setMainFile(S.Spelling);
}

void Compilation::setMainFile(StringRef Path) {
  FrontendInputFile &Main = Invocation->getFrontendOpts().Inputs.front();
  Main = FrontendInputFile(Path, Main.getKind());
}

bool Compilation::run(FrontendAction &Action) {
  return Invocation &&
         compat::createCompiler(Invocation, Files, Errors)
             ->ExecuteAction(Action) &&
         Errors.empty();
}

std::string Compilation::describeFailure() const {
  return Invocation
             ? DoesNotCompile.str() + Errors.describe()
             : "Clang rejects its compile command\n  error: " + Command.Error;
}

InputList Compilation::getInputs() const {
  InputList All = Files->getInputs();
  All.append(Command.Inputs);
  return All;
}

} // namespace thimble
