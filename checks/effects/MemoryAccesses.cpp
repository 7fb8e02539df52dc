//===--- MemoryAccesses.cpp - What instructions read and write ------------===//

#include "effects/MemoryAccesses.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

bool MemoryAccessAnalysis::isSynchronized(TypeId Type) const {
  if (Type && !IsSynchronized[Type])
    IsSynchronized[Type] = computeSynchronized(Type);
  return Type && *IsSynchronized[Type];
}

bool MemoryAccessAnalysis::computeSynchronized(TypeId Type) const {
  while (T.isFixedArray(Type))
    Type = T.getElementType(Type);
  auto IsAnnotated = [&](TypeId Class) {
    return P[Class].has(AnnotationKind::ThreadSafe) ||
           P[Class].has(AnnotationKind::Confined);
  };
  // The fields of such a class are examined one by one instead.
  auto IsShareable = [&](const Variable &Field) {
    return T.is(Field.Type, TypeKind::Synchronized) &&
           !T.is(Field.Type, TypeKind::PerThread);
  };
  return T.is(Type, TypeKind::Synchronized) ||
         any_of(T.getSelfAndBases(Type), IsAnnotated) ||
         Mutexes.isMutex(Type) || Mutexes.ownsMutex(Type) ||
         (T.isProjectClass(Type) && T.hasField(Type, IsShareable));
}

bool MemoryAccessAnalysis::isPlainPart(AccessPath Object, AccessPath Whole,
                                       bool OwnsShared) const {
  for (AccessPath Step = Object; Step != Whole; Step = Step->Parent) {
    if (!Step->Parent || Step->IsPerThread ||
        (Step->Variable && isSynchronized(P[Step->Variable].Type)))
      return false;
    VariableId Holder = Step->Parent->Variable;
    TypeId HolderType = Holder ? P[Holder].Type : TypeId();
    if (!Step->is(PathKind::Field) &&
        isSynchronized(T.getElementType(HolderType)))
      return false;
    bool IsOwned = T.is(HolderType, TypeKind::UniquePointer) ||
                   (Holder && OwningPointers.contains(Holder.Index)) ||
                   (OwnsShared && Step->Parent == Whole &&
                    T.is(HolderType, TypeKind::SharedPointer));
    if (Step->is(PathKind::Pointee) && !IsOwned)
      return false;
  }
  return true;
}

void MemoryAccessAnalysis::add(ValueRef Object, AccessKind Kind,
                               Accesses &Result) const {
  // A value that a call returns is a copy.
  const Symbol *Callee = Object.getInstruction().getCallee();
  bool IsCopy =
      Object.getInstruction() && !(Callee && Callee->ReturnsReference);
  if (!Object || IsCopy || getLocalStorage(Object))
    return;
  if (ValueRef Origin = getOrigin(Object); Object.getLocal() &&
                                           getLocalStorage(Origin) &&
                                           Origin.Context == Object.Context)
    return;
  AccessPath Target = Paths.getPath(Object);
  // A captured reference to a thread-local refers to the creating thread's.
  const Local *Base = getBaseVariable(Object).getLocal();
  if (VariableId Root = Target->Root->Variable;
      Root && P[Root].IsThreadLocal && Base && Base->Kind == LocalKind::Capture)
    return;
  if (!Target->is(PathKind::Unknown) && !Target->is(PathKind::Temporary))
    Result.push_back({Target, Kind});
}

static AccessKind getAccessKind(InstructionRef S) {
  if (S.does(Action::Assigns))
    return AccessKind::Assign;
  if (S.does(Action::Inserts))
    return AccessKind::Insert;
  if (S.does(Action::Removes) || S.does(Action::Swaps))
    return AccessKind::Remove;
  return S.does(Action::Mutates) ? AccessKind::Mutate : AccessKind::Read;
}

/// Returns true if \p S subscripts a map in which its function has searched for
/// a key, and does not assign to the element.
bool MemoryAccessAnalysis::isLookUp(InstructionRef S) const {
  if (!T.is(S.getOperand(0).getType(), TypeKind::Map) ||
      !S.getCallee()->Name.ends_with("operator[]"))
    return false;
  auto Searches = [&](InstructionRef Earlier) {
    return Earlier.is(InstructionKind::Call) && Earlier->Operands.size() == 2 &&
           getAccessKind(Earlier) == AccessKind::Read &&
           Paths.getPath(Earlier.getOperand(0)) ==
               Paths.getPath(S.getOperand(0)) &&
           mayPrecede(Earlier, S);
  };
  auto Stores = [&](InstructionRef Later) {
    return Later.getOperand(0) == S.getResult() &&
           (Later.is(InstructionKind::Assign) || Later.does(Action::Assigns));
  };
  return any_of(S.Context->instructions(), Searches) &&
         none_of(S.Context->instructions(), Stores);
}

