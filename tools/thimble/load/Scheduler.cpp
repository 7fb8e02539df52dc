//===--- Scheduler.cpp - Orders scans, preambles and parses ---------------===//

#include "load/Scheduler.h"
#include "ir/Codec.h"
#include "parse/PreamblePlan.h"

using namespace llvm;

namespace thimble {

/// The fewest files from which the common headers of a project are estimated.
static constexpr size_t MinSampleSize = 12;
/// A worker completes about this many scans while another builds a preamble.
static constexpr size_t ScansPerPreamble = 32;
/// A file waits for a new preamble if none has this share of its headers.
static constexpr size_t MinCoveragePercent = 60;
/// A file with fewer project tokens for each library header spends most of a
/// parse on the library. Starting it early would delay more than it saves.
static constexpr size_t MinTokensPerHeader = 125;

Scheduler::Scheduler(Workspace &Shared, Cache &Results, PreambleMap &Preambles,
                     WorkerLimits Limits, std::vector<ParseJob> Parses,
                     bool IsVerbose)
    : Shared(Shared), Results(Results), Preambles(Preambles),
      IsVerbose(IsVerbose), Scanner(Shared), Workers(Limits),
      Status("parsing", Parses.size()) {
  for (ParseJob &Next : Parses)
    Jobs.push_back({std::move(Next)});
  // Longest first, so that all workers finish at about the same time.
  std::ranges::stable_sort(Jobs, std::greater(), [&](const Job &J) {
    return Shared.getFiles().getContents(J.From->File)->size();
  });
  const size_t Overlapped = Limits.Processes > 1 ? ScansPerPreamble : 0;
  SampleSize =
      std::min(Jobs.size(),
               std::max(MinSampleSize + Overlapped, Jobs.size()) - Overlapped);
}

void Scheduler::submitScan(Job &J) {
  ++PendingScans;
  Workers.submit({.Priority = Scan,
                  .Work = [&] { return wire::encode(Scanner.scan(*J.From)); },
                  .Done =
                      [&](const TaskResult &Reply) {
                        if (Reply.Outcome == TaskResult::Status::Finished)
                          wire::decode(Reply.Text, J.Scan);
                        else
                          J.Scan.Failure = Reply.Text;
                        J.IsScanned = true;
                        --PendingScans;
                        submitReadyTasks();
                      }});
}

const PreambleMap::value_type *
Scheduler::findPreamble(const Job &J, size_t MinPercent) const {
  const PreambleMap::value_type *Best = nullptr;
  size_t BestCount = J.Scan.Library.Headers.size() * MinPercent / 100;
  for (const PreambleMap::value_type &Entry : Preambles)
    if (const size_t Count = Entry.second.countUsableHeaders(J.Scan);
        Count > BestCount) {
      Best = &Entry;
      BestCount = Count;
    }
  return Best;
}

void Scheduler::submitPreambles(ArrayRef<Job> Sample) {
  std::vector<const DependencyScan *> Scans;
  for (const Job &J : Sample)
    Scans.push_back(J.Scan.IsUsable && !J.IsScheduled &&
                            !findPreamble(J, MinCoveragePercent)
                        ? &J.Scan
                        : nullptr);
  for (const PreamblePlan &Plan : planPreambles(Scans)) {
    ++PendingPreambles;
    const Source &Model = *Sample[Plan.Users.front()].From;
    Workers.submit(
        {.Priority = BuildPreamble,
         .Work =
             [&, Plan] {
               return wire::encode(buildPreamble(Shared, Model, Plan.Library));
             },
         .Done =
             [&, Timer = PhaseTimer("building a preamble", IsVerbose)](
                 const TaskResult &Reply) {
               Timer.stop();
               if (Preamble Built;
                   Reply.Outcome == TaskResult::Status::Finished &&
                   wire::decode(Reply.Text, Built) && !Built.Image.empty()) {
                 // A queued task can refer to an earlier one of the same name.
                 if (Preamble &Entry =
                         Preambles[Results.addPreamble(Built, Reply.Text)];
                     Entry.Image.empty())
                   Entry = std::move(Built);
               }
               --PendingPreambles;
               submitReadyTasks();
             }});
  }
}

void Scheduler::submitParse(Job &J, Priority Level, ParseMethod Method,
                            const PreambleMap::value_type *Start) {
  J.IsScheduled |= Level == Parse;
  const auto Work = [&, Method, Start] {
    return wire::encode(
        Start ? parseWithPreamble(Shared, *J.From, J.Scan, Start->second)
        : Method == ParseMethod::Full ? parseInFull(Shared, *J.From)
                                      : parseSkippingBodies(Shared, *J.From));
  };
  const auto Done = [&, Level, Method, Start](const TaskResult &Reply) {
    if (Reply.Outcome == TaskResult::Status::Crashed &&
        Method != ParseMethod::Full) {
      J.IsStarted = false;
      submitParse(J, Parse, ParseMethod::Full);
      return;
    }
    if (Start)
      J.PreambleName = Start->first;
    if (Reply.Outcome != TaskResult::Status::Finished)
      J.Result->Failure = Reply.Text;
    else if (wire::decode(Reply.Text, *J.Result))
      Results.add(*J.From, *J.Result, J.PreambleName);
    if (J.Result->FallbackReason.empty())
      J.Result->FallbackReason = J.Scan.Failure;
    if (Level != ParseWhileWaiting)
      J.Scan = {};
    Status.advance();
  };
  const auto Claim = [&J] {
    J.IsScheduled = true;
    return !std::exchange(J.IsStarted, true);
  };
  Workers.submit({Level, Claim, Work, Done});
}

void Scheduler::submitReadyTasks() {
  if (const ArrayRef Sample = ArrayRef(Jobs).take_front(SampleSize);
      !Sample.empty() &&
      std::ranges::all_of(reverse(Sample), &Job::IsScanned)) {
    SampleSize = 0;
    submitPreambles(Sample);
  }
  if (PendingScans > 0)
    return;
  if (PendingPreambles == 0 && !std::exchange(IsPlanFinal, true))
    submitPreambles(Jobs);

  for (Job &J : Jobs) {
    if (J.IsScheduled)
      continue;
    const bool CanWait = PendingPreambles > 0 && J.Scan.IsUsable;
    if (const auto *Start = findPreamble(J, CanWait ? MinCoveragePercent : 0))
      submitParse(J, Parse, ParseMethod::WithPreamble, Start);
    else if (!CanWait)
      submitParse(J, Parse, ParseMethod::SkippingBodies);
    else if (J.Scan.TokenCount >=
             MinTokensPerHeader * J.Scan.Library.Headers.size())
      submitParse(J, ParseWhileWaiting, ParseMethod::SkippingBodies);
  }
}

Error Scheduler::run(bool IsFastPath) {
  bool HasPreamble = false;
  for (const Job &J : Jobs) {
    HasPreamble |= !J.PreambleName.empty();
    if (!J.PreambleName.empty() && !Preambles.contains(J.PreambleName))
      Preambles[J.PreambleName] =
          Results.findPreamble(J.PreambleName).value_or(Preamble());
  }
  for (Job &J : Jobs) {
    if (IsFastPath && (HasPreamble || Jobs.size() >= MinPreambleUsers))
      submitScan(J);
    else
      submitParse(J, Parse,
                  IsFastPath ? ParseMethod::SkippingBodies : ParseMethod::Full);
  }
  if (Error Problem = Workers.run())
    return Problem;
  // A file that did not wait for a preamble can use it after its next edit.
  for (const Job &J : Jobs)
    if (const auto *Start = findPreamble(J, 0);
        Start && J.Result->Failure.empty())
      Results.add(*J.From, *J.Result, Start->first);
  return Error::success();
}

} // namespace thimble
