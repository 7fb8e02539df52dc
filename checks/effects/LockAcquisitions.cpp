//===--- LockAcquisitions.cpp - The mutexes that a call locks -------------===//

#include "effects/LockAcquisitions.h"

using namespace llvm;

namespace thimble {

struct LockAcquisitionAnalysis::Domain {
  using Effect = Acquisition;

  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;

  void generate(InstructionRef S,
                SmallVectorImpl<Acquisition> &Acquired) const {
    for (const HeldLock &Lock : Locksets.getAcquiredBy(S))
      if (Lock.IsCertain && !Lock.IsBorrowed &&
          Mutexes.getKind(Lock.Mutex) != TypeKind::NullMutex)
        Acquired.push_back({.Mutex = Lock.Mutex, .IsShared = Lock.IsShared});
  }

  bool substitute(Acquisition &Acquired, const Call &Edge) const {
    // What a callee leaves locked is an acquisition of the call itself.
    if (!Edge.isSynchronous() ||
        any_of(Locksets.getNetEffect(*Edge.Target),
               [](const HeldLock &Lock) { return !Lock.IsReleased; }))
      return false;
    Acquired.Mutex = Mutexes.substitute(Acquired.Mutex, Edge);
    for (AccessPath &Mutex : Acquired.Released)
      Mutex = Mutexes.substitute(Mutex, Edge);
    return true;
  }

  bool leave(Acquisition &Acquired, InstructionRef S) const {
    const FunctionContext &Context = *S.Context;
    // No caller holds a mutex of an object that is new or being destroyed.
    if (Context.Body->IsCoroutine || Locksets.implementsLock(Context) ||
        Context.getSymbol().has(AnnotationKind::Unchecked) ||
        Paths.isAllocatedIn(Acquired.Mutex, Context) ||
        (Context.is(SymbolKind::Destructor) && Acquired.Mutex->isPartOfThis()))
      return false;
    for (const HeldLock &Lock : Locksets.getBefore(S))
      if (Lock.IsReleased)
        Acquired.Released.push_back(Lock.Mutex);
    Mutexes.widen(Acquired.Released, Context);
    Acquired.Mutex = Mutexes.widen(Acquired.Mutex, Context);
    return Acquired.Mutex->Parent || !Acquired.Mutex->is(PathKind::Unknown);
  }
};

LockAcquisitionAnalysis::LockAcquisitionAnalysis(
    const Program &P, const AccessPathAnalysis &Paths,
    const MutexAnalysis &Mutexes, const LocksetAnalysis &Locksets)
    : Rules(std::make_unique<Domain>(Paths, Mutexes, Locksets)),
      Solver(std::make_unique<SummarySolver<Domain>>(P, *Rules,
                                                     "lock acquisitions")) {}

LockAcquisitionAnalysis::~LockAcquisitionAnalysis() = default;

SmallVector<Acquisition, 2>
LockAcquisitionAnalysis::getAcquisitions(InstructionRef S) const {
  return Solver->getEffectsAt(S);
}

ArrayRef<Acquisition>
LockAcquisitionAnalysis::getSummary(const FunctionContext &Context) const {
  return Solver->getSummary(Context);
}

} // namespace thimble
