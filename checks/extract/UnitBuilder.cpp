//===--- UnitBuilder.cpp - Files, variables and symbols of a unit ---------===//

#include "extract/UnitBuilder.h"
#include "ast/Annotations.h"
#include "ast/Compat.h"
#include "extract/Extract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace thimble {

UnitBuilder::UnitBuilder(ASTContext &Context)
    : Context(Context), Keys(Context), AtomicFixes(Context) {
  const SourceManager &Sources = Context.getSourceManager();
  if (!locate(Sources.getLocForStartOfFile(Sources.getMainFileID())))
    Output.Files.emplace_back("<input>");
}

Location UnitBuilder::locate(SourceLocation At) {
  if (At.isInvalid())
    return {};
  const SourceManager &Sources = Context.getSourceManager();
  auto [Buffer, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(At));
  auto [Known, IsNew] = FilesById.try_emplace(Buffer);
  if (OptionalFileEntryRef Entry =
          IsNew ? Sources.getFileEntryRefForID(Buffer) : std::nullopt) {
    StringRef Path = Sources.getFileManager().getCanonicalName(*Entry);
    auto [Listed, IsUnlisted] =
        FilesByPath.try_emplace(Path, Output.Files.size());
    if (IsUnlisted)
      Output.Files.push_back(Path.str());
    if (llvm::sys::path::is_relative(Entry->getName()) &&
        !Sources.isInSystemHeader(Sources.getComposedLoc(Buffer, 0)))
      Output.Spellings.push_back({Listed->second, Entry->getName().str()});
    Known->second = Listed->second;
  }
  if (!Known->second)
    return {};
  // The elements are evaluated in order; the last call invalidates Known.
  return {Known->second, Sources.getLineNumber(Buffer, Offset),
          Sources.getColumnNumber(Buffer, Offset),
          At.isMacroID() ? addMacroLines(At) : 0};
}

Location UnitBuilder::locate(const RecordDecl &Record) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const RecordDecl *Pattern =
      Class ? Class->getTemplateInstantiationPattern() : nullptr;
  return locate((Pattern ? *Pattern : Record).getLocation());
}

TextId UnitBuilder::getText(StringRef Text) {
  TextId &Id = Texts[Text];
  if (!Id)
    Id = Output.Texts.add(Text.str());
  return Id;
}

/// Whether \p Class has a method that is defined outside library code.
static bool isImplementedInProject(const CXXRecordDecl &Class) {
  return Class.hasDefinition() && isLinkableToProject(Class) &&
         llvm::any_of(
             Class.getDefinition()->methods(), [](const CXXMethodDecl *Method) {
               const FunctionDecl *Definition = Method->getDefinition();
               return Definition && !isLibraryCode(*Definition);
             });
}

bool UnitBuilder::isLibraryDeclaration(const NamedDecl &D) {
  if (!isLibraryCode(D))
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  const auto *Class =
      isa<FieldDecl, VarDecl>(D) || (Method && Method->isVirtual())
          ? dyn_cast<CXXRecordDecl>(D.getDeclContext())
          : dyn_cast<CXXRecordDecl>(&D);
  if (!Class)
    return true;
  auto [Known, IsNew] = IsImplementedClass.try_emplace(Class);
  if (IsNew)
    Known->second = isImplementedInProject(*Class);
  return !Known->second;
}

void UnitBuilder::describe(Declaration &Into, const NamedDecl &D) {
  Into.Name = getQualifiedName(D);
  Into.IsLibrary = isLibraryDeclaration(D);
  if (Into.IsLibrary)
    return;
  // C has no linkage for types, yet its units share them. An enumeration is
  // just a number.
  Into.IsInternal =
      !D.isExternallyVisible() && !isa<EnumDecl>(D) &&
      (Context.getLangOpts().CPlusPlus || !isa<TagDecl, FieldDecl>(D));
  readAnnotations(D, Into, [&](SourceLocation At, std::string Message) {
    Output.Warnings.push_back({std::move(Message), locate(At)});
  });
}

AtomicFixSite UnitBuilder::getAtomicFixSite(const FieldDecl &Field) {
  const std::optional<AtomicEdit> Edit = AtomicFixes.findEdit(Field);
  if (!Edit)
    return {};
  return {locate(Edit->TypeStart), Edit->TypeLength, locate(Edit->Include),
          Edit->UsesCRLF, Edit->IsOwnerCopyable};
}

