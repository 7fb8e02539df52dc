//===--- ThreadLocalLeaks.cpp - Values that outlive a pool's task ---------===//

#include "detection/ThreadLocalLeaks.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

ThreadLocalLeakAnalysis::ThreadLocalLeakAnalysis(
    const Program &P, const ThreadLocalAccessAnalysis &Accesses,
    const ThreadLocalDefinitionAnalysis &Definitions,
    const ExceptionAnalysis &Exceptions)
    : P(P), Accesses(Accesses), Definitions(Definitions),
      Exceptions(Exceptions) {
  for (const FunctionContext &Context : P.contexts())
    for (const ThreadLocalEffect &Read : Definitions.getExposedReads(Context))
      if (Read.Kind == ThreadLocalAccess::Read)
        ExposedReads.insert(Read.Storage);
  Unwinding.emplace(P, *this, "thread-local leaks");
}

/// Returns true if \p S clears \p Storage, or creates a closure that does.
bool ThreadLocalLeakAnalysis::clears(InstructionRef S,
                                     const ThreadLocal &Storage) const {
  auto MayClear = [&](const FunctionContext *Context) {
    return Definitions.mayClear(*Context, Storage);
  };
  return any_of(Accesses.getAccesses(S),
                [&](ThreadLocalAccess Access) {
                  return Access.Kind == ThreadLocalAccess::Clear &&
                         Access.Storage->mayAlias(Storage);
                }) ||
         any_of(S.calls(),
                [&](const Call &Edge) {
                  return Definitions.isInline(Edge) && MayClear(Edge.Target);
                }) ||
         (S.is(InstructionKind::Compose) &&
          any_of(P.getValueFlow().getTargets(S.getResult()), MayClear));
}

/// Returns true if \p S belongs to a scope guard that clears \p Storage.
bool ThreadLocalLeakAnalysis::clearsOnExit(InstructionRef S,
                                           const ThreadLocal &Storage) const {
  return (S.is(InstructionKind::Compose) || S.is(InstructionKind::Destroy)) &&
         clears(S, Storage);
}

InstructionRef
ThreadLocalLeakAnalysis::findWriteAtExit(const FunctionContext &Context,
                                         const ThreadLocal &Storage) const {
  for (const ThreadLocalDefinition &Each :
       Definitions.getDefinitionsAtExit(Context))
    if (Each.Storage == &Storage)
      return Each.At;
  return {};
}

/// Returns true if \p S passes the result of a getter of \p Storage to a
/// setter.
bool ThreadLocalLeakAnalysis::restores(InstructionRef S,
                                       const ThreadLocal &Storage) const {
  return S.getOnlyCall() &&
         findWriteAtExit(*S.getOnlyCall()->Target, Storage) &&
         any_of(S.arguments(), [&](ValueRef Saved) {
           const Call *Getter = getOrigin(Saved).getInstruction().getOnlyCall();
           return Getter && any_of(Definitions.getExposedReads(*Getter->Target),
                                   [&](const ThreadLocalEffect &Read) {
                                     return Read.Storage == &Storage;
                                   });
         });
}

bool ThreadLocalLeakAnalysis::isResetByWorker(
    const Task &Work, const ThreadLocal &Storage) const {
  if (!Work.Queue)
    return !Storage.Family.empty() &&
           Work.getStart().getModel()->Context == Storage.Family;
  const FunctionContext &Worker = *Work.Dispatch->At.Context;
  auto Resets = [&](const FunctionContext &Context) {
    return any_of(Context.instructions(),
                  [&](InstructionRef S) { return clears(S, Storage); });
  };
  return Resets(Worker) ||
         Definitions.findDefinition(Storage, Work.Dispatch->At).Context ==
             &Worker ||
         any_of(Worker.Callers, [&](const Call *Edge) {
           return Edge->isSynchronous() && Resets(*Edge->At.Context);
         });
}

/// Returns the trace to the write that \p Context leaves in \p Storage. It ends
/// at the call of a constructor, or of a setter: a function that never clears
/// the value, and at most forwards to another.
const CallTrace *
ThreadLocalLeakAnalysis::getWriteTrace(const FunctionContext &Context,
                                       const ThreadLocal &Storage) const {
  SmallVector<InstructionRef> Steps;
  DenseSet<const FunctionContext *> Visited;
  for (const FunctionContext *Next = &Context; Visited.insert(Next).second;) {
    Steps.push_back(findWriteAtExit(*Next, Storage));
    for (const Call &Edge : Steps.back().calls())
      if (const FunctionContext &Callee = *Edge.Target;
          !Callee.is(SymbolKind::Constructor) &&
          findWriteAtExit(Callee, Storage) &&
          (Callee.Calls.size() > 1 || Edge.Kind != CallKind::Direct ||
           Definitions.mayClear(Callee, Storage)))
        Next = &Callee;
  }
  const CallTrace *Trace = nullptr;
  for (InstructionRef S : reverse(Steps))
    Trace = P.extendTrace(S, Trace);
  return Trace;
}

void ThreadLocalLeakAnalysis::generate(InstructionRef S,
                                       SmallVectorImpl<Effect> &Leaks) const {
  for (const ThreadLocalDefinition &Each : Definitions.getDefinitionsBefore(S))
    if (!Each.Scope && Each.At.Context == S.Context && mayPrecede(Each.At, S) &&
        !clears(S, *Each.Storage))
      if (std::optional<ThrownException> Thrown = Exceptions.findEscaping(S))
        Leaks.push_back(
            {.Storage = Each.Storage, .Thrown = Thrown, .Write = Each.At});
}

bool ThreadLocalLeakAnalysis::leave(Effect &Leak, InstructionRef S) const {
  bool MayBeCaught = Leak.Trace->Next && getEnclosingRegion(S, RegionKind::Try);
  return none_of(S.Context->instructions(), [&](InstructionRef Other) {
    return clearsOnExit(Other, *Leak.Storage) ||
           (MayBeCaught && mayPrecede(S, Other) &&
            clears(Other, *Leak.Storage));
  });
}

SmallVector<ThreadLocalLeak, 1>
ThreadLocalLeakAnalysis::findLeaks(const Task &Work) const {
  SmallVector<ThreadLocalLeak, 1> Leaks;
  for (const ThreadLocalDefinition &Each :
       Definitions.getDefinitionsAtExit(*Work.Body)) {
    const CallTrace *Trace = getWriteTrace(*Work.Body, *Each.Storage);
    if (none_of(Trace->Root.Context->instructions(), [&](InstructionRef S) {
          return restores(S, *Each.Storage) || clearsOnExit(S, *Each.Storage);
        }))
      Leaks.push_back(
          {.Storage = Each.Storage, .Trace = Trace, .Write = Trace->Root});
  }
  // No task follows an exception that terminates the process.
  bool Terminates = !Work.Queue && !P.getValueFlow().getPackager(*Work.Body) &&
                    Work.getStart().getModel()->Errors == ErrorRoute::Terminate;
  for (const ThreadLocalLeak &Leak : Unwinding->getSummary(*Work.Body))
    if ((!Terminates || !Exceptions.findEscaping(Leak.Trace->At)) &&
        !findWriteAtExit(*Work.Body, *Leak.Storage))
      Leaks.push_back(Leak);
  return Leaks;
}

} // namespace thimble
