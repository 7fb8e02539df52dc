//===--- Timeouts.cpp - Calls that have no timeout ------------------------===//

#include "detection/Timeouts.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

static bool opensHandle(InstructionRef S) {
  return S.getModel() && S.getModel()->Object == Entry::Result;
}

static bool needsTimeout(InstructionRef S) {
  return S.getModel() && !S.getModel()->NeedsTimeout.empty() &&
         S.getModel()->Blocks != WaitKind::Condition &&
         S.getModel()->Blocks != WaitKind::Thread;
}

/// Returns true if \p S sets the timeout \p Name. The model of a call stands
/// for one value of its option, so an option that varies is examined here.
static bool setsTimeout(InstructionRef S, StringRef Name) {
  if (!S.getModel())
    return false;
  auto IsOption = [&](ValueRef Part) {
    return Part.is(ValueKind::Constant) && Part->Text &&
           StringRef(S.Context->Facts->Texts[Part->Text]).starts_with(Name);
  };
  return is_contained(S.getModel()->SetsTimeouts, Name) ||
         (S.does(Action::UsesSocket) &&
          any_of(S.arguments(), [&](ValueRef Argument) {
            return !getConstant(Argument) && anyInput(Argument, IsOption);
          }));
}

void TimeoutAnalysis::addSetting(StringRef Name) {
  auto [Known, IsNew] = Settings.try_emplace(Name);
  if (!IsNew)
    return;
  Setting &Added = Known->second;
  auto IsNamed = [&](const Value &V) {
    return V.Kind == ValueKind::String
               ? StringRef(P.getIR().Texts[V.Text]).contains(Name)
               : V.Kind == ValueKind::Field && P[V.Variable].IsLibrary &&
                     splitName(P[V.Variable].Name).second == Name;
  };
  auto Sets = [&](InstructionRef S) { return setsTimeout(S, Name); };
  std::vector<ValueFlowGraph::Node> Seeds;
  for (const FunctionContext &Context : P.contexts()) {
    Added.IsNamedInText |= any_of(Context.Body->Values, IsNamed);
    for (InstructionRef S : Context.instructions())
      if (Sets(S))
        append_range(Seeds, P.getValueFlow().getNodes(S.getSubject()));
  }
  // If a call sets it, then the text is a message about that call.
  Added.IsNamedInText &= Seeds.empty();
  Added.Handles = P.getValueFlow().getAliases(Seeds);
  Added.Setters.emplace(P, Sets);
}

bool TimeoutAnalysis::isConfiguredByUnknownCode(InstructionRef S) const {
  auto HasNoBody = [](InstructionRef Call) {
    return Call.getCallee() && !Call.getCallee()->IsLibrary &&
           !Call.getModel() && !Call.getCallee()->IsImplicit &&
           Call.calls().empty();
  };
  AccessPath Handle = Paths.getPath(S.getSubject());
  for (AccessPath Step = Handle; Step; Step = Step->Parent)
    if (Step->Variable && T.isProjectClass(P[Step->Variable].Owner) &&
        !T.hasAllMethodBodies(P[Step->Variable].Owner))
      return true;
  return anyInput(
             S.getSubject(),
             [&](ValueRef Part) { return HasNoBody(Part.getInstruction()); }) ||
         any_of(S.Context->instructions(), [&](InstructionRef Earlier) {
           return HasNoBody(Earlier) && mayPrecede(Earlier, S) &&
                  any_of(Earlier.arguments(), [&](ValueRef Argument) {
                    return Paths.getPath(Argument) == Handle;
                  });
         });
}

/// Returns true if the function of \p S first sets the timeout on its handle.
bool TimeoutAnalysis::isSetBefore(InstructionRef S) const {
  return any_of(S.Context->instructions(), [&](InstructionRef Earlier) {
    return setsTimeout(Earlier, S.getModel()->NeedsTimeout) &&
           canFollow(Earlier, S) &&
           Paths.getPath(Earlier.getSubject()) == Paths.getPath(S.getSubject());
  });
}

