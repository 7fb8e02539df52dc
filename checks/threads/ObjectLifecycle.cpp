//===--- ObjectLifecycle.cpp - Code that owns its object ------------------===//

#include "threads/ObjectLifecycle.h"
#include "dataflow/ControlFlow.h"

using namespace llvm;

namespace thimble {

static bool spawnsTask(InstructionRef S) {
  return any_of(S.calls(),
                [](const Call &Edge) { return Edge.Kind == CallKind::Task; });
}

bool ObjectLifecycleAnalysis::followsSpawn(InstructionRef S) const {
  return Spawns.getTrace(*S.Context) &&
         any_of(S.Context->Calls, [&](const Call &Edge) {
           return (Edge.Kind == CallKind::Task ||
                   (Edge.isSynchronous() && Spawns.getTrace(*Edge.Target))) &&
                  mayPrecede(Edge.At, S);
         });
}

bool ObjectLifecycleAnalysis::isUnpublished(AccessPath Object,
                                            InstructionRef S) const {
  const FunctionContext &Context = *S.Context;
  if (!Paths.isAllocatedIn(Object, Context) || followsSpawn(S))
    return false;
  return none_of(Context.instructions(), [&](InstructionRef Earlier) {
    bool IsCompose = Earlier.is(InstructionKind::Compose);
    bool PassesOperands = IsCompose ||
                          (Earlier.is(InstructionKind::Assign) &&
                           !Earlier.getOperand(0).getLocal()) ||
                          (Earlier.is(InstructionKind::Call) &&
                           !Earlier.does(Action::ReturnsPointee) &&
                           !T.isIndirect(Earlier.getResult().getType()));
    auto IsObject = [&](ValueId Operand) {
      return Operand &&
             Paths.getPath(Context.getValue(Operand)) == Object->Root;
    };
    return PassesOperands &&
           any_of(drop_begin(Earlier->Operands, !IsCompose), IsObject) &&
           mayPrecede(Earlier, S);
  });
}

ObjectLifecycleAnalysis::ObjectLifecycleAnalysis(
    const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths)
    : T(T), Paths(Paths), Spawns(P, spawnsTask), IsLifecycle(P) {
  P.solveTopDown([&](const FunctionContext &Context) {
    auto IsExclusive = [&](const Call *Edge) {
      const FunctionContext &Caller = *Edge->At.Context;
      ValueRef Receiver = Edge->At.getOperand(0);
      if (!Edge->isSynchronous())
        return false;
      if (Context.is(SymbolKind::Lambda))
        return IsLifecycle[Caller] && &Caller == Context.Creator.Context;
      AccessPath Object = Paths.getPath(Receiver);
      return Receiver && Receiver->Local == LocalId(0)
                 ? IsLifecycle[Caller]
                 : Context.is(SymbolKind::Method) && !Object->Parent &&
                       isUnpublished(Object, Edge->At);
    };
    return !IsLifecycle[Context] &&
           (IsLifecycle[Context] = Context.is(SymbolKind::Constructor) ||
                                   Context.is(SymbolKind::Destructor) ||
                                   (!Context.Callers.empty() &&
                                    all_of(Context.Callers, IsExclusive)));
  });
}

} // namespace thimble
