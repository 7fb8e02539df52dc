//===--- WorkQueues.cpp - The project's own work queues -------------------===//

#include "threads/WorkQueues.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "pointer/ValueFlowGraph.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

static bool waitsForWork(InstructionRef S) {
  return S.getModel() &&
         is_contained({WaitKind::Condition, WaitKind::Thread, WaitKind::Sleep},
                      S.getModel()->Blocks);
}

static bool isCallOnThis(InstructionRef S) {
  ValueRef Receiver = getOrigin(S.getOperand(0));
  return Receiver && Receiver->Local == LocalId(0);
}

/// Returns the callable that \p S invokes, or null.
static ValueRef getInvokedValue(InstructionRef S) {
  if (!S.is(InstructionKind::Call) || (S->Callee && !S.does(Action::Invokes)))
    return {};
  // A later operand is the predicate of an algorithm or of a wait.
  unsigned Index = S.getModel() ? S.getModel()->Callable.value_or(0) : 0;
  return Index > 1 ? ValueRef() : S.getOperand(Index);
}

static const Region *getOutermostLoop(InstructionRef S) {
  for (const Region *Each : reverse(getEnclosingRegions(S)))
    if (Each->Kind == RegionKind::Loop)
      return Each;
  return nullptr;
}

/// The code around one removal: the callers up to the loop of the thread, and
/// the functions to which they pass the removed element.
class WorkQueueAnalysis::Consumer {
public:
  /// \p Elements are the nodes that hold elements of the queue.
  Consumer(const WorkQueueAnalysis &Analysis,
           const ValueFlowGraph::Nodes &Elements, InstructionRef Removal)
      : Analysis(Analysis), Values(Analysis.P.getValueFlow()),
        Elements(Elements), Top(Removal.Context) {
    Queue.Removal = Removal;
    addCallers();
    for (size_t Next = 0; Next < Functions.size(); ++Next) {
      auto [Context, Scope] = Functions[Next];
      for (InstructionRef S : Context->instructions())
        if (!Scope.Loop || isInside(S, *Scope.Loop))
          visit(S, Scope.IsElementMethod);
    }
    finalize();
  }

  /// The properties of the queue that depend on the consumer only.
  WorkQueue Queue;

  /// Returns the function of the consumer's loop, or else of the removal.
  const FunctionContext &getTopFunction() const { return *Top; }

private:
  struct FunctionScope {
    /// If not null, only this loop belongs to the consumer.
    const Region *Loop = nullptr;
    bool IsElementMethod = false;
  };

  bool isFromQueue(ValueRef Value) const {
    return anyInput(
        Value, [&](ValueRef Part) { return Values.contains(Elements, Part); });
  }

  bool passesElement(InstructionRef S) const {
    return any_of(S.arguments(),
                  [&](ValueRef Argument) { return isFromQueue(Argument); });
  }

  void addFunction(const FunctionContext &Context, FunctionScope Scope) {
    if (Visited.insert(&Context).second)
      Functions.emplace_back(&Context, Scope);
  }

  void addCallers() {
    SmallVector<InstructionRef> Worklist{Queue.Removal};
    for (size_t Next = 0; Next < Worklist.size(); ++Next) {
      InstructionRef S = Worklist[Next];
      const FunctionContext &Context = *S.Context;
      if (Visited.contains(&Context))
        continue;
      const Call *Start = Analysis.Contexts.getTopLevelStart(Context);
      const Region *Loop = Start ? getOutermostLoop(S) : nullptr;
      addFunction(Context, {Loop});
      if (Loop) {
        if (!std::exchange(Queue.HasConsumerLoop, true)) {
          Queue.ConsumerStart = Start;
          Top = &Context;
        }
        continue;
      }
      bool ReturnsElement = Elements.contains(Values.getReturnNode(Context));
      for (const Call *Edge : Context.Callers)
        if (Edge->isSynchronous() && !Edge->At.isAmbiguousCallback() &&
            (ReturnsElement || Context.Callers.size() == 1 ||
             isCallOnThis(Edge->At) ||
             (Edge->At->MutableOperands > 1 && passesElement(Edge->At))))
          Worklist.push_back(Edge->At);
    }
  }

  void addDispatch(InstructionRef S, QueueElementKind Kind) {
    Queue.ElementKind = std::min(Queue.ElementKind, Kind);
    if (Kind == QueueElementKind::Callables || S->IsVirtual)
      append_range(Queue.Dispatches, make_pointer_range(S.calls()));
  }

  void visit(InstructionRef S, bool IsElementMethod) {
    if (!S.is(InstructionKind::Call))
      return;
    if (ValueRef Callable = getInvokedValue(S);
        Callable && isFromQueue(Callable))
      return addDispatch(S, QueueElementKind::Callables);
    const Symbol *Callee = S.getCallee();
    const Call *Edge = S.getOnlyCall();
    bool IsOnThis = isCallOnThis(S);
    if (Callee && Callee->Kind == SymbolKind::Method && !Callee->IsLibrary &&
        (!IsOnThis || IsElementMethod) && isFromQueue(S.getOperand(0))) {
      if (!Callee->IsConst)
        addDispatch(S, QueueElementKind::Objects);
      if (Edge && !IsElementMethod && !Edge->Target->IsDispatcher)
        addFunction(*Edge->Target, {.IsElementMethod = true});
      return;
    }
    if (IsElementMethod)
      return;
    bool PassesElement = Edge && passesElement(S);
    if (Edge && !Edge->Target->IsDispatcher && (IsOnThis || PassesElement))
      addFunction(*Edge->Target, {});
    if (PassesElement)
      return;
    WaitsOnCondition |=
        S.getModel() && S.getModel()->Blocks == WaitKind::Condition;
    Queue.ConsumerWaits |=
        waitsForWork(S) || Analysis.Waits.isReachedByCallee(S);
    Polls |= S.does(Action::Polls) || Analysis.Polls.isReachedByCallee(S);
  }

