//===--- LexicalScopeMap.cpp - The scope of each statement
//--------------------===//

#include "extract/LexicalScopeMap.h"
#include "extract/UnitBuilder.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

using namespace clang;

namespace thimble {

const LexicalScope *LexicalScopeMap::find(const Stmt *S) const {
  auto Found = StatementScopes.find(S);
  return Found == StatementScopes.end() ? nullptr : &Found->second;
}

RegionId LexicalScopeMap::openRegion(RegionKind Kind, const Stmt &S,
                                     RegionId Parent) {
  return Regions.add(
      {.Kind = Kind, .Parent = Parent, .At = Tables.locate(S.getBeginLoc())});
}

void LexicalScopeMap::push(const Stmt *S, LexicalScope Scope) {
  if (S)
    Pending.emplace_back(S, Scope);
}

static bool doesNothing(const Stmt *S) {
  if (const auto *Return = dyn_cast<ReturnStmt>(S))
    return !Return->getRetValue();
  if (const auto *Return = dyn_cast<CoreturnStmt>(S))
    return !Return->getOperand();
  if (const auto *E = dyn_cast<Expr>(S))
    return isa<DeclRefExpr>(E->IgnoreParenCasts());
  return isa<NullStmt, ContinueStmt>(S);
}

static bool isEmptyHandler(const CXXCatchStmt &Catch) {
  return llvm::all_of(Catch.getHandlerBlock()->children(), doesNothing);
}

/// Pushes the parts of a statement that opens a region or holds statements.
bool LexicalScopeMap::pushControl(const Stmt &S, LexicalScope Scope) {
  RegionId Outer = Scope.Region;
  if (const auto *Try = dyn_cast<CXXTryStmt>(&S)) {
    RegionId Guarded = openRegion(RegionKind::Try, S, Outer);
    push(Try->getTryBlock(), {Guarded});
    for (unsigned I = 0; I < Try->getNumHandlers(); ++I) {
      const CXXCatchStmt *Catch = Try->getHandler(I);
      RegionId Handler = Handlers[Catch] =
          openRegion(RegionKind::Handler, *Catch, Outer);
      Regions[Handler].Try = Guarded;
      Regions[Handler].IsEmpty = isEmptyHandler(*Catch);
      if (Catch->getExceptionDecl())
        Regions[Handler].Caught = Tables.getType(Catch->getCaughtType());
      push(Catch->getHandlerBlock(), {Handler});
    }
  } else if (const auto *For = dyn_cast<ForStmt>(&S)) {
    bool IsCounted = For->getCond() && For->getInc();
    RegionId Loop = openRegion(
        IsCounted ? RegionKind::CountedLoop : RegionKind::Loop, S, Outer);
    push(For->getInit(), {Outer, true});
    push(For->getConditionVariableDeclStmt(), {Loop});
    push(For->getCond(), {Loop});
    push(For->getInc(), {Loop, true});
    push(For->getBody(), {Loop, true});
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(&S)) {
    RegionId Loop = openRegion(RegionKind::CountedLoop, S, Outer);
    for (const Stmt *Child : S.children())
      push(Child, {Child == Range->getRangeStmt() ? Outer : Loop,
                   Child == Range->getBody()});
  } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
    // 'do { } while (0)' only wraps a macro.
    const Expr *Condition = Do->getCond()->IgnoreParenCasts();
    const auto *Number = dyn_cast<IntegerLiteral>(Condition);
    const auto *Boolean = dyn_cast<CXXBoolLiteralExpr>(Condition);
    bool RunsOnce = (Number && Number->getValue().isZero()) ||
                    (Boolean && !Boolean->getValue());
    RegionId Loop = RunsOnce ? Outer : openRegion(RegionKind::Loop, S, Outer);
    push(Do->getBody(), {Loop, true});
    push(Do->getCond(), {Loop});
  } else if (const auto *While = dyn_cast<WhileStmt>(&S)) {
    RegionId Loop = openRegion(RegionKind::Loop, S, Outer);
    for (const Stmt *Child : S.children())
      push(Child, {Loop, Child == While->getBody()});
  } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
    for (const Stmt *Child : S.children())
      push(Child, {Outer, Child != If->getCond()});
  } else if (isa<CompoundStmt, SwitchCase, LabelStmt, AttributedStmt>(S)) {
    for (const Stmt *Child : S.children())
      push(Child,
           {.Region = Outer, .IsDiscarded = true, .IsAtomic = Scope.IsAtomic});
  } else {
    return false;
  }
  return true;
}

void LexicalScopeMap::pushChildren(const Stmt &S, LexicalScope Scope) {
  LexicalScope Inner{.Region = Scope.Region, .IsAtomic = Scope.IsAtomic};
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&S)) {
    for (const Expr *Init : Lambda->capture_inits())
      push(Init, Inner);
  } else if (const auto *Await = dyn_cast<CoroutineSuspendExpr>(&S)) {
    push(Await->getOperand(), Inner);
  } else if (const auto *Return = dyn_cast<CoreturnStmt>(&S)) {
    push(Return->getOperand(), Inner);
  } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&S)) {
    push(Default->getExpr(), Scope);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D)) {
        bool IsOnce = Variable->isStaticLocal() && Variable->hasInit();
        VariableRegions[D] = IsOnce
                                 ? openRegion(RegionKind::Once, S, Scope.Region)
                                 : Scope.Region;
        push(Variable->getInit(), {VariableRegions[D]});
      }
  } else if (const auto *Atomic = dyn_cast<OMPAtomicDirective>(&S)) {
    push(Atomic->getRawStmt(), {.Region = Scope.Region, .IsAtomic = true});
  } else if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr,
                  OMPExecutableDirective>(S)) {
    const auto *Cast = dyn_cast<CastExpr>(&S);
    const auto *Construct = dyn_cast<CXXConstructExpr>(&S);
    if (Cast && Cast->getCastKind() == CK_ToVoid)
      Inner = {Scope.Region, true, true};
    else if (Construct && Construct->isElidable())
      Inner.IsElided = true;
    else if (Cast || isa<FullExpr, ParenExpr, CXXBindTemporaryExpr,
                         MaterializeTemporaryExpr>(S))
      Inner = Scope;
    for (const Stmt *Child : S.children())
      push(Child, Inner);
  }
}

/// Counts every mention of a variable, less those that read or assign it.
void LexicalScopeMap::countUses(const Stmt &S) {
  const Expr *Plain = nullptr;
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&S))
    ++AliasingUseCounts[Reference->getDecl()];
  else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&S);
           Cast && Cast->getCastKind() == CK_LValueToRValue)
    Plain = Cast->getSubExpr();
  else if (const auto *Binary = dyn_cast<BinaryOperator>(&S);
           Binary && Binary->isAssignmentOp())
    Plain = Binary->getLHS();
  if (const auto *Reference =
          Plain ? dyn_cast<DeclRefExpr>(Plain->IgnoreParens()) : nullptr)
    --AliasingUseCounts[Reference->getDecl()];
}

void LexicalScopeMap::add(const Stmt *Root, LexicalScope Start) {
  push(Root, Start);
  while (!Pending.empty()) {
    auto [S, Scope] = Pending.back();
    Pending.pop_back();
    if (!StatementScopes.try_emplace(S, Scope).second)
      continue;
    if (const auto *E = dyn_cast<Expr>(S))
      HasErrors |= E->containsErrors();
    countUses(*S);
    if (!pushControl(*S, Scope))
      pushChildren(*S, Scope);
  }
}

} // namespace thimble
