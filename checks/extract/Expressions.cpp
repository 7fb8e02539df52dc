//===--- Expressions.cpp - From expressions to values ---------------------===//

#include "extract/Extract.h"
#include "extract/FunctionBuilder.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace thimble {

/// Longer strings are messages, not keys or options.
static constexpr size_t MaxStringLength = 200;
/// Longer lists of constants are tables, not timeouts or sets of options.
static constexpr size_t MaxConstantListSize = 4;

/// The expression that \p E only wraps, or null.
static const Expr *unwrap(const Expr *E) {
  if (const Expr *Inner = E->IgnoreParens(); Inner != E)
    return Inner;
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return Full->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
    return Default->getExpr();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return Opaque->getSourceExpr();
  if (isa<MaterializeTemporaryExpr, CXXBindTemporaryExpr,
          SubstNonTypeTemplateParmExpr, CXXStdInitializerListExpr,
          CompoundLiteralExpr, CXXRewrittenBinaryOperator>(E))
    return cast<Expr>(*E->child_begin());
  if (const auto *New = dyn_cast<CXXNewExpr>(E))
    return New->getInitializer();
  if (const auto *Statements = dyn_cast<StmtExpr>(E))
    return dyn_cast_or_null<Expr>(Statements->getSubStmt()->body_back());
  return nullptr;
}

ValueId FunctionBuilder::getValue(const Expr *E) {
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E)) {
    llvm::SaveAndRestore At(
        UsedAt, UsedAt.isValid() ? UsedAt : Default->getUsedLocation());
    return lowerTree(Default->getExpr());
  }
  for (const Expr *Inner = E; Inner; Inner = unwrap(Inner))
    if (ValueId Known = Lowered.lookup(Inner))
      return Known;
  // A function becomes a value only here, so that a direct call makes none.
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E->IgnoreParenCasts());
      Reference && Reference->getType()->isFunctionType())
    return lowerReference(*Reference->getDecl(), *E);
  return createUnknown(E->getType());
}

/// Lowers an expression that is in no CFG, as if it had no branches.
ValueId FunctionBuilder::lowerTree(const Expr *Root) {
  if (TreeNesting == MaxTreeNesting || Root->isInstantiationDependent())
    return createUnknown(Context.VoidTy);
  llvm::SaveAndRestore Nested(TreeNesting, TreeNesting + 1);
  llvm::SaveAndRestore Used(CurrentScope, LexicalScope{CurrentScope.Region});
  std::vector<const Expr *> Stack{Root}, Order;
  while (!Stack.empty()) {
    const Expr *E = Order.emplace_back(Stack.back());
    Stack.pop_back();
    if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(E))
      for (const Stmt *Child : E->children())
        if (const auto *Operand = dyn_cast_or_null<Expr>(Child))
          Stack.push_back(Operand);
  }
  for (const Expr *E : llvm::reverse(Order)) {
    ValueId Result = lower(*E);
    Lowered[E] = Result;
  }
  return getValue(Root);
}

ValueId FunctionBuilder::createOperator(Operator Op, ValueId Left,
                                        ValueId Right, QualType T) {
  return add({.Kind = ValueKind::Operator,
              .Op = Op,
              .Type = Tables.getType(T),
              .Base = Left,
              .Other = Right});
}

bool isBuiltInText(SourceLocation At, const SourceManager &Sources,
                   const LangOptions &Language) {
  return At.isMacroID() &&
         Sources.isWrittenInScratchSpace(Sources.getSpellingLoc(At)) &&
         Lexer::getImmediateMacroName(At, Sources, Language).starts_with("__");
}

