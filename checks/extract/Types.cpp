//===--- Types.cpp - The type table of a unit -----------------------------===//

#include "ast/Compat.h"
#include "extract/Extract.h"
#include "extract/UnitBuilder.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace thimble {

static TypeForm getTypeForm(const clang::Type &T) {
  if (const RecordDecl *Record = T.getAsRecordDecl())
    return Record->isLambda() ? TypeForm::Closure : TypeForm::Record;
  if (T.isVoidType())
    return TypeForm::Void;
  if (T.isBooleanType())
    return TypeForm::Bool;
  if (T.isAnyCharacterType() || T.isStdByteType())
    return TypeForm::Byte;
  if (T.isFunctionType() || T.isFunctionPointerType() ||
      T.isMemberFunctionPointerType())
    return TypeForm::Function;
  if (T.isPointerType() || T.isNullPtrType())
    return TypeForm::Pointer;
  return T.isArrayType() ? TypeForm::Array : TypeForm::Number;
}

TypeId UnitBuilder::getType(QualType T) {
  if (T.isNull())
    T = Context.VoidTy;
  const clang::Type *Node =
      T.getNonReferenceType().getCanonicalType().getTypePtr();
  if (TypeId Known = TypesByNode.lookup(Node))
    return Known;
  std::string Name = Keys.getKey(QualType(Node, 0));
  auto [Entry, IsNew] = TypesByKey.try_emplace(Name, Output.Types.size());
  if (IsNew) {
    Type Row;
    Row.Key = std::move(Name);
    Row.Form = getTypeForm(*Node);
    Row.IsLibrary = true;
    if (const TagDecl *Tag = Node->getAsTagDecl())
      describe(Row, *Tag);
    if (Node->isAtomicType())
      Row.Name = "_Atomic";
    // The period of a duration gives the unit of a sleep.
    if (const auto *Ratio = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
            Node->getAsTagDecl());
        Ratio && Row.Name == "std::ratio")
      Row.Name +=
          "<" + toString(Ratio->getTemplateArgs()[0].getAsIntegral(), 10) +
          "," + toString(Ratio->getTemplateArgs()[1].getAsIntegral(), 10) + ">";
    IncompleteTypes.emplace_back(Output.Types.add(std::move(Row)), Node);
  }
  return TypesByNode[Node] = Entry->second;
}

TypeId UnitBuilder::getType(const CXXRecordDecl &Record) {
  return getType(getRecordType(Record));
}

static DeclContextLookupResult findOperator(const CXXRecordDecl &Record,
                                            OverloadedOperatorKind Kind) {
  return Record.lookup(
      Record.getASTContext().DeclarationNames.getCXXOperatorName(Kind));
}

static const CXXMethodDecl *findMethod(const CXXRecordDecl &Record,
                                       StringRef Name) {
  return Record.lookup(&Record.getASTContext().Idents.get(Name))
      .find_first<CXXMethodDecl>();
}

SmallVector<const FunctionDecl *, 1>
getCallOperators(const CXXRecordDecl &Record) {
  SmallVector<const FunctionDecl *, 1> Operators;
  for (const NamedDecl *Found : findOperator(Record, OO_Call)) {
    if (const auto *Templated = dyn_cast<FunctionTemplateDecl>(Found)) {
      for (const FunctionDecl *Each : Templated->specializations())
        if (Each->doesThisDeclarationHaveABody())
          Operators.push_back(Each);
    } else if (const auto *Plain = dyn_cast<FunctionDecl>(Found)) {
      Operators.push_back(Plain);
    }
  }
  return Operators;
}

static bool hasArrow(const CXXRecordDecl &Record) {
  auto LacksArrow = [](const CXXRecordDecl *Each) {
    return findOperator(*Each, OO_Arrow).empty();
  };
  bool Inherits = false;
  Record.forallBases([&](const CXXRecordDecl *Base) {
    Inherits = !LacksArrow(Base);
    return !Inherits;
  });
  return Inherits || !LacksArrow(&Record);
}

