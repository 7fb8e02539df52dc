//===--- AccessPath.cpp - Which object an expression designates -----------===//

#include "pointer/AccessPath.h"
#include "dataflow/DefUse.h"
#include "dataflow/Limits.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace thimble {

VariableId AccessPathNode::getLastVariable() const {
  AccessPath Step = this;
  while (!Step->Variable && Step->Parent)
    Step = Step->Parent;
  return Step->Variable;
}

bool AccessPathNode::has(PathKind Step) const {
  return is(Step) || (Parent && Parent->has(Step));
}

bool AccessPathNode::startsWith(AccessPath Prefix) const {
  return this == Prefix || (Parent && Parent->startsWith(Prefix));
}

AccessPathAnalysis::AccessPathAnalysis(const Program &P, const TypeInfo &T)
    : P(P), T(T), Known(P) {
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      ValueRef Target = S.getOperand(0);
      if ((!S.is(InstructionKind::Initialize) &&
           !S.is(InstructionKind::Assign)) ||
          !Target.is(ValueKind::Field))
        continue;
      if (Context.is(SymbolKind::Constructor) &&
          Target.getBase()->Local == LocalId(0))
        Initializations[Target->Variable.Index].push_back(S);
      else if (S.is(InstructionKind::Assign) && !getConstant(S.getOperand(1)) &&
               !(S.getOperand(1).getBase() &&
                 S.getOperand(1).getBase()->Variable == Target->Variable))
        ReassignedFields.insert(Target->Variable.Index);
    }
}

AccessPath AccessPathAnalysis::intern(AccessPathNode Node) const {
  if (Node.Parent && Node.Parent->Depth == limits::PathDepth)
    Node.Parent = getUnknown();
  const void *Owner =
      Node.Parent ? static_cast<const void *>(Node.Parent) : Node.Frame;
  AccessPath &Found = Interned[{Owner,
                                Node.Variable ? Node.Variable.Index
                                              : Node.Index + Node.IsPerThread,
                                unsigned(Node.Kind)}];
  if (!Found) {
    AccessPathNode &Added = Nodes.emplace_back(Node);
    Added.Depth = Node.Parent ? Node.Parent->Depth + 1 : 0;
    Added.Root = Node.Parent ? Node.Parent->Root : &Added;
    Found = &Added;
  }
  return Found;
}

AccessPath AccessPathAnalysis::getLocal(const FunctionContext &Context,
                                        LocalId Id) const {
  return intern(
      {.Kind = PathKind::Local, .Frame = &Context, .Index = Id.Index});
}

AccessPath AccessPathAnalysis::getPath(ValueRef Value) const {
  if (!Value || Nesting >= limits::AliasDepth)
    return getUnknown();
  Table<AccessPath, thimble::Value> &Own = Known[*Value.Context];
  Own.resize(Value.Context->Body->Values.size());
  AccessPath &Found = Own[Value.Context->Body->Values.getId(*Value.V)];
  if (Found)
    return Found;
  // A value that depends on itself is unknown.
  Found = getUnknown();
  SaveAndRestore Nested(Nesting, Nesting + 1);
  return Found = compute(Value);
}

AccessPath AccessPathAnalysis::compute(ValueRef Value) const {
  switch (Value->Kind) {
  case ValueKind::Local:
    return getLocalPath(Value);
  case ValueKind::Global:
    return getGlobal(Value->Variable);
  case ValueKind::Field:
    return getField(getPath(Value.getBase()), Value->Variable);
  case ValueKind::Element:
    return element(getPath(Value.getBase()), Value.getOther());
  case ValueKind::Pointee:
    return getPointee(Value.getBase());
  case ValueKind::Result:
    return getResultPath(Value.getInstruction());
  default:
    if (Value.is(Operator::Either) &&
        (getConstant(Value.getBase()) || getConstant(Value.getOther())))
      return getPath(getConstant(Value.getBase()) ? Value.getOther()
                                                  : Value.getBase());
    return getUnknown();
  }
}

