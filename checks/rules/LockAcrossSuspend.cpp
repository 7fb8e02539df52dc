//===--- LockAcrossSuspend.cpp - A mutex held across a suspension ---------===//

#include "dataflow/DefUse.h"
#include "effects/FiberSwitches.h"
#include "effects/Suspension.h"
#include "effects/UnsharedMutexes.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

/// Returns true if \p Lock, which is held at \p S, blocks no thread: the
/// catalogue says so, or its acquisition is awaited or switches fibers.
static bool isCooperative(const Program &P, InstructionRef S,
                          const HeldLock &Lock) {
  TypeKind Kind = P.get<MutexAnalysis>().getKind(Lock.Mutex);
  if (Kind == TypeKind::AsyncMutex || Kind == TypeKind::NullMutex)
    return true;
  InstructionRef Acquisition{S.Context, Lock.At};
  return Acquisition &&
         (P.get<FiberSwitchAnalysis>().getTrace(Acquisition) ||
          any_of(S.Context->instructions(), [&](InstructionRef Await) {
            return Await.is(InstructionKind::Suspend) &&
                   Acquisition.getResult() &&
                   getOrigin(Await.getOperand(0)) == Acquisition.getResult();
          }));
}

/// Returns true if an operand of \p S is computed from the mutex or its guard.
static bool receivesLock(const Program &P, InstructionRef S,
                         const HeldLock &Lock) {
  auto IsLock = [&](ValueRef Part) {
    return (Lock.Guard && getOrigin(Part).V == Lock.Guard) ||
           P.get<AccessPathAnalysis>().getPath(Part) == Lock.Mutex;
  };
  return any_of(S->Operands, [&](ValueId Operand) {
    return anyInput(S.Context->getValue(Operand), IsLock);
  });
}

static void reportSuspension(const Program &P, Reporter &Out,
                             const CallTrace &Trace, const HeldLock &Lock) {
  InstructionRef S = Trace.At;
  if (isCooperative(P, S, Lock))
    return Out.exclude(S->At, "the mutex is made for coroutines or fibers");
  if (P.get<UnsharedMutexAnalysis>().isUnshared(S, Lock))
    return Out.exclude(S->At, "no other thread can refer to the mutex");

  Candidate Hazard(S);
  Hazard.addTrace(&Trace)
      .add(Feature::LockOnSomePaths, !Lock.IsCertain)
      .add(Feature::AwaiterReceivesLock, receivesLock(P, S, Lock))
      .setCause(Lock.At ? static_cast<const void *>(Lock.At) : Lock.Mutex, 0,
                Candidate::Grouping::Always,
                "the mutex is also held across this suspension");
  Out.report(Hazard, [&](FindingBuilder &Report) {
    Report
        .setMessage(quoteMutexName(P, Lock.Mutex) + " is held while " +
                    (S.is(InstructionKind::Suspend)
                         ? "the coroutine is suspended"
                         : quoteName(S) + " switches fibers"))
        .addAcquisition(S, Lock)
        .addCalls(&Trace);
    if (Trace.Next)
      Report.addNote(Trace.Root->At,
                     quoteName(Trace.Root) + " switches fibers here");
    Report.addSuggestion("copy the guarded data and unlock before this point, "
                         "or use a mutex for coroutines or fibers");
  });
}

void checkLockAcrossSuspend(const Program &P, Reporter &Out) {
  const LocksetAnalysis &Locksets = P.get<LocksetAnalysis>();
  const FiberSwitchAnalysis &Switches = P.get<FiberSwitchAnalysis>();
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      for (const HeldLock &Lock : Locksets.getHeldDuring(S, {}))
        if (const CallTrace *Trace = maySuspend(P.get<TypeInfo>(), S)
                                         ? P.extendTrace(S)
                                         : Switches.getTrace(S);
            Trace)
          reportSuspension(P, Out, *Trace, Lock);
}

} // namespace thimble
