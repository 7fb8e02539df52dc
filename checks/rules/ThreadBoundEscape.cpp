//===--- ThreadBoundEscape.cpp - A task that outlives a local -------------===//

#include "features/ExitFeatures.h"
#include "resources/StackEscape.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

static void describeEscape(const Program &P, FindingBuilder &Report,
                           const EscapedLocal &Escape,
                           const CallTrace *Thrown) {
  const Local &Variable = *Escape.Variable.getLocal();
  std::string Name = quote(P.getIR().Texts[Variable.Name]);
  InstructionRef Exit = Escape.Exit.At;
  Report
      .setMessage("the task refers to local " + Name +
                  ", and can still be running when " +
                  (Thrown ? "an exception destroys it" : "its scope ends"))
      .addNote(Variable.Declared, Name + " is declared here")
      .addCallChain(Escape.CallChain);
  if (Escape.CallChain.size() > 1)
    Report.addNote(Escape.CallChain.front()->At, "the task is submitted here");
  if (Escape.TimedWait)
    Report.addNote(Escape.TimedWait->At,
                   quoteName(Escape.TimedWait) +
                       " can time out while the task runs");
  if (Escape.Exit.Kind != ExitKind::Requirement)
    Report.addExit(*Escape.Variable.Context, Exit, Thrown);
  else
    Report.addNote(Exit->At, Exit.is(InstructionKind::Initialize)
                                 ? "the next iteration reuses its storage"
                                 : Name + " is destroyed here");
  Report.addSuggestion("pass the task a copy or shared ownership, or join the "
                       "task on every path");
}

void checkThreadBoundEscape(const Program &P, Reporter &Out) {
  for (const EscapedLocal &Escape : P.get<StackEscapeAnalysis>().getEscapes()) {
    InstructionRef Start = Escape.CallChain.back(), Exit = Escape.Exit.At;
    Candidate Hazard(Start);
    const CallTrace *Thrown =
        addExitFeatures(P, Hazard, Escape.Exit, Out.getHints());
    for (auto [At, Kind] : Escape.PossibleJoins)
      Hazard.add(Kind == JoinKind::Possible ? Feature::MayBeJoined
                                            : Feature::UnknownCallFollows,
                 !Out.getHints().isLoggingCall(At));
    Hazard.add(Feature::GuardedJoin, Escape.HasGuardedJoin)
        .add(Feature::BorrowDepth, Escape.CallChain.size() - 1)
        .add(Feature::EndsWithProgram,
             Start.Context->isMain() && (!Exit || !Exit->Region || Thrown));
    Out.report(Hazard, [&](FindingBuilder &Report) {
      describeEscape(P, Report, Escape, Thrown);
    });
  }
}

} // namespace thimble
