//===--- AtomicFix.cpp - Finds members that can be made atomic ------------===//

#include "ast/AtomicFix.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace thimble {

/// Returns true if \p T is arithmetic, and not deduced from an expression.
static bool isFixedArithmeticType(QualType T) {
  return !T.isNull() && T->isArithmeticType() && !T->getContainedDeducedType();
}

namespace {

/// Collects the fields that a class's code uses in a way that would not compile
/// with std::atomic. A use is safe only if its parent node, which is visited
/// first, has one of the forms below.
class FieldUseChecker : public RecursiveASTVisitor<FieldUseChecker> {
public:
  bool isConvertible(const FieldDecl &Field) const {
    return !HasUnseenCode && !UnsafeFields.contains(&Field) &&
           !DependentNames.contains(Field.getName());
  }

  bool TraverseDecl(Decl *D) {
    auto *Function = dyn_cast_or_null<FunctionDecl>(D);
    const llvm::SaveAndRestore Enclosing(Current,
                                         Function ? Function : Current);
    // The definition may be outside the class.
    Decl *Definition = nullptr;
    if (Function)
      Definition = Function->getDefinition();
    else if (auto *Variable = dyn_cast_or_null<VarDecl>(D);
             Variable && Variable->isStaticDataMember())
      Definition = Variable->getDefinition();
    return RecursiveASTVisitor::TraverseDecl(D) &&
           (!Definition || Definition == D || TraverseDecl(Definition));
  }

  // Without the queue parameter, the body is traversed before this returns.
  bool TraverseLambdaExpr(LambdaExpr *Lambda) {
    const llvm::SaveAndRestore<const FunctionDecl *> Enclosing(
        Current, Lambda->getCallOperator());
    return RecursiveASTVisitor::TraverseLambdaExpr(Lambda);
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *Initializer) {
    if (Initializer->isMemberInitializer() && Initializer->isWritten())
      checkInitializer(*Initializer->getMember(), Initializer->getInit());
    return RecursiveASTVisitor::TraverseConstructorInitializer(Initializer);
  }

  bool VisitFieldDecl(FieldDecl *Field) {
    checkInitializer(*Field, Field->getInClassInitializer());
    return true;
  }

  /// A friend or a nested class can be defined in any file.
  bool VisitFriendDecl(FriendDecl *) { return markUnseenCode(); }
  bool VisitCXXRecordDecl(CXXRecordDecl *Class) {
    return Class->isThisDeclarationADefinition() || markUnseenCode();
  }

  bool VisitMemberExpr(MemberExpr *Member) {
    const bool IsInConstexpr = Current && Current->isConstexprSpecified();
    if (IsInConstexpr || !SafeUses.contains(Member))
      UnsafeFields.insert(Member->getMemberDecl());
    return true;
  }
  bool VisitDeclRefExpr(DeclRefExpr *Reference) {
    if (isa<FieldDecl>(Reference->getDecl()))
      UnsafeFields.insert(Reference->getDecl());
    return true;
  }
  bool VisitCXXDependentScopeMemberExpr(CXXDependentScopeMemberExpr *Member) {
    DependentNames.insert(Member->getMember().getAsString());
    return true;
  }

  bool VisitCompoundStmt(CompoundStmt *Block) {
    for (const Stmt *Each : Block->body())
      allowStatement(Each);
    return true;
  }
  bool VisitIfStmt(IfStmt *If) {
    allowStatement(If->getThen());
    allowStatement(If->getElse());
    return allowRead(If->getCond());
  }
  bool VisitForStmt(ForStmt *Loop) {
    allowStatement(Loop->getInc());
    return allowStatement(Loop->getBody());
  }
  bool VisitCXXForRangeStmt(CXXForRangeStmt *Loop) {
    return allowStatement(Loop->getBody());
  }
  bool VisitWhileStmt(WhileStmt *Loop) {
    allowStatement(Loop->getBody());
    return allowRead(Loop->getCond());
  }
  bool VisitSwitchCase(SwitchCase *Case) {
    return allowStatement(Case->getSubStmt());
  }
  bool VisitReturnStmt(ReturnStmt *Return) {
    return !Current ||
           !isFixedArithmeticType(Current->getDeclaredReturnType()) ||
           allowRead(Return->getRetValue());
  }
  bool VisitVarDecl(VarDecl *Variable) {
    return !isFixedArithmeticType(Variable->getType()) ||
           allowRead(Variable->getInit());
  }
  bool VisitExplicitCastExpr(ExplicitCastExpr *Cast) {
    return !isa<CXXStaticCastExpr, CStyleCastExpr, CXXFunctionalCastExpr>(
               Cast) ||
           !isFixedArithmeticType(Cast->getTypeAsWritten()) ||
           allowRead(Cast->getSubExpr());
  }
  bool VisitUnaryOperator(UnaryOperator *Operator) {
    // A postfix increment yields a value with either type.
    return Operator->isPostfix() ? allowStatement(Operator)
                                 : allowRead(Operator->getSubExpr());
  }
  bool VisitBinaryOperator(BinaryOperator *Operator) {
    if (Operator->isCommaOp() || Operator->getOpcode() == BO_Cmp ||
        !Operator->getLHS()->getType()->isArithmeticType() ||
        !Operator->getRHS()->getType()->isArithmeticType())
      return true;
    allowRead(Operator->getLHS());
    return allowRead(Operator->getRHS());
  }
  /// With one candidate that is no template, no other overload can be chosen.
  bool VisitCallExpr(CallExpr *Call) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    const Expr *Name = Call->getCallee()->IgnoreParenImpCasts();
    const auto *Reference = dyn_cast<DeclRefExpr>(Name);
    const auto *Member = dyn_cast<MemberExpr>(Name);
    if (!Callee || Callee->getPrimaryTemplate() ||
        isa<CXXOperatorCallExpr>(Call) ||
        !((Reference && !Reference->hadMultipleCandidates()) ||
          (Member && !Member->hadMultipleCandidates())))
      return true;
    for (auto [Parameter, Argument] :
         llvm::zip(Callee->parameters(), Call->arguments()))
      if (isFixedArithmeticType(Parameter->getType()))
        allowRead(Argument);
    return true;
  }

private:
  bool markUnseenCode() {
    HasUnseenCode = true;
    return false;
  }

