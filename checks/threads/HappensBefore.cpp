//===--- HappensBefore.cpp - Spawns and joins in a function ---------------===//

#include "threads/HappensBefore.h"
#include "dataflow/DefUse.h"
#include "dataflow/Dominators.h"
#include "dataflow/ForwardSolver.h"

using namespace llvm;

namespace thimble {

/// Returns the threads that may be running after \p Edge because of it.
ThreadSet HappensBeforeAnalysis::getStartedThreads(const Call &Edge) const {
  ThreadSet Started = Summaries[*Edge.Target].Descendants;
  if (const AbstractThread *Thread = Threads.getSpawnedThread(Edge)) {
    Started.resize(Receivers.size());
    for (uint32_t Index : Receivers[Thread->Index])
      Started.set(Index);
  }
  return Started;
}

SmallVector<ValueRef, 1>
HappensBeforeAnalysis::getJoinedHandles(InstructionRef S) const {
  SmallVector<ValueRef, 1> Handles;
  if (S.does(Action::Joins))
    Handles.push_back(S.getSubject());
  if (const Call *Edge = S.getOnlyCall())
    for (unsigned Index : Summaries[*Edge->Target].JoinedParameters)
      Handles.push_back(Edge->getArgument(LocalId(Index)));
  return Handles;
}

ThreadSet HappensBeforeAnalysis::getJoinedThreads(InstructionRef S) const {
  ThreadSet Joined;
  for (ValueRef Handle : getJoinedHandles(S))
    // The handle may have been moved to a local.
    for (ValueRef Alias : {Handle, getOrigin(Handle)})
      for (const AbstractThread *Thread :
           Threads.getThreadsByHandle(Paths.getPath(Alias))) {
        const Summary &Entry = Summaries[*Thread->Entry];
        ThreadSet Ended = Entry.Descendants;
        if (Entry.Effect)
          Ended.reset(Entry.Effect->Spawned);
        Ended.resize(Receivers.size());
        for (uint32_t Index : Receivers[Thread->Index])
          Ended.set(Index);
        Joined |= Ended;
      }
  return Joined;
}

struct HappensBeforeAnalysis::Transfer {
  const HappensBeforeAnalysis &Analysis;
  const FunctionContext &Context;
  /// The threads that count as joined on an edge that bypasses their join.
  DenseMap<std::pair<const Block *, unsigned>, ThreadSet> JoinedOnEdge{0};

  /// A test of the handle, or the end of a loop over handles, skips a join only
  /// if there is no thread to join.
  void addBypasses(InstructionRef Join, const ThreadSet &Joined) {
    const Dominators &Tree = Dominators::get(Context);
    AccessPath Handle =
        Analysis.Paths.getPath(Analysis.getJoinedHandles(Join).front());
    auto ReadsHandle = [&](ValueRef Part) {
      return Handle->startsWith(Analysis.Paths.getPath(Part)) &&
             !Analysis.Paths.getPath(Part)->isThis();
    };
    for (SmallVector<BlockId> Worklist{Join->Block}; !Worklist.empty();) {
      BlockId Current = Worklist.pop_back_val();
      for (BranchEdge Edge : Tree.getControlDependences(Current)) {
        const Block &Branch = Context.Body->Blocks[Edge.Branch];
        if (Edge.Branch < Current &&
            (Tree.postDominates(Edge.Branch, Current) ||
             anyInput(Context.getValue(Branch.Condition), ReadsHandle))) {
          ThreadSet &Known = JoinedOnEdge[{&Branch, 1 - Edge.Successor}];
          if (Joined.test(Known))
            Worklist.push_back(Edge.Branch);
          Known |= Joined;
        }
      }
    }
  }

  static void applyJoin(ThreadDelta &State, const ThreadSet &Joined) {
    State.Spawned.reset(Joined);
    State.Joined |= Joined;
  }

  void step(ThreadDelta &State, InstructionRef S) const {
    for (const Call &Edge : S.calls()) {
      const ThreadDelta *Effect = Analysis.Summaries[*Edge.Target].Effect.get();
      // A parallel algorithm joins its workers before it returns.
      if (!Analysis.Entries.isProductionCall(Edge) ||
          S.does(Action::RunsInParallel) || (Edge.isSynchronous() && !Effect))
        continue;
      ThreadSet Spawned = Edge.isSynchronous()
                              ? Effect->Spawned
                              : Analysis.getStartedThreads(Edge);
      if (S.getOnlyCall())
        applyJoin(State, Effect->Joined);
      State.Spawned |= Spawned;
      State.Joined.reset(Spawned);
    }
    applyJoin(State, Analysis.getJoinedThreads(S));
  }

  void branch(ThreadDelta &State, const Block &B, unsigned Successor) const {
    applyJoin(State, JoinedOnEdge.lookup({&B, Successor}));
  }

  void unwind(ThreadDelta &, const Region &) const {}

