//===--- FindingBuilder.cpp - Writes a message and notes ------------------===//

#include "diagnostics/FindingBuilder.h"

using namespace llvm;

namespace thimble {

/// A longer call trace shows only this many calls at each end.
static constexpr unsigned CallsShownAtEachEnd = 6;

Position getPosition(const Program &P, Location At) {
  return At ? Position{P.getIR().Files[At.File.Index], At.Line, At.Column}
            : Position();
}

std::vector<Position> getMacroLines(const Program &P, Location At) {
  std::vector<Position> Lines;
  if (At.Macro)
    for (const MacroLine &Row : P.getIR().MacroLines)
      if (Row.Key == At.Macro)
        Lines.push_back(getPosition(P, Row.At));
  llvm::sort(Lines);
  Lines.erase(llvm::unique(Lines), Lines.end());
  return Lines;
}

FindingBuilder &FindingBuilder::setMessage(const Twine &Text) {
  Result.Message = Text.str();
  return *this;
}

FindingBuilder &FindingBuilder::setThread(uint8_t Number) {
  // Two threads can pass through the same calls.
  if (Number)
    Seen.clear();
  Thread = Number;
  return *this;
}

FindingBuilder &FindingBuilder::append(Location At, Note Added) {
  if (At && Seen.emplace(At, Added.Text).second) {
    Added.At = getPosition(P, At);
    Added.Thread = Thread;
    Result.Notes.push_back(std::move(Added));
  }
  return *this;
}

FindingBuilder &FindingBuilder::addNote(Location At, const Twine &Text) {
  return append(At, {.Text = Text.str()});
}

FindingBuilder &FindingBuilder::addOccurrence(InstructionRef S,
                                              const Twine &Text) {
  return append(S->At, {.Text = Text.str(),
                        .Kind = NoteKind::Occurrence,
                        .Scope = S.Context->getOutermost().getSymbol().Name});
}

FindingBuilder &FindingBuilder::addCall(InstructionRef S,
                                        const FunctionContext &Target) {
  return addNote(S->At, quoteName(*S.Context) + " calls " + quoteName(Target) +
                            " here");
}

FindingBuilder &FindingBuilder::addCalls(const CallTrace *Trace) {
  for (unsigned Count = 0; Trace && Trace->Next; Trace = Trace->Next) {
    const CallTrace *Callee = Trace->Next;
    if (Callee->At.Context->IsDispatcher && Callee->Next)
      Callee = Callee->Next;
    if (++Count <= CallsShownAtEachEnd ||
        Trace->Length <= CallsShownAtEachEnd + 1)
      addCall(Trace->At, *Callee->At.Context);
    else if (Count == CallsShownAtEachEnd + 1)
      addNote(Trace->At->At, Twine(Trace->Length - 1 - CallsShownAtEachEnd) +
                                 " intermediate calls are not shown");
  }
  return *this;
}

FindingBuilder &FindingBuilder::addCallChain(ArrayRef<InstructionRef> Chain) {
  for (size_t I = Chain.size(); I > 1; --I)
    addCall(Chain[I - 1], *Chain[I - 2].Context);
  return *this;
}

FindingBuilder &FindingBuilder::addAcquisition(InstructionRef S,
                                               const HeldLock &Lock) {
  std::string Mutex = quoteMutexName(P, Lock.Mutex);
  return Lock.At ? addNote(Lock.At->At, Mutex + " is locked here")
                 : addNote(S.Context->getSymbol().Defined,
                           quoteName(*S.Context) + " requires " + Mutex);
}

FindingBuilder &FindingBuilder::addThrow(const CallTrace *Trace) {
  InstructionRef Root = Trace->Root;
  return addCalls(Trace).addNote(
      Root->At, Root.getModel() ? quoteName(Root) + " can throw here"
                                : quoteName(*Root.Context) + " throws here");
}

FindingBuilder &FindingBuilder::addExit(const FunctionContext &Context,
                                        InstructionRef Exit,
                                        const CallTrace *Thrown) {
  if (Thrown)
    return addThrow(Thrown);
  Location End{Context.getSymbol().Defined.File, Context.Body->LastLine, 1};
  return addNote(Exit ? Exit->At : End, quoteName(Context) + " returns here");
}

FindingBuilder &FindingBuilder::addFix(Location At, unsigned Length,
                                       const Twine &Text) {
  if (At)
    Result.Fix.push_back({getPosition(P, At), Length, Text.str()});
  return *this;
}

void FindingBuilder::addSuggestion(const Twine &Text) {
  Result.Notes.push_back({Result.At, Text.str(), NoteKind::Suggestion});
}

} // namespace thimble