  /// An initialiser of class type would need two user-defined conversions.
  void checkInitializer(const FieldDecl &Field, const Expr *Initializer) {
    if (const auto *List = dyn_cast_or_null<InitListExpr>(Initializer))
      Initializer = List->getNumInits() == 1 ? List->getInit(0) : nullptr;
    if (!Initializer)
      return;
    // In a template, a parenthesised initialiser has no type.
    const QualType T = Initializer->IgnoreUnlessSpelledInSource()->getType();
    if (T.isNull() || !T->isScalarType())
      UnsafeFields.insert(&Field);
  }

  /// Allows \p S, whose result is not used as an lvalue, if it is an update
  /// that std::atomic has an operator for.
  bool allowStatement(const Stmt *S) {
    const auto *E = dyn_cast_or_null<Expr>(S);
    E = E ? E->IgnoreImplicit()->IgnoreParens() : nullptr;
    if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(E);
        Unary && Unary->isIncrementDecrementOp())
      SafeUses.insert(Unary->getSubExpr()->IgnoreParens());
    if (const auto *Update = dyn_cast_or_null<CompoundAssignOperator>(E);
        Update && Update->getRHS()->getType()->isIntegerType() &&
        llvm::is_contained({BO_AddAssign, BO_SubAssign}, Update->getOpcode()))
      SafeUses.insert(Update->getLHS()->IgnoreParens());
    return true;
  }

  /// Allows the load in \p E, which is converted to an arithmetic type.
  bool allowRead(const Expr *E) {
    if (const auto *Full = dyn_cast_or_null<FullExpr>(E))
      E = Full->getSubExpr();
    while (const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(
               E ? E->IgnoreParens() : nullptr)) {
      E = Cast->getSubExpr()->IgnoreParens();
      if (Cast->getCastKind() == CK_LValueToRValue) {
        SafeUses.insert(E);
        return allowStatement(E);
      }
    }
    return true;
  }

  const FunctionDecl *Current = nullptr;
  llvm::DenseSet<const Expr *> SafeUses;
  llvm::DenseSet<const Decl *> UnsafeFields;
  llvm::StringSet<> DependentNames;
  bool HasUnseenCode = false;
};

} // namespace

static bool isCopyOrMove(const CXXMethodDecl &Method) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  return Constructor ? Constructor->isCopyOrMoveConstructor()
                     : Method.isCopyAssignmentOperator() ||
                           Method.isMoveAssignmentOperator();
}

const AtomicFixFinder::ClassInfo &
AtomicFixFinder::getClassInfo(const CXXRecordDecl &Class) {
  const auto [Entry, IsNew] = Classes.try_emplace(&Class);
  ClassInfo &Info = Entry->second;
  if (!IsNew || Class.isUnion() || Class.isTemplated() ||
      Class.getTemplateInstantiationPattern() || Class.hasAttr<PackedAttr>() ||
      Class.getOwningModule())
    return Info;
  Info.IsCopyable = Class.needsImplicitCopyConstructor() ||
                    Class.needsImplicitCopyAssignment();
  for (const CXXMethodDecl *Method : Class.methods()) {
    if (!isCopyOrMove(*Method) || Method->isDeleted())
      continue;
    if (Method->getMostRecentDecl()->isExplicitlyDefaulted())
      return Info;
    Info.IsCopyable |= Method->isImplicit();
  }
  FieldUseChecker Uses;
  Uses.TraverseDecl(const_cast<CXXRecordDecl *>(&Class));
  // In 'int a, b' the fields share their type.
  llvm::DenseMap<SourceLocation, unsigned> DeclaratorCounts;
  for (const FieldDecl *Field : Class.fields())
    ++DeclaratorCounts[Field->getBeginLoc()];
  for (const FieldDecl *Field : Class.fields())
    if (DeclaratorCounts[Field->getBeginLoc()] == 1 &&
        Uses.isConvertible(*Field))
      Info.ConvertibleFields.insert(Field);
  return Info;
}