VariableId UnitBuilder::getVariable(const ValueDecl &D) {
  if (VariableId Known = VariablesByDecl.lookup(D.getCanonicalDecl()))
    return Known;
  Variable V;
  describe(V, D);
  V.Type = getType(D.getType());
  V.IsReference = D.getType()->isReferenceType();
  V.IsConst = Context.getBaseElementType(D.getType()).isConstQualified();
  V.IsPrivate = D.getAccess() == AS_private;
  if (!V.IsLibrary)
    V.Declared = locate(D.getCanonicalDecl()->getLocation());
  if (const auto *Owner = dyn_cast<RecordDecl>(D.getDeclContext()))
    V.Owner = getType(getRecordType(*Owner));
  if (const auto *Field = dyn_cast<FieldDecl>(&D)) {
    V.Kind = Storage::Field;
    V.Key = Output.Types[V.Owner].Key + "." +
            std::to_string(Field->getFieldIndex()) + Field->getNameAsString();
    V.IsInternal = Output.Types[V.Owner].IsInternal;
    V.Defined = V.Declared;
    if (!V.IsLibrary)
      V.Fix = getAtomicFixSite(*Field);
  } else {
    const auto &Global = cast<VarDecl>(D);
    V.Kind = Global.isStaticLocal() ? Storage::StaticLocal
             : V.Owner              ? Storage::StaticMember
                                    : Storage::Global;
    V.Key = Keys.getKey(Global);
    V.IsThreadLocal = Global.getTLSKind() != VarDecl::TLS_None;
    if (const VarDecl *Definition = Global.getDefinition();
        Definition && !V.IsLibrary)
      V.Defined = locate(Definition->getLocation());
  }
  return VariablesByDecl[D.getCanonicalDecl()] =
             Output.Variables.add(std::move(V));
}

static bool isNoexcept(const FunctionDecl &D) {
  const auto *Prototype = D.getType()->getAs<FunctionProtoType>();
  return Prototype &&
         (isUnresolvedExceptionSpec(Prototype->getExceptionSpecType())
              ? isa<CXXDestructorDecl>(D)
              : Prototype->isNothrow());
}

static bool isGenerated(const CXXMethodDecl &Method) {
  return Method.isImplicit() || Method.getCanonicalDecl()->isDefaulted();
}

static SymbolKind getSymbolKind(const FunctionDecl &D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  if (!Method || Method->isStatic())
    return SymbolKind::Function;
  if (isa<CXXConstructorDecl>(D))
    return SymbolKind::Constructor;
  if (isa<CXXDestructorDecl>(D))
    return SymbolKind::Destructor;
  return Method->getParent()->isLambda() ? SymbolKind::Lambda
                                         : SymbolKind::Method;
}

void UnitBuilder::describeFunction(SymbolId Id, const FunctionDecl &D) {
  Symbol S = Output.Symbols[Id]; // A copy: the table may grow meanwhile.
  // The project can define a function that a system header declares.
  const FunctionDecl *Body = D.getDefinition();
  describe(S, Body && !isLibraryCode(*Body) ? *Body : D);
  S.Kind = getSymbolKind(D);
  S.IsVariadic = D.isVariadic();
  S.ReturnsReference = D.getReturnType()->isReferenceType();
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&D)) {
    S.Owner = getType(*Method->getParent());
    S.IsVirtual = Method->isVirtual();
    S.IsConst = Method->isConst();
    S.IsPrivate = Method->getAccess() == AS_private;
    S.IsOutOfLine = !S.IsLibrary && isDefinedOutOfLine(*Method);
    S.IsImplicit = isGenerated(*Method);
    if (!S.IsLibrary && S.Kind == SymbolKind::Method)
      for (const CXXMethodDecl *Overridden : Method->overridden_methods()) {
        SymbolId Base = getSymbol(*Overridden);
        S.Overrides.push_back(Base);
        for (SymbolId Further : Output.Symbols[Base].Overrides)
          if (!llvm::is_contained(S.Overrides, Further))
            S.Overrides.push_back(Further);
      }
  }
  if (!S.IsLibrary) {
    // That of a generated function is worked out only on demand.
    S.IsNoexcept = !S.IsImplicit && isNoexcept(D);
    S.IsWeak = Body && Body->isWeak();
    S.IsDeclaredInHeader =
        llvm::any_of(D.redecls(), [](const FunctionDecl *Each) {
          return !isInSourceFile(*Each);
        });
    S.IsCompiledOnce = Body && !S.IsInternal && !Body->isInlined() &&
                       !Body->isTemplateInstantiation();
    S.Contracts =
        readContracts(D, [&](const ValueDecl &V) { return getVariable(V); });
  }
  Output.Symbols[Id] = std::move(S);
}

