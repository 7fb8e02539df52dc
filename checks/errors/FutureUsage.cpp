//===--- FutureUsage.cpp - What is done with a future ---------------------===//

#include "errors/FutureUsage.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/SmallSet.h"

using namespace llvm;

namespace thimble {

static bool isWait(InstructionRef S) {
  return !S.does(Action::GetsResult) &&
         (S.does(Action::Joins) || S.does(Action::TestsResult));
}

static bool isAssignment(InstructionRef S) {
  return S.is(InstructionKind::Assign) || S.does(Action::Assigns);
}

static void keepFirst(InstructionRef &First, InstructionRef Other) {
  if (Other && (!First || Other->At < First->At))
    First = Other;
}

bool FutureUsageAnalysis::holdsFuture(TypeId Type) const {
  SmallSet<uint32_t, 8> Visited;
  for (SmallVector<TypeId> Worklist{Type}; !Worklist.empty();)
    if (TypeId Part = Worklist.pop_back_val(); T.is(Part, TypeKind::Future))
      return true;
    else if (Part && P[Part].IsLibrary && Visited.insert(Part.Index).second)
      append_range(Worklist, P[Part].Arguments);
  return false;
}

/// Records what \p S does, if it reads or waits, as a use of \p Future.
void FutureUsageAnalysis::addUse(InstructionRef S, ValueRef Future) {
  if (!S.does(Action::GetsResult) && !isWait(S))
    return;
  for (Node Holder : Values.getNodes(Future)) {
    FutureUsage &Usage = Uses[Holder];
    Usage.IsRead |= S.does(Action::GetsResult);
    Usage.IsJoined |= S.does(Action::Joins);
    if (isWait(S))
      keepFirst(Usage.Wait, S);
  }
}

void FutureUsageAnalysis::addUses(InstructionRef S,
                                  const CallReachability &Gets) {
  if (S.getModel())
    addUse(S, S.getSubject());
  // A library algorithm passes the elements of its range to its callback.
  for (const Call &Edge :
       S.does(Action::Invokes) ? S.calls() : ArrayRef<Call>())
    for (ValueRef Range : S.arguments())
      if (holdsFuture(Range.getType())) {
        if (const CallTrace *Get = Gets.getTrace(*Edge.Target))
          addUse(Get->Root, Range);
        for (InstructionRef Inner : Edge.Target->instructions())
          addUse(Inner, Range);
      }
  // Code with no body may take the result. The standard library's containers
  // and algorithms do not.
  const Symbol *Callee = S.getCallee();
  bool IsUnknown =
      S.is(InstructionKind::Suspend) ||
      (S.is(InstructionKind::Call) && !S.getModel() && S.calls().empty() &&
       !(Callee && (Callee->IsImplicit || isStandard(Callee->Name))));
  if (IsUnknown || S.does(Action::PassesArguments))
    for (ValueId Operand : S->Operands)
      if (holdsFuture(S.Context->getValue(Operand).getType()))
        for (Node Holder : Values.getNodes(S.Context->getValue(Operand)))
          Uses[Holder].IsRead = true;
}

/// Records \p S, which removes futures from a container, unless its function or
/// its predicate reads or moves a future first.
void FutureUsageAnalysis::addErasure(InstructionRef S,
                                     const CallReachability &Gets) {
  bool Waits = false;
  auto Consumes = [&](InstructionRef Each) {
    Waits |= isWait(Each);
    return Each.does(Action::GetsResult) || Gets.isReachedByCallee(Each) ||
           ((Each->IsCopy || isAssignment(Each)) &&
            holdsFuture(Each.getOperand(1).getType()));
  };
  for (InstructionRef Earlier : S.Context->instructions())
    if ((Earlier == S || canFollow(Earlier, S)) &&
        (Consumes(Earlier) || any_of(Earlier.calls(), [&](const Call &Edge) {
           return Edge.Kind == CallKind::Callback &&
                  any_of(Edge.Target->instructions(), Consumes);
         })))
      return;
  for (Node Holder : Values.getNodes(S.getSubject()))
    if (FutureUsage &Usage = Uses[Holder]; !Usage.EndsOnNormalPath) {
      Usage.UnreadEnd = S;
      Usage.EndsOnNormalPath = Waits;
    }
}

void FutureUsageAnalysis::addExternalCallers(const FunctionContext &Context) {
  if (holdsFuture(Context.Body->ResultType))
    Uses[Values.getReturnNode(Context)].IsRead = true;
  for (const Value &Each : Context.Body->Values)
    if (ValueRef Named{&Context, &Each};
        Named.getLocal() && Named.getLocal()->Kind == LocalKind::Parameter &&
        holdsFuture(Each.Type))
      Uses[Values.getNodes(Named).front()].IsRead = true;
}

FutureUsageAnalysis::FutureUsageAnalysis(const Program &P, const TypeInfo &T,
                                         const AccessPathAnalysis &Paths,
                                         const ThreadModel &Threads)
    : P(P), T(T), Paths(Paths), Values(P.getValueFlow()) {
  CallReachability Gets(
      P, [](InstructionRef S) { return S.does(Action::GetsResult); });
  for (const FunctionContext &Context : P.contexts()) {
    for (InstructionRef S : Context.instructions()) {
      addUses(S, Gets);
      if (S.does(Action::Removes) && !S.does(Action::Fills) &&
          holdsFuture(S.getSubject().getType()))
        addErasure(S, Gets);
    }
    if (Context.Callers.empty() || Threads.hasUnseenCallers(Context) ||
        any_of(Context.Callers, [](const Call *Edge) {
          return !Edge->isSynchronous() || Edge->At.getModel();
        }))
      addExternalCallers(Context);
  }
  for (const Variable &Each : P.getIR().Variables)
    if (holdsFuture(Each.Type)) {
      FutureUsage &Usage =
          Uses[Values.getNode(P.getIR().Variables.getId(Each))];
      Usage.IsExposed = !Each.IsPrivate && !Each.IsInternal;
      Usage.HasUnseenUsers = Each.Owner && !T.hasAllMethodBodies(Each.Owner);
    }
}

bool FutureUsageAnalysis::isReturned(InstructionRef Source) {
  return any_of(Source.Context->instructions(), [&](InstructionRef S) {
    return S.is(InstructionKind::Return) &&
           getOrigin(S.getOperand(0)).getInstruction() == Source;
  });
}

SmallVector<InstructionRef, 1>
FutureUsageAnalysis::getStores(InstructionRef Source) {
  return SmallVector<InstructionRef, 1>(
      make_filter_range(Source.Context->instructions(), [&](InstructionRef S) {
        return (S.is(InstructionKind::Initialize) || isAssignment(S)) &&
               S.getOperand(1) && S.getOperand(1) == Source.getResult();
      }));
}

SmallVector<InstructionRef, 2>
FutureUsageAnalysis::getUnusedEnds(InstructionRef Store,
                                   bool IgnoresWaits) const {
  const FunctionContext &Context = *Store.Context;
  AccessPath Variable = Paths.getPath(Store.getOperand(0));
  SmallVector<InstructionRef, 2> Ends;
  // Two accesses to an array need not be to one element.
  if (Variable->has(PathKind::Element) || Variable->Root->is(PathKind::Unknown))
    return Ends;
  // Returns true if the path ends at S.
  auto Visit = [&](InstructionRef S) {
    if ((S.is(InstructionKind::Destroy) || isAssignment(S)) &&
        Paths.getPath(S.getOperand(0)) == Variable) {
      Ends.push_back(S);
      return true;
    }
    if (IgnoresWaits && isWait(S))
      return false;
    // A callee may use a global or a member.
    return (Variable->Variable && !Variable->Parent && !S.calls().empty()) ||
           any_of(S->Operands, [&](ValueId Operand) {
             return Operand && Variable->startsWith(
                                   Paths.getPath(Context.getValue(Operand)));
           });
  };
  const Block &First = Context.Body->Blocks[Store->Block];
  if (any_of(drop_begin(Context.instructions(First),
                        Store.getIndex() + 1 - First.First),
             Visit))
    return Ends;
  for (BlockId Next : First.Successors)
    if (Next)
      getReachableBlocks(Context, Next, [&](BlockId B) {
        return any_of(Context.instructions(Context.Body->Blocks[B]), Visit);
      });
  return Ends;
}

FutureUsage FutureUsageAnalysis::getUsage(InstructionRef Source) const {
  // One caller can discard what the others read.
  if (isReturned(Source))
    for (const Call *Edge : Source.Context->Callers)
      if (Edge->At.getOnlyCall() && Edge->At->IsDiscarded)
        return {.DiscardingCall = Edge->At};
  FutureUsage Usage;
  for (Node Holder :
       Values.getReachableNodes(Values.getNodes(Source.getResult()))) {
    FutureUsage Own = Uses.lookup(Holder);
    Usage.IsRead |= Own.IsRead;
    Usage.IsExposed |= Own.IsExposed;
    Usage.HasUnseenUsers |= Own.HasUnseenUsers;
    Usage.IsJoined |= Own.IsJoined;
    keepFirst(Usage.Wait, Own.Wait);
    if (Own.EndsOnNormalPath > Usage.EndsOnNormalPath)
      Usage.UnreadEnd = {};
    if (Own.EndsOnNormalPath >= Usage.EndsOnNormalPath)
      keepFirst(Usage.UnreadEnd, Own.UnreadEnd);
    Usage.EndsOnNormalPath |= Own.EndsOnNormalPath;
  }
  for (InstructionRef Store : getStores(Source))
    for (InstructionRef End : getUnusedEnds(Store, /*IgnoresWaits=*/true))
      if (!Usage.UnreadEnd || isAssignment(End)) {
        Usage.UnreadEnd = End;
        Usage.EndsOnNormalPath = isAssignment(End);
      }
  return Usage;
}

} // namespace thimble
