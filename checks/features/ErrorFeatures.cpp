//===--- ErrorFeatures.cpp - Evidence about futures and error reports -----===//

#include "features/ErrorFeatures.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

void addFutureFeatures(Candidate &Hazard, const FutureUsage &Usage,
                       const Program &P) {
  const ThreadModel &Threads = P.get<ThreadModel>();
  const FunctionContext &Owner = *Hazard.Site.Context;
  Hazard.add(Feature::FutureHasUnseenUsers,
             Usage.HasUnseenUsers ||
                 (Usage.IsExposed && (Threads.isExternallyCalled(Owner) ||
                                      !Threads.isReachable(Owner))));
}

bool appearsToLog(InstructionRef S, const NameHints &Hints) {
  // On an error path, any command to a logger is likely to write a message.
  return Hints.isLoggingCall(S) ||
         (S.is(InstructionKind::Call) && S.getCallee() &&
          (!S.getResult() || S->IsDiscarded) &&
          Hints.matches(NameHint::Log, splitName(S.getCallee()->Name).first));
}

bool isLoggedBeforeThrow(const ThrownException &Thrown,
                         const NameHints &Hints) {
  InstructionRef Throw =
      (Thrown.Original ? Thrown.Original : Thrown.Trace)->Root;
  // An insertion into a stream may build the exception's message instead.
  auto IsPartOfException = [&](ValueRef Part) {
    return (Part.getInstruction() ||
            (Part.getLocal() &&
             Part.getLocal()->Kind == LocalKind::Variable)) &&
           flowsInto(Part, Throw.getOperand(0));
  };
  const FunctionContext &Context = *Throw.Context;
  return Throw.is(InstructionKind::Throw) &&
         any_of(Context.instructions(Context.Body->Blocks[Throw->Block]),
                [&](InstructionRef S) {
                  return appearsToLog(S, Hints) && dominates(S, Throw) &&
                         !anyInput(S.getResult(), IsPartOfException);
                });
}

std::string quoteName(const ThrownException &Thrown) {
  return Thrown.Name.empty() ? "an exception" : quote(Thrown.Name);
}

FindingBuilder &addExceptionNotes(FindingBuilder &Finding,
                                  const ThrownException &Thrown) {
  if (!Thrown.Original)
    return Finding.addThrow(Thrown.Trace);
  InstructionRef Rethrow = Thrown.Trace->Root;
  return Finding.addCalls(Thrown.Trace)
      .addNote(Rethrow->At, quoteName(*Rethrow.Context) +
                                " rethrows a stored exception here")
      .addThrow(Thrown.Original);
}

} // namespace thimble