std::vector<AtomicFixFinder::InsertionPoint>
AtomicFixFinder::findInsertionPoints(FileID File) const {
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Text = Sources.getBufferData(File);
  Lexer Tokens(Sources.getLocForStartOfFile(File), Context.getLangOpts(),
               Text.begin(), Text.begin(), Text.end());
  Tokens.SetCommentRetentionState(true);
  std::vector<InsertionPoint> Points = {
      {.Offset = Text.starts_with("\xEF\xBB\xBF") ? 3U : 0U}};
  // For each open conditional, the index of its branch's first point.
  std::vector<size_t> OpenBranches;
  bool HasDeclaration = false;
  Token Next;
  Tokens.LexFromRawLexer(Next);
  while (Next.isNot(tok::eof)) {
    if (Next.isNot(tok::hash) || !Next.isAtStartOfLine()) {
      HasDeclaration |= Next.isNot(tok::comment);
      Tokens.LexFromRawLexer(Next);
      continue;
    }
    const unsigned Start = Sources.getFileOffset(Next.getLocation());
    unsigned End = Start + 1;
    std::string Directive; // Without spaces and comments.
    for (Tokens.LexFromRawLexer(Next);
         Next.isNot(tok::eof) && !Next.isAtStartOfLine();
         Tokens.LexFromRawLexer(Next)) {
      End = Sources.getFileOffset(Next.getLocation()) + Next.getLength();
      if (Next.isNot(tok::comment))
        Directive += Text.slice(End - Next.getLength(), End);
    }
    const bool IsElse =
        Directive.starts_with("else") || Directive.starts_with("elif");
    if ((IsElse || Directive.starts_with("endif")) && !OpenBranches.empty()) {
      for (InsertionPoint &Point :
           llvm::drop_begin(Points, OpenBranches.back()))
        Point.BranchEnd = std::min(Point.BranchEnd, Start);
      OpenBranches.pop_back();
    }
    if (IsElse || Directive.starts_with("if"))
      OpenBranches.push_back(Points.size());
    if (!HasDeclaration)
      Points.push_back(
          {.Offset = unsigned(Text.find('\n', End) + 1),
           .FollowsInclude = Directive.starts_with("include"),
           .FollowsAtomicInclude = Directive == "include<atomic>"});
  }
  return Points;
}

SourceLocation AtomicFixFinder::getIncludeLocation(SourceLocation Use) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, UseOffset] = Sources.getDecomposedLoc(Use);
  const auto [Entry, IsNew] = InsertionPoints.try_emplace(File);
  if (IsNew)
    Entry->second = findInsertionPoints(File);
  InsertionPoint Best;
  for (const InsertionPoint &Point : Entry->second) {
    if (Point.BranchEnd < UseOffset)
      continue;
    if (Point.FollowsAtomicInclude)
      return {};
    if (Point.FollowsInclude || !Best.FollowsInclude)
      Best = Point;
  }
  return Sources.getComposedLoc(File, Best.Offset);
}

std::optional<AtomicEdit> AtomicFixFinder::findEdit(const FieldDecl &Field) {
  const QualType T = Field.getType();
  const LangOptions &Language = Context.getLangOpts();
  const bool IsCopyInitialized = Field.getInClassInitStyle() == ICIS_CopyInit;
  const SourceLocation Start = Field.getTypeSpecStartLoc();
  if (!Language.CPlusPlus11 || Field.getAccess() != AS_private ||
      !T->isIntegralType(Context) || T->isBooleanType() || T->isBitIntType() ||
      Context.getTypeSize(T) > 64 || T.hasQualifiers() || Field.isBitField() ||
      (IsCopyInitialized && !Language.CPlusPlus17) || Start.isMacroID() ||
      Field.getLocation().isMacroID())
    return std::nullopt;
  const SourceManager &Sources = Context.getSourceManager();
  const StringRef Spelling =
      Lexer::getSourceText(
          CharSourceRange::getCharRange(Start, Field.getLocation()), Sources,
          Language)
          .rtrim();
  const bool IsPlainName = llvm::all_of(Spelling, [](char Byte) {
    return isAsciiIdentifierContinue(Byte) || Byte == ':' ||
           isHorizontalWhitespace(Byte);
  });
  if (Spelling.empty() || !IsPlainName || Spelling.contains("mutable"))
    return std::nullopt;
  const ClassInfo &Class =
      getClassInfo(*cast<CXXRecordDecl>(Field.getParent()));
  if (!Class.ConvertibleFields.contains(&Field))
    return std::nullopt;
  return AtomicEdit{
      Start, unsigned(Spelling.size()), getIncludeLocation(Start),
      Sources.getBufferData(Sources.getFileID(Start)).detectEOL() == "\r\n",
      Class.IsCopyable};
}

} // namespace thimble