AccessPath AccessPathAnalysis::getLocalPath(ValueRef Value) const {
  const Local &Named = *Value.getLocal();
  bool IsAlias =
      Named.IsReference || T.isIndirect(Named.Type) || T.isScalar(Named.Type);
  ValueRef Source = Named.Kind == LocalKind::Capture
                        ? Value.Context->Creator.getOperand(Named.Capture)
                        : Value.Context->getValue(Named.Definition);
  if (IsAlias && Source && Named.Kind != LocalKind::Parameter) {
    bool IsLoaded = Named.IsReference || !T.isIndirect(Source.getType()) ||
                    T.getForm(Named.Type) == TypeForm::Pointer;
    AccessPath Target = IsLoaded ? getPath(Source) : getPointee(Source);
    if (!Target->is(PathKind::Unknown) &&
        !(Target->is(PathKind::Temporary) && T.isScalar(Named.Type)))
      return Target;
  }
  return getLocal(*Value.Context, Value->Local);
}

AccessPath AccessPathAnalysis::getPointee(ValueRef Value) const {
  AccessPath Pointer = getPath(Value);
  // The path of a pointer that is not stored anywhere is already its pointee's.
  const Symbol *Callee = Value.getInstruction().getCallee();
  bool IsStored = Value.getLocal() ? Value.getLocal()->IsReference
                                   : !Value.getInstruction() ||
                                         (Callee && Callee->ReturnsReference);
  return IsStored ? follow(Pointer) : Pointer;
}

AccessPath AccessPathAnalysis::follow(AccessPath Pointer) const {
  bool IsPointer = Pointer->is(PathKind::Element);
  if (Pointer->Variable)
    IsPointer = P[Pointer->Variable].IsReference ||
                T.isIndirect(P[Pointer->Variable].Type);
  else if (Pointer->isParameter())
    IsPointer = Pointer->getLocal()->IsReference &&
                T.isIndirect(Pointer->getLocal()->Type);
  if (!IsPointer)
    return Pointer;
  AccessPath Bound =
      Pointer->is(PathKind::Field) ? boundTarget(Pointer) : nullptr;
  return Bound ? Bound : intern({.Kind = PathKind::Pointee, .Parent = Pointer});
}

AccessPath AccessPathAnalysis::element(AccessPath Container,
                                       ValueRef Index) const {
  bool IsPerThread =
      Index && walkInputs(Index, [&](ValueRef Part) {
        VariableId Root = Part.is(ValueKind::Global) || Part.getInstruction()
                              ? getPath(Part)->Root->Variable
                              : VariableId();
        return Part.getInstruction().does(Action::IdentifiesThread) ||
                       (Root && P[Root].IsThreadLocal)
                   ? Walk::Stop
               : Part.getLocal() && Part.getLocal()->IsReassigned
                   ? Walk::Skip
                   : Walk::Descend;
      });
  return intern({.Kind = PathKind::Element,
                 .Parent = Container,
                 .IsPerThread = IsPerThread});
}

AccessPath AccessPathAnalysis::getReturnedAt(InstructionRef Return) const {
  ValueRef Returned = Return.getOperand(0);
  const FunctionContext &Context = *Return.Context;
  bool IsLoaded = Context.getSymbol().ReturnsReference ||
                  !T.isIndirect(Returned.getType()) ||
                  T.getForm(Context.Body->ResultType) == TypeForm::Pointer;
  return IsLoaded ? getPath(Returned) : getPointee(Returned);
}

bool AccessPathAnalysis::isAllocatedIn(AccessPath Object,
                                       const FunctionContext &Context) const {
  AccessPath Root = Object->Root;
  if (Root->Frame != &Context || Object->has(PathKind::Pointee))
    return false;
  if (const Local *Named = Root->getLocal())
    return Named->Kind == LocalKind::Variable && !Named->IsReference &&
           !T.isIndirect(Named->Type);
  const Symbol *Maker = Context.getInstruction(Root->Index).getCallee();
  return Maker && Maker->Kind == SymbolKind::Constructor &&
         !T.isIndirect(Maker->Owner);
}

