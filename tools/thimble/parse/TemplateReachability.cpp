//===--- TemplateReachability.cpp - Templates in reach of libraries -------===//

#include "parse/TemplateReachability.h"
#include "extract/Extract.h"
#include "parse/ProjectDeclarations.h"
#include "parse/TokenObserver.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace thimble {

TemplateReachability::TemplateReachability(const ASTContext &Context,
                                           const TokenObserver &Tokens)
    : Tokens(Tokens) {
  const ProjectDeclarations Declared = getProjectDeclarations(Context);
  HasVendoredCode = Declared.HasVendoredCode;
  for (const Decl *D : Declared.Members)
    recordCustomization(*D);
}

bool TemplateReachability::isCallableByLibrary(const Decl &D) const {
  const IdentifierInfo *Name = cast<NamedDecl>(D).getIdentifier();
  return !Name || HasVendoredCode || Tokens.isSpelledByLibrary(*Name);
}

bool TemplateReachability::hasCallableTemplate(
    const CXXRecordDecl &Class) const {
  return llvm::any_of(Class.decls(), [&](const Decl *Member) {
    if (const auto *Friend = dyn_cast<FriendDecl>(Member))
      Member = Friend->getFriendDecl();
    return isa_and_present<TemplateDecl>(Member) &&
           isCallableByLibrary(*Member);
  });
}

/// Records a template that library code can find by name: a free
/// function, by argument-dependent lookup, or a specialization of its own
/// class.
void TemplateReachability::recordCustomization(const Decl &D) {
  SmallVector<QualType> Types;
  const auto *Function = dyn_cast<FunctionTemplateDecl>(&D);
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
  if (Function && !Function->isCXXClassMember() && isCallableByLibrary(D)) {
    for (const ParmVarDecl *Each : Function->getTemplatedDecl()->parameters())
      Types.push_back(Each->getType());
  } else if (Class && isLibraryCode(*Class->getSpecializedTemplate()) &&
             (Class->isTemplated() || hasCallableTemplate(*Class))) {
    for (const TemplateArgument &Each : Class->getTemplateArgs().asArray())
      if (Each.getKind() == TemplateArgument::Type)
        Types.push_back(Each.getAsType());
  }
  if (!Types.empty())
    recordCustomizedTypes(Types);
}

void TemplateReachability::recordCustomizedTypes(ArrayRef<QualType> Types) {
  bool NamesProjectType = false;
  for (const QualType Spelled : Types) {
    if (const Decl *Named = getTypeDeclaration(Spelled);
        Named && !isLibraryCode(*Named)) {
      Customized.insert(Named->getCanonicalDecl());
      NamesProjectType = true;
    }
  }
  AreAllCustomized |= !NamesProjectType;
}

bool TemplateReachability::reachesProjectTemplate(
    const FunctionDecl &Instance) {
  if (!isLibraryCode(Instance))
    return true;
  Seen.clear();
  Pending = {&Instance};
  while (!Pending.empty()) {
    const Decl &Next = *Pending.pop_back_val();
    const auto *Class = dyn_cast<CXXRecordDecl>(&Next);
    if (isLibraryCode(Next))
      expandLibrary(Next);
    else if (canInstantiate(Next))
      return true;
    else if (Class && Class->hasDefinition())
      expandProject(*Class->getDefinition());
  }
  Unreachable.insert(Seen.begin(), Seen.end());
  return false;
}

/// Whether using \p Project can instantiate a function of its own.
bool TemplateReachability::canInstantiate(const Decl &Project) const {
  if (AreAllCustomized || !isa<TagDecl>(Project) ||
      isa<ClassTemplateSpecializationDecl>(Project) ||
      Customized.contains(Project.getCanonicalDecl()))
    return true;
  const auto *Class = dyn_cast<CXXRecordDecl>(&Project);
  return Class && (Class->getInstantiatedFromMemberClass() ||
                   (Class->hasDefinition() &&
                    hasCallableTemplate(*Class->getDefinition())));
}

void TemplateReachability::expandLibrary(const Decl &D) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    add(Class->getTemplateArgs().asArray());
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    if (const auto *Arguments = Function->getTemplateSpecializationArgs())
      add(Arguments->asArray());
  // A member, or a friend defined in a class, has the arguments of the class.
  if (const DeclContext *Outer = D.getLexicalDeclContext();
      Outer && !Outer->getRedeclContext()->isFileContext())
    add(cast<Decl>(Outer));
  if (const auto *Owner =
          dyn_cast_if_present<CXXRecordDecl>(D.getDeclContext()))
    add(Owner);
}

/// Whether the compiler generates any member, which then uses those of the
/// fields.
static bool hasGeneratedMember(const CXXRecordDecl &Class) {
  return Class.needsImplicitDefaultConstructor() ||
         Class.needsImplicitCopyConstructor() ||
         Class.needsImplicitCopyAssignment() ||
         Class.needsImplicitDestructor() || Class.hasInheritedConstructor() ||
         llvm::any_of(Class.methods(), [](const CXXMethodDecl *Method) {
           return Method->isDefaulted() && !Method->isDeleted();
         });
}

void TemplateReachability::expandProject(const CXXRecordDecl &Class) {
  for (const CXXBaseSpecifier &Base : Class.bases())
    add(Base.getType());
  if (hasGeneratedMember(Class))
    for (const FieldDecl *Field : Class.fields())
      if (Field->getType()->getPointeeType().isNull())
        add(Field->getType());
  // A call may convert to a parameter's type, and then use its result.
  for (const CXXMethodDecl *Method : Class.methods()) {
    if (!isCallableByLibrary(*Method))
      continue;
    add(Method->getReturnType());
    for (const ParmVarDecl *Each : Method->parameters())
      if (const TagDecl *Tag =
              Each->getType().getNonReferenceType()->getAsTagDecl();
          Tag && !isLibraryCode(*Tag))
        add(Tag);
  }
}

void TemplateReachability::add(const Decl *D) {
  if (D && !Unreachable.contains(D) && Seen.insert(D).second)
    Pending.push_back(D);
}

void TemplateReachability::add(ArrayRef<TemplateArgument> Arguments) {
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Type)
      add(Argument.getAsType());
    else if (Argument.getKind() == TemplateArgument::Pack)
      add(Argument.pack_elements());
    else if (Argument.getKind() == TemplateArgument::Declaration)
      add(Argument.getAsDecl());
    else if (Argument.getKind() == TemplateArgument::Template)
      add(Argument.getAsTemplate().getAsTemplateDecl());
    else if (const QualType T = Argument.getNonTypeTemplateArgumentType();
             !T.isNull())
      add(T);
  }
}

void TemplateReachability::add(QualType Outermost) {
  for (SmallVector<QualType> Parts = {Outermost}; !Parts.empty();) {
    const clang::Type &T = *Parts.pop_back_val().getCanonicalType();
    add(T.getAsTagDecl());
    if (const auto *Member = dyn_cast<MemberPointerType>(&T))
      add(Member->getMostRecentCXXRecordDecl());
    if (const auto *Function = dyn_cast<FunctionProtoType>(&T)) {
      Parts.push_back(Function->getReturnType());
      llvm::append_range(Parts, Function->param_types());
    } else if (const auto *Array = dyn_cast<clang::ArrayType>(&T)) {
      Parts.push_back(Array->getElementType());
    } else if (!T.getPointeeType().isNull()) {
      Parts.push_back(T.getPointeeType());
    }
  }
}

} // namespace thimble
