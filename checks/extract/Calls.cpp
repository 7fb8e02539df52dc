//===--- Calls.cpp - Calls and constructions ------------------------------===//

#include "ast/Compat.h"
#include "extract/Extract.h"
#include "extract/FunctionBuilder.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace thimble {

static bool isNamedAny(const NamedDecl &D, ArrayRef<StringRef> Names) {
  return D.getIdentifier() && llvm::is_contained(Names, D.getName());
}

/// Whether a call stands for its first argument.
static bool isTransparent(const CallExpr &Call, const FunctionDecl &Callee) {
  if (Callee.getBuiltinID() == Builtin::BI__builtin_expect)
    return true;
  return Call.getNumArgs() == 1 && Callee.isInStdNamespace() &&
         isNamedAny(Callee, {"move", "forward", "addressof", "as_const", "ref",
                             "cref", "move_if_noexcept"});
}

static bool isMovedFrom(const Expr &Argument) {
  const Expr *Bare = Argument.IgnoreParenImpCasts();
  return Bare->isXValue() && !isa<MaterializeTemporaryExpr>(Bare);
}

static bool isMutable(QualType Parameter) {
  return (Parameter->isLValueReferenceType() || Parameter->isPointerType()) &&
         !Parameter->getPointeeType().isConstQualified();
}

/// A std::chrono::duration that is known at compile time is just its count.
ValueId FunctionBuilder::lowerDuration(const Expr &E) {
  const CXXRecordDecl *Record = E.getType()->getAsCXXRecordDecl();
  Expr::EvalResult Result;
  if (!isNamed(Record, "duration") || E.isValueDependent() ||
      !E.EvaluateAsRValue(Result, Context) || Result.HasSideEffects ||
      !Result.Val.isStruct() || Result.Val.getStructNumFields() != 1 ||
      !Result.Val.getStructField(0).isInt())
    return {};
  return createConstant(
      Result.Val.getStructField(0).getInt().extOrTrunc(64).getSExtValue(),
      E.getType());
}

InstructionId FunctionBuilder::emitCall(const FunctionDecl *Callee,
                                        ValueId Object,
                                        ArrayRef<const Expr *> Arguments,
                                        SourceLocation At) {
  SmallVector<ValueId> Operands{Object};
  for (const Expr *Argument : Arguments)
    Operands.push_back(getValue(Argument));
  InstructionId Id = emit(InstructionKind::Call, At, Operands);
  Instruction &Call = F.Instructions[Id];
  if (Callee)
    Call.Callee = Tables.getSymbol(*Callee);
  const size_t FirstParameter =
      Callee && Callee->hasCXXExplicitFunctionObjectParameter() &&
      isLibraryCode(*Callee);
  for (auto [Index, Argument] : llvm::enumerate(Arguments.take_front(31))) {
    if (isMovedFrom(*Argument))
      Call.MovedOperands |= 2U << Index;
    if (Callee && FirstParameter + Index < Callee->getNumParams() &&
        isMutable(Callee->getParamDecl(FirstParameter + Index)->getType()))
      Call.MutableOperands |= 2U << Index;
  }
  return Id;
}

/// Makes the call \p Id a constructor's, whose object is its own result.
ValueId FunctionBuilder::makeConstruction(InstructionId Id, QualType T) {
  ValueId Object = createResult(Id, T);
  F.Instructions[Id].Operands.front() = Object;
  return Object;
}

ValueId FunctionBuilder::lowerConstruction(const CXXConstructExpr &Construct) {
  if (Construct.isElidable())
    return getValue(Construct.getArg(0));
  if (ValueId Duration = lowerDuration(Construct))
    return Duration;
  const CXXConstructorDecl *Constructor = Construct.getConstructor();
  if (Constructor->isInheritingConstructor())
    Constructor = Constructor->getInheritedConstructor().getConstructor();
  InstructionId Id = emitCall(
      Constructor, {}, ArrayRef(Construct.getArgs(), Construct.getNumArgs()),
      Construct.getLocation());
  F.Instructions[Id].IsCopy = Constructor->isCopyOrMoveConstructor();
  return makeConstruction(Id, Construct.getType());
}