AccessPath
AccessPathAnalysis::getReturnedBy(const FunctionContext &Context) const {
  AccessPath Found = getUnknown();
  for (InstructionRef S : Context.instructions()) {
    ValueRef Returned = S.getOperand(0);
    if (!S.is(InstructionKind::Return) || !Returned ||
        Returned.is(ValueKind::Constant))
      continue;
    AccessPath Each = getReturnedAt(S);
    if (Each->Root->Frame == &Context && !Each->Root->isParameter())
      continue;
    if (!Found->is(PathKind::Unknown) && Found != Each)
      return getUnknown();
    Found = Each;
  }
  return Found;
}

AccessPath AccessPathAnalysis::getResultPath(InstructionRef S) const {
  AccessPath Made = intern({.Kind = PathKind::Temporary,
                            .Frame = S.Context,
                            .Index = uint32_t(S.getIndex())});
  const Symbol *Callee = S.getCallee();
  TypeId Type = S.getResult().getType();
  if (!Callee)
    return Made;
  auto Loaded = [&](ValueRef From) {
    return T.isIndirect(From.getType()) ? getPointee(From) : getPath(From);
  };
  if (S.does(Action::ReturnsElement))
    return element(getPath(S.getSubject()),
                   S.getOperand(0) && !S.does(Action::Invokes) ? S.getOperand(1)
                                                               : ValueRef());
  if (S.does(Action::ReturnsPointee))
    return S.getOperand(0) ? getPointee(S.getOperand(0))
                           : Loaded(S.getSubject());
  if (S.does(Action::ReturnsObject))
    return getPath(S.getSubject());
  if (Callee->Kind == SymbolKind::Constructor) {
    if (AccessPath Source =
            T.isIndirect(Type) ? Loaded(S.getOperand(1)) : getUnknown();
        !Source->is(PathKind::Unknown))
      return Source;
    return S.getOperand(0) == S.getResult() || T.isIndirect(Type)
               ? Made
               : getPath(S.getOperand(0));
  }
  const Call *Only = S.getOnlyCall();
  if (!Only ||
      !(Callee->ReturnsReference || T.isIndirect(Type) || T.isScalar(Type)) ||
      Only->Target->Body->IsCoroutine)
    return Made;
  AccessPath Returned = substitute(getReturnedBy(*Only->Target), *Only);
  return Returned->is(PathKind::Unknown) ? Made : Returned;
}

/// Returns \p Inner with its root replaced by \p Root.
AccessPath AccessPathAnalysis::rebase(AccessPath Inner, AccessPath Root) const {
  if (!Inner->Parent)
    return Root;
  AccessPath Parent = rebase(Inner->Parent, Root);
  if (Inner->is(PathKind::Pointee))
    return follow(Parent);
  return intern({.Kind = Inner->Kind,
                 .Parent = Parent,
                 .Variable = Inner->Variable,
                 .IsPerThread = Inner->IsPerThread});
}

AccessPath AccessPathAnalysis::substitute(AccessPath Inner,
                                          const Call &C) const {
  if (Inner->Root->Frame != C.Target || !Inner->Root->isParameter())
    return Inner;
  return rebase(Inner, getPath(C.getArgument(LocalId(Inner->Root->Index))));
}

/// Returns the call that constructs \p Object, which is a local, a temporary or
/// a member, or null.
const Call *AccessPathAnalysis::constructionOf(AccessPath Object) const {
  InstructionRef Made;
  if (Object->is(PathKind::Temporary))
    Made = Object->Frame->getInstruction(Object->Index);
  else if (Object->getLocal())
    Made = Object->Frame->getValue(Object->getLocal()->Definition)
               .getInstruction();
  else if (auto Found = Object->is(PathKind::Field)
                            ? Initializations.find(Object->Variable.Index)
                            : Initializations.end();
           Found != Initializations.end() && Found->second.size() == 1)
    Made = Found->second.front().getOperand(1).getInstruction();
  const Call *Only = Made.getOnlyCall();
  return Only && Only->Target->is(SymbolKind::Constructor) ? Only : nullptr;
}

