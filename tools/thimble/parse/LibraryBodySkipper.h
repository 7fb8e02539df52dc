//===--- LibraryBodySkipper.h - Library code left unread --------*- C++ -*-===//

#ifndef THIMBLE_PARSE_LIBRARYBODYSKIPPER_H
#define THIMBLE_PARSE_LIBRARYBODYSKIPPER_H

#include "parse/TemplateReachability.h"
#include "clang/AST/ASTConsumer.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace thimble {

/// Skips the library functions that cannot affect the project's part of the
/// AST: the bodies of non-template functions, and the instantiations that reach
/// no template of the project. Sema defers instantiations to the end of the
/// unit, and then ignores those that have a skipped body.
class LibraryBodySkipper : public clang::ASTConsumer {
public:
  LibraryBodySkipper(clang::CompilerInstance &Compiler, TokenObserver &Tokens);

private:
  bool shouldSkipFunctionBody(clang::Decl *D) override;
  void HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl *D) override;
  void skipIfUnneeded(clang::FunctionDecl &Instance);

  clang::CompilerInstance &Compiler;
  std::vector<clang::FunctionDecl *> Queued;
  /// Set once the last token is read.
  std::optional<TemplateReachability> Reachability;
};

} // namespace thimble

#endif // THIMBLE_PARSE_LIBRARYBODYSKIPPER_H