const CXXRecordDecl *getForwardedClass(const FunctionDecl &Callee) {
  const CXXRecordDecl *Holder = nullptr;
  if (isNamedAny(Callee, {"make_shared", "make_unique"}))
    Holder = Callee.getReturnType()->getAsCXXRecordDecl();
  else if (isNamedAny(Callee, {"emplace", "emplace_back", "emplace_front"}))
    Holder = dyn_cast<CXXRecordDecl>(Callee.getDeclContext());
  if (!Holder || !Holder->getIdentifier() ||
      Holder->getName().contains("map") || getTypeArguments(*Holder).empty())
    return nullptr;
  return getTypeArguments(*Holder).front()->getAsCXXRecordDecl();
}

/// The one constructor that fits \p Arguments best. Overload resolution took
/// place in a library body, which may not have been parsed.
static const CXXConstructorDecl *
chooseConstructor(const CXXRecordDecl &Class,
                  ArrayRef<const Expr *> Arguments) {
  SmallVector<const FunctionDecl *> Candidates(Class.ctors());
  for (const Decl *Member : Class.decls())
    if (const auto *Templated = dyn_cast<FunctionTemplateDecl>(Member);
        Templated && isa<CXXConstructorDecl>(Templated->getTemplatedDecl()))
      llvm::copy_if(Templated->specializations(),
                    std::back_inserter(Candidates),
                    [](const FunctionDecl *Each) { return Each->hasBody(); });
  const CXXConstructorDecl *Best = nullptr;
  int BestScore = -1;
  for (const FunctionDecl *Each : Candidates) {
    const auto *Constructor = cast<CXXConstructorDecl>(Each);
    if (Each->isDeleted() || Each->isImplicit() ||
        Constructor->isCopyOrMoveConstructor() ||
        Arguments.size() < Each->getMinRequiredArguments() ||
        Arguments.size() > Each->getNumParams())
      continue;
    int Score = 0;
    for (auto [Argument, Parameter] :
         llvm::zip(Arguments, Each->parameters())) {
      QualType ParameterType = Parameter->getType().getNonReferenceType();
      Score += Class.getASTContext().hasSameUnqualifiedType(Argument->getType(),
                                                            ParameterType)
                   ? 2
                   : Argument->getType()->isArithmeticType() ==
                         ParameterType->isArithmeticType();
    }
    if (Score >= BestScore)
      Best = Score > BestScore ? Constructor : nullptr;
    BestScore = std::max(Score, BestScore);
  }
  return Best;
}

/// For 'make_shared<T>(a, b)' and similar functions, the object 'T(a, b)'.
ValueId
FunctionBuilder::lowerForwardedConstruction(const CallExpr &Call,
                                            const FunctionDecl &Callee) {
  const CXXRecordDecl *Class =
      isLibraryCode(Callee) ? getForwardedClass(Callee) : nullptr;
  if (!Class || !Class->hasDefinition())
    return {};
  Class = Class->getDefinition();
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  if (Arguments.size() == 1 &&
      Context.hasSameUnqualifiedType(Arguments[0]->getType(),
                                     getRecordType(*Class)))
    return {};
  if (Class->isAggregate() && !Arguments.empty() && !isLibraryCode(*Class))
    return createResult(emitCall(nullptr, {}, Arguments, Call.getExprLoc()),
                        getRecordType(*Class));
  const CXXConstructorDecl *Constructor = nullptr;
  if (!isLibraryCode(*Class)) {
    Constructor = chooseConstructor(*Class, Arguments);
    const CXXRecordDecl *Parent =
        Class->hasInheritedConstructor() && Class->getNumBases()
            ? Class->bases_begin()->getType()->getAsCXXRecordDecl()
            : nullptr;
    if (!Constructor && Parent)
      Constructor = chooseConstructor(*Parent, Arguments);
  }
  InstructionId Id = emitCall(Constructor, {}, Arguments, Call.getExprLoc());
  // All constructors of a library class have one name.
  if (!Constructor && (Arguments.empty() || isLibraryCode(*Class)))
    F.Instructions[Id].Callee = Tables.getDefaultConstructor(*Class);
  F.Instructions[Id].IsDiscarded = false;
  return F.Instructions[Id].Callee ? makeConstruction(Id, getRecordType(*Class))
                                   : createResult(Id, getRecordType(*Class));
}