/// Rewrites \p Inner, a path in the constructor of \p Object, in the terms of
/// the function of \p Object. Returns null if the constructor's caller is
/// unknown.
AccessPath
AccessPathAnalysis::leaveConstructor(AccessPath Inner,
                                     const FunctionContext &Constructor,
                                     AccessPath Object) const {
  if (Inner->Root->is(PathKind::Global))
    return Inner;
  if (Inner->Root->Frame != &Constructor || !Inner->Root->isParameter())
    return nullptr;
  if (Inner->Root->isThis())
    return rebase(Inner, Object);
  if (Object->isThis() && Object->Frame == &Constructor)
    return Inner;
  const Call *Made = constructionOf(Object);
  if (!Made || Made->Target != &Constructor)
    return nullptr;
  AccessPath Outer = substitute(Inner, *Made);
  return Object->is(PathKind::Field)
             ? leaveConstructor(Outer, *Made->At.Context, Object->Parent)
             : Outer;
}

/// Returns the object that a constructor binds the field \p Pointer to, or
/// null.
AccessPath AccessPathAnalysis::boundTarget(AccessPath Pointer) const {
  auto Found = Initializations.find(Pointer->Variable.Index);
  if (Found == Initializations.end() ||
      ReassignedFields.contains(Pointer->Variable.Index) ||
      T.is(P[Pointer->Variable].Type, TypeKind::Pointer) ||
      Nesting >= limits::AliasDepth)
    return nullptr;
  SaveAndRestore Nested(Nesting, Nesting + 1);
  AccessPath Object = Pointer->Parent;
  const Call *Made = constructionOf(Object);
  const FunctionContext *Constructor = Object->isThis() ? Object->Frame
                                       : Made           ? Made->Target
                                                        : nullptr;
  for (InstructionRef Store : Found->second)
    if (Store.Context == Constructor || Found->second.size() == 1)
      if (AccessPath Target = leaveConstructor(getPath(Store.getOperand(1)),
                                               *Store.Context, Object);
          Target && Target != Pointer)
        return Target;
  return nullptr;
}

std::string AccessPathAnalysis::getName(AccessPath Object) const {
  if (VariableId Last = Object->getLastVariable())
    return splitName(P[Last].Name).second.str();
  const Local *Named = Object->Root->getLocal();
  return Named ? P.getIR().Texts[Named->Name] : "";
}

AccessPath AccessPathAnalysis::dropPrefix(AccessPath Object,
                                          AccessPath Prefix) const {
  return Object == Prefix
             ? getUnknown()
             : intern({.Kind = Object->Kind,
                       .Parent = dropPrefix(Object->Parent, Prefix),
                       .Variable = Object->Variable,
                       .IsPerThread = Object->IsPerThread});
}

AccessPath AccessPathAnalysis::widen(AccessPath Object,
                                     const FunctionContext &Context,
                                     AccessPath Kept) const {
  AccessPath Root = Object->Root;
  bool IsOpaque = Root->is(PathKind::Unknown) ||
                  (Root->Frame == &Context && !Root->isParameter());
  for (AccessPath Step = Object; Step->Parent; Step = Step->Parent)
    for (AccessPath Earlier = Step->Parent; Step->Variable && Earlier;
         Earlier = Earlier->Parent)
      IsOpaque |= Earlier->Variable == Step->Variable;
  if (!IsOpaque)
    return Object;
  AccessPath Last = Kept ? Kept : Object;
  while (Last->Parent && !Last->Variable)
    Last = Last->Parent;
  return dropPrefix(Object, Last->Parent ? Last->Parent : Last);
}

bool AccessPathAnalysis::mayBeAllocation(InstructionRef S) const {
  TypeId Result = S.getResult().getType();
  return S.is(InstructionKind::Call) &&
         T.getForm(Result) == TypeForm::Pointer &&
         T.getForm(T.getElementType(Result)) == TypeForm::Void &&
         !S.getOperand(0) && all_of(S.arguments(), [&](ValueRef Argument) {
           return T.getForm(Argument.getType()) == TypeForm::Number;
         });
}

} // namespace thimble
