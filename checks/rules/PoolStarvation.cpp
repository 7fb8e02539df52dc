//===--- PoolStarvation.cpp - A task that waits for its own pool ----------===//

#include "detection/PoolWaits.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

void checkPoolStarvation(const Program &P, Reporter &Out) {
  for (const PoolWait &Wait : P.get<PoolWaitAnalysis>().getWaits()) {
    InstructionRef S = Wait.Trace->Root;
    if (S.Context->getOutermost().getSymbol().has(
            AnnotationKind::BlocksOnPurpose)) {
      Out.exclude(S->At,
                  "its function is annotated 'thimble::blocks_on_purpose'");
      continue;
    }
    Candidate Hazard(S);
    Hazard.addTrace(Wait.Trace)
        .addTrace(Wait.Blocking)
        .add(Feature::WaitDepth, Wait.Blocking->Length - 1)
        .add(Feature::RunsQueuedTasks, Wait.RunsQueuedTasks)
        .add(Feature::PoolHasFallback, Wait.HasFallback)
        .add(Feature::PoolMayDiffer, !Wait.IsSamePool);
    Out.report(Hazard, [&](FindingBuilder &Report) {
      Report
          .setMessage(quoteName(S) +
                      " waits in a pool task for another task of the same "
                      "pool, which deadlocks when all workers wait")
          .addNote(Wait.Outer->getSubmission()->At,
                   "the outer task is submitted here")
          .addCalls(Wait.Trace)
          .addNote(Wait.Submission->At,
                   "the inner task is submitted to the same pool here")
          .addSuggestion("execute the inner task inline, submit it to another "
                         "pool, or use a continuation");
    });
  }
}

} // namespace thimble
