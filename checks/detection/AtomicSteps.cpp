//===--- AtomicSteps.cpp - Atomic accesses to shared state ----------------===//

#include "detection/AtomicSteps.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

bool dependsOnRead(ValueRef Value, InstructionRef Read) {
  ValueRef Loaded =
      Read.is(InstructionKind::Read) ? Read.getOperand(0) : ValueRef();
  return walkInputs(Value, [&](ValueRef Part) {
    InstructionRef Definition = Part.getInstruction();
    if (Definition == Read || Part == Loaded)
      return Walk::Stop;
    // The result of an exchange or of a project's function is a new value.
    return Definition.does(Action::Assigns) || !Definition.calls().empty()
               ? Walk::Skip
               : Walk::Descend;
  });
}

static bool controlsBranch(InstructionRef Read) {
  return any_of(Read.Context->Body->Blocks, [&](const Block &B) {
    return B.Condition &&
           dependsOnRead(Read.Context->getValue(B.Condition), Read);
  });
}

bool isRechecked(const AtomicStep &Write, ArrayRef<AtomicStep> Steps) {
  return any_of(Steps, [&](const AtomicStep &Read) {
    // A call of 'front' before 'pop' does not test the container.
    return Read.Kind == StepKind::Read && Read.Section == Write.Section &&
           Read.overlaps(Write) &&
           mayPrecede(Read.getSite(), Write.getSite()) &&
           (Write.Kind != StepKind::Pop || controlsBranch(Read.getSite()));
  });
}

/// Returns true if the function uses the result of \p Insertion to test whether
/// the key was present.
static bool isOutcomeUsed(InstructionRef Insertion) {
  if (Insertion.does(Action::Tries))
    return true;
  return Insertion.getResult() && !Insertion->IsDiscarded &&
         none_of(Insertion.Context->instructions(), [&](InstructionRef S) {
           return S.is(InstructionKind::Assign) &&
                  S.getOperand(0) == Insertion.getResult();
         });
}

StepKind AtomicStepAnalysis::getKind(InstructionRef S,
                                     const MemoryAccess &Access) const {
  TypeId Type = S.getOperand(0).getType();
  if (!Access.writes())
    return StepKind::Read;
  if (Access.Inside || Access.Object->is(PathKind::Pointee))
    return StepKind::Other;
  if (T.is(Type, TypeKind::Set) || T.is(Type, TypeKind::ConcurrentMap))
    return Access.Kind == AccessKind::Insert && !isOutcomeUsed(S)
               ? StepKind::Insert
               : StepKind::Other;
  if (T.is(Type, TypeKind::Container))
    return Access.Kind == AccessKind::Insert ? StepKind::Modify
           : S.does(Action::Dequeues)        ? StepKind::Pop
                                             : StepKind::Other;
  if (S.does(Action::Tries) ||
      (S.is(InstructionKind::Call) && S.getResult() && !S->IsDiscarded))
    return StepKind::Other;
  return Access.Kind == AccessKind::Assign ? StepKind::Store : StepKind::Modify;
}

/// Returns true if \p S is an operation on an atomic or on a concurrent map.
bool AtomicStepAnalysis::isLockFree(InstructionRef S) const {
  TypeId Type = S.getOperand(0).getType();
  bool IsAccess =
      S.is(InstructionKind::Call)
          ? S.getCallee() && S.getCallee()->Kind == SymbolKind::Method
          : S.is(InstructionKind::Read) ||
                (S->Kind >= InstructionKind::Assign &&
                 S->Kind <= InstructionKind::Update);
  return IsAccess &&
         (T.is(Type, TypeKind::Atomic) || T.is(Type, TypeKind::ConcurrentMap));
}

static AccessKind getLockFreeAccessKind(InstructionRef S) {
  if (S.is(InstructionKind::Assign) || S.does(Action::Assigns))
    return AccessKind::Assign;
  if (S.does(Action::Inserts))
    return AccessKind::Insert;
  return S.does(Action::Increments) || S.does(Action::Mutates) ||
                 S.does(Action::Removes) || S.is(InstructionKind::Increment) ||
                 S.is(InstructionKind::Update)
             ? AccessKind::Mutate
             : AccessKind::Read;
}