/// Whether a virtual call has to choose among overriders at run time.
static bool isDispatched(const CallExpr &Call, const CXXMethodDecl &Method) {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  return Method.isVirtual() && !(Member && Member->hasQualifier());
}

/// Returns the constant that \p Call invokes, if that is a library's function
/// object such as std::ranges::sort.
static const VarDecl *getFunctionObject(const CallExpr &Call) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  if (!Operator || Operator->getOperator() != OO_Call)
    return nullptr;
  const auto *Reference =
      dyn_cast<DeclRefExpr>(Call.getArg(0)->IgnoreParenImpCasts());
  const auto *Object =
      Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
  return Object && Object->isFileVarDecl() &&
                 Reference->getType().isConstQualified() &&
                 isLibraryCode(*Object) &&
                 isLibraryCode(*Call.getDirectCallee())
             ? Object
             : nullptr;
}

ValueId FunctionBuilder::lowerCall(const CallExpr &Call) {
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  const FunctionDecl *Callee = Call.getDirectCallee();
  SourceLocation At = Call.getExprLoc();
  if (!Callee)
    return createResult(
        emitCall(nullptr, getValue(Call.getCallee()), Arguments, At),
        Call.getType());
  if (isTransparent(Call, *Callee))
    return getValue(Arguments.front());
  if (ValueId Duration = lowerDuration(Call))
    return Duration;

  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  ValueId Object;
  const VarDecl *FunctionObject = getFunctionObject(Call);
  if (FunctionObject) {
    At = Call.getBeginLoc();
    Arguments = Arguments.drop_front();
  } else if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call)) {
    Object = getValue(Member->getImplicitObjectArgument());
  } else if (Method && isa<CXXOperatorCallExpr>(Call)) {
    At = Call.getBeginLoc();
    Object = getValue(Arguments.front());
    // The project's explicit object parameter is parameter 1 of the body.
    if (!Method->isExplicitObjectMemberFunction() || isLibraryCode(*Method))
      Arguments = Arguments.drop_front();
  } else if (Method && Method->isExplicitObjectMemberFunction() &&
             isLibraryCode(*Method)) {
    Object = getValue(Arguments.front());
    Arguments = Arguments.drop_front();
  }
  if (Object && isa<CXXConversionDecl>(Callee) &&
      Method->getParent()->isLambda())
    return Object;
  if (Object && Callee->getOverloadedOperator() == OO_Equal &&
      (Callee->isDefaulted() || isLibraryCode(*Callee))) {
    write(InstructionKind::Assign, At, Object, getValue(Arguments.back()));
    if (!CurrentScope.IsAtomic)
      F.Instructions.back().MovedOperands =
          isMovedFrom(*Arguments.back()) ? 2 : 0;
    return Object;
  }

  ValueId Made = lowerForwardedConstruction(Call, *Callee);
  InstructionId Id =
      emitCall(Callee, Object, Made ? ArrayRef<const Expr *>() : Arguments, At);
  if (Made)
    F.Instructions[Id].Operands.push_back(Made);
  if (FunctionObject)
    F.Instructions[Id].Callee =
        Tables.getLibraryFunction(getQualifiedName(*FunctionObject));
  F.Instructions[Id].IsVirtual = Object && isDispatched(Call, *Method);
  if (Call.getType()->isVoidType())
    return {};
  // A returned reference to a pointer is the pointer, not yet its pointee.
  ValueId Result = createResult(Id, Call.getType());
  return Call.isGLValue() ? F.Instructions[Id].Result : Result;
}

} // namespace thimble
