//===--- LibraryBodySkipper.cpp - Library code left unread ----------------===//

#include "parse/LibraryBodySkipper.h"
#include "ast/Compat.h"
#include "extract/Extract.h"
#include "parse/TokenObserver.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace thimble {

LibraryBodySkipper::LibraryBodySkipper(CompilerInstance &Compiler,
                                       TokenObserver &Tokens)
    : Compiler(Compiler) {
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  Tokens.setEndHook([this, &Compiler, &Tokens] {
    Reachability.emplace(Compiler.getASTContext(), Tokens);
    for (FunctionDecl *Instance : std::exchange(Queued, {}))
      skipIfUnneeded(*Instance);
  });
}

bool LibraryBodySkipper::shouldSkipFunctionBody(Decl *D) {
  return !D->isTemplated() && isLibraryCode(*D);
}

void LibraryBodySkipper::HandleCXXImplicitFunctionInstantiation(
    FunctionDecl *D) {
  if (Reachability)
    skipIfUnneeded(*D);
  else
    Queued.push_back(D);
}

void LibraryBodySkipper::skipIfUnneeded(FunctionDecl &Instance) {
  if (Instance.isDefined() || Instance.isConstexpr() ||
      Instance.getReturnType()->isUndeducedType() ||
      Reachability->reachesProjectTemplate(Instance))
    return;
  Instance.setHasSkippedBody();
  if (const CXXRecordDecl *Constructed = getForwardedClass(Instance))
    Compiler.getSema().isCompleteType(Instance.getPointOfInstantiation(),
                                      getRecordType(*Constructed));
}

} // namespace thimble
