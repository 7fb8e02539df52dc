//===--- LockOrderGraph.cpp - The order of acquisitions -------------------===//

#include "detection/LockOrderGraph.h"
#include <queue>

using namespace llvm;

namespace thimble {

static unsigned getCost(const LockOrderEdge &Edge) {
  return Edge.Inner.Trace->Cost + Edge.Inner.Trace->Length;
}

void LockOrderGraph::addEdge(LockOrderEdge Edge, const GuardingLocks &Common) {
  MutexIdentity From = Mutexes.getIdentity(Edge.Outer.Mutex);
  MutexIdentity To = Mutexes.getIdentity(Edge.Inner.Mutex);
  for (const GuardingLock &Lock : Common)
    if (Lock.Mutex.Variable && Lock.IsCertain && !Lock.IsShared &&
        Lock.Mutex.Variable != From.Variable &&
        Lock.Mutex.Variable != To.Variable)
      Edge.Gates.push_back(Lock.Mutex.Variable);
  // To lock a mutex that the thread holds already adds no order.
  bool IsHeld =
      is_contained(map_range(Common, std::mem_fn(&GuardingLock::Mutex)), To);
  if (Edge.Outer.Mutex == Edge.Inner.Mutex || (From.Variable && From == To))
    SelfEdges.push_back(std::move(Edge));
  else if (From.Variable && To.Variable && From.Variable != To.Variable &&
           !IsHeld)
    Edges[From.Variable.Index][To.Variable.Index].push_back(std::move(Edge));
}

Parallelism LockOrderGraph::getParallelism(const LockOrderEdge &A,
                                           const LockOrderEdge &B) const {
  if (any_of(A.Gates,
             [&](VariableId Gate) { return is_contained(B.Gates, Gate); }))
    return Parallelism::Never;
  return Model.isReachable(*A.getSite().Context) &&
                 Model.isReachable(*B.getSite().Context)
             ? Parallel.getParallelism(A.getSite(), B.getSite())
             : Parallelism::Parallel;
}

/// Completes \p First with the cheapest witnesses that can run in parallel with
/// it.
LockCycle LockOrderGraph::chooseWitnesses(ArrayRef<uint32_t> Cycle,
                                          const LockOrderEdge &First) const {
  LockCycle Result{{&First}};
  for (size_t I = 1; I < Cycle.size(); ++I) {
    const Witnesses &Choices = Edges.find(Cycle[I])
                                   ->second.find(Cycle[(I + 1) % Cycle.size()])
                                   ->second;
    const LockOrderEdge *Best = &Choices.front();
    Parallelism BestOverlap = Parallelism::Never;
    for (const LockOrderEdge &Choice : Choices) {
      Parallelism Overlap = Parallelism::Parallel;
      for (const LockOrderEdge *Chosen : Result.Edges)
        Overlap = std::min(Overlap, getParallelism(*Chosen, Choice));
      if (Overlap > BestOverlap)
        std::tie(Best, BestOverlap) = std::pair(&Choice, Overlap);
      if (Overlap == Parallelism::Parallel)
        break;
    }
    Result.Edges.push_back(Best);
    Result.Overlap = std::min(Result.Overlap, BestOverlap);
  }
  return Result;
}

void LockOrderGraph::addCycle(ArrayRef<uint32_t> Cycle) {
  SmallVector<uint32_t> Canonical(Cycle);
  std::ranges::rotate(Canonical, std::ranges::min_element(Canonical));
  if (!SeenCycles.insert(Canonical).second)
    return;
  std::optional<LockCycle> Best;
  for (const LockOrderEdge &First : Edges[Cycle[0]][Cycle[1]]) {
    if (LockCycle Choice = chooseWitnesses(Cycle, First);
        !Best || Choice.Overlap > Best->Overlap)
      Best = std::move(Choice);
    if (Best->Overlap == Parallelism::Parallel)
      break;
  }
  std::ranges::rotate(
      Best->Edges,
      std::ranges::max_element(Best->Edges, {}, [](const LockOrderEdge *Edge) {
        return Edge->getSite()->At;
      }));
  (Best->Overlap == Parallelism::Never ? RefutedCycles : Cycles)
      .push_back(std::move(*Best));
}

/// Closes the cheapest path from \p Start to each mutex that has an edge back
/// to it.
void LockOrderGraph::findCyclesThrough(uint32_t Start) {
  using Item = std::tuple<unsigned, uint32_t, uint32_t>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> Queue;
  DenseMap<uint32_t, uint32_t> Previous;
  for (Queue.emplace(0, Start, Start); !Queue.empty();) {
    auto [Cost, Mutex, From] = Queue.top();
    Queue.pop();
    const auto *Node = Edges.find(Mutex);
    if (Node == Edges.end() || !Previous.try_emplace(Mutex, From).second)
      continue;
    for (const auto &[Inner, Choices] : Node->second)
      if (!Previous.contains(Inner))
        Queue.emplace(Cost + getCost(Choices.front()), Inner, Mutex);
    if (!Node->second.contains(Start))
      continue;
    if (Edges[Start].contains(Mutex))
      addCycle({Start, Mutex});
    SmallVector<uint32_t> Cycle{Mutex};
    while (Cycle.back() != Start)
      Cycle.push_back(Previous[Cycle.back()]);
    std::ranges::reverse(Cycle);
    addCycle(Cycle);
  }
}

LockOrderGraph::LockOrderGraph(const Program &P, const MutexAnalysis &Mutexes,
                               const LocksetAnalysis &Locksets,
                               const CallerLocksetAnalysis &Callers,
                               const LockAcquisitionAnalysis &Acquisitions,
                               const UnsharedMutexAnalysis &Unshared,
                               const ThreadModel &Model,
                               const MayHappenInParallelAnalysis &Parallel)
    : Mutexes(Mutexes), Model(Model), Parallel(Parallel) {
  for (const FunctionContext &Context : P.contexts()) {
    if (Context.getOutermost().getSymbol().has(AnnotationKind::Unchecked))
      continue;
    for (InstructionRef S : Context.instructions()) {
      if (Locksets.getBefore(S).empty())
        continue;
      SmallVector<Acquisition, 2> Acquired = Acquisitions.getAcquisitions(S);
      GuardingLocks Common =
          Acquired.empty() ? GuardingLocks() : Callers.getCommonLocks(S);
      for (const Acquisition &Inner : Acquired)
        for (const HeldLock &Outer : Locksets.getHeldDuring(S, Inner.Released))
          // The callers of a function that requires a lock have the edge
          // themselves.
          if ((Outer.At != S.Inst || !S.does(Action::Invokes)) &&
              (Outer.At || Context.Callers.empty()) &&
              (Outer.Mutex == Inner.Mutex || !Unshared.isUnshared(S, Outer)))
            addEdge({Outer, Inner}, Common);
    }
  }
  for (auto &Successors : make_second_range(Edges))
    for (Witnesses &Choices : make_second_range(Successors))
      std::ranges::stable_sort(Choices, {}, [](const LockOrderEdge &Edge) {
        return std::tuple(!Edge.Outer.IsCertain, getCost(Edge),
                          Edge.Outer.IsShared + Edge.Inner.IsShared,
                          Edge.getSite()->At);
      });
  for (uint32_t Start : make_first_range(Edges))
    findCyclesThrough(Start);
}

} // namespace thimble