/// Holds all that the symbol says, so that any overload makes the same row.
std::string UnitBuilder::getLibraryKey(const FunctionDecl &D) {
  std::string Name = getQualifiedName(D) + ' ';
  const auto Add = [&](std::initializer_list<bool> Flags) {
    for (const bool Flag : Flags)
      Name += Flag ? '+' : '-';
  };
  Add({D.isVariadic(), D.getReturnType()->isReferenceType()});
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&D)) {
    Add({Method->isConst(), Method->isStatic(), Method->isVirtual(),
         Method->getAccess() == AS_private, isGenerated(*Method)});
    Name += Keys.getKey(getRecordType(*Method->getParent()));
  }
  return Name;
}

SymbolId UnitBuilder::getSymbol(const FunctionDecl &D) {
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&D))
    return getDestructor(*Destructor->getParent());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D);
      Constructor && D.param_empty())
    return getDefaultConstructor(*Constructor->getParent());
  if (SymbolId Known = SymbolsByDecl.lookup(D.getCanonicalDecl()))
    return Known;

  std::string Name =
      isLibraryCode(D) && !D.isExternC() && !isLinkableToProject(D)
          ? getLibraryKey(D)
          : Keys.getKey(D);
  auto [Entry, IsNew] = SymbolsByKey.try_emplace(Name, Output.Symbols.size());
  SymbolId Id = SymbolsByDecl[D.getCanonicalDecl()] = Entry->second;
  if (IsNew) {
    Output.Symbols.emplace_back().Key = std::move(Name);
    describeFunction(Id, D);
  }
  return Id;
}

SymbolId UnitBuilder::getLibraryFunction(StringRef Name) {
  const std::string Key = Name.str() + ' ';
  SymbolId &Id = SymbolsByKey[Key];
  if (!Id)
    Id = Output.Symbols.add(
        {{.Key = Key, .Name = Name.str(), .IsLibrary = true}});
  return Id;
}

VariableId UnitBuilder::getRuntimeVariable(StringRef Name, StringRef TypeName) {
  TypeId &Class = TypesByKey[TypeName];
  if (!Class)
    Class = Output.Types.add(
        {{.Key = TypeName.str(), .Name = TypeName.str(), .IsLibrary = true},
         TypeForm::Record});
  VariableId &Id = RuntimeVariables[Name];
  if (!Id)
    Id = Output.Variables.add(
        {{.Key = Name.str(), .Name = Name.str()}, Storage::Global, Class});
  return Id;
}

SymbolId UnitBuilder::getSpecialMember(const CXXRecordDecl &Record,
                                       SymbolKind Kind,
                                       const CXXMethodDecl *Declared) {
  TypeId Owner = getType(Record);
  std::string Prefix = Kind == SymbolKind::Destructor ? "~" : "";
  std::string Name = Prefix + Output.Types[Owner].Key + "()";
  auto [Entry, IsNew] = SymbolsByKey.try_emplace(Name, Output.Symbols.size());
  SymbolId Id = Entry->second;
  if (!IsNew)
    return Id;
  Output.Symbols.emplace_back().Key = std::move(Name);
  if (Declared && !Declared->isImplicit()) {
    describeFunction(Id, *Declared);
    return Id;
  }
  Symbol &S = Output.Symbols[Id];
  const Type &Class = Output.Types[Owner];
  S.Name = Class.Name + "::" + Prefix + Record.getNameAsString();
  S.Kind = Kind;
  S.Owner = Owner;
  S.IsImplicit = true;
  S.IsInternal = Class.IsInternal;
  S.IsLibrary = Class.IsLibrary;
  S.IsVirtual =
      Kind == SymbolKind::Destructor && Declared && Declared->isVirtual();
  return Id;
}

SymbolId UnitBuilder::getDestructor(const CXXRecordDecl &Record) {
  return getSpecialMember(Record, SymbolKind::Destructor,
                          Record.hasDefinition() ? Record.getDestructor()
                                                 : nullptr);
}

const CXXConstructorDecl *findNullaryConstructor(const CXXRecordDecl &Record) {
  for (const CXXConstructorDecl *Constructor : Record.ctors())
    if (Constructor->param_empty())
      return Constructor;
  return nullptr;
}

SymbolId UnitBuilder::getDefaultConstructor(const CXXRecordDecl &Record) {
  return getSpecialMember(Record, SymbolKind::Constructor,
                          findNullaryConstructor(Record));
}

} // namespace thimble