ValueId FunctionBuilder::lowerLiteral(const Expr &E) {
  SourceLocation At = E.getExprLoc();
  StringRef Macro =
      At.isMacroID()
          ? Lexer::getImmediateMacroName(At, Context.getSourceManager(),
                                         Context.getLangOpts())
          : "";
  if (const auto *String = dyn_cast<StringLiteral>(&E)) {
    StringRef Text =
        isBuiltInText(At, Context.getSourceManager(), Context.getLangOpts())
            ? "__FILE__"
            : String->getBytes().take_front(MaxStringLength);
    return add({.Kind = ValueKind::String,
                .Type = Tables.getType(E.getType()),
                .Text = Tables.getText(Text)});
  }
  Expr::EvalResult Result;
  if (E.getType()->isIntegralOrEnumerationType() && !E.isValueDependent() &&
      E.EvaluateAsInt(Result, Context))
    return createConstant(Result.Val.getInt().extOrTrunc(64).getSExtValue(),
                          E.getType(), Macro);
  return createConstant(isa<UnaryExprOrTypeTraitExpr>(E), E.getType());
}

ValueId FunctionBuilder::lowerReference(const ValueDecl &D, const Expr &E) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return add({.Kind = ValueKind::Function,
                .Type = Tables.getType(D.getType()),
                .Symbol = Tables.getSymbol(*Function)});
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return createConstant(
        Enumerator->getInitVal().extOrTrunc(64).getSExtValue(), E.getType(),
        D.getName());
  if (LocalId Id = Locals.lookup(&D)) {
    F.Locals[Id].IsUsed = true;
    return getLocal(Id);
  }
  if (const auto *Binding = dyn_cast<BindingDecl>(&D))
    if (LocalId Aggregate = Locals.lookup(Binding->getDecomposedDecl()))
      return add({.Kind = ValueKind::Element,
                  .Type = Tables.getType(E.getType()),
                  .Base = getLocal(Aggregate)});
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!Variable)
    return {};
  if (D.getType().isConstQualified() &&
      D.getType()->isIntegralOrEnumerationType() &&
      Variable->isUsableInConstantExpressions(Context) &&
      Variable->getAnyInitializer()) {
    // Flags keep the names of their parts; anything else is just its number.
    const Expr *Init = Variable->getAnyInitializer();
    const auto *Parts = dyn_cast<BinaryOperator>(Init->IgnoreParenImpCasts());
    bool IsFlags =
        (Parts && Parts->getOpcode() == BO_Or) ||
        isa<DeclRefExpr, IntegerLiteral>(Init->IgnoreParenImpCasts());
    return IsFlags ? lowerTree(Init) : lowerLiteral(*Init);
  }
  if (ValueId Duration = lowerDuration(E))
    return Duration;
  if (Variable->hasLocalStorage())
    return getLocal(declare(D, LocalKind::Variable));
  return D.getType()->isReferenceType()
             ? getPointee(getGlobal(*Variable), D.getType())
             : getGlobal(*Variable);
}

ValueId FunctionBuilder::lowerCast(const CastExpr &Cast) {
  if (Cast.getCastKind() == CK_BuiltinFnToFnPtr ||
      (Cast.getCastKind() == CK_FunctionToPointerDecay &&
       isa<DeclRefExpr>(Cast.getSubExpr()->IgnoreParens())))
    return {};
  ValueId Operand = getValue(Cast.getSubExpr());
  if (Cast.getCastKind() != CK_LValueToRValue)
    return Operand;
  const Value *Root = &F.Values[Operand];
  while (Root->Kind == ValueKind::Field || Root->Kind == ValueKind::Element)
    Root = &F.Values[Root->Base];
  if (Root->Kind == ValueKind::Constant)
    return Operand;
  if (!CurrentScope.IsAtomic &&
      (!Root->Local || F.Locals[Root->Local].IsReference))
    emit(InstructionKind::Read, Cast.getSubExpr()->getExprLoc(), {Operand});
  return getPointee(Operand, Cast.getType());
}

ValueId FunctionBuilder::lowerUnary(const UnaryOperator &E) {
  ValueId Operand = getValue(E.getSubExpr());
  if (E.isIncrementDecrementOp()) {
    write(E.isIncrementOp() ? InstructionKind::Increment
                            : InstructionKind::Update,
          E.getSubExpr()->getExprLoc(), Operand, {});
    return E.isGLValue() ? Operand : getPointee(Operand, E.getType());
  }
  if (E.getOpcode() == UO_LNot)
    return createOperator(Operator::Not, Operand, {}, E.getType());
  if (E.getOpcode() == UO_Minus &&
      F.Values[Operand].Kind == ValueKind::Constant)
    return createConstant(int64_t(0 - uint64_t(F.Values[Operand].Number)),
                          E.getType());
  return E.getOpcode() == UO_Minus || E.getOpcode() == UO_Not
             ? createOperator(Operator::Arithmetic, Operand, {}, E.getType())
             : Operand;
}

