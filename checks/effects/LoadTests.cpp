//===--- LoadTests.cpp - Tests of how much work is outstanding ------------===//

#include "effects/LoadTests.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

bool waitsForThread(InstructionRef S) {
  return S.getModel() && !S.does(Action::TestsResult) &&
         (S.getModel()->Blocks == WaitKind::Thread ||
          S.getModel()->Blocks == WaitKind::Condition);
}

bool isAssertion(const FunctionContext &Context, const Block &Branch) {
  const Function &Body = *Context.Body;
  return any_of(Branch.Successors, [&](BlockId Next) {
    // Blocks are in reverse post-order, so a lesser successor closes a loop.
    while (Body.Blocks[Next].Successors.size() == 1 &&
           Body.Blocks[Next].Successors.front() > Next)
      Next = Body.Blocks[Next].Successors.front();
    return Next != Body.Exit && Body.Blocks[Next].Successors.empty() &&
           none_of(
               Context.instructions(Body.Blocks[Next]),
               [](InstructionRef S) { return S.is(InstructionKind::Throw); });
  });
}

static bool increments(InstructionRef S) {
  return S.is(InstructionKind::Increment) || S.does(Action::Increments);
}

static bool mayDecrement(InstructionRef S) {
  return S.is(InstructionKind::Update) ||
         (S.does(Action::Mutates) && S.does(Action::ReturnsObject));
}

/// Returns the test of a callee as its caller sees it.
static std::optional<LoadTest> addCall(std::optional<LoadTest> Test) {
  if (Test)
    ++Test->Depth;
  return Test;
}

/// Replaces \p Nearest with \p Test if that has fewer calls, and returns true
/// if it does.
static bool keepNearest(std::optional<LoadTest> &Nearest,
                        std::optional<LoadTest> Test) {
  if (!Test || (Nearest && Nearest->Depth <= Test->Depth))
    return false;
  Nearest = Test;
  return true;
}

bool LoadTestAnalysis::isCounter(ValueRef Value) const {
  if (Value->Variable)
    return Incremented.contains(Value->Variable.Index) &&
           Decremented.contains(Value->Variable.Index);
  if (!Value.getLocal())
    return false;
  auto IsChangedBy = [&](bool (*Changes)(InstructionRef)) {
    return any_of(Value.Context->instructions(), [&](InstructionRef S) {
      return Changes(S) && S.getOperand(0) == Value;
    });
  };
  // A task can decrement a counter that it shares.
  bool IsShared = Value.getLocal()->Kind == LocalKind::Capture ||
                  T.is(Value.getType(), TypeKind::Atomic);
  return IsChangedBy(increments) && (IsShared || IsChangedBy(mayDecrement));
}

bool LoadTestAnalysis::isBacklogSize(InstructionRef Size) const {
  ValueRef Container = Size.getSubject();
  TypeId Element = T.stripPointers(T.getElementType(Container.getType()));
  auto Inserts = [&](InstructionRef S) {
    return S.does(Action::Inserts) && S.getSubject() == Container &&
           mayPrecede(Size, S);
  };
  return !T.isText(Container.getType()) &&
         (Paths.getPath(Container)->getLastVariable() ||
          T.is(Element, TypeKind::Thread) || T.is(Element, TypeKind::Future) ||
          any_of(Size.Context->instructions(), Inserts));
}

/// Returns the load from which \p Value is computed.
std::optional<LoadTest> LoadTestAnalysis::getLoad(ValueRef Value) const {
  std::optional<LoadTest> Load;
  walkInputs(Value, [&](ValueRef Part) {
    InstructionRef S = Part.getInstruction();
    if (S.does(Action::Counts)) {
      if (isBacklogSize(S))
        Load = LoadTest{Paths.getPath(S.getSubject())->getLastVariable()};
    } else if (isCounter(Part)) {
      Load.emplace();
    } else if (const Call *Edge = S.getOnlyCall()) {
      Load = addCall(Summaries[*Edge->Target].ReturnsLoad);
    } else if (!S || (S.getModel() && S.calls().empty())) {
      return Walk::Descend;
    }
    return Load ? Walk::Stop : Walk::Skip;
  });
  return Load;
}

/// Returns true if the function of \p Limit also compares it with 0.
static bool isOptionalLimit(ValueRef Limit) {
  return Limit && Limit->Variable &&
         any_of(Limit.Context->Body->Values, [&](const Value &Each) {
           ValueRef Test{Limit.Context, &Each};
           return Test.is(ValueKind::Operator) &&
                  ((Test.getBase() == Limit &&
                    getConstant(Test.getOther()) == 0) ||
                   (Test.getOther() == Limit &&
                    getConstant(Test.getBase()) == 0));
         });
}

