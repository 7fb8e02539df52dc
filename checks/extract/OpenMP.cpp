//===--- OpenMP.cpp - OpenMP directives as calls --------------------------===//

#include "extract/FunctionBuilder.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace thimble {

/// Returns the name under which the catalogue describes a directive.
static StringRef getFunctionName(OpenMPDirectiveKind Kind) {
  using namespace llvm::omp;
  if (isOpenMPParallelDirective(Kind))
    return "#pragma omp parallel";
  if (llvm::is_contained({OMPD_single, OMPD_master, OMPD_masked, OMPD_section},
                         Kind))
    return "#pragma omp single";
  return "#pragma omp";
}

/// Returns the variables that the statements in \p Root refer to, in order.
static llvm::SetVector<const ValueDecl *> findReferences(const Stmt *Root) {
  llvm::SetVector<const ValueDecl *> Variables;
  SmallVector<const Stmt *> Worklist{Root};
  while (!Worklist.empty()) {
    const Stmt *S = Worklist.pop_back_val();
    if (!S)
      continue;
    if (const auto *Reference = dyn_cast<DeclRefExpr>(S)) {
      const auto *Binding = dyn_cast<BindingDecl>(Reference->getDecl());
      Variables.insert(Binding ? Binding->getDecomposedDecl()
                               : Reference->getDecl());
    }
    if (const auto *Nested = dyn_cast<OMPExecutableDirective>(S);
        Nested && Nested->hasAssociatedStmt())
      Worklist.push_back(Nested->getRawStmt());
    else
      llvm::append_range(Worklist, S->children());
  }
  return Variables;
}

/// Returns the variables of which each thread has its own copy.
static llvm::SetVector<const ValueDecl *>
findPrivateVariables(const OMPExecutableDirective &Directive) {
  llvm::SetVector<const ValueDecl *> Variables;
  auto Add = [&](const auto &Expressions) {
    for (const Stmt *Each : Expressions)
      if (const auto *Reference = dyn_cast_or_null<DeclRefExpr>(Each))
        Variables.insert(Reference->getDecl());
  };
  for (const OMPClause *Clause : Directive.clauses())
    if (isOpenMPPrivate(Clause->getClauseKind()))
      Add(Clause->children());
  if (const auto *Loop = dyn_cast<OMPLoopDirective>(&Directive))
    Add(Loop->counters());
  return Variables;
}

SymbolId FunctionBuilder::addOutlinedSymbol(Location At) {
  Unit &Output = Tables.getUnit();
  const Symbol &Parent = Output.Symbols[F.Symbol];
  const Declaration Closure{
      .Key = llvm::formatv("{0}.omp.{1}", Parent.Key, F.Instructions.size()),
      .Name = Parent.Name,
      .Defined = At,
      .IsInternal = Parent.IsInternal};
  Symbol Body{Closure, SymbolKind::Lambda, TypeId(Output.Types.size())};
  if (Parent.Kind != SymbolKind::Lambda)
    Body.Name += "::operator()";
  const SymbolId Id = Output.Symbols.add(std::move(Body));
  Output.Types[Output.Types.add({Closure, TypeForm::Closure})].CallOperators = {
      Id};
  return Id;
}

ValueId FunctionBuilder::outlineBody(const OMPExecutableDirective &Directive) {
  const SymbolId Name =
      addOutlinedSymbol(Tables.locate(Directive.getBeginLoc()));
  FunctionBuilder Outlined(Tables, Lambdas);
  Outlined.begin(Name, Context.VoidTy);
  for (const ValueDecl *Variable : findPrivateVariables(Directive))
    Outlined.F.Locals[Outlined.declare(*Variable, LocalKind::Variable)]
        .IsReassigned = true;

  SmallVector<ValueId> Captures;
  auto Capture = [&](Local &Inner, ValueId Outer) {
    Inner.Kind = LocalKind::Capture;
    Inner.IsReference = true;
    Inner.Capture = Captures.size();
    Captures.push_back(Outer);
  };
  Outlined.F.Locals.front().Type = F.Locals.front().Type;
  if (Tables.getUnit().Types[F.Locals.front().Type].Form != TypeForm::Void)
    Capture(Outlined.F.Locals.front(), getThis());
  for (const ValueDecl *Variable : findReferences(Directive.getRawStmt()))
    if (LocalId Outer = Locals.lookup(Variable)) {
      F.Locals[Outer].IsUsed = true;
      F.Locals[Outer].IsReassigned |=
          Variable->getType()->isIntegralOrEnumerationType() &&
          !Variable->getType().isConstQualified();
      if (!Outlined.Locals.contains(Variable))
        Capture(
            Outlined.F.Locals[Outlined.declare(*Variable, LocalKind::Capture)],
            getLocal(Outer));
    }
  if (Outlined.lowerDirectiveBody(Directive))
    Tables.getUnit().Functions.push_back(Outlined.finish());

  const InstructionId Made =
      emit(InstructionKind::Compose, Directive.getBeginLoc(), Captures);
  F.Instructions[Made].IsDiscarded = false;
  F.Instructions[Made].MutableOperands =
      llvm::maskTrailingOnes<uint32_t>(std::min<size_t>(Captures.size(), 32));
  return F.Instructions[Made].Result =
             add({.Kind = ValueKind::Result,
                  .Type = Tables.getUnit().Symbols[Name].Owner,
                  .Instruction = Made});
}

ValueId FunctionBuilder::getCriticalMutex(StringRef Name) {
  const VariableId Mutex = Tables.getRuntimeVariable(
      Name.empty() ? "omp critical" : ("omp critical(" + Name + ")").str(),
      "#pragma omp critical");
  return add({.Kind = ValueKind::Global,
              .Type = Tables.getUnit().Variables[Mutex].Type,
              .Variable = Mutex});
}

void FunctionBuilder::callRuntime(StringRef Name, ValueId Argument,
                                  SourceLocation At) {
  const InstructionId Call =
      emit(InstructionKind::Call, At, {ValueId(), Argument});
  F.Instructions[Call].Callee = Tables.getLibraryFunction(Name);
}

bool FunctionBuilder::lowerDirectiveBody(
    const OMPExecutableDirective &Directive) {
  ValueId Mutex;
  if (const auto *Critical = dyn_cast<OMPCriticalDirective>(&Directive))
    Mutex = getCriticalMutex(Critical->getDirectiveName().getAsString());
  else if (isa<OMPOrderedDirective>(Directive))
    Mutex = getCriticalMutex("ordered");
  if (Mutex)
    callRuntime("#pragma omp critical", Mutex, Directive.getBeginLoc());
  auto &Body = const_cast<Stmt &>(*Directive.getRawStmt());
  if (!lowerBody(nullptr, Body, Directive.getBeginLoc()))
    return false;
  F.Blocks.front().First = 0;
  F.LastLine = Tables.locate(Body.getEndLoc()).Line;
  if (Mutex && F.Exit) {
    CurrentScope = {};
    const uint32_t First = F.Instructions.size();
    callRuntime("#pragma omp end critical", Mutex, Body.getEndLoc());
    F.Blocks[F.Exit].Successors.emplace_back(F.Blocks.size());
    F.Exit = F.Blocks.add({.First = First, .End = First + 1});
  }
  return true;
}

void FunctionBuilder::lowerDirective(const OMPExecutableDirective &Directive) {
  if (Directive.isStandaloneDirective() || isa<OMPAtomicDirective>(Directive))
    return;
  callRuntime(getFunctionName(Directive.getDirectiveKind()),
              outlineBody(Directive), Directive.getBeginLoc());
}

} // namespace thimble
