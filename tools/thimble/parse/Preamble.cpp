//===--- Preamble.cpp - Precompiled library headers -----------------------===//

#include "parse/Preamble.h"
#include "parse/Compat.h"
#include "parse/LibraryBodySkipper.h"
#include "parse/LibraryObserver.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace thimble {

// Both exist only in memory.
static constexpr llvm::StringLiteral TextPath = "/thimble-preamble.h";
static constexpr llvm::StringLiteral ImagePath = "/thimble-preamble.pch";

static constexpr unsigned MaxAttempts = 3;

size_t Preamble::countUsableHeaders(const DependencyScan &File) const {
  const auto IsSearched = [&](const std::string &Directory) {
    return llvm::is_contained(Library.Directories, Directory);
  };
  if (Image.empty() || !File.IsUsable ||
      !File.Library.isCompatibleWith(Library) ||
      !llvm::all_of(File.Library.Directories, IsSearched) ||
      !llvm::equal(llvm::make_filter_range(File.SearchPath, IsSearched),
                   Library.Directories) ||
      Origins.exposesNames(File))
    return 0;
  return llvm::count_if(File.Library.Headers, [&](const LibraryHeader &Header) {
    return Library.findHeader(Header.Id);
  });
}

void Preamble::applyTo(Compilation &Run, const DependencyScan &File) const {
  Run.getFiles().addVirtualFile(TextPath, Text);
  Run.getFiles().addVirtualFile(ImagePath, Image);
  PreprocessorOptions &Options = Run.getInvocation()->getPreprocessorOpts();
  Options.ImplicitPCHInclude = ImagePath;
  // Clang would require equal macros and timestamps. The scan and the cache
  // check the relevant parts of those.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  for (const StringRef Name : llvm::split(File.Identifiers, ' '))
    if (std::binary_search(Macros.begin(), Macros.end(), Name))
      Options.addMacroUndef(Name);
}

/// Returns one line for each directive. The project's macros are undefined at
/// the end, so that each file can define them at its own position.
static std::string formatDirectives(ArrayRef<Directive> Directives) {
  std::string Text;
  std::string Ending;
  for (const Directive &Next : Directives) {
    Text += Next.Text + '\n';
    if (!Next.Macro.empty())
      Ending += "#undef " + Next.Macro + '\n';
  }
  return Text + Ending;
}

namespace {

class PreambleAction : public ASTFrontendAction {
public:
  explicit PreambleAction(Preamble &Result) : Result(Result) {}

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    auto &Tokens = addCallbacks<TokenObserver>(PP);
    Library = &addCallbacks<LibraryObserver>(PP, Tokens);
    auto Generator = compat::createPCHGenerator<PCHGenerator>(Compiler, Output);
    Writer = static_cast<ASTWriter *>(Generator->GetASTMutationListener());
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<LibraryBodySkipper>(Compiler, Tokens));
    Consumers.push_back(std::move(Generator));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void EndSourceFileAction() override {
    if (!Output->IsComplete)
      return;
    CompilerInstance &Compiler = getCompilerInstance();
    Result.Library.Headers = Library->getResult().Headers;
    for (const IdentifierInfo *Name :
         llvm::make_first_range(Compiler.getPreprocessor().macros()))
      Result.Macros.emplace_back(Name->getName());
    llvm::sort(Result.Macros);
    Result.Origins =
        DeclarationOrigins::collect(Compiler.getASTContext(), *Writer);
    Result.Image.assign(Output->Data.data(), Output->Data.size());
  }

  Preamble &Result;
  const LibraryObserver *Library = nullptr;
  ASTWriter *Writer = nullptr;
  std::shared_ptr<PCHBuffer> Output = std::make_shared<PCHBuffer>();
};

} // namespace

/// Clears the #include directives on \p Lines. Returns false if there is none.
static bool dropIncludes(std::vector<Directive> &Directives,
                         const std::set<unsigned> &Lines) {
  bool HasDropped = false;
  for (const unsigned Line : Lines) {
    if (Line > 0 && Line <= Directives.size() && Directives[Line - 1].Header) {
      Directives[Line - 1] = {};
      HasDropped = true;
    }
  }
  return HasDropped;
}

static void configureInvocation(CompilerInvocation &Invocation,
                                ArrayRef<std::string> Directories) {
  removeFileOptions(Invocation);
  for (const std::string &Directory : Directories)
    Invocation.getHeaderSearchOpts().AddPath(Directory, frontend::System,
                                             /*IsFramework=*/false,
                                             /*IgnoreSysRoot=*/true);
  Invocation.getLangOpts().PCHInstantiateTemplates = true;
  Invocation.getDiagnosticOpts().ErrorLimit = 0;
  // Other files wait for the preamble, and its worker is about to be replaced.
  Invocation.getFrontendOpts().DisableFree = true;
}

Preamble buildPreamble(Workspace &Shared, const Source &Model,
                       LibraryUse Requested) {
  for (unsigned Attempt = 0; Attempt < MaxAttempts; ++Attempt) {
    Preamble Result{.Text = formatDirectives(Requested.Directives),
                    .Library = Requested};
    Compilation Run(Shared, Model);
    configureInvocation(*Run.getInvocation(), Requested.Directories);
    Run.getFiles().addVirtualFile(TextPath, Result.Text);
    Run.setMainFile(TextPath);
    if (PreambleAction Action(Result); Run.run(Action)) {
      Result.Inputs = Run.getInputs();
      return Result;
    }
    if (!dropIncludes(Requested.Directives, Run.getErrors().getMainFileLines()))
      break;
  }
  return {};
}

} // namespace thimble