ValueId FunctionBuilder::lowerBinary(const BinaryOperator &E) {
  ValueId Left = getValue(E.getLHS()), Right = getValue(E.getRHS());
  QualType T = E.getType();
  if (E.isAssignmentOp()) {
    InstructionKind Kind = E.getOpcode() == BO_Assign ? InstructionKind::Assign
                           : E.getOpcode() == BO_AddAssign
                               ? InstructionKind::Increment
                               : InstructionKind::Update;
    write(Kind, E.getLHS()->getExprLoc(), Left, Right);
    return Kind == InstructionKind::Assign && !E.isGLValue() ? Right : Left;
  }
  switch (E.getOpcode()) {
  case BO_Comma:
  case BO_PtrMemD:
  case BO_PtrMemI:
    return Right;
  case BO_EQ:
    return createOperator(Operator::Equal, Left, Right, T);
  case BO_NE:
    return createOperator(Operator::Unequal, Left, Right, T);
  case BO_LT:
    return createOperator(Operator::Less, Left, Right, T);
  case BO_GT:
    return createOperator(Operator::Less, Right, Left, T);
  case BO_LE:
    return createOperator(Operator::LessOrEqual, Left, Right, T);
  case BO_GE:
    return createOperator(Operator::LessOrEqual, Right, Left, T);
  case BO_LAnd:
    return createOperator(Operator::And, Left, Right, T);
  case BO_LOr:
    return createOperator(Operator::Or, Left, Right, T);
  default:
    if (T->isPointerType() && E.getLHS()->getType()->isPointerType())
      return add({.Kind = ValueKind::Element,
                  .Type = Tables.getType(T->getPointeeType()),
                  .Base = Left,
                  .Other = Right});
    return createOperator(Operator::Arithmetic, Left, Right, T);
  }
}

ValueId FunctionBuilder::lowerList(const Expr &E,
                                   ArrayRef<const Expr *> Items) {
  const auto *Braces = dyn_cast<InitListExpr>(&E);
  if (Items.size() == 1 && Braces && Braces->isSemanticForm() &&
      Braces->isTransparent())
    return getValue(Items.front());
  if (Items.empty() && E.getType()->isScalarType())
    return createConstant(0, E.getType());
  // Constant tables can be large, and do not affect the analysis.
  auto IsData = [&](ValueId V) {
    return F.Values[V].Kind == ValueKind::Constant ||
           F.Values[V].Kind == ValueKind::String ||
           F.Values[V].Kind == ValueKind::Unknown;
  };
  SmallVector<ValueId> Values;
  for (const Expr *Item : Items)
    Values.push_back(!Item ? createUnknown(Context.VoidTy)
                     : isa<CXXDefaultInitExpr>(Item) ? lowerTree(unwrap(Item))
                                                     : getValue(Item));
  const bool IsShortLocalList =
      Values.size() <= MaxConstantListSize && TreeNesting == 0 &&
      !(CurrentScope.Region &&
        F.Regions[CurrentScope.Region].Kind == RegionKind::Once);
  if (Values.size() > 1 && !IsShortLocalList && llvm::all_of(Values, IsData))
    return createUnknown(E.getType());
  ValueId Aggregate = createResult(
      emit(InstructionKind::Compose, E.getBeginLoc(), Values), E.getType());
  const RecordDecl *Record = E.getType()->getAsRecordDecl();
  if (!Record || isLibraryCode(*Record))
    return Aggregate;
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  size_t Next = Class ? Class->getNumBases() : 0;
  for (const FieldDecl *Field : Record->fields()) {
    if (Field->isUnnamedBitField() || Next >= Values.size() ||
        (Record->isUnion() && Braces &&
         Braces->getInitializedFieldInUnion() != Field))
      continue;
    if (ValueId Item = Values[Next++]; !IsData(Item))
      write(InstructionKind::Initialize, E.getBeginLoc(),
            getField(Aggregate, *Field), Item);
  }
  return Aggregate;
}

