//===--- EventLoops.cpp - Functions that share a thread -------------------===//

#include "threads/EventLoops.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

bool waitsForTime(InstructionRef S) {
  const Entry *Model = S.getModel();
  return Model && (Model->Blocks == WaitKind::Sleep ||
                   (Model->Blocks == WaitKind::Condition &&
                    Model->NeedsTimeout.empty()));
}

static bool hasLoop(const FunctionContext &Context) {
  return any_of(Context.Body->Regions,
                [](const Region &Each) { return isLoop(&Each); });
}

/// Returns true if \p S waits for several descriptors, and its result is then
/// returned or iterated over.
static bool multiplexes(InstructionRef S) {
  // The second argument of 'poll' is the number of descriptors.
  if (!S.does(Action::Polls) || S.getModel()->Blocks != WaitKind::Network ||
      getConstant(S.getOperand(2)) == 1)
    return false;
  auto IsResult = [&](ValueRef Part) {
    return Part.getInstruction() == S ||
           any_of(S.arguments(), [&](ValueRef Set) {
             return Set && Part == getBaseVariable(Set) && !getConstant(Set);
           });
  };
  auto UsesResult = [&](InstructionRef Later) {
    if (Later.is(InstructionKind::Return))
      return getOrigin(Later.getOperand(0)).getInstruction() == S;
    bool Iterates =
        (Later.getOnlyCall() && hasLoop(*Later.getOnlyCall()->Target)) ||
        any_of(getEnclosingRegions(Later), [&](const Region *Each) {
          return isLoop(Each) && !isInside(S, *Each);
        });
    return Iterates && mayPrecede(S, Later) &&
           any_of(Later->Operands, [&](ValueId Operand) {
             return anyInput(S.Context->getValue(Operand), IsResult);
           });
  };
  return any_of(S.Context->instructions(), UsesResult);
}

/// Returns true if \p Context has the signature of 'read' or 'write'. Its loop
/// serves one transfer.
static bool isTransferFunction(const TypeInfo &T,
                               const FunctionContext &Context) {
  return T.getForm(Context.Body->ResultType) == TypeForm::Number &&
         any_of(Context.Body->Locals, [&](const Local &Each) {
           TypeId Pointee = T.getElementType(Each.Type);
           return Each.Kind == LocalKind::Parameter &&
                  T.getForm(Each.Type) == TypeForm::Pointer &&
                  !T.isProjectClass(Pointee) && !T.isIndirect(Pointee);
         });
}

/// Returns true if \p Type is a time, or has one as a field or type argument.
static bool containsTime(const Program &P, TypeId Type) {
  SmallSetVector<uint32_t, 8> Parts;
  auto AddPart = [&](TypeId Part) {
    if (Part)
      Parts.insert(Part.Index);
  };
  AddPart(Type);
  for (size_t Next = 0; Next < Parts.size(); ++Next) {
    const thimble::Type &Part = P[TypeId(Parts[Next])];
    if (isInNamespace(Part.Name, "std::chrono"))
      return true;
    for_each(Part.Arguments, AddPart);
    // What a field points to is another object.
    if (!Part.IsLibrary)
      for (VariableId Field : Part.Fields)
        if (TypeId FieldType = P[Field].Type;
            FieldType && (P[FieldType].Arguments.empty() ||
                          isInNamespace(P[FieldType].Name, "std::chrono")))
          AddPart(FieldType);
  }
  return false;
}

static unsigned getLoopDepth(InstructionRef S) {
  return count_if(getEnclosingRegions(S), isLoop);
}

/// A breadth-first search from the project's loops to the callbacks that they
/// dispatch. A function that several loops reach is attributed to the nearest.
class EventLoopAnalysis::DispatchSearch {
public:
  DispatchSearch(EventLoopAnalysis &Result, const Program &P, const TypeInfo &T,
                 const AccessPathAnalysis &Paths,
                 const WorkQueueAnalysis &Queues)
      : Result(Result), P(P), T(T), Paths(Paths), Queues(Queues) {
    addLoops(CallbackKind::Callback, multiplexes);
    addLoops(CallbackKind::Timer, waitsForTime);
    for (size_t Next = 0; Next < Worklist.size(); ++Next)
      visit(Worklist[Next]);
  }

private:
  struct Item {
    const Call *Edge;
    CallbackKind Kind;
    const CallTrace *LoopWait;
    unsigned Depth;
    /// An inner loop repeats the call within one iteration.
    bool IsRepeated;
  };

  /// Adds the outermost loops that reach a call for which \p IsWait holds.
  void addLoops(CallbackKind Kind, function_ref<bool(InstructionRef)> IsWait) {
    CallReachability Waits(
        P, [&](InstructionRef S) { return IsWait(S) && !isInLoop(S); },
        [&](const Call &Edge) {
          return Edge.Kind != CallKind::Callback && !isInLoop(Edge.At) &&
                 !isTransferFunction(T, *Edge.Target);
        });
    for (const FunctionContext &Context : P.contexts()) {
      SmallMapVector<const Region *, const CallTrace *, 2> WaitByLoop;
      for (InstructionRef S : Context.instructions()) {
        const Region *Loop =
            S->Region ? getEnclosingRegion(S, RegionKind::Loop) : nullptr;
        if (!Loop)
          continue;
        auto AddWait = [&](const CallTrace &Trace) {
          const CallTrace *Known = WaitByLoop.lookup(Loop);
          if (getLoopDepth(S) == 1 && (!Known || Trace.Length < Known->Length))
            WaitByLoop[Loop] = P.storeTrace(Trace);
        };
        if (IsWait(S))
          AddWait(P.makeTrace(S));
        for (const Call &Edge : S.calls())
          if (const CallTrace *Inner = Waits.getTrace(*Edge.Target);
              Inner && Edge.isSynchronous() && Edge.Kind != CallKind::Callback)
            AddWait(P.makeTrace(Edge, *Inner));
      }
      if (WaitByLoop.empty() || isTransferFunction(T, Context))
        continue;
      for (auto [Loop, Wait] : WaitByLoop)
        for (const Call &Edge : Context.Calls)
          if (isInside(Edge.At, *Loop))
            Worklist.push_back(
                {&Edge, Kind, Wait, 0, getLoopDepth(Edge.At) > 1});
    }
  }

