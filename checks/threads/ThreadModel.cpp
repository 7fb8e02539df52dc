//===--- ThreadModel.cpp - Which threads execute a function ---------------===//

#include "threads/ThreadModel.h"
#include "dataflow/Limits.h"

using namespace llvm;

namespace thimble {

static const ThreadExecution *findExecution(ArrayRef<ThreadExecution> Known,
                                            const AbstractThread *Thread) {
  const ThreadExecution *Found =
      std::ranges::find(Known, Thread, &ThreadExecution::Thread);
  return Found == Known.end() ? nullptr : Found;
}

ThreadModel::ThreadModel(const Program &P, const AbstractThreads &Threads,
                         const EntryPointAnalysis &Entries,
                         const ObjectLifecycleAnalysis &Lifecycle)
    : Threads(Threads), Entries(Entries), Lifecycle(Lifecycle), Executions(P) {
  // Dijkstra's algorithm from all roots at once, with one bucket for each cost.
  using Item = std::pair<const FunctionContext *, ThreadExecution>;
  std::map<unsigned, std::deque<Item>> Queue;
  for (AbstractThreads::Root Root : Threads.roots())
    Queue[0].push_back({Root.Context, {Root.Thread}});
  auto IsKnown = [&](const FunctionContext &Context,
                     const AbstractThread *Thread) {
    return Executions[Context].size() > limits::ThreadsPerFunction ||
           findExecution(Executions[Context], Thread);
  };
  while (!Queue.empty()) {
    std::deque<Item> &Bucket = Queue.begin()->second;
    if (Bucket.empty()) {
      Queue.erase(Queue.begin());
      continue;
    }
    auto [Context, Execution] = Bucket.front();
    Bucket.pop_front();
    auto &Known = Executions[*Context];
    if (IsKnown(*Context, Execution.Thread))
      continue;
    if (Known.size() == limits::ThreadsPerFunction)
      Execution.Thread = &Threads.getAnyThread();
    for (const Call &Edge : Context->Calls) {
      const AbstractThread *Thread =
          Threads.getCalleeThread(Edge, *Execution.Thread);
      if (!Thread || IsKnown(*Edge.Target, Thread))
        continue;
      // A thread's costs count from its own start.
      bool Starts = !Edge.isSynchronous() ||
                    (Thread->Wrapper && Thread != Execution.Thread);
      unsigned Cost = Starts ? 0 : Execution.Cost + Edge.Cost;
      Queue[Cost].push_back(
          {Edge.Target, {Thread, Cost, &Edge, uint8_t(Known.size())}});
    }
    Known.push_back(Execution);
  }
}

std::optional<unsigned> ThreadModel::getCalleeIndex(const Call &Edge,
                                                    unsigned Index) const {
  const AbstractThread *Thread =
      Threads.getCalleeThread(Edge, getThread({Edge.At, Index}));
  ArrayRef<ThreadExecution> Known = Executions[*Edge.Target];
  if (!Thread || Known.empty())
    return std::nullopt;
  const ThreadExecution *Found = findExecution(Known, Thread);
  return Found ? Found - Known.begin() : Known.size() - 1;
}

SmallVector<const Call *> ThreadModel::getCallChain(ThreadInstruction S) const {
  SmallVector<const Call *> Chain;
  for (const ThreadExecution *Current = &Executions[*S.At.Context][S.Index];
       const Call *Edge = Current->Caller;
       Current = &Executions[*Edge->At.Context][Current->CallerIndex]) {
    Chain.push_back(Edge);
    if (!Edge->isSynchronous())
      break;
  }
  std::ranges::reverse(Chain);
  return Chain;
}

bool ThreadModel::isExternallyCalled(const FunctionContext &Context) const {
  return any_of(Executions[Context], [](const ThreadExecution &Each) {
    return Each.Thread->Kind == ThreadKind::External;
  });
}

bool ThreadModel::isRunByTask(const FunctionContext &Context) const {
  return any_of(Executions[Context], [](const ThreadExecution &Each) {
    return Each.Thread->isTask();
  });
}

bool ThreadModel::isRunByParallelTasks(const FunctionContext &Context) const {
  unsigned Count = 0;
  bool HasEventLoop = false;
  for (const ThreadExecution &Each : Executions[Context])
    if (Each.Thread->Kind == ThreadKind::EventLoop)
      HasEventLoop = true;
    else if (Each.Thread->isTask())
      Count += Each.Thread->Count == Multiplicity::Many ? 2 : 1;
  return Count + HasEventLoop > 1;
}

} // namespace thimble
