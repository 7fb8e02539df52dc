//===--- Annotations.cpp - What attributes say of a declaration -----------===//

#include "ast/Annotations.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace thimble {

static constexpr std::pair<StringRef, AnnotationKind> AnnotationNames[] = {
    {"thimble::blocking", AnnotationKind::Blocking},
    {"thimble::non_blocking", AnnotationKind::NonBlocking},
    {"thimble::blocks_on_purpose", AnnotationKind::BlocksOnPurpose},
    {"thimble::thread_safe", AnnotationKind::ThreadSafe},
    {"thimble::confined", AnnotationKind::Confined},
    {"thimble::bounded", AnnotationKind::Bounded},
    {"thimble::startup_only", AnnotationKind::StartupOnly}};

static std::optional<AnnotationKind> getAnnotationKind(const Attr &Attribute) {
  if (isa<CapabilityAttr>(Attribute))
    return AnnotationKind::Capability;
  if (isa<NoThreadSafetyAnalysisAttr>(Attribute))
    return AnnotationKind::Unchecked;
  if (const auto *Annotation = dyn_cast<AnnotateAttr>(&Attribute))
    for (const auto &[Name, Kind] : AnnotationNames)
      if (Annotation->getAnnotation() == Name)
        return Kind;
  return std::nullopt;
}

static bool isThimbleAnnotation(const Attr &Attribute) {
  const auto *Annotation = dyn_cast<AnnotateAttr>(&Attribute);
  return Annotation &&
         Annotation->getAnnotation().starts_with_insensitive("thimble");
}

void readAnnotations(
    const Decl &D, Declaration &Into,
    llvm::function_ref<void(SourceLocation, std::string)> Warn) {
  for (const Decl *Each : D.redecls())
    for (const Attr *Attribute : Each->attrs()) {
      if (std::optional<AnnotationKind> Kind = getAnnotationKind(*Attribute))
        Into.add(*Kind);
      else if (isThimbleAnnotation(*Attribute))
        Warn(Attribute->getLocation(),
             "unknown annotation '" +
                 cast<AnnotateAttr>(Attribute)->getAnnotation().str() +
                 "'; the valid names are " +
                 llvm::join(llvm::make_first_range(AnnotationNames), ", "));
    }
}

bool isAnnotated(const Decl &D) {
  return llvm::any_of(D.attrs(), [](const Attr *Each) {
    return getAnnotationKind(*Each) || isThimbleAnnotation(*Each) ||
           isa<RequiresCapabilityAttr, AssertCapabilityAttr,
               AcquireCapabilityAttr, TryAcquireCapabilityAttr,
               ReleaseCapabilityAttr>(Each);
  });
}

/// Skips casts, '*' and '&', overloaded or not.
static const Expr *skipIndirection(const Expr *E) {
  for (;;) {
    E = E->IgnoreParenImpCasts();
    if (const auto *Unary = dyn_cast<UnaryOperator>(E);
        Unary && Unary->getOpcode() != UO_LNot)
      E = Unary->getSubExpr();
    else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
             Call && Call->getOperator() != OO_Exclaim)
      E = Call->getArg(0);
    else
      return E;
  }
}

/// Fills in the mutex that \p E names, if it has one of the forms we record.
static bool
readMutex(const Expr *E, LockContract &Contract,
          llvm::function_ref<VariableId(const ValueDecl &)> GetVariable) {
  E = skipIndirection(E);
  if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    if (!isa<FieldDecl, VarDecl>(Member->getMemberDecl()))
      return false;
    Contract.Mutex = GetVariable(*Member->getMemberDecl());
    E = skipIndirection(Member->getBase());
  }
  const auto *Reference = dyn_cast<DeclRefExpr>(E);
  if (!Reference)
    return isa<CXXThisExpr>(E);
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(Reference->getDecl())) {
    Contract.Operand = Parameter->getFunctionScopeIndex() + 1;
    return true;
  }
  if (Contract.Mutex || !isa<FieldDecl, VarDecl>(Reference->getDecl()))
    return false;
  Contract.Mutex = GetVariable(*Reference->getDecl());
  return true;
}

std::vector<LockContract>
readContracts(const FunctionDecl &D,
              llvm::function_ref<VariableId(const ValueDecl &)> GetVariable) {
  std::vector<LockContract> Contracts;
  auto Read = [&](const auto *Attribute, LockContractKind Kind) {
    if (!Attribute)
      return;
    LockContract Own{.Kind = Kind, .IsShared = Attribute->isShared()};
    if (Attribute->args().empty())
      Contracts.push_back(Own);
    for (const Expr *Argument : Attribute->args())
      if (LockContract Named = Own; readMutex(Argument, Named, GetVariable))
        Contracts.push_back(Named);
  };
  for (const Attr *Attribute : D.getMostRecentDecl()->attrs()) {
    Read(dyn_cast<RequiresCapabilityAttr>(Attribute),
         LockContractKind::Requires);
    Read(dyn_cast<AssertCapabilityAttr>(Attribute), LockContractKind::Requires);
    Read(dyn_cast<AcquireCapabilityAttr>(Attribute),
         LockContractKind::Acquires);
    Read(dyn_cast<TryAcquireCapabilityAttr>(Attribute),
         LockContractKind::Tries);
    Read(dyn_cast<ReleaseCapabilityAttr>(Attribute),
         LockContractKind::Releases);
  }
  return Contracts;
}

} // namespace thimble