void MemoryAccessAnalysis::addLibraryCall(InstructionRef S,
                                          Accesses &Result) const {
  const Symbol &Callee = *S.getCallee();
  // The elements of an array never move, so computing an address reads nothing.
  if (S.does(Action::ReturnsElement) && Callee.ReturnsReference &&
      T.isFixedArray(S.getOperand(0).getType()))
    return;
  AccessKind Kind =
      S.does(Action::ReturnsElement) && (Callee.IsConst || isLookUp(S))
          ? AccessKind::Read
          : getAccessKind(S);
  for (size_t I = Callee.Kind == SymbolKind::Constructor;
       I < S->Operands.size(); ++I) {
    ValueRef Operand = S.getOperand(I);
    TypeId Type = Operand.getType();
    bool IsWritten = Kind != AccessKind::Read &&
                     (Operand == S.getSubject() || S.does(Action::Swaps));
    // An algorithm that is given 'v.begin()' modifies 'v'.
    if (InstructionRef Source = Operand.getInstruction();
        IsWritten && Source.does(Action::ReturnsElement) && T.isIndirect(Type))
      add(Source.getSubject(), AccessKind::Mutate, Result);
    else if (IsWritten)
      add(Operand, Kind, Result);
    else if (I && S.isMoved(I) && T.is(Type, TypeKind::Data))
      add(Operand, AccessKind::Remove, Result);
    else if (I && S.does(Action::Fills))
      add(Operand, AccessKind::Assign, Result);
    // What a library does to one of its own handles is unknown.
    else if (T.is(Type, TypeKind::Data) || T.getForm(Type) == TypeForm::Array ||
             (S->IsCopy && T.isProjectClass(Type)) ||
             (T.isScalar(Type) && !T.isText(Type) && !S.isMutable(I)))
      add(Operand, AccessKind::Read, Result);
  }
}

/// The parameter types stand for a function whose body is not in the program.
void MemoryAccessAnalysis::addUndefinedCall(InstructionRef S,
                                            Accesses &Result) const {
  for (size_t I = 1; I < S->Operands.size(); ++I) {
    ValueRef Operand = S.getOperand(I);
    bool IsMutable = S.isMutable(I) && !T.isIndirect(Operand.getType());
    if (T.is(Operand.getType(), TypeKind::Data) ||
        (IsMutable && T.getForm(Operand.getType()) == TypeForm::Number &&
         !Operand.is(ValueKind::Pointee)))
      add(Operand, IsMutable ? AccessKind::Mutate : AccessKind::Read, Result);
  }
}

void MemoryAccessAnalysis::addOwnAccesses(InstructionRef S,
                                          Accesses &Result) const {
  ValueRef Target = S.getOperand(0), Source = S.getOperand(1);
  const Symbol *Callee = S.getCallee();
  switch (S->Kind) {
  case InstructionKind::Read:
    return add(Target, AccessKind::Read, Result);
  case InstructionKind::Assign:
    if (T.getForm(Source.getType()) == TypeForm::Record &&
        !Source.is(ValueKind::Pointee) &&
        T.getForm(Target.getType()) != TypeForm::Pointer)
      add(Source, S->MovedOperands ? AccessKind::Remove : AccessKind::Read,
          Result);
    return add(Target, AccessKind::Assign, Result);
  case InstructionKind::Increment:
    return add(Target, AccessKind::Increment, Result);
  case InstructionKind::Update:
    return add(Target, AccessKind::Mutate, Result);
  case InstructionKind::Call:
    if (Callee &&
        (Callee->IsLibrary || S.getModel() || (S->IsCopy && S.calls().empty())))
      addLibraryCall(S, Result);
    else if (Callee && !Callee->Defined && !isStandard(Callee->Name) &&
             S.calls().empty())
      addUndefinedCall(S, Result);
    return;
  default:
    return;
  }
}

