//===--- Program.cpp - The linked program ---------------------------------===//

#include "dataflow/Program.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/Limits.h"
#include "link/TypeInfo.h"
#include <numeric>

using namespace llvm;

namespace thimble {

Program::Program(std::vector<Unit> Units, const Catalog &Library,
                 const LinkOptions &Options)
    : LinkedProgram(std::move(Units), Library, Options) {
  Manager.provide(*this);
  Manager.provide<LinkedProgram>(*this);
  T = &get<TypeInfo>();
  for (const ExtractionWarning &Warning : getIR().Warnings)
    reportLimit(Warning.At, Warning.Message);
}

void Program::finalizeCallGraph(std::shared_ptr<const ValueFlowGraph> Flow) {
  Values = std::move(Flow);
  computeCallers();
  computePostOrder();
}

void Program::setCostModel(const TraceCostModel &Model) {
  Costs = &Model;
  for (FunctionContext &Context : Contexts)
    if (Context.IsLive)
      for (Call &Edge : Context.Calls)
        Edge.Cost = Model.getCost(Edge);
}

static void sortCalls(FunctionContext &Context) {
  if (Context.Calls.empty())
    return;
  auto Order = [](const Call &C) {
    return std::tuple(C.At.Inst, C.Target->Index, C.Kind);
  };
  llvm::sort(Context.Calls,
             [&](const Call &A, const Call &B) { return Order(A) < Order(B); });
  Context.Calls.erase(unique(Context.Calls,
                             [&](const Call &A, const Call &B) {
                               return Order(A) == Order(B);
                             }),
                      Context.Calls.end());
  Context.CallStarts.resize(Context.Body->Instructions.size() + 1);
  for (const Call &C : Context.Calls)
    ++Context.CallStarts[C.At.getIndex() + 1];
  std::partial_sum(Context.CallStarts.begin(), Context.CallStarts.end(),
                   Context.CallStarts.begin());
}

void Program::computeCallers() {
  std::vector<bool> HasClone(getIR().Symbols.size());
  for (FunctionContext &Context : Contexts) {
    sortCalls(Context);
    if (Context.Creator && !Context.is(SymbolKind::Lambda))
      HasClone[Context.Body->Symbol.Index] = true;
  }
  // A function that has clones is live only if a live context still calls it.
  std::vector<FunctionContext *> Worklist;
  std::vector<SmallVector<FunctionContext *, 0>> Closures(Contexts.size());
  for (FunctionContext &Context : Contexts) {
    Context.IsLive = !Context.Creator && !Context.IsDispatcher &&
                     !HasClone[Context.Body->Symbol.Index];
    if (Context.IsLive)
      Worklist.push_back(&Context);
    if (Context.is(SymbolKind::Lambda) && Context.Creator)
      Closures[Context.Creator.Context->Index].push_back(&Context);
  }
  auto MarkLive = [&](FunctionContext &Context) {
    if (!std::exchange(Context.IsLive, true))
      Worklist.push_back(&Context);
  };
  for (size_t Next = 0; Next < Worklist.size(); ++Next) {
    const FunctionContext &Context = *Worklist[Next];
    for (FunctionContext *Closure : Closures[Context.Index])
      MarkLive(*Closure);
    for (const Call &C : Context.Calls) {
      MarkLive(Contexts[C.Target->Index]);
      Contexts[C.Target->Index].Callers.push_back(&C);
    }
  }
}

void Program::computePostOrder() {
  std::vector<bool> Seen(Contexts.size());
  std::vector<std::pair<const FunctionContext *, size_t>> Stack;
  auto Enter = [&](const FunctionContext &Context) {
    if (Context.IsLive && !Seen[Context.Index])
      Stack.emplace_back(&Context, 0);
    Seen[Context.Index] = true;
  };
  Ranks.resize(Contexts.size());
  for (const FunctionContext &Root : Contexts)
    for (Enter(Root); !Stack.empty();) {
      auto &[Context, Next] = Stack.back();
      if (Next == Context->Calls.size()) {
        Ranks[Context->Index] = PostOrder.size();
        PostOrder.push_back(Context);
        Stack.pop_back();
      } else if (const Call &C = Context->Calls[Next++]; C.isSynchronous()) {
        Enter(*C.Target);
      }
    }
}

void Program::solve(bool IsBottomUp,
                    function_ref<bool(const FunctionContext &)> Update) const {
  size_t Count = PostOrder.size();
  auto ToIndex = [&](size_t Rank) {
    return IsBottomUp ? Rank : Count - 1 - Rank;
  };
  BitVector Dirty(Count, true);
  for (unsigned Pass = 0; Dirty.any(); ++Pass) {
    if (Pass == limits::SolverPasses)
      return reportLimit(
          PostOrder[ToIndex(Dirty.find_first())]->getSymbol().Defined,
          "the analysis of a recursive cycle did not converge in " +
              Twine(limits::SolverPasses) + " passes");
    for (int Next = Dirty.find_first(); Next >= 0;
         Next = Dirty.find_next(Next)) {
      Dirty.reset(Next);
      const FunctionContext &Context = *PostOrder[ToIndex(Next)];
      if (!Update(Context))
        continue;
      if (IsBottomUp)
        for (const Call *C : Context.Callers)
          Dirty.set(ToIndex(Ranks[C->At.Context->Index]));
      else
        for (const Call &C : Context.Calls)
          Dirty.set(ToIndex(Ranks[C.Target->Index]));
    }
  }
}

void Program::solveBottomUp(
    function_ref<bool(const FunctionContext &)> Update) const {
  solve(true, Update);
}
void Program::solveTopDown(
    function_ref<bool(const FunctionContext &)> Update) const {
  solve(false, Update);
}

CallTrace Program::makeTrace(InstructionRef Root) const {
  return {.At = Root, .Cost = Costs ? Costs->getCost(Root) : 0};
}

CallTrace Program::makeTrace(const Call &Edge, const CallTrace &Next) const {
  InstructionRef At = Edge.At;
  CallTrace Trace{At, &Next, Next.Length + 1, Next.Root, Next.Cost + Edge.Cost};
  if (ValueRef Receiver = At.getOperand(0);
      Receiver && Receiver->Local == LocalId(0)) {
    TypeId Declared = Receiver.getType();
    TypeId Required =
        Next.Class ? Next.Class : Edge.Target->getOutermost().getSymbol().Owner;
    Trace.Class = T->derivesFrom(Declared, Required) ? Declared : Required;
    Trace.IsInfeasible = Required && !At.Context->IsDispatcher &&
                         !T->derivesFrom(Trace.Class, Declared);
  }
  return Trace;
}

const CallTrace *Program::extendTrace(InstructionRef At,
                                      const CallTrace *Next) const {
  if (!Next)
    return storeTrace(makeTrace(At));
  ArrayRef<Call> Edges = At.calls();
  const Call *Edge = std::ranges::find(Edges, Next->At.Context, &Call::Target);
  CallTrace Trace = makeTrace(
      Edge == Edges.end() ? Call{At, Next->At.Context} : *Edge, *Next);
  return storeTrace(Trace);
}

} // namespace thimble
