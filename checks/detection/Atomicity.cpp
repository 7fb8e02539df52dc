//===--- Atomicity.cpp - Updates that rely on an earlier read -------------===//

#include "detection/Atomicity.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns a branch on what \p Check reads that decides whether \p Act
/// executes, or null.
static const Block *findDecidingBranch(InstructionRef Check,
                                       InstructionRef Act) {
  const FunctionContext &Context = *Act.Context;
  const Dominators &Tree = Dominators::get(Context);
  for (const Block &Branch : Context.Body->Blocks)
    if (BlockId Id = Context.Body->Blocks.getId(Branch);
        Branch.Condition &&
        (Id == Check->Block ||
         Tree.reaches(Check->Block, Id, /*WithBackEdges=*/false)) &&
        getControllingEdge(Act, Id) &&
        dependsOnRead(Context.getValue(Branch.Condition), Check))
      return &Branch;
  return nullptr;
}

/// Returns true if a parameter, or a variable of a loop, flows both into an
/// argument of \p Act and into \p Condition.
static bool sharesInput(InstructionRef Act, ValueRef Condition) {
  return any_of(Act.arguments(), [&](ValueRef Argument) {
    return anyInput(Argument, [&](ValueRef Part) {
      return Part.getLocal() && Part->Local.Index &&
             (Part.getLocal()->Kind != LocalKind::Variable ||
              getEnclosingRegion(Act, RegionKind::CountedLoop)) &&
             flowsInto(Part, Condition);
    });
  });
}

static bool hasOrdering(ValueRef Condition) {
  return anyInput(Condition, [](ValueRef Part) {
    return Part.is(Operator::Less) || Part.is(Operator::LessOrEqual);
  });
}

/// Returns true if \p Act sets a flag that was clear, and the function then
/// does work or reports the outcome.
bool AtomicityAnalysis::isFlagClaim(const AtomicStep &Check,
                                    const AtomicStep &Act,
                                    const Block &Branch) const {
  InstructionRef Store = Act.getSite();
  const FunctionContext &Context = *Store.Context;
  ZeroTest Test = getZeroTest(Context, Branch);
  return Test.Subject.getInstruction() == Check.getSite() && !Act.Trace->Next &&
         getConstant(Store.getOperand(1)).value_or(0) &&
         Branch.Successors[Test.WhenZero] == Store->Block &&
         (T.getForm(Context.Body->ResultType) == TypeForm::Bool ||
          any_of(Context.instructions(Context.Body->Blocks[Store->Block]),
                 [&](InstructionRef S) {
                   return S.is(InstructionKind::Call) && S != Store;
                 }));
}

/// Returns none if \p Act has no data or control dependence on \p Check.
std::optional<UpdatePattern>
AtomicityAnalysis::findPattern(const AtomicStep &Check,
                               const AtomicStep &Act) const {
  using enum UpdatePattern;
  InstructionRef Update = Act.getSite();
  if (Act.Kind == StepKind::Store &&
      any_of(Update.arguments(), [&](ValueRef Argument) {
        return dependsOnRead(Argument, Check.getSite());
      }))
    return ReadModifyWrite;
  const Block *Branch = findDecidingBranch(Check.getSite(), Update);
  if (!Branch)
    return std::nullopt;
  ValueRef Condition = Update.Context->getValue(Branch->Condition);
  if (Act.Kind == StepKind::Pop)
    return Pop;
  if (Act.Kind == StepKind::Modify)
    return hasOrdering(Condition) || Condition.is(Operator::Equal) ? LimitTest
                                                                   : Other;
  if (sharesInput(Update, Condition))
    return Act.Kind == StepKind::Insert ? SameKeyInsertion
           : hasOrdering(Condition)     ? Extremum
                                        : Other;
  if (Act.Kind == StepKind::Insert)
    return Other;
  InstructionRef Store = Act.Trace->Root;
  TypeId Type = Store.getOperand(0).getType();
  if (T.isIndirect(T.is(Type, TypeKind::Atomic) ? T.getElementType(Type)
                                                : Type) &&
      !Act.Trace->Next && !getConstant(Store.getOperand(1)))
    return LazyInitialization;
  return isFlagClaim(Check, Act, *Branch) ? FlagClaim : Other;
}

void AtomicityAnalysis::analyzeUpdate(const AtomicStep &Act,
                                      ArrayRef<AtomicStep> Steps) {
  auto Precedes = [&](const AtomicStep &Step) {
    return Step.overlaps(Act) && mayPrecede(Step.getSite(), Act.getSite());
  };
  auto DecidesRace = [&](const AtomicStep &Step) {
    return (Step.Kind == StepKind::Other ||
            (Step.Kind == StepKind::Modify && Act.Kind == StepKind::Modify &&
             !Act.IsLocked)) &&
           Precedes(Step);
  };
  for (const AtomicStep &Check : reverse(Steps))
    if (Check.Kind == StepKind::Read && Check.Object == Act.Object &&
        Check.Section != Act.Section && Precedes(Check))
      if (std::optional<UpdatePattern> Pattern = findPattern(Check, Act))
        Violations.push_back(
            {Check, Act, *Pattern, any_of(Steps, DecidesRace)});
}

AtomicityAnalysis::AtomicityAnalysis(const Program &P, const TypeInfo &T,
                                     const AtomicStepAnalysis &Steps)
    : T(T) {
  for (const FunctionContext &Context : P.contexts()) {
    std::vector<AtomicStep> Own = Steps.getSteps(Context);
    for (const AtomicStep &Act : Own)
      if (Act.Kind != StepKind::Read && Act.Kind != StepKind::Other &&
          !Act.Object->Root->is(PathKind::Unknown) && !isRechecked(Act, Own))
        analyzeUpdate(Act, Own);
  }
}

} // namespace thimble
