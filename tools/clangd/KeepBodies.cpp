//===--- KeepBodies.cpp - Keeps the project's inline functions ------------===//
//
// clangd skips the function bodies in the headers at the top of a file, which
// would hide the project's guards, wrappers and pools. A body is skipped only
// if every consumer agrees, so this plug-in adds one that does not.
//
//===----------------------------------------------------------------------===//

#include "extract/Extract.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace {

struct ProjectBodies : ASTConsumer {
  bool shouldSkipFunctionBody(Decl *D) override {
    return thimble::isLibraryCode(*D);
  }
};

struct KeepBodies : PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    if (Compiler.getPreprocessorOpts().GeneratePreamble)
      return std::make_unique<ProjectBodies>();
    return std::make_unique<ASTConsumer>();
  }

  bool ParseArgs(const CompilerInstance & /*Compiler*/,
                 const std::vector<std::string> & /*Arguments*/) override {
    return true;
  }

  ActionType getActionType() override { return AddAfterMainAction; }
};

} // namespace

static FrontendPluginRegistry::Add<KeepBodies>
    Registration("thimble-keep-bodies",
                 "Parses the bodies in project headers.");
