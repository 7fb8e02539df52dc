//===--- PathConditions.cpp - What one path implies about values ----------===//

#include "dataflow/PathConditions.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Hashing.h"
#include <limits>

using namespace llvm;

namespace thimble {

/// Returns true if \p A and \p B are spelled alike, calls included.
static bool isSameExpression(ValueRef A, ValueRef B) {
  if (A == B || !A || !B)
    return A == B;
  if (A->Kind != B->Kind || A.is(ValueKind::Unknown))
    return false;
  if (InstructionRef First = A.getInstruction()) {
    InstructionRef Second = B.getInstruction();
    return First->Callee && First->Callee == Second->Callee &&
           First->Operands.size() == Second->Operands.size() &&
           all_of(seq(First->Operands.size()), [&](size_t Index) {
             // The object of a constructor is its own result.
             ValueRef Operand = First.getOperand(Index);
             return Operand == A ||
                    isSameExpression(Operand, Second.getOperand(Index));
           });
  }
  return A->Op == B->Op && A->Local == B->Local && A->Variable == B->Variable &&
         A->Symbol == B->Symbol && A->Number == B->Number &&
         A->Text == B->Text && isSameExpression(A.getBase(), B.getBase()) &&
         isSameExpression(A.getOther(), B.getOther());
}

/// Returns equal hashes for values for which \c isSameExpression holds.
static hash_code hashExpression(ValueRef Value) {
  if (!Value)
    return 0;
  if (InstructionRef S = Value.getInstruction())
    return hash_value(S->Callee.Index);
  return hash_combine(Value->Local.Index, Value->Variable.Index, Value->Number,
                      hashExpression(Value.getBase()));
}

/// Returns true if \p Part is a subexpression of \p Whole.
static bool containsValue(ValueRef Whole, ValueRef Part) {
  return Whole && (Whole == Part || containsValue(Whole.getBase(), Part) ||
                   containsValue(Whole.getOther(), Part));
}

/// Returns true if only an instruction of its own function changes \p Subject.
static bool isPrivate(ValueRef Subject) {
  if (Subject.is(ValueKind::Operator))
    return isPrivate(Subject.getBase()) && isPrivate(Subject.getOther());
  return !Subject || Subject.is(ValueKind::Constant) ||
         (Subject.getLocal() && !Subject.getLocal()->IsReference);
}

/// Returns the result of a call if \p Value is its pointee, and else \p Value.
static ValueRef getPointerResult(ValueRef Value) {
  return Value.is(ValueKind::Pointee) && Value.getBase().is(ValueKind::Result)
             ? Value.getBase()
             : Value;
}

static RangeConstraint negate(RangeConstraint Constraint) {
  Constraint.IsInside = !Constraint.IsInside;
  return Constraint;
}

/// Returns the constraint under which \p Condition is true.
static RangeConstraint getConstraint(ValueRef Condition) {
  using Limits = std::numeric_limits<int64_t>;
  if (Condition.is(Operator::Not))
    return negate(getConstraint(Condition.getBase()));
  bool IsComparison = Condition.is(ValueKind::Operator) &&
                      Condition->Op >= Operator::Equal &&
                      Condition->Op <= Operator::LessOrEqual;
  std::optional<int64_t> Left = getConstant(Condition.getBase()),
                         Right = getConstant(Condition.getOther());
  if (!IsComparison || Left.has_value() == Right.has_value())
    return {getPointerResult(Condition), 0, 0, false};
  ValueRef Subject =
      getPointerResult(Left ? Condition.getOther() : Condition.getBase());
  int64_t Constant = Left ? *Left : *Right;
  if (Condition->Op <= Operator::Unequal)
    return {Subject, Constant, Constant, Condition.is(Operator::Equal)};
  // 'a < b' is the negation of 'b <= a'.
  bool IsStrict = Condition.is(Operator::Less);
  return Left.has_value() != IsStrict
             ? RangeConstraint{Subject, Constant, Limits::max(), !IsStrict}
             : RangeConstraint{Subject, Limits::min(), Constant, !IsStrict};
}

static bool areDisjoint(const RangeConstraint &A, const RangeConstraint &B) {
  if (!A.IsInside)
    return B.IsInside && areDisjoint(B, A);
  return B.IsInside ? A.High < B.Low || B.High < A.Low
                    : B.Low <= A.Low && A.High <= B.High;
}

PathConditionTransfer::PathConditionTransfer(const FunctionContext &Context)
    : Context(Context), Tests(Context.Body->Blocks.size()),
      Correlated(Context.Body->Blocks.size()) {
  DenseMap<hash_code, SmallVector<size_t, 2>> BranchesBySubject;
  for (auto [Index, Branch] : enumerate(Context.Body->Blocks)) {
    if (!Branch.Condition)
      continue;
    RangeConstraint &Test = Tests[BlockId(Index)];
    Test = getConstraint(Context.getValue(Branch.Condition));
    auto &Similar = BranchesBySubject[hashExpression(Test.Subject)];
    auto *Earlier = find_if(Similar, [&](size_t Other) {
      return isSameExpression(Test.Subject, Tests[BlockId(Other)].Subject);
    });
    if (Earlier == Similar.end())
      Similar.push_back(Index);
    else
      Correlated.set(Index).set(*Earlier);
  }
}

void PathConditionTransfer::applyInstruction(PathCondition &Path,
                                             InstructionRef S) const {
  auto Invalidate = [&](ValueRef Changed) {
    erase_if(Path, [&](const RangeConstraint &Known) {
      return containsValue(Known.Subject, Changed);
    });
  };
  Invalidate(S.getResult());
  for (ValueId Operand : S->Operands)
    if (ValueRef Passed = Context.getValue(Operand);
        (S.is(InstructionKind::Call) || S.is(InstructionKind::Compose)) &&
        Passed.getLocal() && Passed.getLocal()->IsReassigned &&
        (S->MutableOperands || S.is(InstructionKind::Compose)))
      Invalidate(Passed);
  if (S->Kind < InstructionKind::Initialize ||
      S->Kind > InstructionKind::Update)
    return;

  ValueRef Target = S.getOperand(0),
           Assigned = getPointerResult(S.getOperand(1));
  // A test of a pointer is a test of its pointee.
  auto Tested = find_if(Tests, [&](const RangeConstraint &Test) {
    return Test.Subject &&
           (Test.Subject == Target || (Test.Subject.is(ValueKind::Pointee) &&
                                       Test.Subject.getBase() == Target));
  });
  PathCondition Derived;
  auto Derive = [&](int64_t Low, int64_t High, bool IsInside) {
    Derived.push_back(
        {Tested->Subject, Low, High, IsInside, !isPrivate(Tested->Subject)});
  };
  if (S->Kind <= InstructionKind::Assign && Assigned && Tested != Tests.end()) {
    RangeConstraint WhenTrue = getConstraint(Assigned);
    if (std::optional<int64_t> Constant = getConstant(Assigned);
        Constant && !Assigned.is(ValueKind::Pointee))
      Derive(*Constant, *Constant, true);
    for (const RangeConstraint &Known : Path)
      if (Known.Subject == Assigned)
        Derive(Known.Low, Known.High, Known.IsInside);
      else if (Known.Subject != WhenTrue.Subject)
        continue;
      else if (areDisjoint(Known, WhenTrue))
        Derive(0, 0, true);
      else if (areDisjoint(Known, negate(WhenTrue)))
        Derive(0, 0, false);
  }
  Invalidate(Target);
  Path.append(Derived);
}

/// Returns true if \p Later would be redundant unless its subject can change:
/// it is the same branch in another iteration, or \p Earlier dominates it.
bool PathConditionTransfer::isRetest(BranchEdge Earlier, BlockId Later) const {
  if (!Earlier.Branch || Earlier.Branch == Later)
    return bool(Earlier.Branch);
  const Dominators &Tree = Dominators::get(Context);
  BlockId Target =
      Context.Body->Blocks[Earlier.Branch].Successors[Earlier.Successor];
  return Target && Tree.getPredecessors(Target).size() == 1 &&
         Tree.dominates(Target, Later);
}

Feasibility PathConditionTransfer::applyEdge(PathCondition &Path,
                                             BranchEdge Edge) const {
  RangeConstraint Test = Tests[Edge.Branch];
  Test.IsInside ^= Edge.Successor != 0;
  Feasibility Result = Feasibility::Feasible;
  erase_if(Path, [&](const RangeConstraint &Known) {
    if (!isSameExpression(Known.Subject, Test.Subject) ||
        !areDisjoint(Known, Test))
      return false;
    if (!Known.MayChange) {
      if (Known.Subject == Test.Subject)
        Result = Feasibility::Infeasible;
    } else if (!isRetest(Known.Source, Edge.Branch)) {
      Result = std::max(Result, Feasibility::RequiresChange);
    }
    return true;
  });
  Test.MayChange = !isPrivate(Test.Subject);
  if (Test.MayChange)
    Test.Source = Edge;
  if (Correlated[Edge.Branch.Index] && !is_contained(Path, Test))
    Path.push_back(Test);
  return Result;
}

} // namespace thimble
