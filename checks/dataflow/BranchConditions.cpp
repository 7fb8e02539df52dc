//===--- BranchConditions.cpp - What branches imply -----------------------===//

#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

std::optional<unsigned> getControllingEdge(InstructionRef S, BlockId Branch) {
  const Dominators &Tree = Dominators::get(*S.Context);
  auto LeadsToInstruction = [&](BlockId Next) {
    return !S.Context->isDead(Next) && !Tree.dominates(Next, Branch) &&
           (Next == S->Block ||
            Tree.reaches(Next, S->Block, /*WithBackEdges=*/false));
  };
  const Block &B = S.Context->Body->Blocks[Branch];
  if (!B.Condition || count_if(B.Successors, LeadsToInstruction) != 1)
    return std::nullopt;
  return !LeadsToInstruction(B.Successors.front());
}

static BranchCondition getCondition(const FunctionContext &Context,
                                    const Block &Branch, unsigned Successor) {
  ValueRef Condition = getOrigin(Context.getValue(Branch.Condition));
  if (Condition.is(Operator::Equal) || Condition.is(Operator::Unequal))
    if (std::optional<int64_t> Constant = getConstant(Condition.getOther()))
      return {getOrigin(Condition.getBase()), *Constant,
              Condition.is(Operator::Equal) == (Successor == 0)};
  ZeroTest Test = getZeroTest(Context, Branch);
  return {Test.Subject, 0, Successor == Test.WhenZero};
}

SmallVector<BranchCondition, 2> getBranchConditions(InstructionRef S) {
  SmallVector<BranchCondition, 2> Conditions;
  const Dominators &Tree = Dominators::get(*S.Context);
  for (BlockId Current = S->Block;
       BlockId Parent = Tree.getImmediateDominator(Current); Current = Parent) {
    // The edge dominates if every other edge into its target is a back edge.
    const Block &Branch = S.Context->Body->Blocks[Parent];
    auto IsEdgeOrBackEdge = [&](BlockId Predecessor) {
      return Predecessor == Parent || Tree.dominates(Current, Predecessor);
    };
    if (!Branch.Condition || count(Branch.Successors, Current) != 1 ||
        !all_of(Tree.getPredecessors(Current), IsEdgeOrBackEdge))
      continue;
    if (BranchCondition Condition = getCondition(
            *S.Context, Branch, Branch.Successors.front() != Current);
        Condition.Subject)
      Conditions.push_back(Condition);
  }
  return Conditions;
}

SmallVector<ValueRef, 2> getControllingConditions(InstructionRef S) {
  SmallVector<ValueRef, 2> Conditions;
  for (BranchEdge Edge :
       Dominators::get(*S.Context).getControlDependences(S->Block))
    Conditions.push_back(
        S.Context->getValue(S.Context->Body->Blocks[Edge.Branch].Condition));
  return Conditions;
}

bool isTested(ValueRef Value) { return flowsIntoCondition(Value); }

bool isFirstCallOnly(InstructionRef S) {
  auto IsNullInstance = [&](const BranchCondition &Condition) {
    InstructionRef Conversion = Condition.Subject.getInstruction();
    ValueRef Pointer = getBaseVariable(Conversion ? Conversion.getOperand(0)
                                                  : Condition.Subject);
    return Condition.IsEqual && !Condition.Constant &&
           Pointer.is(ValueKind::Global) && Pointer.getType() &&
           is_contained(S.Context->Facts->Types[Pointer.getType()].Arguments,
                        S.getCallee()->Owner);
  };
  return getEnclosingRegion(S, RegionKind::Once) ||
         (S.getCallee() && S.getCallee()->Kind == SymbolKind::Constructor &&
          !S.calls().empty() && any_of(getBranchConditions(S), IsNullInstance));
}

} // namespace thimble
