//===--- Explain.cpp - What the analysis knows on one line ----------------===//

#include "analysis/Analysis.h"
#include "analysis/Pipeline.h"
#include "effects/BlockingCalls.h"
#include "effects/CallerLocksets.h"
#include "errors/Exceptions.h"
#include "features/BlockingFeatures.h"
#include "features/ThreadFeatures.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace thimble {

static void explainThreads(const Program &P, InstructionRef S, Location At,
                           FindingBuilder &Notes) {
  const ThreadModel &Model = P.get<ThreadModel>();
  const FunctionContext &Context = *S.Context;
  if (!Model.isReachable(Context))
    Notes.addNote(At, "no thread executes " + quoteName(Context));
  for (auto [Index, Execution] : enumerate(Model.getExecutions(Context))) {
    ThreadInstruction Current{S, unsigned(Index)};
    const AbstractThread &Thread = *Execution.Thread;
    Notes.addNote(
        At, quoteName(Context) + " runs on " + describeThread(Thread) +
                (P.get<MayHappenInParallelAnalysis>().isSingleThreaded(Current)
                     ? ", while no other thread runs"
                 : Thread.isTask() && Thread.Count == Multiplicity::Many
                     ? ", of which several run at once"
                     : ""));
    addThreadChain(Notes, Thread, Model.getCallChain(Current), Context);
  }
  if (P.get<InputDrivenAnalysis>().isInputDriven(S))
    Notes.addNote(At, "this line executes once for each external input");
}

static void explainLocks(const Program &P, InstructionRef Last, Location At,
                         FindingBuilder &Notes) {
  const MutexAnalysis &Mutexes = P.get<MutexAnalysis>();
  ArrayRef<HeldLock> Own = P.get<LocksetAnalysis>().getBefore(Last);
  for (const HeldLock &Lock : Own)
    Notes.addNote(Lock.At ? Lock.At->At : At,
                  quoteMutexName(P, Lock.Mutex) +
                      (Lock.IsCertain ? " is" : " may be") +
                      (Lock.IsReleased ? " unlocked for the caller"
                       : Lock.At       ? " held, from here"
                                       : " held, by annotation"));
  GuardingLocks Common = P.get<CallerLocksetAnalysis>().getCommonLocks(Last);
  for (const GuardingLock &Lock : Common)
    if (Lock.Mutex.Variable && none_of(Own, [&](const HeldLock &Held) {
          return Mutexes.getIdentity(Held.Mutex).Variable ==
                 Lock.Mutex.Variable;
        }))
      Notes.addNote(At,
                    "every caller holds " + quoteName(P[Lock.Mutex.Variable]));
  if (Own.empty() && Common.empty())
    Notes.addNote(At, "no lock is known to be held");
}

static void explainEffects(const Program &P, InstructionRef S,
                           FindingBuilder &Notes) {
  const Symbol *Callee = S.getCallee();
  if (S.is(InstructionKind::Call) && S.calls().empty() && !S.getModel() &&
      !(Callee && (Callee->IsLibrary || Callee->IsImplicit)))
    Notes.addNote(
        S->At,
        quoteName(S) +
            " has no body and no model, so it is assumed to have no effect");
  if (Callee && (Callee->has(AnnotationKind::NonBlocking) ||
                 Callee->has(AnnotationKind::BlocksOnPurpose)))
    Notes.addNote(S->At, "an annotation on " + quoteName(S) +
                             " exempts its blocking calls");
  SmallVector<WaitKind> Kinds;
  for (const BlockingCall &Call : P.get<BlockingAnalysis>().getBlockingCalls(S))
    if (!is_contained(Kinds, Call.Kind)) {
      Kinds.push_back(Call.Kind);
      Notes.addNote(S->At, describeBlocking(S, Call.Kind)).addCalls(Call.Trace);
    }
  const ExceptionAnalysis &Exceptions = P.get<ExceptionAnalysis>();
  for (const ThrownException &Thrown : Exceptions.getThrownAt(S))
    Notes.addNote(
        S->At,
        quote(Thrown.Name) + " can be thrown here" +
            (Exceptions.findHandler(S, Thrown) ? ", and is caught" : ""));
}