  void finalize() {
    if (!Queue.HasConsumerLoop)
      Queue.ConsumerStart = Analysis.Contexts.getNearestStart(*Top);
    Queue.ConsumerWaits |= Polls || Queue.Removal.does(Action::Receives);
    Queue.IsEventLoopQueue =
        Queue.HasConsumerLoop
            ? Polls && !WaitsOnCondition
            : Polls || (Queue.ConsumerStart &&
                        Queue.ConsumerStart->Kind == CallKind::Handler);
    // A job object that only wraps a callable is not the task. Outside a
    // consumer loop, a virtual call is as likely to use a pooled resource.
    bool HasCallables = Queue.ElementKind == QueueElementKind::Callables;
    erase_if(Queue.Dispatches, [&](const Call *Edge) {
      return !Queue.ConsumerStart ||
             (HasCallables ? Edge->Kind != CallKind::Callback
                           : !Queue.HasConsumerLoop);
    });
  }

  const WorkQueueAnalysis &Analysis;
  const ValueFlowGraph &Values;
  const ValueFlowGraph::Nodes &Elements;
  const FunctionContext *Top;
  SmallVector<std::pair<const FunctionContext *, FunctionScope>> Functions;
  DenseSet<const FunctionContext *> Visited;
  bool Polls = false;
  bool WaitsOnCondition = false;
};

/// Returns a key that is greater for a more typical consumer.
static auto getConsumerRank(const WorkQueue &Queue) {
  return std::tuple(Queue.HasConsumerLoop, !Queue.Dispatches.empty(),
                    Queue.ConsumerStart != nullptr, Queue.ConsumerWaits);
}

void WorkQueueAnalysis::addQueue(VariableId Id,
                                 const QueueOperations &Operations) {
  SparseBitVector<> Producers;
  for (InstructionRef Push : Operations.Insertions)
    Producers |= Contexts.getExecutionContexts(*Push.Context);
  const ValueFlowGraph &Values = P.getValueFlow();
  ValueFlowGraph::Nodes Elements;
  std::optional<WorkQueue> Best;
  SetVector<const Call *> Dispatches;
  for (auto [Removal, IsSequential] : Operations.Removals) {
    const SparseBitVector<> &Removers =
        Contexts.getExecutionContexts(*Removal.Context);
    if (Producers.empty() || (Removers == Producers && Removers.count() == 1) ||
        (!IsSequential && !Contexts.getNearestStart(*Removal.Context)))
      continue;
    if (Elements.empty())
      Elements = Values.getReachableNodes(Values.getNode(Id));
    Consumer Found(*this, Elements, Removal);
    WorkQueue &Queue = Found.Queue;
    // A table is searched. It is a queue only if a loop executes its elements.
    if (!IsSequential && (!Queue.HasConsumerLoop ||
                          Queue.ElementKind != QueueElementKind::Callables))
      continue;
    Queue.ProducersConsume =
        Contexts.getExecutionContexts(Found.getTopFunction())
            .contains(Producers);
    Dispatches.insert(Queue.Dispatches.begin(), Queue.Dispatches.end());
    if (!Best || getConsumerRank(Queue) > getConsumerRank(*Best))
      Best = std::move(Queue);
  }
  if (!Best)
    return;
  for (const Call *Edge : Dispatches)
    if (!Best->Dispatches.empty() &&
        Edge->Kind == Best->Dispatches.front()->Kind &&
        !is_contained(Best->Dispatches, Edge))
      Best->Dispatches.push_back(Edge);
  Best->Variable = Id;
  Best->Pushes = Operations.Insertions;
  Best->HasCapacity = Operations.HasCapacity;
  Queues.push_back(std::move(*Best));
}

static bool isStaticCall(const Call &Edge) {
  return Edge.Kind == CallKind::Direct || Edge.Kind == CallKind::Virtual;
}

WorkQueueAnalysis::WorkQueueAnalysis(const Program &P,
                                     const ExecutionContextAnalysis &Contexts,
                                     const QueueOperationAnalysis &Containers)
    : P(P), Contexts(Contexts),
      Waits(P, waitsForWork,
            [](const Call &Edge) {
              return isStaticCall(Edge) && !isConditional(Edge.At);
            }),
      Polls(
          P, [](InstructionRef S) { return S.does(Action::Polls); },
          [](const Call &Edge) {
            return isStaticCall(Edge) && !isConditional(Edge.At) &&
                   !isInLoop(Edge.At);
          }) {
  for (const auto &[Index, Operations] : Containers.getOperations())
    addQueue(VariableId(Index), Operations);
  for (const WorkQueue &Queue : Queues)
    for (const Call *Edge : Queue.Dispatches)
      QueueByDispatch.try_emplace(Edge, &Queue);
}

} // namespace thimble
