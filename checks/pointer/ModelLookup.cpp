//===--- ModelLookup.cpp - Finds the catalogue entry of a call ------------===//

#include "pointer/ModelLookup.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns the entries for \p Callee, or if it is null, for the destructor of
/// \p Object.
std::vector<const Entry *> ModelLookup::lookUp(const Symbol *Callee,
                                               TypeId Object) const {
  const Catalog &Library = P.getCatalog();
  std::string Qualified = Callee ? Library.normalize(Callee->Name) : "";
  auto [Scope, Name] = splitName(Qualified);
  if (!Callee || Callee->Kind == SymbolKind::Destructor)
    Name = "<destructor>";
  else if (Callee->Kind == SymbolKind::Constructor)
    Name = "<constructor>";

  // Try the receiver's static type first, whichever base declares the method.
  bool IsLibrary = !Callee || Callee->IsLibrary;
  std::vector<const Entry *> Found;
  if (IsLibrary)
    for (TypeId Class : T.getSelfAndBases(Object))
      Library.findFunctions(T.getName(Class), Name, Found);
  if (!Callee) {
    Library.findFunctions(T.getKind(Object), Name, Found);
    return Found;
  }
  Library.findFunctions(Scope, Name, Found);
  if (Callee->Owner)
    Library.findFunctions(("*::" + splitName(Scope).second).str(), Name, Found);
  if (Callee->Owner && (IsLibrary || Library.findType(Scope))) {
    TypeKind Kind = T.getKind(
        T.getKind(Callee->Owner) == TypeKind::Unknown ? Object : Callee->Owner);
    for (; Kind != TypeKind::Unknown; Kind = parentOf(Kind))
      Library.findFunctions(Kind, Name, Found);
    if (IsLibrary)
      Library.findFunctions(TypeKind::Unknown, Name, Found);
  }
  // The project's own 'send' or 'wait' is not the C library's.
  if (!IsLibrary && Scope.empty() &&
      (Callee->IsInternal || Callee->Key != Callee->Name))
    erase_if(Found, [](const Entry *E) { return E->IsBuiltIn; });
  return Found;
}

ArrayRef<const Entry *> ModelLookup::candidates(InstructionRef S) const {
  if (!S.is(InstructionKind::Destroy) && (!S.getCallee() || S->IsCopy))
    return {};
  TypeId Object = S.getOperand(0).getType();
  auto [Known, IsNew] = Cache.try_emplace({S.getCallee(), Object.Index});
  if (IsNew)
    Known->second = lookUp(S.getCallee(), Object);
  return Known->second;
}

/// Whether \p Operand is a local whose address is passed to \p Call, and which
/// holds nothing but zeros, as the timeout of a 'select' that polls does.
static bool isZeroedLocal(ValueRef Operand, InstructionRef Call) {
  const Local *Storage = getLocalStorage(Operand);
  auto IsZero = [&](ValueRef Each) { return getConstant(Each) == 0; };
  bool IsWritten = false;
  return Storage && Storage->Kind == LocalKind::Variable &&
         all_of(Call.Context->instructions(),
                [&](InstructionRef S) {
                  if (S.is(InstructionKind::Call))
                    return S == Call ||
                           none_of(S.arguments(), [&](ValueRef Each) {
                             return getLocalStorage(Each) == Storage;
                           });
                  if (S.is(InstructionKind::Read) ||
                      getLocalStorage(S.getOperand(0)) != Storage)
                    return true;
                  IsWritten = true;
                  const InstructionRef List = S.getOperand(1).getInstruction();
                  return List.is(InstructionKind::Compose)
                             ? IsZero(List.getOperand(0)) &&
                                   all_of(List.arguments(), IsZero)
                             : IsZero(S.getOperand(1));
                }) &&
         IsWritten;
}

/// Whether \p Operand is built from \p Name, or iterates over a list that has
/// it.
static bool hasName(ValueRef Operand, StringRef Name) {
  return refersToName(Operand, Name) ||
         (getOrigin(Operand).is(ValueKind::Pointee) &&
          anyInput(Operand, [&](ValueRef Part) {
            return Part.is(ValueKind::Constant) && refersToName(Part, Name);
          }));
}

