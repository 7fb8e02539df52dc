//===--- IgnoredErrors.cpp - Handlers that ignore their error -------------===//

#include "rules/IgnoredErrors.h"
#include "dataflow/ControlFlow.h"
#include "detection/EmptyHandlers.h"
#include "features/ErrorFeatures.h"
#include "features/ExceptionFeatures.h"

using namespace llvm;

namespace thimble {

const Local *findUnusedParameter(const FunctionContext &Context,
                                 function_ref<bool(TypeId)> Matches) {
  for (const Local &Each : Context.Body->Locals)
    if (Each.Kind == LocalKind::Parameter && !Each.IsUsed && Matches(Each.Type))
      return &Each;
  return nullptr;
}

static void reportEmptyHandler(const Program &P, Reporter &Out,
                               const SwallowedException &Swallowed) {
  const std::optional<ThrownException> &Thrown = Swallowed.Thrown;
  TypeId Caught = Swallowed.Handler->Caught;
  Candidate Hazard(Swallowed.At);
  Hazard.At = Swallowed.Handler->At;
  Hazard.add(Feature::NoKnownException, !Thrown)
      .add(Feature::HandlerNamesProjectClass, Caught && !P[Caught].IsLibrary)
      .add(Feature::HandlerHasFallback, Swallowed.HasFallback)
      .add(Feature::HandlerOtherCalls, Swallowed.OtherCallCount);
  if (Thrown) {
    addExceptionFeatures(Hazard, *Thrown, Out.getHints());
    Hazard.add(Feature::FailureLogged,
               isLoggedBeforeThrow(*Thrown, Out.getHints()));
  }
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    Finding.setMessage("this empty handler discards " +
                       quoteName(Thrown.value_or(ThrownException())) +
                       " from a task");
    if (Thrown)
      addExceptionNotes(Finding, *Thrown);
    else
      Finding.addNote(Swallowed.At->At, "a task's exception is thrown here");
    Finding.addSuggestion("log the error, or pass it to the task's owner");
  });
}

static void checkCompletionHandler(const Program &P, Reporter &Out,
                                   const Call &Edge) {
  const TypeInfo &T = P.get<TypeInfo>();
  const FunctionContext &Handler = *Edge.Target;
  const Local *ErrorCode = findUnusedParameter(
      Handler, [&](TypeId Type) { return T.is(Type, TypeKind::ErrorCode); });
  if (!ErrorCode)
    return;
  Candidate Hazard(Edge.At);
  Hazard.add(
      Feature::HandlerTearsDown, any_of(Handler.Calls, [&](const Call &Inner) {
        return Inner.At.is(InstructionKind::Call) && !isConditional(Inner.At) &&
               Out.getHints().isTearDown(*Inner.Target) &&
               !Inner.Target->is(SymbolKind::Destructor);
      }));
  Hazard.add(
      Feature::UnacknowledgedDatagram,
      !Edge.At.does(Action::Receives) &&
          Out.getHints().matches(NameHint::Datagram,
                                 T.getName(Edge.At.getOperand(0).getType())) &&
          none_of(Handler.instructions(), [](InstructionRef S) {
            return S.is(InstructionKind::Call);
          }));
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    Finding
        .setMessage("the completion handler of " + quoteName(Edge.At) +
                    " ignores its error code")
        .addNote(ErrorCode->Declared,
                 quoteName(Handler) + " never uses this parameter")
        .addSuggestion(
            "test the error code first, and log it or end the session");
  });
}

/// \p Edge starts a coroutine whose 'unhandled_exception' is empty.
static void reportCoroutine(const Program &P, Reporter &Out, const Call &Edge) {
  for (const ThrownException &Thrown :
       P.get<ExceptionAnalysis>().getSummary(*Edge.Target)) {
    Candidate Hazard(Edge.At);
    addExceptionFeatures(Hazard, Thrown, Out.getHints());
    Hazard.add(Feature::FailureLogged,
               isLoggedBeforeThrow(Thrown, Out.getHints()));
    Out.report(Hazard, [&](FindingBuilder &Finding) {
      Finding.setMessage(quoteName(Thrown) + " can end the coroutine " +
                         quoteName(*Edge.Target) + ", and is discarded");
      addExceptionNotes(Finding, Thrown)
          .addNote(P[Edge.Target->Body->OnException].Defined,
                   "'unhandled_exception' is empty")
          .addSuggestion("log or store the exception in 'unhandled_exception', "
                         "or catch it in the coroutine");
    });
  }
}

void checkIgnoredErrors(const Program &P, Reporter &Out) {
  for (const SwallowedException &Swallowed :
       P.get<EmptyHandlerAnalysis>().getSwallowed())
    reportEmptyHandler(P, Out, Swallowed);
  DenseSet<uint32_t> EmptyFunctions;
  for (const Function &F : P.getIR().Functions)
    if (F.Instructions.empty())
      EmptyFunctions.insert(F.Symbol.Index);
  for (const FunctionContext &Context : P.contexts())
    for (const Call &Edge : Context.Calls)
      if (Edge.Kind == CallKind::Handler &&
          Edge.At.does(Action::HandlesCompletion))
        checkCompletionHandler(P, Out, Edge);
      else if (SymbolId Hook = Edge.Target->Body->OnException;
               Edge.isSynchronous() && Hook &&
               EmptyFunctions.contains(Hook.Index))
        reportCoroutine(P, Out, Edge);
}

} // namespace thimble
