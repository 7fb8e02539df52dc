//===--- SynchronousAsync.cpp - A call that only appears asynchronous -----===//

#include "detection/BlockingFutures.h"
#include "features/ErrorFeatures.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

using EndKind = BlockingFuture::EndKind;

static void reportBlockingFuture(Reporter &Out, const BlockingFuture &Future) {
  InstructionRef Start = Future.CallChain.front(),
                 Owner = Future.CallChain.back();
  Candidate Hazard(Owner);
  Hazard.add(Feature::FutureNeedsAnotherCall, Future.NeedsAnotherCall)
      .add(Feature::FutureOverwritten, Future.Kind == EndKind::Overwritten)
      .add(Feature::FutureOverlapsWork,
           Future.HasConcurrentTask ||
               any_of(Future.ConcurrentWork, [&](InstructionRef S) {
                 return !Out.getHints().isLoggingCall(S);
               }));
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    Finding
        .setMessage("the future from " + quoteName(Owner) + " is " +
                    (Future.Kind == EndKind::Discarded   ? "discarded"
                     : Future.Kind == EndKind::Destroyed ? "never used"
                                                         : "overwritten") +
                    ", so the caller waits for the task")
        .addCallChain(Future.CallChain)
        .addNote(Start->At,
                 quoteName(Start) + " returns a future whose destructor waits");
    if (Future.End)
      Finding.addNote(Future.End->At,
                      Future.Kind == EndKind::Destroyed
                          ? "the future is destroyed here"
                          : "this assignment waits for the previous task");
    Finding.addSuggestion(
        "keep the future until its task completes, or submit the task to a "
        "pool");
  });
}

static void checkDeferredTask(const Program &P, Reporter &Out,
                              InstructionRef Start) {
  // A timed wait returns at once, without running the task.
  FutureUsage Usage = P.get<FutureUsageAnalysis>().getUsage(Start);
  if (Usage.IsRead || Usage.IsJoined)
    return Out.exclude(Start->At, "its future is waited for or returned");
  Candidate Hazard(Start);
  addFutureFeatures(Hazard, Usage, P);
  Out.report(Hazard, [](FindingBuilder &Finding) {
    Finding
        .setMessage("the deferred task never runs, because nothing calls 'get' "
                    "or 'wait' on its future")
        .addSuggestion("launch it with 'std::launch::async' and keep the "
                       "future, or call 'get' where the task should run");
  });
}

void checkSynchronousAsync(const Program &P, Reporter &Out) {
  bool HasBlockingFutures = false;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      HasBlockingFutures |= S.does(Action::JoinsInDestructor);
      if (S.does(Action::Defers))
        checkDeferredTask(P, Out, S);
    }
  if (HasBlockingFutures)
    for (const BlockingFuture &Future :
         P.get<BlockingFutureAnalysis>().getFutures())
      reportBlockingFuture(Out, Future);
}

} // namespace thimble
