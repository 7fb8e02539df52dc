//===--- Tasks.cpp - Functions that are submitted to other threads --------===//

#include "threads/Tasks.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "pointer/ValueFlowGraph.h"
#include <functional>

using namespace llvm;

namespace thimble {

static bool walkArguments(InstructionRef S,
                          function_ref<Walk(ValueRef)> Visit) {
  return any_of(S.arguments(),
                [&](ValueRef Argument) { return walkInputs(Argument, Visit); });
}

/// Records the class of the callable field that \p S invokes, if any.
void TaskAnalysis::addTaskRecord(InstructionRef S) {
  if (!S.is(InstructionKind::Call) || (S->Callee && !S.does(Action::Invokes)))
    return;
  ValueRef Callable = getBaseVariable(getOrigin(S.getOperand(0)));
  if (Callable.is(ValueKind::Field) && T.isCallable(Callable.getType()))
    TaskRecords.insert(P[Callable->Variable].Owner.Index);
}

void TaskAnalysis::findTaskRecords(const WorkQueueAnalysis &Queues) {
  for (const WorkQueue &Queue : Queues.getQueues())
    for (const Call *Dispatch : Queue.Dispatches)
      addTaskRecord(Dispatch->At);
  // A trampoline invokes the field itself, or through a method of the record.
  auto AddInvocations = [&](const FunctionContext &Context) {
    for (InstructionRef S : Context.instructions())
      if (!isInLoop(S))
        addTaskRecord(S);
  };
  for (const FunctionContext &Context : P.contexts())
    if (any_of(Context.Callers, [&](const Call *Edge) {
          return !Edge->isSynchronous() || Queues.getDispatchedQueue(*Edge);
        })) {
      AddInvocations(Context);
      for (const Call &Edge : Context.Calls)
        if (Edge.Kind == CallKind::Direct && !isInLoop(Edge.At) &&
            Edge.Target->is(SymbolKind::Method))
          AddInvocations(*Edge.Target);
    }
}

bool TaskAnalysis::isTaskType(TypeId Type) const {
  Type = T.stripPointers(Type);
  return T.isCallable(Type) ||
         any_of(T.getSelfAndBases(Type),
                [&](TypeId Base) { return TaskRecords.contains(Base.Index); });
}

/// Returns true if \p Value is a parameter other than 'this'.
static bool isExplicitParameter(ValueRef Value) {
  return Value.getLocal() && Value.getLocal()->Kind == LocalKind::Parameter &&
         Value->Local.Index;
}

SmallVector<LocalId, 2>
TaskAnalysis::getTaskParameters(InstructionRef S) const {
  SmallVector<LocalId, 2> Parameters;
  walkArguments(S, [&](ValueRef Part) {
    if (isExplicitParameter(Part) && isTaskType(Part.getLocal()->Type))
      Parameters.push_back(Part->Local);
    return Walk::Descend;
  });
  return Parameters;
}

bool TaskAnalysis::mayContain(ValueRef Argument,
                              const FunctionContext &Body) const {
  return anyInput(Argument, [&](ValueRef Part) {
    return is_contained(P.getValueFlow().getTargets(Part), &Body);
  });
}

/// Returns true if \p Lambda does more than wrap the callable that it captures:
/// it calls a loop, or passes the result of a project function to a callback.
static bool hasOwnWork(const FunctionContext &Lambda) {
  auto IsDirectResult = [](ValueRef Part) {
    const Call *Edge = Part.getInstruction().getOnlyCall();
    return Edge && Edge->Kind == CallKind::Direct;
  };
  return any_of(Lambda.Calls, [&](const Call &Edge) {
    if (Edge.Kind == CallKind::Callback)
      return any_of(Edge.At.arguments(), [&](ValueRef Argument) {
        return IsDirectResult(getOrigin(Argument));
      });
    return Edge.Kind == CallKind::Direct &&
           is_contained(map_range(Edge.Target->Body->Regions,
                                  std::mem_fn(&Region::Kind)),
                        RegionKind::Loop);
  });
}

SmallVector<InstructionRef, 2>
TaskAnalysis::getCallChain(InstructionRef Start,
                           const FunctionContext &Body) const {
  SmallVector<InstructionRef, 2> Chain{Start};
  if (Body.Creator.Context == Start.Context && Body.is(SymbolKind::Lambda) &&
      hasOwnWork(Body))
    return Chain;
  while (true) {
    ArrayRef<const Call *> Callers = Chain.back().Context->Callers;
    SmallVector<LocalId, 2> Parameters = getTaskParameters(Chain.back());
    const auto *Caller = find_if(Callers, [&](const Call *Edge) {
      return Edge->isSynchronous() && any_of(Parameters, [&](LocalId Id) {
               return Callers.size() == 1 ||
                      mayContain(Edge->getArgument(Id), Body);
             });
    });
    if (Caller == Callers.end() || (*Caller)->At.Context->IsDispatcher ||
        is_contained(Chain, (*Caller)->At))
      return Chain;
    Chain.push_back((*Caller)->At);
  }
}

void TaskAnalysis::addCallables(const WorkQueue &Queue, InstructionRef Push) {
  DenseSet<const FunctionContext *> Pushed;
  walkArguments(Push, [&](ValueRef Part) {
    SmallVector<const FunctionContext *, 2> Targets =
        P.getValueFlow().getTargets(Part);
    // A record that a caller constructed may hold any task of the queue.
    if (Targets.empty() && isExplicitParameter(Part) &&
        isTaskType(Part.getType()))
      append_range(Targets,
                   map_range(Queue.Dispatches, std::mem_fn(&Call::Target)));
    Pushed.insert(Targets.begin(), Targets.end());
    return Targets.empty() ? Walk::Descend : Walk::Skip;
  });
  for (const Call *Dispatch : Queue.Dispatches)
    if (Pushed.erase(Dispatch->Target))
      Tasks.push_back({getCallChain(Push, *Dispatch->Target), Dispatch,
                       Dispatch->Target, &Queue});
}

/// Follows the object that \p Push inserts back to its constructions.
void TaskAnalysis::addObjects(const WorkQueue &Queue, InstructionRef Push) {
  std::vector<std::pair<SmallVector<InstructionRef, 2>, ValueRef>> Worklist{
      {{Push}, Push.getOperand(1)}};
  DenseSet<const FunctionContext *> Visited;
  for (size_t Next = 0; Next < Worklist.size(); ++Next) {
    auto [Chain, Job] = Worklist[Next];
    LocalId Parameter;
    SmallVector<TypeId, 2> Classes;
    walkInputs(Job, [&](ValueRef Part) {
      if (const Symbol *Callee = Part.getInstruction().getCallee();
          Callee && Callee->Kind == SymbolKind::Constructor &&
          T.isProjectClass(Part.getType())) {
        Classes.push_back(Part.getType());
        return Walk::Skip;
      }
      if (Part.getLocal() && Part.getLocal()->Kind == LocalKind::Parameter)
        Parameter = Part->Local;
      return Walk::Descend;
    });
    const FunctionContext *Context = Chain.back().Context;
    if (Classes.empty() && Parameter && Visited.insert(Context).second)
      for (const Call *Edge : Context->Callers)
        Worklist.emplace_back(Chain, Edge->getArgument(Parameter))
            .first.push_back(Edge->At);
    for (const Call *Dispatch : Queue.Dispatches)
      for (const Call &Edge : Dispatch->Target->IsDispatcher
                                  ? ArrayRef(Dispatch->Target->Calls)
                                  : ArrayRef(*Dispatch))
        if (is_contained(Classes, Edge.Target->getSymbol().Owner))
          Tasks.push_back({Chain, Dispatch, Edge.Target, &Queue});
  }
}

TaskAnalysis::TaskAnalysis(const Program &P, const TypeInfo &T,
                           const WorkQueueAnalysis &Queues)
    : P(P), T(T) {
  findTaskRecords(Queues);
  for (const FunctionContext &Context : P.contexts())
    for (const Call &Edge : Context.Calls)
      if (Edge.Kind == CallKind::Task || (Edge.Kind == CallKind::Handler &&
                                          Edge.At.does(Action::HandlesEvent)))
        Tasks.push_back(
            {getCallChain(Edge.At, *Edge.Target), &Edge, Edge.Target});
  for (const WorkQueue &Queue : Queues.getQueues())
    if (!Queue.Dispatches.empty())
      for (InstructionRef Push : Queue.Pushes) {
        if (Queue.ElementKind == QueueElementKind::Callables)
          addCallables(Queue, Push);
        else
          addObjects(Queue, Push);
      }
  for (const Task &Each : Tasks)
    Bodies.insert(Each.Body);
}

} // namespace thimble
