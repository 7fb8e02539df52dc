//===--- Analysis.cpp - From the facts of units to findings ---------------===//

#include "analysis/Analysis.h"
#include "analysis/Pipeline.h"
#include "pointer/CallGraph.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

static constexpr CheckInfo Checks[] = {
#define CHECK(Name, Function, Summary) {"thimble-" Name, Summary},
#include "rules/Checks.def"
};

static constexpr void (*Rules[])(const Program &, Reporter &) = {
#define CHECK(Name, Function, Summary) Function,
#include "rules/Checks.def"
};

static constexpr CheckOption Options[] = {
#define OPTION(Check, Name) {"thimble-" Check, Name},
#include "rules/Checks.def"
};

ArrayRef<CheckInfo> getAllChecks() { return Checks; }
ArrayRef<CheckOption> getAllOptions() { return Options; }

Analysis::Analysis(std::vector<Unit> Units, const Catalog &Library,
                   const LinkOptions &Options)
    : Linked(std::make_unique<Program>(std::move(Units), Library, Options)) {
  buildCallGraph(*Linked);
  Linked->setCostModel(Linked->get<TraceFeatures>());
}

Analysis::~Analysis() = default;

void runRules(const Program &P, const Settings &With, bool KeepsExclusions,
              function_ref<void(StringRef, CandidateRanker &)> Consume) {
  for (auto [Check, Rule] : zip(Checks, Rules))
    if (With.Checks.contains(Check.Name.str())) {
      CandidateRanker Ranker(P, With, Check.Name, KeepsExclusions);
      Rule(P, Ranker);
      Consume(Check.Name, Ranker);
    }
}

std::vector<Finding> Analysis::getFindings(const Settings &With) const {
  std::vector<Finding> Findings;
  runRules(*Linked, With, /*KeepsExclusions=*/false,
           [&](StringRef, CandidateRanker &Ranker) {
             for (RankedFinding &Ranked : Ranker.takeFindings())
               Findings.push_back(std::move(Ranked.Report));
           });
  sort(Findings);
  return Findings;
}

std::vector<Note> Analysis::getExceededLimits() const {
  std::vector<Note> Messages;
  for (const auto &[Message, At] : Linked->getExceededLimits())
    Messages.push_back({getPosition(*Linked, At), Message});
  return Messages;
}

} // namespace thimble
