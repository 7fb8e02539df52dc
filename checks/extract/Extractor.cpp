//===--- Extractor.cpp - Finds the functions of a unit --------------------===//

#include "ast/Annotations.h"
#include "extract/Extract.h"
#include "extract/FunctionBuilder.h"
#include "extract/SpecializationOrder.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace thimble {

namespace {

class Extractor {
public:
  explicit Extractor(ASTContext &Context) : Tables(Context), Order(Context) {}

  Unit run();

private:
  template <typename Range> void enqueue(Range &&Declarations) {
    size_t Start = Pending.size();
    llvm::append_range(Pending, Declarations);
    std::reverse(Pending.begin() + Start, Pending.end());
  }
  template <typename Template>
  void enqueueSpecializations(const Template &Templated);
  void visit(const Decl &D);
  void visitFunction(const FunctionDecl &D);
  void visitClass(const CXXRecordDecl &Record);
  void visitRedeclaration(const Decl &D);
  void processWorklist();
  void readDeclarations();
  void readInitializer();
  FunctionBuilder createBuilder() { return {Tables, Lambdas}; }
  void addFunction(Function F) {
    Tables.getUnit().Functions.push_back(std::move(F));
  }

  UnitBuilder Tables;
  SpecializationOrder Order;
  Closures Lambdas;
  std::vector<const Decl *> Pending;
  llvm::DenseSet<const Decl *> Seen;
  /// How many of \c Lambdas have been queued.
  size_t QueuedLambdas = 0;
  std::vector<const VarDecl *> Globals;
};

} // namespace

/// In the order of their sort keys: the order of instantiation depends on
/// whether library bodies were parsed.
template <typename Template>
void Extractor::enqueueSpecializations(const Template &Templated) {
  if (!Templated.isCanonicalDecl())
    return;
  std::vector<std::pair<std::string, const Decl *>> Sorted;
  for (const auto *Each : Templated.specializations())
    Sorted.emplace_back(Order.getSortKey(*Each), Each);
  llvm::sort(Sorted, llvm::less_first());
  enqueue(llvm::make_second_range(Sorted));
}

void Extractor::visitFunction(const FunctionDecl &D) {
  bool IsGenerated = D.getCanonicalDecl()->isDefaulted();
  if (!D.doesThisDeclarationHaveABody() || !D.getBody() ||
      D.isDependentContext() || D.isConsteval() || IsGenerated)
    return;
  if (auto F = createBuilder().buildBody(D))
    addFunction(std::move(*F));
  // Local classes.
  enqueue(llvm::make_filter_range(D.decls(), llvm::IsaPred<CXXRecordDecl>));
}

/// Its instantiation for no arguments is the default constructor.
static bool isVariadicConstructor(const Decl *Member) {
  const auto *Made =
      dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
  return Made && Made->getNumParams() == 1 &&
         Made->getParamDecl(0)->isParameterPack();
}

void Extractor::visitClass(const CXXRecordDecl &Record) {
  if (!Record.isThisDeclarationADefinition() || Record.isDependentContext() ||
      Record.isLambda())
    return;
  enqueue(Record.decls());
  Tables.getType(Record);
  auto IsGenerated = [](const CXXMethodDecl *Method) {
    return !Method || Method->isImplicit() ||
           (Method->getCanonicalDecl()->isDefaulted() && !Method->isDeleted());
  };
  if (Record.hasNonTrivialDefaultConstructor() &&
      IsGenerated(findNullaryConstructor(Record)) &&
      llvm::none_of(Record.decls(), isVariadicConstructor))
    addFunction(createBuilder().buildImplicitConstructor(Record));
  if (Record.hasNonTrivialDestructor() && IsGenerated(Record.getDestructor()))
    addFunction(createBuilder().buildImplicitDestructor(Record));
}

/// Returns false for the common declarations that cannot hold a body.
static bool mayHaveDefinition(const Decl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return !D.isInvalidDecl() &&
         !isa<FieldDecl, TypedefNameDecl, AccessSpecDecl, EnumDecl>(D) &&
         (!Function || Function->doesThisDeclarationHaveABody() ||
          D.hasAttrs());
}

/// A redeclaration can add a definition or an annotation to an entity that only
/// other units reference.
void Extractor::visitRedeclaration(const Decl &D) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (D.isTemplated() ||
      !(isAnnotated(D) || (Variable && Variable->getDefinition() == Variable)))
    return;
  if (Variable)
    Tables.getVariable(*Variable);
  else if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    Tables.getSymbol(*Function);
  else if (const auto *Class = dyn_cast<CXXRecordDecl>(&D))
    Tables.getType(*Class);
}

void Extractor::visit(const Decl &D) {
  if (D.getPreviousDecl())
    visitRedeclaration(D);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    visitFunction(*Function);
  } else if (const auto *Record = dyn_cast<CXXRecordDecl>(&D)) {
    visitClass(*Record);
  } else if (const auto *Templated = dyn_cast<FunctionTemplateDecl>(&D)) {
    enqueueSpecializations(*Templated);
  } else if (const auto *GenericClass = dyn_cast<ClassTemplateDecl>(&D)) {
    enqueueSpecializations(*GenericClass);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
    if (const NamedDecl *FriendTarget = Friend->getFriendDecl())
      Pending.push_back(FriendTarget);
  } else if (const auto *Variable = dyn_cast<VarDecl>(&D)) {
    // A static member of a template is defined out of its class.
    const VarDecl *Definition = Variable->getDefinition();
    const Expr *Init = Definition && !Definition->isTemplated()
                           ? Definition->getInit()
                           : nullptr;
    bool IsPlainConstant = Variable->getType().isConstQualified() &&
                           Variable->getType()->isArithmeticType();
    if (Init && !Init->containsErrors() && !IsPlainConstant &&
        (Definition == Variable || Seen.insert(Definition).second))
      Globals.push_back(Definition);
  } else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D)) {
    enqueue(cast<DeclContext>(D).decls());
  }
}

void Extractor::processWorklist() {
  for (;;) {
    for (; QueuedLambdas < Lambdas.size(); ++QueuedLambdas)
      enqueue(getCallOperators(*Lambdas[QueuedLambdas]));
    if (Pending.empty())
      return;
    const Decl *D = Pending.back();
    Pending.pop_back();
    // A linkage block can start in a library's macro or header.
    if (mayHaveDefinition(*D) &&
        (isa<LinkageSpecDecl>(D) || !isLibraryCode(*D)) &&
        Seen.insert(D).second)
      visit(*D);
  }
}

void Extractor::readDeclarations() {
  // LLVM 19 returns a copy, which has to outlive the loop.
  const auto Scope = Tables.getContext().getTraversalScope();
  for (const Decl *Top : llvm::reverse(Scope)) {
    if (const auto *Aggregate = dyn_cast<TranslationUnitDecl>(Top))
      enqueue(Aggregate->decls());
    else
      Pending.push_back(Top);
  }
  processWorklist();
}

void Extractor::readInitializer() {
  if (Globals.empty())
    return;
  Symbol Initializer{{.Key = "<initializer>",
                      .Name = "static initialisation",
                      .Defined = Tables.locate(Globals.front()->getLocation()),
                      .IsInternal = true},
                     SymbolKind::Initializer};
  addFunction(createBuilder().buildInitializer(
      Tables.getUnit().Symbols.add(Initializer), Globals));
  processWorklist();
}

Unit Extractor::run() {
  readDeclarations();
  readInitializer();
  return Tables.finish();
}

Unit extractFacts(ASTContext &Context) { return Extractor(Context).run(); }

} // namespace thimble
