//===--- MayHappenInParallel.cpp - What runs concurrently -----------------===//

#include "threads/MayHappenInParallel.h"
#include <ranges>

using namespace llvm;

namespace thimble {

/// Intersects \p Into with \p Other. Returns true if \p Into changes.
static bool intersect(std::optional<ThreadSet> &Into, const ThreadSet &Other) {
  if (Into && !Into->test(Other))
    return false;
  Into = Into ? *Into &= Other : Other;
  return true;
}

ThreadSet MayHappenInParallelAnalysis::getIdleAtStart(
    const AbstractThread &Thread) const {
  ThreadSet Idle(Tasks.size());
  if (Thread.Kind == ThreadKind::Startup)
    return Tasks;
  if (Thread.Kind == ThreadKind::Main)
    return (Idle = Tasks).reset(RunningBeforeMain);
  // A thread that only this one starts is idle until it does so.
  if (Thread.Kind == ThreadKind::Dedicated && Thread.Count == Multiplicity::One)
    for (unsigned Index : Order.getDescendants(*Thread.Entry).set_bits())
      Idle[Index] = Threads.threads()[Index].Count == Multiplicity::One;
  return Idle;
}

ThreadSet
MayHappenInParallelAnalysis::getIdleThreads(ThreadInstruction S) const {
  ThreadSet Idle =
      IdleOnEntry[*S.At.Context][S.Index].value_or(ThreadSet(Tasks.size()));
  const ThreadDelta &Delta = Order.getDelta(S.At);
  return Idle.reset(Delta.Spawned) |= Delta.Joined;
}

void MayHappenInParallelAnalysis::computeIdleThreads(const Program &P) {
  for (const FunctionContext &Context : P.contexts())
    IdleOnEntry[Context].resize(Model.getExecutions(Context).size());
  for (AbstractThreads::Root Root : Threads.roots())
    for (auto [Execution, Idle] :
         zip(Model.getExecutions(*Root.Context), IdleOnEntry[*Root.Context]))
      if (Execution.Thread == Root.Thread)
        Idle = getIdleAtStart(*Root.Thread);

  P.solveTopDown([&](const FunctionContext &Context) {
    bool Changed = false;
    for (const Call *Edge : Context.Callers)
      for (auto [Index, OnEntry] : enumerate(IdleOnEntry[*Edge->At.Context])) {
        std::optional<unsigned> Own = Model.getCalleeIndex(*Edge, Index);
        if (!OnEntry || !Own)
          continue;
        ThreadSet Idle = getIdleThreads({Edge->At, unsigned(Index)});
        if (const AbstractThread *Spawned = Threads.getSpawnedThread(*Edge)) {
          intersect(IdleAtSpawn[Spawned->Index], Idle);
          Idle = getIdleAtStart(*Spawned);
        }
        Changed |= intersect(IdleOnEntry[Context][*Own], Idle);
      }
    return Changed;
  });
}

void MayHappenInParallelAnalysis::computeExecutables() {
  for (const AbstractThread &Main : Threads.threads()) {
    if (Main.Kind != ThreadKind::Main)
      continue;
    ThreadSet Started = Order.getDescendants(*Main.Entry);
    Started.resize(Tasks.size());
    Started.reset(RunningBeforeMain).set(Main.Index);
    for (unsigned Index : Started.set_bits())
      if (Index == Main.Index || Tasks[Index]) {
        if (!Executables[Index])
          Executables[Index].emplace(Tasks.size());
        Executables[Index]->set(Main.Index);
      }
  }
}

MayHappenInParallelAnalysis::MayHappenInParallelAnalysis(
    const Program &P, const AbstractThreads &Threads, const ThreadModel &Model,
    const HappensBeforeAnalysis &Order)
    : Threads(Threads), Model(Model), Order(Order),
      Tasks(Threads.threads().size()), RunningBeforeMain(Tasks.size()),
      IdleOnEntry(P), IdleAtSpawn(Tasks.size()), Executables(Tasks.size()) {
  // A 'main' stands for the start of external callers too: they are idle until
  // it spawns a thread or registers a callback.
  for (const AbstractThread &Thread : Threads.threads())
    Tasks[Thread.Index] = Thread.Spawn != nullptr;
  for (AbstractThreads::Root Root : Threads.roots())
    if (Root.Thread->Kind != ThreadKind::Main && !Root.Thread->IsUnused)
      RunningBeforeMain |= Order.getDescendants(*Root.Context);
  computeIdleThreads(P);
  computeExecutables();

  for (const FunctionContext &Context : P.contexts())
    if (any_of(Context.instructions(), [](InstructionRef S) {
          return S.does(Action::Polls) &&
                 S.getModel()->Blocks == WaitKind::Thread;
        }))
      for (const ThreadExecution &Execution : Model.getExecutions(Context))
        if (Execution.Thread->Kind != ThreadKind::EventLoop &&
            !is_contained(LoopThreads, Execution.Thread))
          LoopThreads.push_back(Execution.Thread);
}

bool MayHappenInParallelAnalysis::isSingleThreaded(ThreadInstruction S) const {
  ThreadKind Kind = Model.getThread(S).Kind;
  if (Kind != ThreadKind::Startup && Kind != ThreadKind::Main)
    return false;
  const ThreadDelta &Delta = Order.getDelta(S.At);
  return Delta.Spawned.none() && !Tasks.test(getIdleThreads(S)) &&
         (Kind == ThreadKind::Startup || Tasks.any());
}

bool MayHappenInParallelAnalysis::isIdle(const AbstractThread &Thread,
                                         ThreadInstruction S) const {
  if (!Thread.Spawn)
    return Model.getThread(S).Kind == ThreadKind::Startup ||
           isSingleThreaded(S);
  const ThreadDelta &Delta = Order.getDelta(S.At);
  const std::optional<ThreadSet> &OnEntry = IdleOnEntry[*S.At.Context][S.Index];
  return Delta.Joined[Thread.Index] ||
         (OnEntry && OnEntry->test(Thread.Index) &&
          !Delta.Spawned[Thread.Index]);
}

/// Returns true if the lifetimes of \p A and \p B never overlap.
bool MayHappenInParallelAnalysis::areDisjoint(const AbstractThread &A,
                                              const AbstractThread &B) const {
  auto IsIdleAtSpawn = [&](const AbstractThread &Idle,
                           const AbstractThread &Spawned) {
    const auto &Set =
        IdleAtSpawn[(Spawned.Wrapper ? *Spawned.Wrapper : Spawned).Index];
    return Set && Set->test(Idle.Index);
  };
  bool ShareWrapper =
      (A.Wrapper ? A.Wrapper : &A) == (B.Wrapper ? B.Wrapper : &B);
  return (!ShareWrapper && IsIdleAtSpawn(A, B) && IsIdleAtSpawn(B, A)) ||
         (Executables[A.Index] && Executables[B.Index] &&
          !Executables[A.Index]->anyCommon(*Executables[B.Index]));
}

Parallelism MayHappenInParallelAnalysis::compareWithEventLoop(
    const AbstractThread &Loop, const AbstractThread &Other) const {
  bool IsHandler = Other.Kind == ThreadKind::EventLoop;
  if (!IsHandler && (Other.Kind == ThreadKind::External ||
                     !is_contained(LoopThreads, &Other)))
    return Parallelism::Parallel;
  if (LoopThreads.size() == 1 &&
      LoopThreads.front()->Count == Multiplicity::One)
    return Parallelism::Never;
  auto IsPool = [](const AbstractThread *Thread) {
    return Thread->isTask() && Thread->Count == Multiplicity::Many;
  };
  if (&Loop == &Other)
    return any_of(LoopThreads, IsPool) ? Parallelism::SecondInstance
                                       : Parallelism::SameEventLoop;
  TypeId OtherOwner = IsHandler || !Other.Entry
                          ? TypeId()
                          : Other.Entry->getOutermost().getSymbol().Owner;
  return (Loop.Owner && Loop.Owner == OtherOwner) ||
                 (LoopThreads.size() < 2 && none_of(LoopThreads, IsPool))
             ? Parallelism::SameEventLoop
             : Parallelism::OtherEventLoop;
}

Parallelism
MayHappenInParallelAnalysis::getParallelism(ThreadInstruction A,
                                            ThreadInstruction B) const {
  const AbstractThread &First = Model.getThread(A),
                       &Second = Model.getThread(B);
  if (First.Kind == ThreadKind::Once || Second.Kind == ThreadKind::Once)
    return Parallelism::Never;
  if (&First != &Second &&
      (isIdle(First, B) || isIdle(Second, A) || areDisjoint(First, Second)))
    return Parallelism::Never;
  if (First.Kind == ThreadKind::EventLoop)
    return compareWithEventLoop(First, Second);
  if (Second.Kind == ThreadKind::EventLoop)
    return compareWithEventLoop(Second, First);
  if (&First != &Second || First.Count == Multiplicity::Many)
    return Parallelism::Parallel;
  return First.Count == Multiplicity::One ? Parallelism::Never
                                          : Parallelism::SecondInstance;
}

Parallelism
MayHappenInParallelAnalysis::getParallelism(InstructionRef A,
                                            InstructionRef B) const {
  Parallelism Greatest = Parallelism::Never;
  for (unsigned I : seq<unsigned>(Model.getExecutions(*A.Context).size()))
    for (unsigned J : seq<unsigned>(Model.getExecutions(*B.Context).size())) {
      Greatest = std::max(Greatest, getParallelism({A, I}, {B, J}));
      if (Greatest == Parallelism::Parallel)
        return Greatest;
    }
  return Greatest;
}

const AbstractThread &
MayHappenInParallelAnalysis::getParallelThread(InstructionRef S,
                                               InstructionRef Other) const {
  auto GetOverlap = [&](unsigned Index) {
    Parallelism Greatest = Parallelism::Never;
    for (unsigned J : seq<unsigned>(Model.getExecutions(*Other.Context).size()))
      Greatest = std::max(Greatest, getParallelism({S, Index}, {Other, J}));
    return Greatest;
  };
  auto Indices =
      std::views::iota(0U, unsigned(Model.getExecutions(*S.Context).size()));
  return Model.getThread({S, std::ranges::max(Indices, {}, GetOverlap)});
}

hash_code
MayHappenInParallelAnalysis::hashIdleThreads(ThreadInstruction S) const {
  const ThreadSet Idle = getIdleThreads(S);
  return hash_value(Idle.getData());
}

} // namespace thimble
