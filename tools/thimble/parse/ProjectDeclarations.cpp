//===--- ProjectDeclarations.cpp - What the project declares --------------===//

#include "parse/ProjectDeclarations.h"
#include "extract/Extract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace thimble {

ProjectDeclarations getProjectDeclarations(const ASTContext &Context) {
  ProjectDeclarations Declared;
  SmallVector<const DeclContext *> Scopes = {Context.getTranslationUnitDecl()};
  while (!Scopes.empty()) {
    for (const Decl *D : Scopes.pop_back_val()->noload_decls()) {
      if (!isa<LinkageSpecDecl, UsingDirectiveDecl>(D) && isLibraryCode(*D))
        Declared.HasVendoredCode |=
            isa<NamespaceDecl>(D) && D->getLocation().isValid() &&
            !Context.getSourceManager().isInSystemHeader(D->getLocation());
      else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D))
        Scopes.push_back(cast<DeclContext>(D));
      else
        Declared.Members.push_back(D);
    }
  }
  return Declared;
}

const NamedDecl *getTypeDeclaration(QualType Spelled) {
  const clang::Type &T =
      *Spelled.getNonReferenceType()->getPointeeOrArrayElementType();
  if (const TagDecl *Tag = T.getAsTagDecl())
    return Tag;
  const auto *Dependent = T.getAs<TemplateSpecializationType>();
  const TemplateDecl *Template =
      Dependent ? Dependent->getTemplateName().getAsTemplateDecl() : nullptr;
  return isa_and_present<TemplateTemplateParmDecl>(Template) ? nullptr
                                                             : Template;
}

} // namespace thimble
