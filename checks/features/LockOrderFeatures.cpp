//===--- LockOrderFeatures.cpp - The evidence about a deadlock ------------===//

#include "features/LockOrderFeatures.h"
#include "dataflow/DefUse.h"
#include "features/ThreadFeatures.h"
#include "threads/ThreadEscape.h"
#include "threads/ThreadIdentity.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace thimble {

using ValueSet = SmallPtrSet<const Value *, 4>;

/// Returns the parameters and captures that \p Values are computed from.
static ValueSet getParameters(ArrayRef<ValueRef> Values) {
  ValueSet Parameters;
  for (ValueRef Each : Values)
    anyInput(Each, [&](ValueRef Part) {
      if (Part.getLocal() && Part.getLocal()->Kind != LocalKind::Variable)
        Parameters.insert(Part.V);
      return false;
    });
  return Parameters;
}

static ValueSet getParameters(InstructionRef S) {
  SmallVector<ValueRef, 3> Operands{S.getOperand(0)};
  append_range(Operands, S.arguments());
  return getParameters(Operands);
}

bool hasArgumentOrder(const LockOrderEdge &Edge) {
  InstructionRef S = Edge.getSite();
  AccessPath Outer = Edge.Outer.Mutex, Inner = Edge.Inner.Mutex;
  if (!Edge.Outer.At)
    return false;
  if (Outer != Inner && Outer->Root->isParameter() &&
      Inner->Root->isParameter())
    return Outer->Root != Inner->Root && Outer->Depth == Inner->Depth &&
           Inner->Root->Frame == S.Context;
  // Two elements of one table, each selected by a parameter of its own.
  ValueSet First = getParameters({S.Context, Edge.Outer.At}),
           Second = getParameters(S);
  return Outer == Inner && Outer->has(PathKind::Element) &&
         !Edge.Inner.Trace->Next && !set_is_subset(First, Second) &&
         !set_is_subset(Second, First);
}

/// Returns true if a callback locks the object that it was registered with, as
/// in 'bus.subscribe([&] { bus.publish(); })'.
static bool isRegisteredWithOwner(const AccessPathAnalysis &Paths,
                                  const LockOrderEdge &Edge) {
  if (!Edge.Outer.Mutex->Root->isThis())
    return false;
  AccessPath Owner = Edge.Inner.Mutex;
  for (unsigned Step = 0; Owner && Step < Edge.Outer.Mutex->Depth; ++Step)
    Owner = Owner->Parent;
  for (const CallTrace *Step = Edge.Inner.Trace->Next; Step; Step = Step->Next)
    if (InstructionRef Closure = Step->At.Context->Creator;
        Step->At.Context->is(SymbolKind::Lambda) && Closure)
      return any_of(Closure.Context->instructions(), [&](InstructionRef S) {
        return S.getOnlyCall() && S.getOperand(0) &&
               Paths.getPath(S.getOperand(0)) == Owner &&
               any_of(S.arguments(), [&](ValueRef Each) {
                 return flowsInto(Closure.getResult(), Each);
               });
      });
  return false;
}

bool isSameObject(const Program &P, const LockOrderEdge &Edge) {
  AccessPath Mutex = Edge.Outer.Mutex, Root = Mutex->Root;
  if (Mutex->has(PathKind::Element) && Mutex == Edge.Inner.Mutex)
    return false;
  if (Mutex == Edge.Inner.Mutex && !Root->is(PathKind::Unknown))
    return (!Root->Frame || Root->Frame->getOutermost().Body ==
                                Edge.getSite().Context->getOutermost().Body) &&
           !(Root->getLocal() && Root->getLocal()->IsReassigned);
  VariableId Variable = P.get<MutexAnalysis>().getIdentity(Mutex).Variable;
  const SharedObject *Class =
      Variable ? P.get<ThreadEscapeAnalysis>().getSharedClass(P[Variable].Owner)
               : nullptr;
  return (Class && Class->IsOnlyOne && !Mutex->is(PathKind::Element) &&
          !hasArgumentOrder(Edge) &&
          (Class->Reason == Sharing::Singleton ||
           P.get<ThreadEscapeAnalysis>().isSoleGlobal(P[Variable].Owner))) ||
         isRegisteredWithOwner(P.get<AccessPathAnalysis>(), Edge);
}

bool mayBeRecursive(const Program &P, const NameHints &Hints,
                    AccessPath Mutex) {
  const TypeInfo &T = P.get<TypeInfo>();
  VariableId Inner = Mutex->getLastVariable();
  return P.get<MutexAnalysis>().getKind(Mutex) != TypeKind::Mutex ||
         (Inner && (Hints.isConfiguredAsRecursive(Inner) ||
                    (P.get<MutexAnalysis>().isLockable(P[Inner].Owner) &&
                     P.get<ThreadIdentityAnalysis>().getDistanceToTest(
                         P[Inner].Owner)) ||
                    T.isProjectClass(T.stripPointers(P[Inner].Type))));
}

void addEdgeFeatures(Candidate &Hazard, const Program &P,
                     const NameHints &Hints, const LockOrderEdge &Edge) {
  const FunctionContext &Context = *Edge.getSite().Context;
  for (const CallTrace *Step = Edge.Inner.Trace; Step; Step = Step->Next)
    Hazard.add(Feature::DependsOnThread,
               P.get<ThreadIdentityAnalysis>().dependsOnThread(Step->At));
  Hazard.addTrace(Edge.Inner.Trace)
      .add(Feature::LockOnSomePaths, !Edge.Outer.IsCertain)
      .add(Feature::InTearDown,
           Hints.isTearDown(Context) && Edge.Inner.Trace->Next);
  addEntryFeatures(Hazard, P, Context);
}