/// Returns the object that \p Edge passes for \p Parameter, or null if that is
/// a local or a temporary of the caller.
AccessPath MemoryAccessAnalysis::getArgumentObject(AccessPath Parameter,
                                                   const Call &Edge) const {
  ValueRef Argument = Edge.getArgument(LocalId(Parameter->Index));
  AccessPath Object = Paths.getPath(Argument);
  return Argument && Edge.At.getOnlyCall() &&
                 !(getLocalStorage(Argument) &&
                   !T.isIndirect(Argument.getType())) &&
                 !Object->Root->is(PathKind::Temporary)
             ? Object
             : nullptr;
}

/// Summarises the accesses of a function to the objects of its parameters.
struct MemoryAccessAnalysis::Domain {
  struct Effect {
    MemoryAccess Access;
    const CallTrace *Trace = nullptr;

    hash_code getKey() const {
      return hash_combine(Access.Object, Access.Kind, Access.Part.Index,
                          Access.CalleeLock != nullptr);
    }
  };

  const MemoryAccessAnalysis &Analysis;
  const LocksetAnalysis &Locksets;

  void generate(InstructionRef S, SmallVectorImpl<Effect> &Effects) const {
    SmallVector<MemoryAccess, 2> Own;
    Analysis.addOwnAccesses(S, Own);
    for (const MemoryAccess &Access : Own)
      Effects.push_back({Access});
  }

  bool substitute(Effect &Inner, const Call &Edge) const {
    Inner.Access.Object = Analysis.getArgumentObject(Inner.Access.Object, Edge);
    return Inner.Access.Object;
  }

  bool leave(Effect &Own, InstructionRef S) const {
    const FunctionContext &Context = *S.Context;
    const TypeInfo &T = Analysis.T;
    MemoryAccess &Access = Own.Access;
    AccessPath Parameter = Access.Object->Root;
    if (Parameter->Frame != &Context || !Parameter->isParameter() ||
        Context.is(SymbolKind::Destructor) ||
        (Parameter->isThis() && Context.is(SymbolKind::Constructor)) ||
        Context.getSymbol().has(AnnotationKind::ThreadSafe))
      return false;
    const Local &Declared = *Parameter->getLocal();
    if (!(Declared.IsReference || T.isIndirect(Declared.Type)) ||
        Analysis.isSynchronized(T.stripPointers(Declared.Type)) ||
        !Analysis.isPlainPart(Access.Object, Parameter))
      return false;
    for (; Access.Object != Parameter; Access.Object = Access.Object->Parent)
      Access.Part = Access.Object->Variable;
    for (const HeldLock &Lock : Locksets.getBefore(S))
      if (!Lock.IsReleased)
        Access.CalleeLock = &Lock;
    return true;
  }
};

MemoryAccessAnalysis::MemoryAccessAnalysis(const Program &P, const TypeInfo &T,
                                           const AccessPathAnalysis &Paths,
                                           const MutexAnalysis &Mutexes,
                                           const LocksetAnalysis &Locksets)
    : P(P), T(T), Paths(Paths), Mutexes(Mutexes),
      IsSynchronized(P.getIR().Types.size()),
      Rules(std::make_unique<Domain>(*this, Locksets)) {
  for (const FunctionContext &Context : P.contexts())
    if (Context.is(SymbolKind::Constructor))
      for (InstructionRef S : Context.instructions())
        if (const Symbol *Source = S.getOperand(1).getInstruction().getCallee();
            (S.is(InstructionKind::Initialize) ||
             S.is(InstructionKind::Assign)) &&
            Source && Source->Kind == SymbolKind::Constructor &&
            S.getOperand(0).is(ValueKind::Field) &&
            T.getForm(S.getOperand(0).getType()) == TypeForm::Pointer)
          OwningPointers.insert(S.getOperand(0)->Variable.Index);
  Solver =
      std::make_unique<SummarySolver<Domain>>(P, *Rules, "memory accesses");
}

MemoryAccessAnalysis::~MemoryAccessAnalysis() = default;

SmallVector<MemoryAccess, 2>
MemoryAccessAnalysis::getAccesses(InstructionRef S) const {
  SmallVector<MemoryAccess, 2> Result;
  addOwnAccesses(S, Result);
  if (const Call *Edge = S.getOnlyCall())
    for (Domain::Effect Inner : Solver->getSummary(*Edge->Target))
      if (Rules->substitute(Inner, *Edge)) {
        Inner.Access.Inside = Inner.Trace;
        Result.push_back(Inner.Access);
      }
  return Result;
}

} // namespace thimble
