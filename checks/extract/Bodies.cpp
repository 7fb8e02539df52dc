//===--- Bodies.cpp - Control flow, declarations and destructors ----------===//

#include "ast/BlockGraph.h"
#include "ast/Compat.h"
#include "extract/Extract.h"
#include "extract/FunctionBuilder.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Analysis/CFG.h"

using namespace clang;

namespace thimble {

void FunctionBuilder::declareParameters(const FunctionDecl &D) {
  for (const ParmVarDecl *Parameter : D.parameters())
    declare(*Parameter, LocalKind::Parameter);
  F.Parameters = F.Locals.size() - 1;
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  if (!Method || !Method->getParent()->isLambda())
    return;
  const CXXRecordDecl *Closure = Method->getParent();
  uint32_t Index = 0;
  for (auto [Capture, Field] :
       llvm::zip(Closure->captures(), Closure->fields())) {
    if (Capture.capturesThis()) {
      Local &This = F.Locals.front();
      QualType T = Field->getType();
      This.Type = Tables.getType(T->isPointerType() ? T->getPointeeType() : T);
      This.Kind = LocalKind::Capture;
      This.Capture = Index;
    } else if (Capture.capturesVariable()) {
      Local &Captured =
          F.Locals[declare(*Capture.getCapturedVar(), LocalKind::Capture)];
      Captured.IsReference = Field->getType()->isReferenceType();
      Captured.Capture = Index;
    }
    ++Index;
  }
}

/// The promise's unhandled_exception, out of the call that Clang made to it.
static const FunctionDecl *
getExceptionHandler(const CoroutineBodyStmt &Coroutine) {
  const auto *Handler = dyn_cast_or_null<Expr>(Coroutine.getExceptionHandler());
  const auto *Call =
      Handler ? dyn_cast<CallExpr>(Handler->IgnoreImplicit()) : nullptr;
  const FunctionDecl *Hook = Call ? Call->getDirectCallee() : nullptr;
  return Hook && !isLibraryCode(*Hook) ? Hook : nullptr;
}

std::optional<Function> FunctionBuilder::buildBody(const FunctionDecl &D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  begin(Tables.getSymbol(D),
        Method ? getRecordType(*Method->getParent()) : Context.VoidTy);
  F.ResultType = Tables.getType(D.getReturnType());
  F.LastLine = Tables.locate(D.getEndLoc()).Line;
  Stmt *Body = D.getBody();
  if (auto *Coroutine = dyn_cast<CoroutineBodyStmt>(Body)) {
    F.IsCoroutine = true;
    if (const FunctionDecl *Hook = getExceptionHandler(*Coroutine))
      F.OnException = Tables.getSymbol(*Hook);
    Body = Coroutine->getBody();
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      // The CFG would destroy a member's initial value as a temporary.
      Scopes.add(Init->getInit(), {.IsElided = true});
  declareParameters(D);
  if (!lowerBody(&D, *Body, D.getLocation()))
    return std::nullopt;
  Tables.getUnit().Symbols[F.Symbol].Defined = Tables.locate(D.getLocation());
  return finish();
}

bool FunctionBuilder::lowerBody(const FunctionDecl *D, Stmt &Body,
                                SourceLocation At) {
  Scopes.add(&Body);
  if (Scopes.hasErrors())
    return false;
  CFG::BuildOptions Options;
  Options.AddImplicitDtors = Options.AddTemporaryDtors = true;
  Options.AddInitializers = Options.AddCXXDefaultInitExprInCtors = true;
  Options.setAllAlwaysAdd();
  std::unique_ptr<CFG> Graph = CFG::buildCFG(D, &Body, &Context, Options);
  if (!Graph) {
    Unit &Output = Tables.getUnit();
    Output.Warnings.push_back(
        {"'" + Output.Symbols[F.Symbol].Name +
             "' is not analysed: Clang cannot build its control-flow graph",
         Tables.locate(At)});
    return false;
  }
  for (const BlockNode &Node : buildBlockGraph(*Graph))
    if (BlockId Id = lowerBlock(Node, Body.getEndLoc());
        Node.Source == &Graph->getExit())
      F.Exit = Id;
  return true;
}

ValueId FunctionBuilder::getCondition(const CFGBlock &From) {
  const Stmt *Terminator = From.getTerminatorStmt();
  if (!From.getTerminator().isStmtBranch() || !Scopes.find(Terminator) ||
      isa<IndirectGotoStmt>(Terminator))
    return {};
  const Expr *Tested = From.getLastCondition();
  if (!Tested)
    Tested = dyn_cast_or_null<Expr>(From.getTerminatorCondition());
  return Tested ? getValue(Tested) : ValueId();
}

ValueId FunctionBuilder::lowerCaseTest(const SwitchStmt &Switch,
                                       const CaseStmt &Case) {
  if (!Scopes.find(&Switch))
    return {};
  auto LowerLabel = [&](const Expr *Label) {
    // A reference to an enumerator or a constant keeps its name.
    const Expr *Bare = Label->IgnoreParenImpCasts();
    ValueId Named = isa<DeclRefExpr>(Bare) ? lowerTree(Bare) : ValueId();
    return Named && F.Values[Named].Kind == ValueKind::Constant
               ? Named
               : lowerLiteral(*Label);
  };
  ValueId Tested = getValue(Switch.getCond()), Low = LowerLabel(Case.getLHS());
  QualType Bool = Context.BoolTy;
  if (!Case.caseStmtIsGNURange())
    return createOperator(Operator::Equal, Tested, Low, Bool);
  ValueId AtLeast = createOperator(Operator::LessOrEqual, Low, Tested, Bool);
  ValueId AtMost = createOperator(Operator::LessOrEqual, Tested,
                                  LowerLabel(Case.getRHS()), Bool);
  return createOperator(Operator::And, AtLeast, AtMost, Bool);
}

BlockId FunctionBuilder::lowerBlock(const BlockNode &Node,
                                    SourceLocation BodyEnd) {
  Block Row{.First = uint32_t(F.Instructions.size())};
  if (Node.Source && Node.First == 0)
    if (RegionId Handler = Scopes.getHandler(Node.Source->getLabel()))
      F.Regions[Handler].Entry = BlockId(F.Blocks.size());
  for (size_t Index = Node.First; Index < Node.End; ++Index)
    lowerElement((*Node.Source)[Index], BodyEnd);
  Row.End = F.Instructions.size();
  for (size_t Target : Node.Successors)
    Row.Successors.emplace_back(Target);
  if (Node.Case)
    Row.Condition = lowerCaseTest(*Node.Switch, *Node.Case);
  else if (Row.Successors.size() == 2)
    Row.Condition = getCondition(*Node.Source);
  return F.Blocks.add(std::move(Row));
}

void FunctionBuilder::lowerVariable(const VarDecl &D) {
  CurrentScope = {Scopes.getRegion(&D)};
  if (D.hasExternalStorage() || (D.isImplicit() && !Scopes.find(D.getInit())))
    return;
  ValueId Target = D.hasLocalStorage()
                       ? getLocal(declare(D, LocalKind::Variable))
                       : getGlobal(D);
  if (const Expr *Init = D.getInit())
    initialize(Target, D.getType(), *Init, D.getLocation());
}

void FunctionBuilder::lowerStatement(const Stmt &S) {
  // The CFG makes up a DeclStmt for each variable of a group.
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D);
          Variable && Scopes.declares(*Variable))
        lowerVariable(*Variable);
    return;
  }
  const LexicalScope *Scope = Scopes.find(&S);
  if (!Scope || Lowered.contains(&S))
    return;
  CurrentScope = *Scope;
  auto Return = [&](const Expr *Returned) {
    bool HasValue = Returned && !Returned->getType()->isVoidType();
    emit(InstructionKind::Return, S.getBeginLoc(),
         {HasValue ? getValue(Returned) : ValueId()});
  };
  if (const auto *E = dyn_cast<Expr>(&S)) {
    ValueId Result = lower(*E);
    Lowered[E] = Result;
  } else if (const auto *Plain = dyn_cast<ReturnStmt>(&S)) {
    Return(Plain->getRetValue());
  } else if (const auto *Coroutine = dyn_cast<CoreturnStmt>(&S)) {
    Return(Coroutine->getOperand());
  } else if (const auto *Directive = dyn_cast<OMPExecutableDirective>(&S)) {
    lowerDirective(*Directive);
  }
}