/// Returns true if \p Context compares two parameters, or the same part of
/// each, by order.
static bool comparesParameters(const FunctionContext &Context) {
  auto AreCounterparts = [](ValueRef Left, ValueRef Right) {
    ValueSet First = getParameters(Left), Second = getParameters(Right);
    auto GetPart = [](ValueRef Each) {
      Each = getOrigin(Each);
      Each = Each.is(ValueKind::Pointee) ? Each.getBase() : Each;
      return std::pair(Each->Variable, Each.getInstruction().getCallee());
    };
    return !First.empty() && !Second.empty() && First != Second &&
           GetPart(Left) == GetPart(Right);
  };
  auto IsComparison = [&](const Value &V) {
    ValueRef Test{&Context, &V};
    return (Test.is(Operator::Less) || Test.is(Operator::LessOrEqual)) &&
           AreCounterparts(Test.getBase(), Test.getOther());
  };
  // 'min', 'less' and an overloaded '<' are calls.
  auto CallsComparison = [&](InstructionRef S) {
    const Symbol *Callee = S.getCallee();
    return Callee && S->Operands.size() == 3 && !S.does(Action::Locks) &&
           !S->IsDiscarded && Callee->Kind != SymbolKind::Constructor &&
           !Callee->Name.ends_with("=") &&
           S.getOperand(1).getType() == S.getOperand(2).getType() &&
           AreCounterparts(S.getOperand(1), S.getOperand(2));
  };
  return any_of(Context.Body->Values, IsComparison) ||
         any_of(Context.instructions(), CallsComparison);
}

void addArgumentOrderFeatures(Candidate &Hazard, const Program &P,
                              const LockOrderEdge &Edge) {
  const AccessPathAnalysis &Paths = P.get<AccessPathAnalysis>();
  const FunctionContext &Context = *Edge.getSite().Context;
  auto PassesOwnObject = [&](const Call *Caller) {
    auto IsOwn = [&](ValueRef Each) {
      return Each && !P.get<TypeInfo>().isScalar(Each.getType()) &&
             Paths.isAllocatedIn(Paths.getPath(Each), *Caller->At.Context);
    };
    return any_of(Caller->At.arguments(), IsOwn) && Caller->At.getOperand(0) &&
           !IsOwn(Caller->At.getOperand(0)) &&
           !P.get<ObjectLifecycleAnalysis>().followsSpawn(Caller->At);
  };
  // The Itanium ABI mangles a move assignment as "aSEO".
  bool IsMoveAssignment = Context.getSymbol().Key.contains("aSEO");
  // A callback gets its arguments in the one order that its caller has.
  auto FixesOrder = [&](const Call *Caller) {
    return (Caller->Kind == CallKind::Callback && !Caller->At.getModel() &&
            !Context.is(SymbolKind::Lambda)) ||
           comparesParameters(*Caller->At.Context);
  };
  Hazard
      .add(Feature::SharedLocksOnly, Edge.Outer.IsShared && Edge.Inner.IsShared)
      .add(Feature::UnsharedObject,
           Context.is(SymbolKind::Constructor) || IsMoveAssignment ||
               (!Context.Callers.empty() &&
                all_of(Context.Callers, PassesOwnObject)))
      .add(Feature::OrderedArguments,
           comparesParameters(Context) || any_of(Context.Callers, FixesOrder));
}

/// Returns the variable that owns the object of which \p Mutex is a part, if
/// any.
static VariableId getOwningVariable(const Program &P, AccessPath Mutex) {
  VariableId Own = P.get<MutexAnalysis>().getIdentity(Mutex).Variable;
  while (Mutex && Mutex->Variable != Own)
    Mutex = Mutex->Parent;
  VariableId Owner =
      Mutex && Mutex->Parent ? Mutex->Parent->getLastVariable() : VariableId();
  return Owner && (!Mutex->Parent->is(PathKind::Pointee) ||
                   P.get<TypeInfo>().is(P[Owner].Type, TypeKind::UniquePointer))
             ? Owner
             : VariableId();
}

void addCycleFeatures(Candidate &Hazard, const Program &P,
                      const NameHints &Hints, const LockCycle &Cycle) {
  bool IsSharedOnly = true;
  for (auto [Index, Edge] : enumerate(Cycle.Edges)) {
    const LockOrderEdge &Next = *Cycle.Edges[(Index + 1) % Cycle.Edges.size()];
    VariableId Acquired = getOwningVariable(P, Edge->Inner.Mutex);
    VariableId Held = getOwningVariable(P, Next.Outer.Mutex);
    IsSharedOnly &= Edge->Outer.IsShared && Edge->Inner.IsShared;
    addEdgeFeatures(Hazard, P, Hints, *Edge);
    Hazard.add(Feature::DifferentOwners, Acquired && Held && Acquired != Held)
        .add(Feature::UnsharedObject,
             Edge->getSite().Context->is(SymbolKind::Destructor) &&
                 Edge->Outer.Mutex->isPartOfThis())
        // One thread executes both edges, and re-enters its recursive mutex.
        .add(Feature::MayBeRecursive,
             Cycle.Edges.size() == 2 &&
                 Edge->Inner.Trace->Root.Inst == Next.Outer.At &&
                 mayBeRecursive(P, Hints, Edge->Outer.Mutex));
  }
  addParallelism(Hazard, Cycle.Overlap);
  Hazard.add(Feature::SharedLocksOnly, IsSharedOnly)
      .add(Feature::CycleLength, Cycle.Edges.size());
}

} // namespace thimble