/// Whether await_ready() is 'return true'.
static bool isAlwaysReady(const CXXRecordDecl &Record) {
  const CXXMethodDecl *Ready = findMethod(Record, "await_ready");
  const auto *Body =
      Ready ? dyn_cast_or_null<CompoundStmt>(Ready->getBody()) : nullptr;
  const auto *Return =
      Body ? dyn_cast_or_null<ReturnStmt>(Body->body_front()) : nullptr;
  const auto *Literal =
      Return ? dyn_cast_or_null<CXXBoolLiteralExpr>(Return->getRetValue())
             : nullptr;
  return Literal && Literal->getValue();
}

bool isDefinedOutOfLine(const CXXMethodDecl &Method) {
  const CXXMethodDecl &First = *Method.getCanonicalDecl();
  // Copying is often declared and left undefined, in order to forbid it.
  return !isa<CXXConstructorDecl, CXXDestructorDecl>(First) &&
         !First.isOverloadedOperator() && !First.isPureVirtual() &&
         !First.isThisDeclarationADefinition() &&
         First.getTemplatedKind() == FunctionDecl::TK_NonTemplate &&
         !First.getLocation().isMacroID();
}

void UnitBuilder::completeRecord(Type &Into, const RecordDecl &Record) {
  if (!Into.IsLibrary) {
    Into.Defined = locate(Record);
    if (!Record.isLambda())
      for (const FieldDecl *Field : Record.fields())
        Into.Fields.push_back(getVariable(*Field));
  }
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  if (!Class)
    return;
  for (const CXXBaseSpecifier &Base : Class->bases()) {
    const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
    if (Parent &&
        !(Parent->getName().starts_with("_") && isLibraryCode(*Parent)))
      Into.Bases.push_back(getType(Base.getType()));
  }
  Into.HasArrow = hasArrow(*Class);
  if (Into.IsLibrary)
    return;
  for (const FunctionDecl *Each : getCallOperators(*Class))
    Into.CallOperators.push_back(getSymbol(*Each));
  if (Class->isLambda())
    return;
  if (Class->hasNonTrivialDestructor())
    Into.Destructor = getDestructor(*Class);
  Into.OutOfLineMethods =
      llvm::count_if(Class->methods(), [](const CXXMethodDecl *Method) {
        return isDefinedOutOfLine(*Method);
      });
  Into.HasInsertion = !findOperator(*Class, OO_LessLess).empty();
  const CXXMethodDecl *Ok = findMethod(*Class, "ok");
  Into.HasOkMethod = Ok && Ok->isConst() && Ok->param_empty();
  Into.NeverSuspends = isAlwaysReady(*Class);
}

void UnitBuilder::completeType(TypeId Id, const clang::Type &T) {
  Type Row = Output.Types[Id]; // A copy: the table may grow meanwhile.
  if (const auto *Array = dyn_cast<ArrayType>(&T))
    Row.Arguments.push_back(getType(Array->getElementType()));
  else if (T.isPointerType())
    Row.Arguments.push_back(getType(T.getPointeeType()));
  if (const CXXRecordDecl *Class = T.getAsCXXRecordDecl())
    for (QualType Argument : getTypeArguments(*Class))
      Row.Arguments.push_back(getType(Argument));
  const RecordDecl *Record = T.getAsRecordDecl();
  if (Record && Record->isCompleteDefinition() && !Record->isInvalidDecl() &&
      !Record->isDependentType())
    completeRecord(Row, *Record);
  Output.Types[Id] = std::move(Row);
}

Unit UnitBuilder::finish() {
  while (!IncompleteTypes.empty()) {
    auto [Id, Node] = IncompleteTypes.back();
    IncompleteTypes.pop_back();
    completeType(Id, *Node);
  }
  return std::move(Output);
}

} // namespace thimble