static bool usesName(const FunctionContext &Context, StringRef Name) {
  return refersToName(Context, Name) ||
         any_of(Context.instructions(), [&](InstructionRef S) {
           return S.getCallee() &&
                  splitName(S.getCallee()->Name).second == Name;
         });
}

bool ModelLookup::isMovedToThread(TypeId Class) const {
  if (!MovedClasses) {
    MovedClasses.emplace();
    for (const Function &F : P.getIR().Functions)
      for (const Instruction &I : F.Instructions)
        if (I.Callee && P[I.Callee].IsLibrary && I.Operands.front())
          if (const TypeId Object = F.Values[I.Operands.front()].Type;
              T.isProjectClass(Object) &&
              methodDoes(P[I.Callee], Action::MovesToThread))
            MovedClasses->insert(Object.Index);
  }
  return any_of(*MovedClasses, [&](uint32_t Moved) {
    return T.derivesFrom(TypeId(Moved), Class) && T.isProjectClass(Class);
  });
}

bool ModelLookup::meets(InstructionRef S, const Condition &C) const {
  if ((C.Arguments && *C.Arguments + 1 != S->Operands.size()) ||
      (!C.CallerUses.empty() && !usesName(*S.Context, C.CallerUses)))
    return false;
  if (C.Has.empty() && C.Type.empty() && !C.IsZero && !C.IsCallable &&
      !C.IsMovedToThread)
    return true;
  auto HasName = [&](TypeId Class) {
    StringRef Name = T.getName(Class);
    return Name.consume_back(C.Type) && (Name.empty() || Name.ends_with("::"));
  };
  auto Fits = [&](ValueRef Operand) {
    if (!Operand || (!C.Has.empty() && !hasName(Operand, C.Has)) ||
        (C.IsZero && getConstant(Operand) != 0 && !isZeroedLocal(Operand, S)) ||
        (C.IsMovedToThread &&
         !isMovedToThread(T.stripPointers(Operand.getType()))) ||
        (C.IsCallable && !T.isCallable(Operand.getType())))
      return false;
    InstructionRef Made = getOrigin(Operand).getInstruction();
    TypeId Source = Made.does(Action::ReturnsObject)
                        ? Made.getSubject().getType()
                        : TypeId();
    TypeId Own = T.getForm(Operand.getType()) == TypeForm::Pointer
                     ? T.getElementType(Operand.getType())
                     : Operand.getType();
    // A null pointer is no object of the type.
    if (C.IsZero && !C.Type.empty() &&
        T.getForm(Operand.getType()) == TypeForm::Pointer)
      return false;
    return C.Type.empty() || any_of(T.getSelfAndBases(Own), HasName) ||
           HasName(Source);
  };
  return C.Argument ? Fits(S.getOperand(*C.Argument))
                    : any_of(S.arguments(), Fits);
}

const Entry *ModelLookup::select(InstructionRef S) const {
  auto Meets = [&](const Condition &C) { return meets(S, C); };
  for (const Entry *Each : candidates(S)) {
    auto IsOwnCode = [&](StringRef Namespace) {
      return isInNamespace(S.Context->getSymbol().Name, Namespace);
    };
    if (S.getCallee() && S.getCallee()->Defined &&
        any_of(*Each->Namespaces, IsOwnCode))
      continue;
    if (all_of(Each->When, Meets) && none_of(Each->Unless, Meets))
      return Each;
  }
  return nullptr;
}

const Entry *ModelLookup::getDestructorModel(TypeId Class) const {
  std::vector<const Entry *> Found = Class && P[Class].IsLibrary
                                         ? lookUp(nullptr, Class)
                                         : std::vector<const Entry *>();
  return Found.empty() ? nullptr : Found.front();
}

bool ModelLookup::dependsOnValues(InstructionRef S) const {
  auto TestsValue = [](const Condition &C) {
    return !C.Has.empty() || C.IsZero;
  };
  return any_of(candidates(S), [&](const Entry *E) {
    return any_of(E->When, TestsValue) || any_of(E->Unless, TestsValue);
  });
}

bool ModelLookup::methodDoes(const Symbol &Method, Action A) const {
  auto Does = [&](const Symbol &S) {
    return any_of(lookUp(&S, S.Owner),
                  [&](const Entry *E) { return E->does(A); });
  };
  return Does(Method) ||
         any_of(Method.Overrides, [&](SymbolId Base) { return Does(P[Base]); });
}

} // namespace thimble