ValueId FunctionBuilder::lowerLambda(const LambdaExpr &Lambda) {
  SmallVector<ValueId> Captures;
  for (const Expr *Init : Lambda.capture_inits())
    Captures.push_back(Init ? getValue(Init) : ValueId());
  Lambdas.insert(Lambda.getLambdaClass());
  InstructionId Made =
      emit(InstructionKind::Compose, Lambda.getBeginLoc(), Captures);
  for (auto [Index, Field] : llvm::enumerate(Lambda.getLambdaClass()->fields()))
    if (Index < 32 && Field->getType()->isReferenceType())
      F.Instructions[Made].MutableOperands |= 1U << Index;
  return createResult(Made, Lambda.getType());
}

ValueId FunctionBuilder::lowerSuspension(const CoroutineSuspendExpr &E) {
  ValueId Awaited = getValue(E.getOperand());
  return createResult(
      emit(InstructionKind::Suspend, E.getKeywordLoc(), {Awaited}),
      E.getType());
}

/// Whether \p At comes out of an assertion macro, whose failure is a bug and no
/// error to report.
static bool isInAssertion(SourceLocation At, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  for (; At.isMacroID(); At = Sources.getImmediateMacroCallerLoc(At))
    if (Lexer::getImmediateMacroName(At, Sources, Context.getLangOpts())
            .contains_insensitive("assert"))
      return true;
  return false;
}

ValueId FunctionBuilder::lower(const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return lowerCast(*Cast);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&E))
    return isa<FunctionDecl>(Reference->getDecl())
               ? ValueId()
               : lowerReference(*Reference->getDecl(), E);
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (!Field)
      return isa<FunctionDecl>(Member->getMemberDecl())
                 ? ValueId()
                 : lowerReference(*Member->getMemberDecl(), E);
    ValueId LValue = getField(getValue(Member->getBase()), *Field);
    return Field->getType()->isReferenceType()
               ? getPointee(LValue, Field->getType())
               : LValue;
  }
  if (isa<CXXThisExpr>(E))
    return getThis();
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return lowerCall(*Call);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E))
    return lowerConstruction(*Construct);
  if (isa<IntegerLiteral, CXXBoolLiteralExpr, CharacterLiteral, StringLiteral,
          CXXNullPtrLiteralExpr, GNUNullExpr, UnaryExprOrTypeTraitExpr,
          CXXScalarValueInitExpr, ImplicitValueInitExpr>(E))
    return lowerLiteral(E);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return lowerUnary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return lowerBinary(*Binary);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&E))
    return createOperator(Operator::Either, getValue(Choice->getTrueExpr()),
                          getValue(Choice->getFalseExpr()), E.getType());
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E))
    return add({.Kind = ValueKind::Element,
                .Type = Tables.getType(E.getType()),
                .Base = getValue(Subscript->getBase()),
                .Other = getValue(Subscript->getIdx())});
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return lowerList(E, List->inits());
  if (const auto *List = dyn_cast<CXXParenListInitExpr>(&E))
    return lowerList(E, List->getInitExprs());
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&E))
    return lowerLambda(*Lambda);
  if (const auto *Suspension = dyn_cast<CoroutineSuspendExpr>(&E))
    return lowerSuspension(*Suspension);
  if (const auto *Throw = dyn_cast<CXXThrowExpr>(&E)) {
    if (!isInAssertion(Throw->getThrowLoc(), Context))
      emit(InstructionKind::Throw, Throw->getThrowLoc(),
           {Throw->getSubExpr() ? getValue(Throw->getSubExpr()) : ValueId()});
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&E);
             Delete && !Delete->getDestroyedType().isNull()) {
    destroy(getValue(Delete->getArgument()), Delete->getDestroyedType(),
            E.getBeginLoc());
  }
  return {};
}

} // namespace thimble
