//===--- Backpressure.cpp - What limits the rate of a producer ------------===//

#include "effects/Backpressure.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "threads/EventLoops.h"

using namespace llvm;

namespace thimble {

static bool isUnconditionalCall(const Call &Edge) {
  return !Edge.At.isAmbiguousCallback() && !isConditional(Edge.At);
}

BackpressureAnalysis::BackpressureAnalysis(const Program &P, const TypeInfo &T,
                                           const AccessPathAnalysis &Paths,
                                           const LoadTestAnalysis &Loads)
    : T(T), Paths(Paths), Loads(Loads),
      WaitsForThread(P, waitsForThread, isUnconditionalCall),
      WaitsForTime(P, waitsForTime, isUnconditionalCall), GuardsByContext(P) {}

/// Returns true if one side of \p Branch bypasses \p S. The condition of an
/// earlier loop does not.
static bool canSkip(BlockId Branch, InstructionRef S) {
  std::optional<unsigned> Edge = getControllingEdge(S, Branch);
  if (!Edge)
    return false;
  const Table<Block> &Blocks = S.Context->Body->Blocks;
  return none_of(
      S.Context->instructions(Blocks[Blocks[Branch].Successors[1 - *Edge]]),
      [&](InstructionRef Other) {
        return any_of(getEnclosingRegions(Other), [&](const Region *Each) {
          return isLoop(Each) && !isInside(S, *Each);
        });
      });
}

/// Returns true if \p S stores a value other than null, or marks a set.
static bool setsFlag(const TypeInfo &T, InstructionRef S) {
  TypeId Type = S.getOperand(0).getType();
  if (S.is(InstructionKind::Assign))
    return T.getForm(Type) == TypeForm::Bool ||
           getConstant(S.getOperand(1)) != 0;
  if (S.does(Action::Assigns))
    return T.is(Type, TypeKind::Atomic) ||
           (S.getOperand(1) && getConstant(S.getOperand(1)) != 0);
  return S.does(Action::Inserts) && T.is(Type, TypeKind::Set);
}

/// Returns true if \p Condition reads a variable that its function also sets.
bool BackpressureAnalysis::testsFlag(ValueRef Condition) const {
  auto Instructions = Condition.Context->instructions();
  auto IsFlag = [&](ValueRef Part) {
    // A thread that is not detached stays joinable.
    if (T.is(Part.getType(), TypeKind::Thread))
      return none_of(Instructions,
                     [](InstructionRef S) { return S.does(Action::Detaches); });
    return T.getForm(Part.getType()) != TypeForm::Number &&
           any_of(Instructions, [&](InstructionRef S) {
             return setsFlag(T, S) &&
                    Paths.getPath(S.getOperand(0)) == Paths.getPath(Part);
           });
  };
  return walkInputs(Condition, [&](ValueRef Part) {
    if (Part->Variable || (Part.getLocal() && Part.getLocal()->IsReassigned &&
                           T.getForm(Part.getType()) == TypeForm::Bool))
      return IsFlag(Part) ? Walk::Stop : Walk::Skip;
    return Part.getInstruction().calls().empty() ? Walk::Descend : Walk::Skip;
  });
}

const BackpressureAnalysis::Guards &
BackpressureAnalysis::getGuards(const FunctionContext &Context) const {
  std::unique_ptr<Guards> &Known = GuardsByContext[Context];
  if (Known)
    return *Known;
  Known = std::make_unique<Guards>();
  for (const Block &Each : Context.Body->Blocks)
    if (ValueRef Condition = Context.getValue(Each.Condition);
        Condition && !isAssertion(Context, Each))
      if (Guards::Branch Branch{Context.Body->Blocks.getId(Each),
                                Loads.getLoadTest(Condition),
                                testsFlag(Condition)};
          Branch.Test || Branch.TestsFlag)
        Known->Branches.push_back(Branch);
  for (InstructionRef S : Context.instructions()) {
    if (std::optional<LoadTest> Test = Loads.getCapacityWait(S))
      Known->CapacityWaits.emplace_back(S, *Test);
    if (waitsForThread(S) || WaitsForThread.isReachedByCallee(S) ||
        (S.is(InstructionKind::Destroy) &&
         T.is(S.getOperand(0).getType(), TypeKind::Future)))
      Known->ThreadWaits.push_back(S);
    if (waitsForTime(S) || WaitsForTime.isReachedByCallee(S))
      Known->TimeWaits.push_back(S);
  }
  return *Known;
}

/// Returns true if \p Insertion depends on a search of its container.
bool BackpressureAnalysis::searchesForDuplicate(
    InstructionRef Insertion) const {
  auto IsSearch = [&](ValueRef Part) {
    InstructionRef S = Part.getInstruction();
    return S.does(Action::ReturnsElement) &&
           Paths.getPath(S.getSubject()) ==
               Paths.getPath(Insertion.getSubject());
  };
  const Table<Block> &Blocks = Insertion.Context->Body->Blocks;
  return any_of(Blocks, [&](const Block &Branch) {
    return Branch.Condition && !isAssertion(*Insertion.Context, Branch) &&
           canSkip(Blocks.getId(Branch), Insertion) &&
           anyInput(Insertion.Context->getValue(Branch.Condition), IsSearch);
  });
}

/// Returns true if one side of \p Branch waits before \p S, or removes
/// elements.
bool BackpressureAnalysis::delaysOrDiscards(BlockId Branch,
                                            InstructionRef S) const {
  const Dominators &Tree = Dominators::get(*S.Context);
  bool IsBefore = Tree.reaches(Branch, S->Block, /*WithBackEdges=*/false);
  return any_of(S.Context->instructions(), [&](InstructionRef Step) {
    bool Waits = waitsForThread(Step) || waitsForTime(Step) ||
                 Step.does(Action::TestsResult) ||
                 WaitsForTime.isReachedByCallee(Step) ||
                 WaitsForThread.isReachedByCallee(Step);
    bool Discards = Step.does(Action::Removes) &&
                    (IsBefore || (S.does(Action::Inserts) &&
                                  Paths.getPath(Step.getSubject()) ==
                                      Paths.getPath(S.getSubject())));
    return ((IsBefore && Waits) || Discards) &&
           getControllingEdge(Step, Branch);
  });
}

/// Returns true if \p Wait follows \p S in one iteration, and may wait for the
/// work of \p S.
bool BackpressureAnalysis::awaits(InstructionRef Wait, InstructionRef S) const {
  if (const Region *Loop = getEnclosingRegion(S, RegionKind::Loop);
      (Loop && !isInside(Wait, *Loop)) || !canFollow(S, Wait) || Wait == S ||
      (Loop && !getEnclosingRegion(S, RegionKind::CountedLoop) &&
       !mayPrecede(S, Wait)))
    return false;
  ValueRef Object = Wait.getOperand(0);
  if (Wait.is(InstructionKind::Destroy) && Wait.calls().empty()) {
    auto StoresObject = [&](InstructionRef Use) {
      return Use.getOperand(1) == Object &&
             !Use.is(InstructionKind::Initialize);
    };
    if (waitsForThread(Wait))
      return Object.getLocal();
    // The future of 'std::async' joins in its destructor.
    return S.does(Action::StartsThread) &&
           getOrigin(Object).getInstruction() == S &&
           none_of(S.Context->instructions(), StoresObject);
  }
  if (S.getModel() || Wait.getModel())
    return true;
  // Two project functions have to share an object other than 'this'.
  auto IsShared = [&](ValueRef Part) {
    return Part.getInstruction() == S ||
           ((Part.getLocal() || Part->Variable) && Part->Local != LocalId(0) &&
            !T.isScalar(Part.getType()) &&
            any_of(S->Operands, [&](ValueId Operand) {
              return flowsInto(Part, S.Context->getValue(Operand));
            }));
  };
  return any_of(Wait->Operands, [&](ValueId Operand) {
    return anyInput(S.Context->getValue(Operand), IsShared);
  });
}

Backpressure BackpressureAnalysis::getBackpressure(InstructionRef S) const {
  const Guards &Known = getGuards(*S.Context);
  bool Inserts = S.does(Action::Inserts);
  VariableId Container =
      Inserts ? Paths.getPath(S.getSubject())->getLastVariable() : VariableId();
  Backpressure Result{.IsBounded = S.does(Action::Tries) && !S->IsDiscarded,
                      .TestsFlag = Inserts && searchesForDuplicate(S)};
  auto AddLoadTest = [&](const LoadTest &Test) {
    Result.IsBounded |= Container && Test.Container == Container;
    Result.LoadTestDepth =
        std::min(Test.Depth, Result.LoadTestDepth.value_or(Test.Depth));
  };
  for (const Guards::Branch &Branch : Known.Branches) {
    bool Controls = canSkip(Branch.Block, S);
    Result.TestsFlag |= Controls && Branch.TestsFlag;
    if (Branch.Test && (Controls || delaysOrDiscards(Branch.Block, S)))
      AddLoadTest(*Branch.Test);
  }
  for (auto [Wait, Test] : Known.CapacityWaits)
    if (mayPrecede(Wait, S))
      AddLoadTest(Test);
  Result.IsAwaited = any_of(
      Known.ThreadWaits, [&](InstructionRef Wait) { return awaits(Wait, S); });
  if (const Region *Loop = getEnclosingRegion(S, RegionKind::Loop))
    Result.IsPeriodic = any_of(Known.TimeWaits, [&](InstructionRef Wait) {
      return Wait != S && isInside(Wait, *Loop);
    });
  return Result;
}

} // namespace thimble