void FunctionBuilder::lowerElement(const CFGElement &Element,
                                   SourceLocation BodyEnd) {
  if (std::optional<CFGStmt> S = Element.getAs<CFGStmt>())
    return lowerStatement(*S->getStmt());
  std::optional<CFGInitializer> Initializer = Element.getAs<CFGInitializer>();
  if (!Initializer)
    return lowerDestructor(Element, BodyEnd);
  const CXXCtorInitializer &Init = *Initializer->getInitializer();
  CurrentScope = {};
  if (const FieldDecl *Field = Init.getAnyMember()) {
    SourceLocation At =
        Init.isWritten() ? Init.getSourceLocation() : Field->getLocation();
    initialize(getField(getThis(), *Field), Field->getType(), *Init.getInit(),
               At);
  } else if (InstructionId Made =
                 F.Values[getValue(Init.getInit())].Instruction;
             Made && F.Instructions[Made].Callee) {
    F.Instructions[Made].Operands.front() = getThis();
  }
}

void FunctionBuilder::callOnThis(SymbolId Callee, SourceLocation At) {
  F.Instructions[emit(InstructionKind::Call, At, {getThis()})].Callee = Callee;
}

void FunctionBuilder::lowerDestructor(const CFGElement &Element,
                                      SourceLocation BodyEnd) {
  CurrentScope = {};
  if (auto Automatic = Element.getAs<CFGAutomaticObjDtor>()) {
    const VarDecl *Variable = Automatic->getVarDecl();
    const Stmt *Trigger = Automatic->getTriggerStmt();
    CurrentScope.Region = Scopes.getRegion(Variable);
    if (LocalId Id = Locals.lookup(Variable);
        Id && getReturnedVariable(Trigger) != Variable)
      destroy(getLocal(Id), Variable->getType(),
              Trigger ? Trigger->getEndLoc() : BodyEnd);
  } else if (auto Temporary = Element.getAs<CFGTemporaryDtor>()) {
    const CXXBindTemporaryExpr *Bound = Temporary->getBindTemporaryExpr();
    if (const LexicalScope *Scope = Scopes.find(Bound);
        Scope && !Scope->IsElided) {
      CurrentScope.Region = Scope->Region;
      destroy(getValue(Bound), Bound->getType(), Bound->getExprLoc());
    }
  } else if (auto Member = Element.getAs<CFGMemberDtor>()) {
    const FieldDecl *Field = Member->getFieldDecl();
    destroy(getField(getThis(), *Field), Field->getType(), BodyEnd);
  } else if (auto Base = Element.getAs<CFGBaseDtor>()) {
    if (const CXXRecordDecl *Parent =
            Base->getBaseSpecifier()->getType()->getAsCXXRecordDecl())
      callOnThis(Tables.getDestructor(*Parent), BodyEnd);
  }
}

