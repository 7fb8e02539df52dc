//===--- ThreadFeatures.cpp - Threads in features and notes ---------------===//

#include "features/ThreadFeatures.h"

using namespace llvm;

namespace thimble {

void addParallelism(Candidate &Hazard, Parallelism Overlap) {
  Hazard.add(Feature::SameEventLoop, Overlap == Parallelism::SameEventLoop)
      .add(Feature::SecondInstance, Overlap == Parallelism::SecondInstance)
      .add(Feature::OtherEventLoop, Overlap == Parallelism::OtherEventLoop);
}

void addEntryFeatures(Candidate &Hazard, const Program &P,
                      const FunctionContext &Context) {
  const EntryPointAnalysis &Entries = P.get<EntryPointAnalysis>();
  Hazard
      .add(Feature::Unused,
           Entries.isUnused(Context) * Entries.getFileUsage(Context))
      .add(Feature::UncalledFunction,
           Entries.isUncalled(Context) * Entries.getCalledFraction(Context));
}

std::string describeThread(const AbstractThread &Thread) {
  switch (Thread.Kind) {
  case ThreadKind::Startup:
    return "static initialisation";
  case ThreadKind::Once:
    return "a one-time initialiser";
  case ThreadKind::Main:
    return "the main thread";
  case ThreadKind::External:
    return "an external caller's thread";
  case ThreadKind::Dedicated:
    return "the thread of " + quoteName(*Thread.Entry);
  case ThreadKind::Pool:
    return "a pool task, " + quoteName(*Thread.Entry);
  case ThreadKind::EventLoop:
    return "an event loop";
  case ThreadKind::Any:
    return "further threads";
  }
  llvm_unreachable("unknown kind of thread");
}

void addThreadChain(FindingBuilder &Notes, const AbstractThread &Thread,
                    ArrayRef<const Call *> Chain,
                    const FunctionContext &Context) {
  if (!Chain.empty() && !Chain.front()->isSynchronous()) {
    const Call &Spawn = *Chain.front();
    Notes.addNote(Spawn.At->At, quoteName(*Spawn.Target) +
                                    (Spawn.Kind == CallKind::Handler
                                         ? " is registered as a callback here"
                                     : Thread.Kind == ThreadKind::Dedicated
                                         ? " is started on a new thread here"
                                         : " is submitted as a task here"));
    Chain = Chain.drop_front();
  } else if (const FunctionContext &Root =
                 Chain.empty() ? Context : *Chain.front()->At.Context;
             Thread.Kind == ThreadKind::External && !Chain.empty()) {
    Notes.addNote(Root.getSymbol().Defined,
                  quoteName(Root) + " can be called on any thread");
  }
  SmallVector<CallTrace> Steps(Chain.size() + 1,
                               CallTrace{Context.getInstruction(0)});
  for (size_t I = Chain.size(); I--;)
    Steps[I] = {Chain[I]->At, &Steps[I + 1], Steps[I + 1].Length + 1};
  Notes.addCalls(&Steps.front());
}

} // namespace thimble