  bool join(ThreadDelta &Into, const ThreadDelta &Other) const {
    bool Changes =
        Other.Spawned.test(Into.Spawned) || Into.Joined.test(Other.Joined);
    Into.Spawned |= Other.Spawned;
    Into.Joined &= Other.Joined;
    return Changes;
  }
};

bool HappensBeforeAnalysis::updateDescendants(const FunctionContext &Context) {
  Summary &Own = Summaries[Context];
  bool Changed = false;
  for (const Call &Edge : Context.Calls)
    if (ThreadSet Started = getStartedThreads(Edge);
        Started.test(Own.Descendants) && Entries.isProductionCall(Edge)) {
      Own.Descendants |= Started;
      Changed = true;
    }
  for (InstructionRef S : Context.instructions())
    for (ValueRef Handle : getJoinedHandles(S))
      if (AccessPath Path = Paths.getPath(Handle);
          !Path->getLastVariable() && Path->Root->isParameter() &&
          Path->Root->Frame == &Context &&
          !is_contained(Own.JoinedParameters, Path->Root->Index)) {
        Own.JoinedParameters.push_back(Path->Root->Index);
        Changed = true;
      }
  return Changed;
}

bool HappensBeforeAnalysis::updateDeltas(const FunctionContext &Context) {
  Summary &Own = Summaries[Context];
  Transfer Rules(*this, Context);
  Own.Joins.clear();
  bool HasEffect = any_of(Context.Calls, [&](const Call &Edge) {
    return !Edge.isSynchronous() || Summaries[*Edge.Target].Effect;
  });
  for (InstructionRef S : Context.instructions())
    if (ThreadSet Joined = getJoinedThreads(S); Joined.any()) {
      Rules.addBypasses(S, Joined);
      Own.Joins.emplace_back(S, std::move(Joined));
      HasEffect = true;
    }
  if (!HasEffect)
    return false;

  Own.Changes.clear();
  ThreadDelta Effect = Unchanged;
  Effect.Spawned |= Own.Descendants;
  for (auto [B, State] :
       zip(Context.Body->Blocks, solveForward(Context, Unchanged, Rules))) {
    if (!State)
      continue;
    for (InstructionRef S : Context.instructions(B)) {
      if (Own.Changes.empty() || Own.Changes.back().second != *State)
        Own.Changes.emplace_back(S.getIndex(), *State);
      Rules.step(*State, S);
    }
    if (Context.Body->Blocks.getId(B) == Context.Body->Exit)
      Effect = *State;
  }
  // In a recursive cycle the effect only weakens, so that it converges.
  if (Own.Effect)
    return Rules.join(*Own.Effect, Effect);
  Own.Effect = std::make_unique<ThreadDelta>(std::move(Effect));
  return true;
}

HappensBeforeAnalysis::HappensBeforeAnalysis(const Program &P,
                                             const AccessPathAnalysis &Paths,
                                             const EntryPointAnalysis &Entries,
                                             const AbstractThreads &Threads)
    : Paths(Paths), Entries(Entries), Threads(Threads),
      Receivers(Threads.threads().size()),
      Unchanged{ThreadSet(Receivers.size()), ThreadSet(Receivers.size())},
      Summaries(P) {
  for (const AbstractThread &Thread : Threads.threads()) {
    Receivers[Thread.Index].push_back(Thread.Index);
    if (Thread.Wrapper)
      Receivers[Thread.Wrapper->Index].push_back(Thread.Index);
  }
  P.solveBottomUp([&](const FunctionContext &Context) {
    return updateDescendants(Context);
  });
  P.solveBottomUp(
      [&](const FunctionContext &Context) { return updateDeltas(Context); });
}

const ThreadDelta &HappensBeforeAnalysis::getDelta(InstructionRef S) const {
  const auto &Changes = Summaries[*S.Context].Changes;
  auto Next = partition_point(Changes, [&](const auto &Change) {
    return Change.first <= S.getIndex();
  });
  return Next == Changes.begin() ? Unchanged : std::prev(Next)->second;
}

static bool contains(const ThreadSet &Set, const AbstractThread &Thread) {
  return Thread.Index < Set.size() && Set[Thread.Index];
}

bool HappensBeforeAnalysis::precedesSpawn(InstructionRef S,
                                          const AbstractThread &Thread) const {
  return contains(getDescendants(*S.Context), Thread) &&
         !contains(getDelta(S).Spawned, Thread) &&
         any_of(S.Context->Calls, [&](const Call &Edge) {
           return contains(getStartedThreads(Edge), Thread) &&
                  mayPrecede(S, Edge.At);
         });
}

bool HappensBeforeAnalysis::mayFollowJoin(InstructionRef S,
                                          const AbstractThread &Thread) const {
  if (!Summaries[*S.Context].Effect || contains(getDelta(S).Spawned, Thread))
    return false;
  auto JoinsThread = [&](const auto &Join) {
    return contains(Join.second, Thread);
  };
  return any_of(Summaries[*S.Context].Joins,
                [&](const auto &Join) {
                  return JoinsThread(Join) && mayPrecede(Join.first, S);
                }) ||
         any_of(S.Context->Calls, [&](const Call &Edge) {
           return Edge.isSynchronous() &&
                  any_of(Summaries[*Edge.Target].Joins, JoinsThread) &&
                  mayPrecede(Edge.At, S);
         });
}

} // namespace thimble
