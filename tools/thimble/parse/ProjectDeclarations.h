//===--- ProjectDeclarations.h - What the project declares ------*- C++ -*-===//

#ifndef THIMBLE_PARSE_PROJECTDECLARATIONS_H
#define THIMBLE_PARSE_PROJECTDECLARATIONS_H

#include "clang/AST/Type.h"

namespace thimble {

struct ProjectDeclarations {
  /// What is written directly in the unit or in a namespace, libraries aside.
  std::vector<const clang::Decl *> Members;
  /// Whether a library's namespace is opened outside the system headers.
  bool HasVendoredCode = false;
};

/// Loads nothing from a preamble.
ProjectDeclarations getProjectDeclarations(const clang::ASTContext &Context);

/// The class, enumeration or class template that \p Spelled is or points to.
const clang::NamedDecl *getTypeDeclaration(clang::QualType Spelled);

} // namespace thimble

#endif // THIMBLE_PARSE_PROJECTDECLARATIONS_H
