//===--- Grouping.cpp - One finding for each cause ------------------------===//

#include "ranking/Grouping.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace thimble {

/// With Grouping::WhenMany, this many locations are reported separately.
static constexpr size_t MaxSeparateFindings = 3;

CandidateRanker::CandidateRanker(const Program &P, const Settings &With,
                                 StringRef Check, bool KeepsExclusions)
    : P(P), With(With), Check(Check), KeepsExclusions(KeepsExclusions) {}

const Scorer &CandidateRanker::getScorer() {
  if (!Weights)
    Weights.emplace(Check.split('-').second);
  return *Weights;
}

void CandidateRanker::report(const Candidate &Hazard,
                             function_ref<void(FindingBuilder &)> Describe) {
  if (!Hazard.At)
    return;
  FeatureValues Features = P.get<TraceFeatures>().getFeatures(Hazard);
  double Score = getScorer().getScore(Features);
  unsigned CallCount = 0;
  for (const CallTrace *Trace : Hazard.Traces)
    CallCount += Trace->Length;

  auto [Known, IsNew] = BestByLocation.try_emplace(Hazard.At);
  Entry &Best = Known->second;
  if (!IsNew && std::pair(Score, Best.CallCount) <=
                    std::pair(Best.Ranked.Score, CallCount))
    return;
  Best = {.Ranked = {.Report = {.At = getPosition(P, Hazard.At),
                                .Check = Check.str(),
                                .Scope = Hazard.Scope.str(),
                                .Level = Scorer::getLevel(Score),
                                .Rank = Scorer::getRank(Score),
                                .MacroLines = getMacroLines(P, Hazard.At)},
                     .Score = Score,
                     .Features = std::move(Features)},
          .CallCount = CallCount,
          .Causes = Hazard.Causes,
          .OccurrenceNote = Hazard.OccurrenceNote};
  if (Best.Ranked.Report.Level >= With.MinConfidence) {
    FindingBuilder Builder(P, Best.Ranked.Report);
    Describe(Builder);
  }
}

void CandidateRanker::exclude(Location At, const Twine &Reason) {
  if (KeepsExclusions && At)
    Exclusions.insert({getPosition(P, At), Reason.str()});
}

/// Turns all members of \p Group but the best into notes of the best.
void CandidateRanker::mergeGroup(ArrayRef<Entry *> Group) {
  Entry &Best = **std::ranges::max_element(Group, {}, [](const Entry *Member) {
    return std::pair(Member->Ranked.Score, -int(Member->CallCount));
  });
  std::vector<Note> &Notes = Best.Ranked.Report.Notes;
  for (Entry *Member : Group) {
    Finding &Merged = Member->Ranked.Report;
    if (Member == &Best)
      continue;
    if (!Notes.empty())
      Notes.insert(std::prev(Notes.end()),
                   {Merged.At, Member->OccurrenceNote, NoteKind::Occurrence,
                    Merged.Scope});
    Member->IsMerged = true;
  }
}

std::vector<RankedFinding> CandidateRanker::takeFindings() {
  // A low candidate is never merged into a finding that is shown by default, so
  // the groups do not depend on the level that is asked for.
  for (auto How :
       {Candidate::Grouping::Always, Candidate::Grouping::WhenMany}) {
    MapVector<std::tuple<const void *, uintptr_t, unsigned>,
              SmallVector<Entry *>>
        Groups;
    for (Entry &Each : make_second_range(BestByLocation))
      for (const Candidate::Cause &Cause : Each.Causes)
        if (Cause.Object && Cause.How == How)
          Groups[{Cause.Object, Cause.Number,
                  Each.Ranked.Report.Level == Confidence::Low}]
              .push_back(&Each);
    for (SmallVector<Entry *> &Group : make_second_range(Groups)) {
      erase_if(Group, std::mem_fn(&Entry::IsMerged));
      if (Group.size() >
          (How == Candidate::Grouping::Always ? 1 : MaxSeparateFindings))
        mergeGroup(Group);
    }
  }

  std::vector<RankedFinding> Findings;
  for (Entry &Each : make_second_range(BestByLocation))
    if (!Each.IsMerged && !Each.Ranked.Report.Message.empty())
      Findings.push_back(std::move(Each.Ranked));
  return Findings;
}

} // namespace thimble