std::optional<LoadTest>
LoadTestAnalysis::getLoadTest(ValueRef Condition) const {
  std::optional<LoadTest> Nearest;
  auto Compare = [&](ValueRef Load, ValueRef Limit) {
    // A comparison with 0 tests for emptiness, unless it is of a difference.
    bool HasLimit = getConstant(Limit) != 0 ||
                    (T.getForm(Load.getType()) == TypeForm::Number &&
                     anyInput(Load, [](ValueRef Part) {
                       return Part.is(Operator::Arithmetic);
                     }));
    if (HasLimit && keepNearest(Nearest, getLoad(Load)) &&
        isOptionalLimit(Limit))
      Nearest->Container = {};
  };
  walkInputs(Condition, [&](ValueRef Part) {
    if (Part.is(ValueKind::Operator) && Part->Op >= Operator::Equal &&
        Part->Op <= Operator::LessOrEqual) {
      Compare(Part.getBase(), Part.getOther());
      Compare(Part.getOther(), Part.getBase());
    }
    InstructionRef S = Part.getInstruction();
    if (S.does(Action::TakesPermit))
      keepNearest(Nearest, LoadTest());
    for (const Call &Edge : S.calls())
      if (Edge.isSynchronous() && T.getForm(Part.getType()) == TypeForm::Bool)
        keepNearest(Nearest, addCall(Summaries[*Edge.Target].TestsLoad));
    return S.calls().empty() ? Walk::Descend : Walk::Skip;
  });
  return Nearest;
}

/// Returns a load test in a branch or in a Boolean result of \p Context.
std::optional<LoadTest>
LoadTestAnalysis::findLoadTest(const FunctionContext &Context) const {
  std::optional<LoadTest> Nearest;
  for (const Block &Branch : Context.Body->Blocks)
    if (Branch.Condition && !isAssertion(Context, Branch))
      keepNearest(Nearest, getLoadTest(Context.getValue(Branch.Condition)));
  for (InstructionRef S : Context.instructions())
    if (S.is(InstructionKind::Return) &&
        T.getForm(S.getOperand(0).getType()) == TypeForm::Bool)
      keepNearest(Nearest, getLoadTest(S.getOperand(0)));
  return Nearest;
}

std::optional<LoadTest>
LoadTestAnalysis::getCapacityWait(InstructionRef S) const {
  if (S.does(Action::TakesPermit) && !S.does(Action::Tries))
    return LoadTest();
  if (!S.getModel())
    return S.getOnlyCall()
               ? addCall(Summaries[*S.getOnlyCall()->Target].WaitsForCapacity)
               : std::nullopt;
  std::optional<LoadTest> Nearest;
  if (waitsForThread(S))
    for (const Call &Predicate : S.calls())
      keepNearest(Nearest, Summaries[*Predicate.Target].TestsLoad);
  return Nearest;
}

LoadTestAnalysis::Summary
LoadTestAnalysis::summarize(const FunctionContext &Context) const {
  Summary Result;
  TypeForm Returned = T.getForm(Context.Body->ResultType);
  bool Waits = false, Throws = false, Decrements = false, Enqueues = false;
  for (InstructionRef S : Context.instructions()) {
    Waits |= waitsForThread(S) ||
             (S.getModel() && S.getModel()->Blocks == WaitKind::Sleep);
    Throws |= S.is(InstructionKind::Throw);
    Decrements |= mayDecrement(S);
    Enqueues |= S.does(Action::Inserts) &&
                T.isCallable(T.getElementType(S.getSubject().getType()));
    keepNearest(Result.WaitsForCapacity, getCapacityWait(S));
    if (S.is(InstructionKind::Return) && Returned == TypeForm::Number)
      keepNearest(Result.ReturnsLoad, getLoad(S.getOperand(0)));
  }
  if (Waits || Throws || Returned == TypeForm::Bool)
    Result.TestsLoad = findLoadTest(Context);
  if (Waits || Throws)
    keepNearest(Result.WaitsForCapacity, Result.TestsLoad);
  // A hand-written semaphore waits for a count and decrements it.
  if (Waits && Decrements)
    keepNearest(Result.WaitsForCapacity, LoadTest());
  // The capacity of one task queue does not limit the length of another.
  if (Enqueues)
    Result.WaitsForCapacity.reset();
  return Result;
}

LoadTestAnalysis::LoadTestAnalysis(const Program &P, const TypeInfo &T,
                                   const AccessPathAnalysis &Paths)
    : T(T), Paths(Paths), Summaries(P) {
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (increments(S) || mayDecrement(S))
        if (VariableId Counter = Paths.getPath(S.getOperand(0))->Variable)
          (increments(S) ? Incremented : Decremented).insert(Counter.Index);
  P.solveBottomUp([&](const FunctionContext &Context) {
    Summary New = summarize(Context), &Known = Summaries[Context];
    bool Changed = keepNearest(Known.ReturnsLoad, New.ReturnsLoad);
    Changed |= keepNearest(Known.TestsLoad, New.TestsLoad);
    Changed |= keepNearest(Known.WaitsForCapacity, New.WaitsForCapacity);
    return Changed;
  });
}

} // namespace thimble
