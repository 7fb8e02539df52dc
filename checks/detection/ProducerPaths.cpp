//===--- ProducerPaths.cpp - The callers that produce work ----------------===//

#include "detection/ProducerPaths.h"
#include "dataflow/DefUse.h"
#include "dataflow/SummarySolver.h"

using namespace llvm;

namespace thimble {

static auto getKey(InstructionRef S) { return std::pair(S.Context, S.Inst); }

hash_code ProducerPath::getKey() const {
  return hash_combine(Trace->Root.Context, Trace->Root.Inst,
                      LoadTestDistance.has_value(), TestsFlag, IsAwaited,
                      IsPeriodic, ThreadOwner != nullptr);
}

struct ProducerAnalysis::Domain {
  using Effect = ProducerPath;

  const AccessPathAnalysis &Paths;
  const InputDrivenAnalysis &Inputs;
  const ThreadModel &Threads;
  const BackpressureAnalysis &Limits;
  DenseSet<std::pair<const FunctionContext *, const Instruction *>> Pushes{};
  mutable DenseMap<std::pair<const FunctionContext *, const Instruction *>,
                   Backpressure>
      Cache{};

  /// Returns the member that holds the thread which \p Start starts, if it
  /// holds one thread or a fixed number. Otherwise returns null.
  AccessPath getThreadOwner(InstructionRef Start) const {
    const FunctionContext &Context = *Start.Context;
    if (!Start.does(Action::StartsThread) ||
        any_of(Context.instructions(),
               [](InstructionRef S) { return S.does(Action::Detaches); }))
      return nullptr;
    // A C function stores the handle in its first argument.
    AccessPath Owner = Start.getModel()->Callable > 1 &&
                               Start.getModel()->Errors == ErrorRoute::Terminate
                           ? Paths.getPath(Start.getOperand(1))
                           : nullptr;
    for (InstructionRef S : Context.instructions())
      if ((S.is(InstructionKind::Assign) || S.is(InstructionKind::Initialize) ||
           S.does(Action::Assigns) ||
           (S.does(Action::Inserts) &&
            getEnclosingRegion(S, RegionKind::CountedLoop))) &&
          flowsInto(Start.getResult(), S.getOperand(1)))
        Owner = Paths.getPath(S.getOperand(0));
    return Owner && Owner->getLastVariable() ? Owner : nullptr;
  }

  bool isPerInput(InstructionRef S) const {
    return (Inputs.getInputLoop(S) && canFollow(S, S)) ||
           Inputs.isRequestHandler(*S.Context);
  }

  /// Adds the backpressure at \p S, the first instruction of \p Path. Returns
  /// false if the number of its executions is bounded.
  bool addBackpressure(ProducerPath &Path, InstructionRef S) const {
    auto [Entry, IsNew] = Cache.try_emplace(thimble::getKey(S));
    if (IsNew)
      Entry->second = Limits.getBackpressure(S);
    const Backpressure &Here = Entry->second;
    if (Here.IsBounded || getEnclosingRegion(S, RegionKind::Once) ||
        S.Context->getOutermost().getSymbol().has(AnnotationKind::Bounded))
      return false;
    unsigned CallCount = Path.Trace->Length - 1;
    if (Here.LoadTestDepth) {
      unsigned Distance = CallCount + *Here.LoadTestDepth;
      Path.LoadTestDistance =
          std::min(Distance, Path.LoadTestDistance.value_or(Distance));
    }
    Path.IsInputDriven = isPerInput(S);
    Path.TestsFlag |= Here.TestsFlag;
    Path.IsAwaited |= Here.IsAwaited;
    Path.IsPeriodic |= Here.IsPeriodic && !Path.IsInputDriven;
    if (Path.ThreadOwner &&
        (Paths.isAllocatedIn(Path.ThreadOwner, *S.Context) ||
         Path.ThreadOwner->Root->is(PathKind::Temporary)))
      Path.ThreadOwner = nullptr;
    return true;
  }

  bool follows(const Call &Edge) const {
    return Threads.counts(Edge) && Inputs.propagatesThrough(Edge);
  }

  /// Returns true if the paths that reach \p Context have no further caller.
  bool isOrigin(const FunctionContext &Context) const {
    return none_of(Context.Callers, [&](const Call *Edge) {
      return Edge->At.Context != &Context &&
             (follows(*Edge) || Edge->At.does(Action::Once));
    });
  }

  void generate(InstructionRef S, SmallVectorImpl<Effect> &Effects) const {
    if (S.does(Action::StartsThread) || S.does(Action::Unbounded) ||
        ((S.getModel() || S.is(InstructionKind::Assign)) &&
         Pushes.contains(thimble::getKey(S))))
      Effects.push_back({.ThreadOwner = getThreadOwner(S)});
  }

  bool substitute(Effect &Path, const Call &Edge) const {
    if (!follows(Edge))
      return false;
    if (Path.ThreadOwner)
      Path.ThreadOwner = Paths.substitute(Path.ThreadOwner, Edge);
    return true;
  }

  bool leave(Effect &Path, InstructionRef S) const {
    return addBackpressure(Path, S) && !Path.IsInputDriven;
  }
};

ProducerAnalysis::ProducerAnalysis(const Program &P,
                                   const AccessPathAnalysis &Paths,
                                   const WorkQueueAnalysis &Queues,
                                   const InputDrivenAnalysis &Inputs,
                                   const ThreadModel &Threads,
                                   const BackpressureAnalysis &Limits) {
  Domain Rules{Paths, Inputs, Threads, Limits};
  for (const WorkQueue &Queue : Queues.getQueues())
    for (InstructionRef Push : Queue.Pushes)
      Rules.Pushes.insert(getKey(Push));
  SummarySolver<Domain> Solver(P, Rules, "submissions of work");
  auto AddPath = [&](const ProducerPath &Path) {
    PathsByStart[getKey(Path.Trace->Root)].push_back(Path);
  };
  for (const FunctionContext &Context : P.contexts()) {
    if (Rules.isOrigin(Context))
      for_each(Solver.getSummary(Context), AddPath);
    for (InstructionRef S : Context.instructions())
      if ((S->Region || Inputs.isRequestHandler(Context)) &&
          Rules.isPerInput(S))
        for (ProducerPath Path : Solver.getEffectsAt(S))
          if (Rules.addBackpressure(Path, S))
            AddPath(Path);
  }
}

ArrayRef<ProducerPath> ProducerAnalysis::getPaths(InstructionRef Start) const {
  auto Known = PathsByStart.find(getKey(Start));
  if (Known == PathsByStart.end())
    return {};
  return Known->second;
}

} // namespace thimble
