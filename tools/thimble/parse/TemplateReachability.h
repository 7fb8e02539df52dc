//===--- TemplateReachability.h - Reachable templates -----------*- C++ -*-===//

#ifndef THIMBLE_PARSE_TEMPLATEREACHABILITY_H
#define THIMBLE_PARSE_TEMPLATEREACHABILITY_H

#include "clang/AST/Type.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace clang {
class ClassTemplateSpecializationDecl;
class TemplateArgument;
} // namespace clang

namespace thimble {

class TokenObserver;

/// Determines whether instantiating a library function could instantiate a
/// function of the project, as \c std::thread does with a generic lambda. It
/// overapproximates. Library code reaches the project through its template
/// arguments only, and calls only operators, special members and names that it
/// spells.
class TemplateReachability {
public:
  /// All of the unit's declarations must have been parsed.
  TemplateReachability(const clang::ASTContext &Context,
                       const TokenObserver &Tokens);

  bool reachesProjectTemplate(const clang::FunctionDecl &Instance);

private:
  bool isCallableByLibrary(const clang::Decl &D) const;
  bool hasCallableTemplate(const clang::CXXRecordDecl &Class) const;
  void recordCustomization(const clang::Decl &D);
  void recordCustomizedTypes(llvm::ArrayRef<clang::QualType> Types);

  bool canInstantiate(const clang::Decl &Project) const;
  void expandLibrary(const clang::Decl &D);
  void expandProject(const clang::CXXRecordDecl &Class);
  void add(const clang::Decl *D);
  void add(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  void add(clang::QualType Outermost);

  const TokenObserver &Tokens;
  /// Types that a free function template or a specialization is written for.
  llvm::DenseSet<const clang::Decl *> Customized;
  /// Whether one of those may apply to any type.
  bool AreAllCustomized = false;
  /// Whether there is library code whose names \c Tokens has not seen.
  bool HasVendoredCode = false;

  /// Declarations that are known to reach no template of the project.
  llvm::DenseSet<const clang::Decl *> Unreachable;
  llvm::SmallPtrSet<const clang::Decl *, 32> Seen;
  llvm::SmallVector<const clang::Decl *> Pending;
};

} // namespace thimble

#endif // THIMBLE_PARSE_TEMPLATEREACHABILITY_H
