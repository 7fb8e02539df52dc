//===--- TraceFeatures.h - Evidence common to all checks --------*- C++ -*-===//

#ifndef THIMBLE_RANKING_TRACEFEATURES_H
#define THIMBLE_RANKING_TRACEFEATURES_H

#include "ranking/Scorer.h"
#include "ranking/WordLists.h"
#include "threads/WorkQueues.h"

namespace thimble {

/// Derives features from the call traces and the function of a candidate, and
/// gives the analyses the costs by which they choose a trace.
class TraceFeatures : public TraceCostModel {
public:
  TraceFeatures(const Program &P, const WorkQueueAnalysis &Queues,
                const WordLists &Hints)
      : P(P), Queues(Queues), Hints(Hints) {}

  unsigned getCost(InstructionRef S) const override;
  unsigned getCost(const Call &Edge) const override;

  /// Returns the features of \p Hazard, each once, in the order of their kinds.
  FeatureValues getFeatures(const Candidate &Hazard) const;

private:
  unsigned getAmbiguity(InstructionRef S) const;
  void addTrace(const CallTrace &Trace, FeatureValues &Features) const;

  const Program &P;
  const WorkQueueAnalysis &Queues;
  const WordLists &Hints;
};

} // namespace thimble

#endif // THIMBLE_RANKING_TRACEFEATURES_H
