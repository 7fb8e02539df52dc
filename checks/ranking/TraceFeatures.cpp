//===--- TraceFeatures.cpp - Evidence common to all checks ----------------===//

#include "ranking/TraceFeatures.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "threads/ThreadModel.h"

using namespace llvm;

namespace thimble {

/// The cost of a step in an exception handler, of one that only the first call
/// executes, and of a logging call. A condition costs 1.
static constexpr unsigned HandlerCost = 2, FirstCallCost = 4, LoggingCost = 8;

/// Returns about the binary logarithm of the number of targets of \p S.
unsigned TraceFeatures::getAmbiguity(InstructionRef S) const {
  ArrayRef<Call> Edges = S.calls();
  // A worker executes every task of its queue.
  if (Edges.size() < 2 || Queues.getDispatchedQueue(Edges.front()) ||
      !Edges.front().isSynchronous())
    return 0;
  // Stored callbacks are merged over all objects of a class, and so are less
  // precise than overriders, except in a global table.
  if (Edges.front().Kind == CallKind::Callback &&
      P.get<AccessPathAnalysis>()
          .getPath(S.getOperand(0))
          ->Root->is(PathKind::Global))
    return S.isAmbiguousCallback();
  if (Edges.front().Kind == CallKind::Callback)
    return S.isAmbiguousCallback() ? Log2_64_Ceil(Edges.size()) + 1 : 0;
  return Log2_64_Ceil(Edges.size());
}

/// A join is usually guarded by a test of whether there is a thread.
static bool isOptional(InstructionRef S) {
  return !S.does(Action::Joins) && isConditional(S);
}

static bool isInHandler(InstructionRef S) {
  return getEnclosingRegion(S, RegionKind::Handler) && !isInLoop(S);
}

unsigned TraceFeatures::getCost(InstructionRef S) const {
  return isOptional(S) + HandlerCost * isInHandler(S) +
         FirstCallCost * isFirstCallOnly(S);
}

unsigned TraceFeatures::getCost(const Call &Edge) const {
  return getCost(Edge.At) + getAmbiguity(Edge.At) +
         LoggingCost * Hints.isLoggingCall(Edge.At);
}

void TraceFeatures::addTrace(const CallTrace &Trace,
                             FeatureValues &Features) const {
  unsigned Conditions = 0, Ambiguity = 0;
  auto Add = [&](Feature Kind, double Value) {
    Features.emplace_back(Kind, Value);
  };
  for (const CallTrace *Step = &Trace; Step; Step = Step->Next) {
    InstructionRef S = Step->At;
    // Only the conditions in callees count.
    if (Step != &Trace) {
      Conditions += isOptional(S);
      Add(Feature::FirstCallOnly, isFirstCallOnly(S));
      Add(Feature::CalleeReleasesReference,
          !S.Context->getSymbol().Owner && isConditional(S) &&
              Hints.matches(NameHint::ReferenceRelease,
                            S.Context->getSymbol().Name));
    }
    Ambiguity += Step->Next ? getAmbiguity(S) : 0;
    Add(Feature::InExceptionHandler, isInHandler(S));
    Add(Feature::ThroughLoggingCall, Hints.isLoggingCall(S));
  }
  Add(Feature::TraceLength, Trace.Length - 1);
  Add(Feature::TraceConditions, Conditions);
  Add(Feature::TraceAmbiguity, Ambiguity);
}

FeatureValues TraceFeatures::getFeatures(const Candidate &Hazard) const {
  FeatureValues Features = Hazard.Features;
  for (const CallTrace *Trace : Hazard.Traces)
    addTrace(*Trace, Features);
  Features.emplace_back(Feature::InTestCode, P.isTestCode(Hazard.At));
  if (const FunctionContext *Context = Hazard.Site.Context) {
    const ThreadModel &Threads = P.get<ThreadModel>();
    Features.append({{Feature::InSetUp, Hints.isSetUp(*Context)},
                     {Feature::InTearDown, Hints.isTearDown(*Context)},
                     {Feature::Unreachable, !Threads.isReachable(*Context)},
                     {Feature::Unused,
                      Threads.isUnused(*Context) *
                          P.get<EntryPointAnalysis>().getFileUsage(*Context)}});
  }
  erase_if(Features, [](const auto &Each) { return Each.second == 0; });
  sort(Features, [](const auto &A, const auto &B) {
    return std::pair(A.first, B.second) < std::pair(B.first, A.second);
  });
  Features.erase(
      unique(Features,
             [](const auto &A, const auto &B) { return A.first == B.first; }),
      Features.end());
  return Features;
}

} // namespace thimble