  /// Returns true if the target of the call differs from event to event.
  bool isStoredCallback(const Item &At) const {
    const Call &Edge = *At.Edge;
    if (Edge.Kind == CallKind::Callback)
      return Edge.Target->Creator.Context != Edge.At.Context;
    if (Edge.Kind != CallKind::Virtual || !At.IsRepeated)
      return false;
    AccessPath Receiver = Paths.getPath(Edge.At.getOperand(0));
    return Receiver->has(PathKind::Element) ||
           !(Receiver->Root->isThis() || Receiver->Root->is(PathKind::Global));
  }

  /// Returns true if the callback comes from a container with deadlines, or
  /// from a list that a sleeping loop executes in each iteration.
  bool isScheduledJob(const Item &At) const {
    bool IsPeriodic = At.IsRepeated && At.Edge->Kind == CallKind::Callback &&
                      At.LoopWait->Root.getModel()->Blocks == WaitKind::Sleep &&
                      !Queues.getDispatchedQueue(*At.Edge);
    return anyInput(At.Edge->At.getOperand(0), [&](ValueRef Part) {
      return Part->Variable && T.is(Part.getType(), TypeKind::Container) &&
             (IsPeriodic || containsTime(P, Part.getType()));
    });
  }

  void visit(Item At) {
    const Call &Edge = *At.Edge;
    bool IsTimer = At.Kind == CallbackKind::Timer;
    auto AddCallback = [&] {
      Result.addCallback(
          {At.Kind, Edge.Target, Edge.At, At.LoopWait, At.Depth});
    };
    if (!Edge.isSynchronous())
      return;
    if (isStoredCallback(At)) {
      if (IsTimer ? isScheduledJob(At) : At.IsRepeated)
        AddCallback();
      return;
    }
    // An event loop may also call its handlers by name.
    if (!IsTimer && At.IsRepeated && !At.Depth &&
        Edge.Kind == CallKind::Direct && Edge.At.is(InstructionKind::Call))
      AddCallback();
    // The schedule belongs to the object that has the loop.
    if (ValueRef Receiver = Edge.At.getOperand(0);
        IsTimer && Receiver && !Paths.getPath(Receiver)->isPartOfThis())
      return;
    if (Visited.insert({Edge.Target, unsigned(At.Kind), At.IsRepeated}).second)
      for (const Call &Inner : Edge.Target->Calls)
        Worklist.push_back({&Inner, At.Kind, At.LoopWait, At.Depth + 1,
                            At.IsRepeated || isInLoop(Inner.At)});
  }

  EventLoopAnalysis &Result;
  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const WorkQueueAnalysis &Queues;
  std::vector<Item> Worklist;
  DenseSet<std::tuple<const FunctionContext *, unsigned, unsigned>> Visited;
};

void EventLoopAnalysis::addCallback(EventLoopCallback Callback) {
  if (!Callback.Body->IsDispatcher) {
    Callbacks.insert({Callback.Body, Callback});
    return;
  }
  for (const Call &Overrider : Callback.Body->Calls) {
    Callback.Body = Overrider.Target;
    Callbacks.insert({Callback.Body, Callback});
  }
}

void EventLoopAnalysis::addLibraryCallback(const Call &Edge) {
  if (Edge.At.does(Action::RunsInParallel))
    addCallback({CallbackKind::Parallel, Edge.Target, Edge.At});
  else if (Edge.At.does(Action::HandlesTimer))
    addCallback({CallbackKind::Timer, Edge.Target, Edge.At});
  else if (Edge.At.does(Action::HandlesCompletion) ||
           Edge.At.does(Action::HandlesEvent))
    addCallback({CallbackKind::Callback, Edge.Target, Edge.At});
}

/// Returns true if \p Coroutine suspends only in 'co_yield'. It then executes
/// on the thread of its consumer.
static bool isGenerator(const FunctionContext &Coroutine) {
  auto Suspensions =
      make_filter_range(Coroutine.instructions(), [](InstructionRef S) {
        return S.is(InstructionKind::Suspend);
      });
  return !Suspensions.empty() && all_of(Suspensions, [](InstructionRef S) {
    const Symbol *Callee = S.getOperand(0).getInstruction().getCallee();
    return Callee && splitName(Callee->Name).second == "yield_value";
  });
}

EventLoopAnalysis::EventLoopAnalysis(const Program &P, const TypeInfo &T,
                                     const AccessPathAnalysis &Paths,
                                     const WorkQueueAnalysis &Queues) {
  for (const FunctionContext &Context : P.contexts()) {
    if (Context.Body->IsCoroutine && !isGenerator(Context))
      Callbacks[&Context] = {CallbackKind::Coroutine, &Context};
    for (const Call &Edge : Context.Calls)
      if (!Edge.isSynchronous())
        addLibraryCallback(Edge);
  }
  DispatchSearch Search(*this, P, T, Paths, Queues);
}

const EventLoopCallback *
EventLoopAnalysis::getCallback(const FunctionContext &Context) const {
  const auto *Known = Callbacks.find(&Context);
  return Known == Callbacks.end() ? nullptr : &Known->second;
}

} // namespace thimble
