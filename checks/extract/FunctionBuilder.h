//===--- FunctionBuilder.h - From a function's AST to its IR -----*- C++
//-*-===//
//
// The work is split by subject: Bodies.cpp follows the control flow,
// Expressions.cpp makes values, Calls.cpp makes calls and constructions, and
// OpenMP.cpp turns directives into calls.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_EXTRACT_FUNCTIONBUILDER_H
#define THIMBLE_EXTRACT_FUNCTIONBUILDER_H

#include "extract/LexicalScopeMap.h"
#include "extract/UnitBuilder.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace clang {
class CFGBlock;
class CFGElement;
class OMPExecutableDirective;
} // namespace clang

namespace thimble {

struct BlockNode;

/// The classes of lambdas, which are reachable only from enclosing bodies.
using Closures = llvm::SetVector<const clang::CXXRecordDecl *>;

/// Makes one Function. Each builder is used once.
class FunctionBuilder {
public:
  /// Each lambda that is met is added to \p Lambdas.
  FunctionBuilder(UnitBuilder &Tables, Closures &Lambdas);

  /// Returns nothing if the body has errors or no CFG.
  std::optional<Function> buildBody(const clang::FunctionDecl &D);
  Function buildImplicitConstructor(const clang::CXXRecordDecl &Record);
  Function buildImplicitDestructor(const clang::CXXRecordDecl &Record);
  Function buildInitializer(SymbolId Name,
                            llvm::ArrayRef<const clang::VarDecl *> Globals);

private:
  // FunctionBuilder.cpp: the function's tables.
  void begin(SymbolId Name, clang::QualType This);
  Function finishStraightLine();
  Function finish();
  LocalId declare(const clang::ValueDecl &D, LocalKind Kind);
  ValueId add(const Value &V);
  ValueId createUnknown(clang::QualType T);
  ValueId createConstant(int64_t Number, clang::QualType T,
                         llvm::StringRef Name = "");
  ValueId getLocal(LocalId Id);
  ValueId getThis();
  ValueId getField(ValueId Object, const clang::FieldDecl &Field);
  ValueId getGlobal(const clang::VarDecl &D);
  ValueId getPointee(ValueId Pointer, clang::QualType T);
  InstructionId emit(InstructionKind Kind, clang::SourceLocation At,
                     llvm::ArrayRef<ValueId> Operands);
  ValueId createResult(InstructionId Id, clang::QualType T);
  void write(InstructionKind Kind, clang::SourceLocation At, ValueId Target,
             ValueId Source);
  void initialize(ValueId Target, clang::QualType T, const clang::Expr &Init,
                  clang::SourceLocation At);
  void destroy(ValueId Object, clang::QualType T, clang::SourceLocation At);

  // Bodies.cpp: control flow, declarations and destructors.
  void declareParameters(const clang::FunctionDecl &D);
  /// Returns false if \p Body has errors or no CFG. \p D is null for an
  /// outlined body.
  bool lowerBody(const clang::FunctionDecl *D, clang::Stmt &Body,
                 clang::SourceLocation At);
  BlockId lowerBlock(const BlockNode &Node, clang::SourceLocation BodyEnd);
  ValueId lowerCaseTest(const clang::SwitchStmt &Switch,
                        const clang::CaseStmt &Case);
  void lowerElement(const clang::CFGElement &Element,
                    clang::SourceLocation BodyEnd);
  void lowerDestructor(const clang::CFGElement &Element,
                       clang::SourceLocation BodyEnd);
  void lowerStatement(const clang::Stmt &S);
  void lowerVariable(const clang::VarDecl &D);
  ValueId getCondition(const clang::CFGBlock &From);
  void callOnThis(SymbolId Callee, clang::SourceLocation At);

  // Expressions.cpp. Operands are lowered before the expression that uses them.
  ValueId getValue(const clang::Expr *E);
  ValueId lowerTree(const clang::Expr *Root);
  ValueId lower(const clang::Expr &E);
  ValueId lowerLiteral(const clang::Expr &E);
  ValueId lowerReference(const clang::ValueDecl &D, const clang::Expr &E);
  ValueId lowerCast(const clang::CastExpr &Cast);
  ValueId lowerUnary(const clang::UnaryOperator &E);
  ValueId lowerBinary(const clang::BinaryOperator &E);
  ValueId lowerList(const clang::Expr &E,
                    llvm::ArrayRef<const clang::Expr *> Items);
  ValueId lowerLambda(const clang::LambdaExpr &Lambda);
  ValueId lowerSuspension(const clang::CoroutineSuspendExpr &E);
  ValueId createOperator(Operator Op, ValueId Left, ValueId Right,
                         clang::QualType T);

  // Calls.cpp.
  ValueId lowerCall(const clang::CallExpr &Call);
  ValueId lowerConstruction(const clang::CXXConstructExpr &Construct);
  ValueId lowerForwardedConstruction(const clang::CallExpr &Call,
                                     const clang::FunctionDecl &Callee);
  ValueId lowerDuration(const clang::Expr &E);
  InstructionId emitCall(const clang::FunctionDecl *Callee, ValueId Object,
                         llvm::ArrayRef<const clang::Expr *> Arguments,
                         clang::SourceLocation At);
  ValueId makeConstruction(InstructionId Id, clang::QualType T);

  // OpenMP.cpp.
  void lowerDirective(const clang::OMPExecutableDirective &Directive);
  /// Extracts the body of \p Directive as a lambda, and returns its closure.
  ValueId outlineBody(const clang::OMPExecutableDirective &Directive);
  bool lowerDirectiveBody(const clang::OMPExecutableDirective &Directive);
  void callRuntime(llvm::StringRef Name, ValueId Argument,
                   clang::SourceLocation At);
  SymbolId addOutlinedSymbol(Location At);
  ValueId getCriticalMutex(llvm::StringRef Name);

  /// How deep constants and default arguments may name further ones.
  static constexpr unsigned MaxTreeNesting = 8;

  UnitBuilder &Tables;
  clang::ASTContext &Context;
  Closures &Lambdas;
  Function F;
  LexicalScopeMap Scopes;
  LexicalScope CurrentScope;
  /// Set inside a default argument, whose instructions belong to the call.
  clang::SourceLocation UsedAt;
  unsigned TreeNesting = 0;
  llvm::DenseMap<const clang::Stmt *, ValueId> Lowered;
  llvm::DenseMap<const clang::Decl *, LocalId> Locals;
  llvm::DenseMap<std::tuple<unsigned, uint32_t, uint32_t>, ValueId> LValues;
};

} // namespace thimble

#endif // THIMBLE_EXTRACT_FUNCTIONBUILDER_H
