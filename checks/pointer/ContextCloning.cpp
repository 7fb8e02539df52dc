//===--- ContextCloning.cpp - Creates contexts and their direct calls -----===//

#include "pointer/ContextCloning.h"
#include "dataflow/DefUse.h"
#include "dataflow/Limits.h"
#include "link/ClassHierarchy.h"
#include "pointer/ModelLookup.h"
#include <map>

using namespace llvm;

namespace thimble {

namespace {

class ContextCloner {
public:
  ContextCloner(const Program &P, std::deque<FunctionContext> &Contexts,
                std::deque<Function> &Dispatchers);
  std::vector<FunctionContext *> run();

private:
  FunctionContext &add(const Function &Body, InstructionRef Creator = {},
                       unsigned Depth = 0);
  void findTestedParameters();
  uint32_t getTestedParameters(const FunctionContext &Context) const;
  void expand(FunctionContext &Context);
  void connect(FunctionContext &Context, InstructionRef S);
  void connectOverriders(FunctionContext &Context, InstructionRef S,
                         SymbolId Method, TypeId Class, bool IsExact,
                         CallKind Kind);
  void connectDestructors(FunctionContext &Context, InstructionRef S);
  FunctionContext &dispatcherFor(SymbolId Method, ArrayRef<SymbolId> Targets);
  bool passesCallable(InstructionRef S) const;
  FunctionContext &getOrCloneContext(InstructionRef S, FunctionContext &Target);

