//===--- LocksetTransfer.h - How instructions lock --------------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_LOCKSETTRANSFER_H
#define THIMBLE_EFFECTS_LOCKSETTRANSFER_H

#include "effects/Locksets.h"

namespace thimble {

/// The transfer functions of the lockset analysis, for \c solveForward.
class LocksetTransfer {
public:
  LocksetTransfer(const LocksetAnalysis &Callees,
                  const FunctionContext &Context)
      : P(Callees.P), T(Callees.T), Paths(Callees.Paths),
        Mutexes(Callees.Mutexes), Callees(Callees), Context(Context) {}

  bool involvesLocks() const;
  Lockset getEntryState() const;
  void step(Lockset &State, InstructionRef S) const;
  void branch(Lockset &State, const Block &B, unsigned Successor) const;
  void unwind(Lockset &State, const Region &Try) const;
  bool join(Lockset &Into, const Lockset &Other) const;

private:
  void append(Lockset &State, const HeldLock &Lock) const;
  std::optional<Action> getLockableAction(InstructionRef S) const;
  AccessPath getContractMutex(const LockContract &Contract, AccessPath Operand,
                              TypeId Type) const;
  HeldLock *findLock(Lockset &State, AccessPath Mutex, const Value *Guard,
                     bool IsReleased) const;
  void acquire(Lockset &State, HeldLock Taken) const;
  void release(Lockset &State, AccessPath Mutex, const Value *Guard,
               bool IsCertain) const;
  const Value *getGuard(InstructionRef S, AccessPath Mutex) const;
  void stepLibrary(Lockset &State, InstructionRef S) const;
  void stepDestruction(Lockset &State, InstructionRef S) const;
  void stepHolder(Lockset &State, InstructionRef S) const;
  bool stepCallees(Lockset &State, InstructionRef S) const;
  void stepUndefinedCall(Lockset &State, InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Callees;
  const FunctionContext &Context;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_LOCKSETTRANSFER_H