void AtomicStepAnalysis::addOwnSteps(InstructionRef S,
                                     std::vector<AtomicStep> &Into) const {
  if (isLockFree(S)) {
    AccessPath Object = Paths.getPath(S.getOperand(0));
    Into.push_back({getKind(S, {Object, getLockFreeAccessKind(S)}), Object,
                    S.Inst, /*IsLocked=*/false, P.extendTrace(S)});
    return;
  }
  ArrayRef<HeldLock> Locks = Locksets.getBefore(S);
  if (Locks.empty() || Locks.back().IsReleased || !Locks.back().At ||
      Locks.back().IsBorrowed)
    return;
  for (const MemoryAccess &Access : Accesses.getAccesses(S))
    if (Access.Object->getLastVariable() && !Access.CalleeLock)
      Into.push_back({getKind(S, Access), Access.Object, Locks.back().At,
                      /*IsLocked=*/true, P.extendTrace(S)});
}

ContextMap<std::vector<AtomicStep>>
AtomicStepAnalysis::computeOwnSteps() const {
  ContextMap<std::vector<AtomicStep>> Steps(P);
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      addOwnSteps(S, Steps[Context]);
  return Steps;
}

void AtomicStepAnalysis::generate(InstructionRef S,
                                  SmallVectorImpl<Effect> &Into) const {
  ArrayRef<AtomicStep> Steps = OwnSteps[*S.Context];
  append_range(Into, std::ranges::equal_range(Steps, S.Inst, {},
                                              [](const AtomicStep &Step) {
                                                return Step.getSite().Inst;
                                              }));
}

bool AtomicStepAnalysis::substitute(Effect &Step, const Call &Edge) const {
  if (Edge.At.getOnlyCall() != &Edge)
    return false;
  Step.Object = Paths.substitute(Step.Object, Edge);
  Step.Section = Edge.At.Inst;
  return true;
}

/// Returns true if the result of the function of \p Read depends on \p Read.
static bool determinesResult(InstructionRef Read) {
  return any_of(Read.Context->instructions(), [&](InstructionRef S) {
    auto Depends = [&](ValueRef Value) { return dependsOnRead(Value, Read); };
    return S.is(InstructionKind::Return) && S.getOperand(0) &&
           (Depends(S.getOperand(0)) ||
            any_of(getControllingConditions(S), Depends));
  });
}

bool AtomicStepAnalysis::leave(Effect &Step, InstructionRef S) const {
  ArrayRef<AtomicStep> Steps = OwnSteps[*S.Context];
  AccessPath Root = Step.Object->Root;
  bool IsRead = Step.Kind == StepKind::Read;
  if (Step.Kind == StepKind::Other ||
      !(Root->isParameter() || Root->is(PathKind::Global)) ||
      any_of(Steps, [&](const AtomicStep &Other) {
        return (IsRead && Other.Kind != StepKind::Read) ||
               (Other.overlaps(Step) && (Other.Section != Step.Section ||
                                         Other.Kind == StepKind::Other));
      }))
    return false;
  return IsRead ? determinesResult(S)
                : !isConditional(S) && !isRechecked(Step, Steps);
}

AtomicStepAnalysis::AtomicStepAnalysis(const Program &P, const TypeInfo &T,
                                       const AccessPathAnalysis &Paths,
                                       const LocksetAnalysis &Locksets,
                                       const MemoryAccessAnalysis &Accesses)
    : P(P), T(T), Paths(Paths), Locksets(Locksets), Accesses(Accesses),
      OwnSteps(computeOwnSteps()), Solver(P, *this, "atomic accesses") {}

std::vector<AtomicStep>
AtomicStepAnalysis::getSteps(const FunctionContext &Context) const {
  std::vector<AtomicStep> Steps;
  for (InstructionRef S : Context.instructions())
    append_range(Steps, Solver.getEffectsAt(S));
  return Steps;
}

} // namespace thimble
