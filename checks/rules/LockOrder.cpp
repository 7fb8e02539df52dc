//===--- LockOrder.cpp - Deadlocks ----------------------------------------===//

#include "dataflow/DefUse.h"
#include "detection/LockOrderGraph.h"
#include "detection/ThreadDeadlocks.h"
#include "features/BlockingFeatures.h"
#include "features/LockOrderFeatures.h"
#include "features/ThreadFeatures.h"
#include "rules/Rules.h"
#include "threads/ThreadEscape.h"

using namespace llvm;

namespace thimble {

/// Adds where the outer mutex of \p Edge is locked, and the calls to the inner
/// one.
static void addEdge(const Program &P, FindingBuilder &Notes,
                    const LockOrderEdge &Edge, const Twine &Suffix = "") {
  InstructionRef Root = Edge.Inner.Trace->Root;
  Notes.addAcquisition(Edge.getSite(), Edge.Outer)
      .addCalls(Edge.Inner.Trace)
      .addNote(Root->At, quoteName(*Root.Context) + " then locks " +
                             quoteMutexName(P, Edge.Inner.Mutex) + Suffix +
                             " here");
}

static void checkReentry(const Program &P, Reporter &Out,
                         const LockOrderEdge &Edge, bool IsSameObject) {
  InstructionRef S = Edge.getSite();
  if (P.get<MutexAnalysis>().getKind(Edge.Outer.Mutex) != TypeKind::Mutex)
    return Out.exclude(S->At, "the mutex is recursive");
  std::string Mutex = quoteMutexName(P, Edge.Outer.Mutex);
  bool IsShared = Edge.Outer.IsShared && Edge.Inner.IsShared;
  Candidate Hazard(S);
  addEdgeFeatures(Hazard, P, Out.getHints(), Edge);
  Hazard
      .add(Feature::MayBeRecursive,
           mayBeRecursive(P, Out.getHints(), Edge.Outer.Mutex))
      .add(Feature::MayBeOtherObject, !IsSameObject)
      .add(Feature::SharedLock, IsShared)
      .add(Feature::NestedPosixReadLock,
           IsShared &&
               Out.getHints().matches(NameHint::PosixReadLock,
                                      quoteName(Edge.Inner.Trace->Root)));
  if (Edge.Inner.Trace->Next && Edge.Inner.Trace->Next->Next)
    Hazard.setCause(Edge.Inner.Trace->Root.Inst, 0, Candidate::Grouping::Always,
                    quoteName(*S.Context) + " also reaches it while " + Mutex +
                        " is held");
  Out.report(Hazard, [&](FindingBuilder &Notes) {
    Notes.setMessage(Mutex + " is locked again by the thread that holds it" +
                     (!IsSameObject ? ", if both are in one object"
                      : IsShared
                          ? ", which deadlocks if a writer waits in between"
                          : ""));
    addEdge(P, Notes, Edge, " again");
    Notes.addSuggestion(
        "unlock first, or move the work into a function that requires the "
        "mutex to be held");
  });
}

static void checkArgumentOrder(const Program &P, Reporter &Out,
                               const LockOrderEdge &Edge) {
  if (!Edge.Gates.empty())
    return Out.exclude(Edge.getSite()->At,
                       "another mutex serialises the calls");
  Candidate Hazard(Edge.getSite());
  addEdgeFeatures(Hazard, P, Out.getHints(), Edge);
  addArgumentOrderFeatures(Hazard, P, Edge);
  Out.report(Hazard, [&](FindingBuilder &Notes) {
    Notes.setMessage(
        quoteMutexName(P, Edge.Outer.Mutex) +
        " of two objects is locked in the order of the arguments, so two calls "
        "with opposite arguments deadlock");
    addEdge(P, Notes, Edge, " of the other object");
    Notes.addSuggestion("lock both with one 'std::scoped_lock', or in the "
                        "order of their addresses");
  });
}

static void checkCycle(const Program &P, Reporter &Out,
                       const LockCycle &Cycle) {
  const LockOrderEdge &First = *Cycle.Edges.front();
  bool HaveSameName = quoteMutexName(P, First.Inner.Mutex) ==
                      quoteMutexName(P, First.Outer.Mutex);
  auto GetName = [&](AccessPath Mutex) {
    return HaveSameName
               ? quote(
                     P[P.get<MutexAnalysis>().getIdentity(Mutex).Variable].Name)
               : quoteMutexName(P, Mutex);
  };
  Candidate Hazard(First.getSite());
  addCycleFeatures(Hazard, P, Out.getHints(), Cycle);
  // Cycles that share an acquisition are grouped into one finding.
  for (const LockOrderEdge *Edge : Cycle.Edges)
    Hazard.setCause(Edge->getSite().Inst, 0, Candidate::Grouping::Always,
                    GetName(First.Inner.Mutex) +
                        " is also locked here, in a related cycle");
  Out.report(Hazard, [&](FindingBuilder &Notes) {
    Notes.setMessage(GetName(First.Inner.Mutex) + " is locked while " +
                     GetName(First.Outer.Mutex) + " is held, and other code " +
                     (Cycle.Edges.size() == 2
                          ? "locks them in the opposite order"
                          : "closes the cycle"));
    for (auto [Index, Edge] : enumerate(Cycle.Edges))
      addEdge(P, Notes.setThread(Index + 1), *Edge);
    Notes.addSuggestion(
        "lock them in one order everywhere, or unlock the first before locking "
        "the second");
  });
}

static void checkJoin(const Program &P, Reporter &Out, InstructionRef S) {
  for (const BlockingCall &Join : P.get<BlockingAnalysis>().getBlockingCalls(S))
    for (const HeldLock &Lock :
         P.get<LocksetAnalysis>().getHeldDuring(S, Join.Released)) {
      JoinedThreads Joined =
          P.get<ThreadDeadlockAnalysis>().findJoinedThreads(Join, Lock);
      if (!Joined.Locking)
        continue;
      const CallTrace *Trace = Joined.Locking->Trace;
      std::string Mutex = quoteMutexName(P, Lock.Mutex);
      Candidate Hazard(S);
      addBlockingFeatures(Hazard, P, Out.getHints(), Join);
      Hazard.addTrace(Trace).add(Feature::LockOnSomePaths, !Lock.IsCertain);
      Out.report(Hazard, [&](FindingBuilder &Notes) {
        Notes
            .setMessage("a thread that locks " + Twine(Mutex) +
                        " is joined while " + Mutex + " is held")
            .setThread(1)
            .addAcquisition(S, Lock);
        addBlockingTrace(Notes, Join);
        addThreadChain(Notes.setThread(2), *Joined.Thread, Joined.Thread->Spawn,
                       *Joined.Thread->Entry);
        Notes.addCalls(Trace)
            .addNote(Trace->Root->At, quoteName(*Trace->Root.Context) +
                                          " locks " + Mutex + " here")
            .addSuggestion(
                "move the thread to a local, unlock, and then join it");
      });
    }
}

/// Returns, for each mutex, an acquisition by a function that external code
/// calls.
static DenseMap<uint32_t, const CallTrace *>
findPublicAcquisitions(const Program &P) {
  DenseMap<uint32_t, const CallTrace *> ByMutex;
  for (const FunctionContext &Context : P.contexts())
    if (P.get<EntryPointAnalysis>().isExternalEntry(Context))
      for (const Acquisition &Acquired :
           P.get<LockAcquisitionAnalysis>().getSummary(Context))
        if (VariableId Mutex =
                P.get<MutexAnalysis>().getIdentity(Acquired.Mutex).Variable)
          if (const CallTrace *&Known = ByMutex[Mutex.Index];
              !Known || Acquired.Trace->Length < Known->Length)
            Known = Acquired.Trace;
  return ByMutex;
}

/// A stored callback with no target in the program is external code, and may
/// re-enter a public function.
static void checkUserCallback(
    const Program &P, Reporter &Out, InstructionRef S,
    const DenseMap<uint32_t, const CallTrace *> &PublicAcquisitions) {
  if (!S.is(InstructionKind::Call) || !S.calls().empty() ||
      (S->Callee &&
       !(S.does(Action::Invokes) && S.getModel()->Callable == 0U)) ||
      !P.get<AccessPathAnalysis>().getPath(S.getOperand(0))->getLastVariable())
    return;
  const MutexAnalysis &Mutexes = P.get<MutexAnalysis>();
  for (const HeldLock &Lock : P.get<LocksetAnalysis>().getHeldDuring(S, {})) {
    VariableId Variable = Mutexes.getIdentity(Lock.Mutex).Variable;
    const CallTrace *Public =
        Variable ? PublicAcquisitions.lookup(Variable.Index) : nullptr;
    if (!Public || Mutexes.getKind(Lock.Mutex) != TypeKind::Mutex)
      continue;
    std::string Mutex = quoteMutexName(P, Lock.Mutex);
    Candidate Hazard(S);
    Hazard.add(Feature::UserCallback)
        .add(Feature::LockOnSomePaths, !Lock.IsCertain);
    Out.report(Hazard, [&](FindingBuilder &Notes) {
      Notes
          .setMessage("a callback is called while " + Mutex +
                      " is held, and deadlocks if it calls " +
                      quoteName(*Public->At.Context))
          .addAcquisition(S, Lock)
          .addCalls(Public)
          .addNote(Public->Root->At, quoteName(*Public->Root.Context) +
                                         " locks " + Mutex + " here")
          .addSuggestion("copy the callback, unlock, and then call it");
    });
  }
}

void checkLockOrder(const Program &P, Reporter &Out) {
  const LockOrderGraph &Graph = P.get<LockOrderGraph>();
  for (const LockOrderEdge &Edge : Graph.selfEdges())
    if (bool IsSame = isSameObject(P, Edge); !IsSame && hasArgumentOrder(Edge))
      checkArgumentOrder(P, Out, Edge);
    else
      checkReentry(P, Out, Edge, IsSame);
  for (const LockCycle &Cycle : Graph.cycles())
    checkCycle(P, Out, Cycle);
  for (const LockCycle &Cycle : Graph.refutedCycles())
    for (const LockOrderEdge *Edge : Cycle.Edges)
      Out.exclude(Edge->getSite()->At, "the edges of the cycle cannot run in "
                                       "parallel, or hold a common mutex");

  const auto PublicAcquisitions = findPublicAcquisitions(P);
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (!P.get<LocksetAnalysis>().getBefore(S).empty() &&
          !Context.getOutermost().getSymbol().has(AnnotationKind::Unchecked)) {
        checkJoin(P, Out, S);
        checkUserCallback(P, Out, S, PublicAcquisitions);
      }
}

} // namespace thimble