Function
FunctionBuilder::buildImplicitConstructor(const CXXRecordDecl &Record) {
  begin(Tables.getDefaultConstructor(Record), getRecordType(Record));
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl())
      callOnThis(Tables.getDefaultConstructor(*Parent), Record.getLocation());
  for (const FieldDecl *Field : Record.fields()) {
    const CXXRecordDecl *Class = Field->getType()->getAsCXXRecordDecl();
    if (const Expr *Init = Field->getInClassInitializer();
        Init && !Init->containsErrors()) {
      lowerTree(Init);
      initialize(getField(getThis(), *Field), Field->getType(), *Init,
                 Field->getLocation());
    } else if (Class && Class->hasDefinition() && !isLibraryCode(*Class)) {
      InstructionId Call = emit(InstructionKind::Call, Field->getLocation(),
                                {getField(getThis(), *Field)});
      F.Instructions[Call].Callee = Tables.getDefaultConstructor(*Class);
    }
  }
  Tables.getUnit().Symbols[F.Symbol].Defined = Tables.locate(Record);
  return finishStraightLine();
}

Function FunctionBuilder::buildImplicitDestructor(const CXXRecordDecl &Record) {
  begin(Tables.getDestructor(Record), getRecordType(Record));
  SmallVector<const FieldDecl *> Fields(Record.fields());
  for (const FieldDecl *Field : llvm::reverse(Fields))
    if (!Field->getType()->isReferenceType())
      destroy(getField(getThis(), *Field), Field->getType(),
              Field->getLocation());
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl())
      callOnThis(Tables.getDestructor(*Parent), Record.getLocation());
  Tables.getUnit().Symbols[F.Symbol].Defined = Tables.locate(Record);
  return finishStraightLine();
}

Function FunctionBuilder::buildInitializer(SymbolId Name,
                                           ArrayRef<const VarDecl *> Globals) {
  begin(Name, Context.VoidTy);
  for (const VarDecl *Each : Globals) {
    lowerTree(Each->getInit());
    initialize(getGlobal(*Each), Each->getType(), *Each->getInit(),
               Each->getLocation());
  }
  return finishStraightLine();
}

} // namespace thimble