void TimeoutAnalysis::generate(InstructionRef S,
                               SmallVectorImpl<Effect> &Into) const {
  if (!needsTimeout(S) || Blocking.getBlockingCalls(S).empty() ||
      isSetBefore(S))
    return;
  const Setting &Needed = Settings.at(S.getModel()->NeedsTimeout);
  const ValueFlowGraph &Flow = P.getValueFlow();
  UntimedCall &Untimed = Into.emplace_back(S);
  if (Needed.IsNamedInText) {
    Untimed.Evidence = TimeoutEvidence::MayBeSet;
  } else if (Flow.contains(Needed.Handles, S.getSubject())) {
    Untimed.Evidence = TimeoutEvidence::MayBeSet;
    Untimed.Handle = Paths.getPath(S.getSubject());
  } else if (isConfiguredByUnknownCode(S) ||
             (!Needed.Handles.empty() &&
              !Flow.contains(OpenedHandles, S.getSubject()))) {
    Untimed.Evidence = TimeoutEvidence::UnknownOrigin;
  }
}

bool TimeoutAnalysis::substitute(Effect &Untimed, const Call &Edge) const {
  if (!Edge.isSynchronous() || Queues.getDispatchedQueue(Edge))
    return false;
  if (Untimed.Handle)
    Untimed.Handle = Paths.substitute(Untimed.Handle, Edge);
  return true;
}

/// Decides whether the handle has its timeout, if the function of \p S
/// constructs the object that holds it. Returns false if it has.
bool TimeoutAnalysis::resolveHandle(UntimedCall &Untimed,
                                    InstructionRef S) const {
  const FunctionContext &Context = *S.Context;
  AccessPath Object = Untimed.Handle->Root;
  if (!Paths.isAllocatedIn(Untimed.Handle, Context) ||
      !Untimed.Handle->Parent) {
    if (!Object->isParameter() || Object->Frame != &Context)
      Untimed.Handle = nullptr;
    return true;
  }
  Untimed.Handle = nullptr;
  const CallReachability &Setters = *Settings.at(Untimed.getSetting()).Setters;
  InstructionRef Construction =
      Object->getLocal()
          ? Context.getValue(Object->getLocal()->Definition).getInstruction()
          : Context.getInstruction(Object->Index);
  auto SetsOnObject = [&](InstructionRef Other) {
    return (Setters.isReachedByCallee(Other) ||
            setsTimeout(Other, Untimed.getSetting())) &&
           (Other == Construction ||
            any_of(Other->Operands, [&](ValueId Operand) {
              return Paths.getPath(Context.getValue(Operand))->Root == Object;
            }));
  };
  if (any_of(Context.instructions(), SetsOnObject))
    return false;
  if (Construction && Opens.isReachedByCallee(Construction)) {
    Untimed.Evidence = isConfiguredByUnknownCode(Untimed.Trace->Root)
                           ? TimeoutEvidence::UnknownOrigin
                           : TimeoutEvidence::None;
    Untimed.Site = S;
  }
  return true;
}

bool TimeoutAnalysis::leave(Effect &Untimed, InstructionRef S) const {
  const Symbol &Function = S.Context->getSymbol();
  if (Function.has(AnnotationKind::NonBlocking) ||
      Function.has(AnnotationKind::BlocksOnPurpose))
    return false;
  Untimed.IsPolled |=
      Untimed.Trace->Root.getModel()->Blocks == WaitKind::Network &&
      any_of(Polls[*S.Context], [&](InstructionRef Poll) {
        return Poll == S || mayPrecede(Poll, S);
      });
  return !Untimed.Handle || resolveHandle(Untimed, S);
}

TimeoutAnalysis::TimeoutAnalysis(const Program &P, const TypeInfo &T,
                                 const AccessPathAnalysis &Paths,
                                 const BlockingAnalysis &Blocking,
                                 const WorkQueueAnalysis &Queues)
    : P(P), T(T), Paths(Paths), Blocking(Blocking), Queues(Queues),
      Opens(P, opensHandle), Polls(P) {
  CallReachability Pollers(
      P, [](InstructionRef S) { return S.does(Action::Polls); });
  std::vector<ValueFlowGraph::Node> Seeds;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      if (opensHandle(S) || S.does(Action::Receives))
        append_range(Seeds, P.getValueFlow().getNodes(S.getResult()));
      if (S.does(Action::Polls) || Pollers.isReachedByCallee(S))
        Polls[Context].push_back(S);
      if (needsTimeout(S))
        addSetting(S.getModel()->NeedsTimeout);
    }
  OpenedHandles = P.getValueFlow().getReachableNodes(Seeds);
  Solver.emplace(P, *this, "calls without a timeout");
}

} // namespace thimble
