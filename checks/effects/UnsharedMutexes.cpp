//===--- UnsharedMutexes.cpp - Mutexes that one thread owns ---------------===//

#include "effects/UnsharedMutexes.h"
#include "dataflow/ControlFlow.h"

using namespace llvm;

namespace thimble {

bool UnsharedMutexAnalysis::isUnshared(InstructionRef S,
                                       const HeldLock &Lock) const {
  const FunctionContext &Context = *S.Context;
  AccessPath Owner = Lock.Mutex->Root;
  auto IsOwner = [&](ValueId Operand) {
    return Operand && Paths.getPath(Context.getValue(Operand))->Root == Owner;
  };
  auto Publishes = [&](InstructionRef Earlier) {
    bool IsCompose = Earlier.is(InstructionKind::Compose);
    return (IsCompose || Earlier.does(Action::Inserts) ||
            Earlier.does(Action::StartsThread) ||
            (Earlier.is(InstructionKind::Assign) &&
             !Earlier.getOperand(0).getLocal())) &&
           any_of(drop_begin(Earlier->Operands, !IsCompose), IsOwner) &&
           mayPrecede(Earlier, S);
  };
  auto PassesToCallee = [&](InstructionRef Each) {
    return Each.is(InstructionKind::Call) && !Each.getModel() &&
           !Each->Operands.empty() &&
           any_of(drop_begin(Each->Operands), IsOwner);
  };
  const Local *Declared =
      Owner->Frame == &Context ? Owner->getLocal() : nullptr;
  if (Declared && Declared->Kind == LocalKind::Variable &&
      !Declared->IsReference && !T.isIndirect(Declared->Type) &&
      !Lock.Mutex->has(PathKind::Pointee) &&
      none_of(Context.instructions(), Publishes) &&
      none_of(Context.instructions(), PassesToCallee))
    return true;

  size_t ExecutionCount = Model.getExecutions(Context).size();
  if (ExecutionCount && Parallel.hasSpawnedThreads() &&
      all_of(seq<unsigned>(ExecutionCount), [&](unsigned Index) {
        return Parallel.isSingleThreaded({S, Index});
      }))
    return true;

  auto IsDestructor = [](const Call *Edge) {
    return Edge->At.Context->is(SymbolKind::Destructor);
  };
  bool IsNew = Paths.isAllocatedIn(Lock.Mutex, Context) ||
               (Lock.Mutex->isPartOfThis() && Lifecycle.isLifecycle(Context) &&
                !Context.is(SymbolKind::Destructor) &&
                none_of(Context.Callers, IsDestructor));
  return IsNew && !Lifecycle.followsSpawn(S) &&
         none_of(Context.instructions(), Publishes);
}

} // namespace thimble