/// Adds the locks, effects and threads of the instructions on \p Line.
static void explainInstructions(const Program &P, StringRef File, unsigned Line,
                                FindingBuilder &Notes) {
  for (const FunctionContext &Context : P.contexts()) {
    const Symbol &Function = Context.getSymbol();
    Location Start = Function.Defined;
    if (!Start || Context.IsDispatcher || Function.IsImplicit ||
        P.getIR().Files[Start.File.Index] != File)
      continue;
    SmallVector<InstructionRef> OnLine(
        make_filter_range(Context.instructions(), [&](InstructionRef S) {
          return S->At.File == Start.File && S->At.Line == Line;
        }));
    if (OnLine.empty()) {
      if (Start.Line <= Line && Line <= Context.Body->LastLine)
        Notes.addNote(Start, "the line is in " + quoteName(Context));
      continue;
    }
    Location At{Start.File, Line, 1};
    explainLocks(P,
                 *std::ranges::max_element(
                     OnLine, {},
                     [&](InstructionRef S) {
                       return P.get<LocksetAnalysis>().getBefore(S).size();
                     }),
                 At, Notes);
    for (InstructionRef S : OnLine)
      explainEffects(P, S, Notes);
    explainThreads(P, OnLine.front(), At, Notes);
  }
}

static void explainScore(const RankedFinding &Ranked, const Scorer &Weights,
                         Confidence MinConfidence, std::vector<Note> &Notes) {
  const Finding &Report = Ranked.Report;
  auto Add = [&](const Twine &Text) {
    Notes.push_back({Report.At, Text.str()});
  };
  Add(formatv("{0}: {1} ({2} confidence, score {3:f2})", Report.Check,
              Report.Message, getName(Report.Level), Ranked.Score));
  auto AddTerm = [&](double Contribution, const Twine &Text) {
    Add("  " + Twine(Contribution < 0 ? "" : "+") +
        formatv("{0:f2} ", Contribution) + Text);
  };
  AddTerm(Weights.getIntercept(), "intercept of the check");
  for (auto [Kind, Value] : Ranked.Features)
    if (double Contribution = Weights.getContribution(Kind, Value))
      AddTerm(Contribution,
              getInfo(Kind).Name + ": " + getInfo(Kind).Description +
                  (Value == 1 ? "" : formatv(" ({0})", Value).str()));
  if (Report.Level < MinConfidence)
    Add("not reported, because the minimum confidence is " +
        getName(MinConfidence));
}

std::vector<Note> Analysis::explain(StringRef File, unsigned Line,
                                    const Settings &With) const {
  auto IsOnLine = [&](const Position &At) {
    return At.Line == Line && At.File == File;
  };
  Settings Everything = With;
  Everything.MinConfidence = Confidence::Low;
  Finding Result;
  runRules(
      *Linked, Everything, /*KeepsExclusions=*/true,
      [&](StringRef Check, CandidateRanker &Ranker) {
        bool HasCandidate = false;
        for (const RankedFinding &Ranked : Ranker.takeFindings())
          if (IsOnLine(Ranked.Report.At) ||
              any_of(Ranked.Report.Notes, [&](const Note &Each) {
                return Each.Kind == NoteKind::Occurrence && IsOnLine(Each.At);
              })) {
            explainScore(Ranked, Ranker.getScorer(), With.MinConfidence,
                         Result.Notes);
            HasCandidate = true;
          }
        for (const Note &Exclusion : Ranker.getExclusions())
          if (IsOnLine(Exclusion.At) && !HasCandidate)
            Result.Notes.push_back(
                {Exclusion.At,
                 (Check + ": not reported, because " + Exclusion.Text).str()});
      });
  FindingBuilder Notes(*Linked, Result);
  explainInstructions(*Linked, File, Line, Notes);
  return Result.Notes;
}

} // namespace thimble