  const Program &P;
  const TypeInfo &T;
  const ModelLookup &Library;
  const ClassHierarchy &Methods;
  std::deque<FunctionContext> &Contexts;
  std::deque<Function> &Dispatchers;
  Table<const Function *, Symbol> Bodies;
  Table<FunctionContext *, Symbol> Plain;
  /// Bit N: a branch or a model lookup depends on parameter N.
  Table<uint32_t, Symbol> Tested;
  std::map<std::pair<const Function *, std::vector<int64_t>>, FunctionContext *>
      CopiesByConstants;
  std::map<std::tuple<SymbolId, TypeId, bool, bool>,
           SmallVector<FunctionContext *, 2>>
      Overriders;
  size_t CloneBudget = limits::CloneBase;
};

} // namespace

ContextCloner::ContextCloner(const Program &P,
                             std::deque<FunctionContext> &Contexts,
                             std::deque<Function> &Dispatchers)
    : P(P), T(P.get<TypeInfo>()), Library(P.get<ModelLookup>()),
      Methods(P.get<ClassHierarchy>()), Contexts(Contexts),
      Dispatchers(Dispatchers), Bodies(P.getIR().Symbols.size()),
      Plain(Bodies.size()), Tested(Bodies.size()) {}

FunctionContext &ContextCloner::add(const Function &Body,
                                    InstructionRef Creator, unsigned Depth) {
  return Contexts.emplace_back(FunctionContext{
      .Index = uint32_t(Contexts.size()),
      .Facts = &P.getIR(),
      .Body = &Body,
      .Creator = Creator,
      .CloneDepth = uint8_t(Depth),
      .Models = std::vector<const Entry *>(Body.Instructions.size())});
}

/// Returns the mask of the parameters that \p T is, or is a simple expression
/// of.
static uint32_t getParameterBits(ValueRef T, unsigned Depth = 0) {
  T = getOrigin(T);
  if (T.is(ValueKind::Operator) && Depth < limits::ExpressionDepth)
    return getParameterBits(T.getBase(), Depth + 1) |
           getParameterBits(T.getOther(), Depth + 1);
  if (T.is(ValueKind::Pointee))
    T = T.getBase();
  const Local *Named = T.getLocal();
  return Named && Named->Kind == LocalKind::Parameter && !Named->IsReassigned &&
                 T->Local.Index < 32
             ? 1U << T->Local.Index
             : 0;
}

uint32_t
ContextCloner::getTestedParameters(const FunctionContext &Context) const {
  uint32_t Bits = 0;
  for (const Block &B : Context.Body->Blocks)
    Bits |= getParameterBits(getZeroTest(Context, B).Subject,
                             limits::ExpressionDepth);
  for (InstructionRef S : Context.instructions())
    if (S->Callee)
      for (size_t I = 1; I < std::min<size_t>(S->Operands.size(), 32); ++I)
        if (uint32_t Passed = getParameterBits(S.getOperand(I));
            Passed &&
            (Tested[S->Callee] >> I & 1 || Library.dependsOnValues(S)))
          Bits |= Passed;
  return Bits;
}

void ContextCloner::findTestedParameters() {
  // Each round propagates a parameter through at least one more call.
  for (unsigned Round = 0; Round < limits::ConstantForwardingDepth; ++Round)
    for (const FunctionContext &Context : Contexts)
      if (Context.Body->Parameters)
        Tested[Context.Body->Symbol] = getTestedParameters(Context);
}

/// Returns true if \p S passes a callable that is specific to this call site.
bool ContextCloner::passesCallable(InstructionRef S) const {
  return any_of(S.arguments(), [&](ValueRef Argument) {
    TypeId Passed = Argument.getType();
    if (T.getForm(Passed) != TypeForm::Function &&
        !T.is(Passed, TypeKind::Function) &&
        !(S.Context->Creator && T.isCallable(Passed)))
      return false;
    ValueRef Source = getOrigin(Argument);
    return Source.is(ValueKind::Function) || Source.is(ValueKind::Result) ||
           (Source.getLocal() && Source.Context->Creator);
  });
}

FunctionContext &ContextCloner::getOrCloneContext(InstructionRef S,
                                                  FunctionContext &Target) {
  const Function &Body = *Target.Body;
  if (Target.IsDispatcher || S.Context->CloneDepth >= limits::CloneDepth ||
      Body.Instructions.size() > limits::CloneSize)
    return Target;
  uint32_t Known = 0;
  std::vector<int64_t> Constants;
  for (size_t I = 1; I < std::min<size_t>(S->Operands.size(), 32); ++I)
    if (ValueRef Given = getOrigin(S.getOperand(I));
        Tested[Body.Symbol] >> I & 1) {
      SmallVector<ValueRef, 2> Parts{Given};
      if (Given.is(Operator::Arithmetic))
        Parts = {getOrigin(Given.getBase()), getOrigin(Given.getOther())};
      for (ValueRef Part : Parts)
        if (Part.is(ValueKind::Constant)) {
          Known |= 1U << I;
          Constants.insert(Constants.end(),
                           {int64_t(I), Part->Number, int64_t(Parts.size())});
        }
    }
  bool IsPrivate = passesCallable(S);
  if (!IsPrivate && !Known)
    return Target;
  for (const FunctionContext *Outer = S.Context; Outer;
       Outer = Outer->Creator.Context)
    if (Outer->Body == &Body)
      return Target;
  FunctionContext *Unshared = nullptr;
  FunctionContext *&Copy =
      IsPrivate ? Unshared : CopiesByConstants[{&Body, std::move(Constants)}];
  if (Copy)
    return *Copy;
  if (CloneBudget < limits::CloneSize)
    return Target;
  CloneBudget -= Body.Instructions.size();
  if (CloneBudget < limits::CloneSize)
    P.reportLimit(S->At, "too many calls pass callables or constants; from "
                         "here on they are not told apart");
  Copy = &add(Body, S, S.Context->CloneDepth + 1);
  Copy->KnownParameters = Known;
  return *Copy;
}

FunctionContext &ContextCloner::dispatcherFor(SymbolId Method,
                                              ArrayRef<SymbolId> Targets) {
  const Function &Model = *Bodies[Targets.front()];
  Function &Body =
      Dispatchers.emplace_back(Function{.Symbol = Method,
                                        .ResultType = Model.ResultType,
                                        .Parameters = Model.Parameters});
  Instruction Forward{.Block = BlockId(0)};
  for (const Local &Each :
       ArrayRef<Local>(Model.Locals).take_front(Model.Parameters + 1)) {
    LocalId Id = Body.Locals.add({.Name = Each.Name,
                                  .Type = Each.Type,
                                  .Kind = LocalKind::Parameter,
                                  .IsReference = true,
                                  .IsUsed = true});
    Forward.Operands.push_back(Body.Values.add(
        {.Kind = ValueKind::Local, .Type = Each.Type, .Local = Id}));
  }
  Forward.Result = Body.Values.add({.Kind = ValueKind::Result,
                                    .Type = Model.ResultType,
                                    .Instruction = InstructionId(0)});
  Body.Instructions = {Forward,
                       {.Kind = InstructionKind::Return,
                        .Block = BlockId(0),
                        .Operands = {Forward.Result}}};
  Body.Exit = Body.Blocks.add({.End = 2});
  FunctionContext &Context = add(Body);
  Context.IsDispatcher = true;
  for (SymbolId Each : Targets)
    Context.Calls.push_back(
        {Context.getInstruction(0), Plain[Each], CallKind::Virtual, 0});
  return Context;
}

void ContextCloner::connectOverriders(FunctionContext &Context,
                                      InstructionRef S, SymbolId Method,
                                      TypeId Class, bool IsExact,
                                      CallKind Kind) {
  bool FromTest = P.isTestCode(Context.getSymbol().Defined);
  auto [Known, IsNew] =
      Overriders.try_emplace({Method, Class, IsExact, FromTest});
  if (IsNew) {
    ClassHierarchy::Symbols Targets =
        Methods.getOverriders(Method, Class, IsExact, FromTest);
    if (Targets.size() > limits::DirectOverriders)
      Known->second = {&dispatcherFor(Method, Targets)};
    else
      append_range(Known->second, map_range(Targets, [&](SymbolId Each) {
                     return Plain[Each];
                   }));
  }
  std::optional<int8_t> Shift =
      Kind == CallKind::Ownership ? std::nullopt : std::optional<int8_t>(0);
  for (FunctionContext *Target : Known->second)
    Context.Calls.push_back(
        {S, Shift ? &getOrCloneContext(S, *Target) : Target, Kind, Shift});
}

/// Returns true if the dynamic type of \p Object is its static type.
static bool hasExactType(ValueRef Object) {
  return Object.is(ValueKind::Field) || Object.is(ValueKind::Global) ||
         (Object.getLocal() && !Object.getLocal()->IsReference);
}

/// Returns true if \p Context moves, swaps or copies from \p Owner, so that the
/// objects which \p Owner releases may outlive it.
static bool transfersOwnership(const FunctionContext &Context, ValueRef Owner,
                               const TypeInfo &T) {
  auto ComesFromOwner = [&](ValueRef Operand) {
    return walkInputs(Operand, [&](ValueRef Part) {
      return Part == Owner ? Walk::Stop : Walk::Descend;
    });
  };
  return any_of(Context.instructions(), [&](InstructionRef S) {
    if (S.does(Action::Swaps))
      return !Owner.getLocal() &&
             (S.getOperand(0) == Owner || S.getOperand(1) == Owner ||
              S.getOperand(2) == Owner);
    for (size_t I = 1; I < std::min<size_t>(S->Operands.size(), 32); ++I) {
      TypeId Passed = S.getOperand(I).getType();
      bool IsKept = S->MovedOperands >> I & 1 ||
                    ((S->IsCopy || S.is(InstructionKind::Assign) ||
                      S.does(Action::Inserts)) &&
                     T.is(Passed, TypeKind::Data) && !T.isText(Passed));
      if (IsKept && ComesFromOwner(S.getOperand(I)))
        return true;
    }
    return S.does(Action::ReturnsPointee) && S.does(Action::Mutates) &&
           ComesFromOwner(S.getSubject());
  });
}

void ContextCloner::connectDestructors(FunctionContext &Context,
                                       InstructionRef S) {
  ValueRef Object = S.getSubject();
  TypeId Class = Object.getType();
  if (!Class)
    return;
  if (SymbolId Own = P[Class].Destructor; Own && !P[Class].IsLibrary) {
    if (S.is(InstructionKind::Destroy))
      connectOverriders(Context, S, Own, Class,
                        !P[Own].IsVirtual || hasExactType(Object) ||
                            Object.getInstruction(),
                        CallKind::Direct);
    return;
  }
  // A local or a temporary is assumed not to be the last owner of a shared
  // object.
  bool WithShared = !S.is(InstructionKind::Destroy) &&
                    !Context.is(SymbolKind::Constructor) &&
                    (S.does(Action::Removes) ||
                     getConstant(S.getOperand(1)) == 0 || !S.getOperand(1)) &&
                    !getLocalStorage(Object) && getBaseVariable(Object) &&
                    getBaseVariable(Object)->Variable;
  ClassHierarchy::Symbols Owned =
      Methods.getOwnedDestructors(Class, WithShared);
  if (Owned.empty() ||
      transfersOwnership(
          Context, Object.getInstruction() ? Object : getBaseVariable(Object),
          T))
    return;
  for (SymbolId Each : Owned)
    if (P[Each].Kind == SymbolKind::Destructor)
      connectOverriders(Context, S, Each, P[Each].Owner, !P[Each].IsVirtual,
                        CallKind::Ownership);
    else if (Plain[Each])
      Context.Calls.push_back({S, Plain[Each], CallKind::Ownership});
}

void ContextCloner::connect(FunctionContext &Context, InstructionRef S) {
  if (S.is(InstructionKind::Compose) && S.getResult().getType())
    if (const Type &Made = P[S.getResult().getType()];
        Made.Form == TypeForm::Closure)
      for (SymbolId Each : Made.CallOperators)
        if (Bodies[Each])
          add(*Bodies[Each], S, Context.CloneDepth);
  if (S.is(InstructionKind::Destroy) || S.does(Action::Destroys) ||
      (S.is(InstructionKind::Assign) &&
       T.is(S.getOperand(0).getType(), TypeKind::Pointer)))
    return connectDestructors(Context, S);
  if (!S->Callee || S.getModel())
    return;
  if (ValueRef Object = S.getOperand(0); S->IsVirtual)
    connectOverriders(Context, S, S->Callee, T.stripPointers(Object.getType()),
                      hasExactType(Object), CallKind::Virtual);
  else if (Plain[S->Callee])
    Context.Calls.push_back(
        {S, &getOrCloneContext(S, *Plain[S->Callee]), CallKind::Direct, 0});
}

/// Returns the blocks that the constant arguments of \p Context make
/// infeasible, or an empty set.
static BitVector findDeadBlocks(const FunctionContext &Context) {
  const Function &F = *Context.Body;
  if (!Context.Creator)
    return {};
  BitVector Dead(F.Blocks.size(), true);
  SmallVector<BlockId> Pending{BlockId(0)};
  for (const Region &Each : F.Regions)
    if (Each.Entry)
      Pending.push_back(Each.Entry);
  while (!Pending.empty()) {
    BlockId Next = Pending.pop_back_val();
    if (!Dead[Next.Index])
      continue;
    Dead.reset(Next.Index);
    const Block &B = F.Blocks[Next];
    if (std::optional<int64_t> Answer =
            getConstant(Context.getValue(B.Condition)))
      Pending.push_back(B.Successors[!*Answer]);
    else
      append_range(Pending, B.Successors);
  }
  return Dead.any() ? Dead : BitVector();
}

void ContextCloner::expand(FunctionContext &Context) {
  Context.DeadBlocks = findDeadBlocks(Context);
  for (InstructionRef S : Context.instructions())
    Context.Models[S.getIndex()] = Library.select(S);
  Context.DefUse.reset();
  for (InstructionRef S : Context.instructions())
    connect(Context, S);
}

std::vector<FunctionContext *> ContextCloner::run() {
  for (const Function &F : P.getIR().Functions) {
    Bodies[F.Symbol] = &F;
    CloneBudget += limits::CloneFactor * F.Instructions.size();
    if (P[F.Symbol].Kind != SymbolKind::Lambda)
      Plain[F.Symbol] = &add(F);
  }
  findTestedParameters();
  for (size_t Next = 0; Next < Contexts.size(); ++Next)
    if (!Contexts[Next].IsDispatcher)
      expand(Contexts[Next]);
  return std::move(Plain);
}

std::vector<FunctionContext *>
createContexts(const Program &P, std::deque<FunctionContext> &Contexts,
               std::deque<Function> &Dispatchers) {
  return ContextCloner(P, Contexts, Dispatchers).run();
}

} // namespace thimble
