//===--- Names.cpp - Names and keys of declarations -----------------------===//

#include "extract/Names.h"
#include "extract/Extract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Mangle.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

bool isNamed(const NamedDecl *D, StringRef Name) {
  return D && D->getIdentifier() && D->getName() == Name;
}

static std::string getSimpleName(const NamedDecl &D) {
  if (D.getIdentifier())
    return D.getName().str();
  if (const auto *Tag = dyn_cast<TagDecl>(&D)) {
    const TypedefNameDecl *Alias = Tag->getTypedefNameForAnonDecl();
    return Alias ? Alias->getName().str() : "";
  }
  if (const auto *Made = dyn_cast<CXXConstructorDecl>(&D))
    return getSimpleName(*Made->getParent());
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&D))
    return "~" + getSimpleName(*Destructor->getParent());
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(&D))
    return Conversion->getConversionType()->isBooleanType() ? "operator bool"
                                                            : "operator T";
  return D.getDeclName().getAsString();
}

std::string getQualifiedName(const NamedDecl &D) {
  std::string Name = getSimpleName(D);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Function->isExternC())
    return Name;
  for (const DeclContext *Context = D.getDeclContext(); Context;
       Context = Context->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Context);
    const auto *Method = dyn_cast<CXXMethodDecl>(Context);
    if (!Named || Context->isInlineNamespace() ||
        (Method && Method->getParent()->isLambda()))
      continue;
    if (std::string Part = getSimpleName(*Named); !Part.empty())
      Name = Name.empty() ? Part : Part.append("::").append(Name);
  }
  return Name;
}

static bool isPolicy(QualType T) {
  static constexpr llvm::StringLiteral Policies[] = {
      "allocator", "char_traits", "default_delete", "equal_to", "hash", "less"};
  const CXXRecordDecl *Record = T->getAsCXXRecordDecl();
  return Record && Record->isInStdNamespace() && Record->getIdentifier() &&
         llvm::is_contained(Policies, Record->getName());
}

static SmallVector<TemplateArgument>
getFlatArguments(const CXXRecordDecl &Record) {
  SmallVector<TemplateArgument> Flat;
  if (const auto *Specialization =
          dyn_cast<ClassTemplateSpecializationDecl>(&Record))
    for (const TemplateArgument &Argument :
         Specialization->getTemplateArgs().asArray())
      llvm::append_range(Flat, Argument.getKind() == TemplateArgument::Pack
                                   ? Argument.pack_elements()
                                   : ArrayRef(Argument));
  return Flat;
}

SmallVector<QualType, 2> getTypeArguments(const CXXRecordDecl &Record) {
  SmallVector<QualType, 2> Types;
  for (const TemplateArgument &Argument : getFlatArguments(Record))
    if (Argument.getKind() == TemplateArgument::Type &&
        !isPolicy(Argument.getAsType()))
      Types.push_back(Argument.getAsType());
  return Types;
}

/// The project may declare such a class, although a library defines it.
static bool isKnownByName(const CXXRecordDecl &Record) {
  const DeclContext *Scope = Record.getDeclContext()->getRedeclContext();
  const auto *Outer = dyn_cast<CXXRecordDecl>(Scope);
  return Record.getIdentifier() && Record.isExternallyVisible() &&
         (Outer ? isKnownByName(*Outer)
                : Scope->isFileContext() && !Scope->isInlineNamespace()) &&
         !isa<ClassTemplateSpecializationDecl>(Record);
}

KeyGenerator::KeyGenerator(ASTContext &Context)
    : Mangler(Context.createMangleContext()) {}
KeyGenerator::~KeyGenerator() = default;

std::string KeyGenerator::describeType(const clang::Type &T) {
  if (const TagDecl *Tag = T.getAsTagDecl()) {
    const auto *Record = dyn_cast<CXXRecordDecl>(Tag);
    std::string Text = getQualifiedName(*Tag);
    // A library type is no more than its name and arguments. Only mangling
    // tells the project's local, nested and unnamed types apart.
    if (Record && !isLibraryCode(*Record) && !isKnownByName(*Record) &&
        !Record->isDependentType() && !Record->isInvalidDecl()) {
      llvm::raw_string_ostream Out(Text);
      Mangler->mangleCXXRTTIName(QualType(&T, 0), Out);
    } else if (Record) {
      for (QualType Argument : getTypeArguments(*Record))
        Text += "," + getKey(Argument);
    } else if (!Tag->getIdentifier() && !Tag->getTypedefNameForAnonDecl()) {
      Text += llvm::utostr(
          Tag->getASTContext().getSourceManager().getExpansionLineNumber(
              Tag->getLocation()));
    }
    return Text;
  }
  if (const auto *Array = dyn_cast<ArrayType>(&T))
    return "[]" + getKey(Array->getElementType());
  if (!T.getPointeeType().isNull())
    return "*" + getKey(T.getPointeeType());
  return isa<BuiltinType>(T) ? QualType(&T, 0).getAsString()
                             : T.getTypeClassName();
}

std::string KeyGenerator::getKey(QualType T) {
  const clang::Type *Canonical =
      T.getNonReferenceType().getCanonicalType().getTypePtr();
  uint64_t Hash = TypeHashes.lookup(Canonical);
  if (!Hash) {
    Hash = llvm::xxh3_64bits(describeType(*Canonical));
    TypeHashes[Canonical] = Hash;
  }
  return llvm::utohexstr(Hash);
}

std::string KeyGenerator::getKey(const FunctionDecl &D) {
  if (!Mangler->shouldMangleDeclName(&D) || D.isExternC() || D.isInvalidDecl())
    return getQualifiedName(D);
  std::string Key;
  llvm::raw_string_ostream Out(Key);
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D);
  Mangler->mangleName(Constructor ? GlobalDecl(Constructor, Ctor_Complete)
                                  : GlobalDecl(&D),
                      Out);
  return Key;
}

std::string KeyGenerator::getKey(const VarDecl &D) {
  if (!Mangler->shouldMangleDeclName(&D) || D.isInvalidDecl() ||
      D.isTemplated())
    return getQualifiedName(D);
  std::string Key;
  llvm::raw_string_ostream Out(Key);
  Mangler->mangleName(GlobalDecl(&D), Out);
  return Key;
}

} // namespace thimble
