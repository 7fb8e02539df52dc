//===--- StackEscape.cpp - Locals that a task can outlive -----------------===//

#include "resources/StackEscape.h"
#include "dataflow/BranchConditions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "effects/TimedWaits.h"
#include "resources/Unwinding.h"
#include <deque>

using namespace llvm;

namespace thimble {

/// Returns true if \p S calls a function that has neither a body nor a model,
/// and could wait.
static bool isUnknownCall(InstructionRef S) {
  const Symbol *Callee = S.getCallee();
  if (!S.is(InstructionKind::Call) || S.getModel() || !S.calls().empty())
    return false;
  if (!Callee || !Callee->IsLibrary)
    return !Callee || !Callee->IsImplicit;
  return Callee->Kind == SymbolKind::Method && !Callee->IsConst &&
         !isInNamespace(Callee->Name, "std") &&
         !splitName(Callee->Name).second.starts_with("operator");
}

/// Returns true if \p Value is computed from the result of \p Start, or from a
/// variable that \p Start is passed.
static bool isRelated(ValueRef Value, InstructionRef Start) {
  return anyInput(Value, [&](ValueRef Part) {
    return Part.getInstruction() == Start ||
           ((Part->Variable || Part->Local) &&
            any_of(Start->Operands, [&](ValueId Operand) {
              return flowsInto(Part, Start.Context->getValue(Operand));
            }));
  });
}

/// Returns true if a branch after \p Start tests a local flag that the task
/// refers to.
static bool testsCompletionFlag(const TypeInfo &T, InstructionRef Start) {
  const FunctionContext &Context = *Start.Context;
  return any_of(Context.Body->Blocks, [&](const Block &Branch) {
    BlockId Id = Context.Body->Blocks.getId(Branch);
    ValueRef Condition = Context.getValue(Branch.Condition);
    ValueRef Flag = getBaseVariable(
        Condition.is(Operator::Not) ? Condition.getBase() : Condition);
    return Flag.getLocal() && Flag.getLocal()->Kind == LocalKind::Variable &&
           (T.getForm(Flag.getType()) == TypeForm::Bool ||
            T.is(Flag.getType(), TypeKind::Atomic)) &&
           any_of(
               Start.arguments(),
               [&](ValueRef Argument) { return flowsInto(Flag, Argument); }) &&
           (Id == Start->Block ||
            Dominators::get(Context).reaches(Start->Block, Id,
                                             /*WithBackEdges=*/false));
  });
}

bool StackEscapeAnalysis::isJoiningDestructor(InstructionRef S,
                                              const Task &Work) const {
  if (!S.is(InstructionKind::Destroy) || !S.getOperand(0).getLocal())
    return false;
  TypeId Type = T.stripPointers(S.getOperand(0).getType());
  if (T.is(Type, TypeKind::Container))
    Type = T.stripPointers(T.getElementType(Type));
  return T.is(Type, TypeKind::Pool) || T.is(Type, TypeKind::EventLoop) ||
         (T.is(Type, TypeKind::Future) &&
          Work.getStart().does(Action::JoinsInDestructor)) ||
         (T.is(Type, TypeKind::Thread) &&
          none_of(S.Context->instructions(), [](InstructionRef Each) {
            return Each.does(Action::Detaches);
          }));
}

JoinKind StackEscapeAnalysis::getJoinKind(InstructionRef S,
                                          InstructionRef Start,
                                          const Task &Work) const {
  if (S.is(InstructionKind::Suspend) || S.does(Action::Joins) ||
      S.does(Action::Polls))
    return S.is(InstructionKind::Destroy) && S.getOperand(0).getInstruction()
               ? JoinKind::None
               : JoinKind::Definite;
  if (isTimedWait(S))
    return JoinKind::None;
  // A predicate of a thread, such as 'joinable', guards its join.
  if (isJoiningDestructor(S, Work) ||
      (S.is(InstructionKind::Call) && !S.getModel() &&
       T.is(S.getOperand(0).getType(), TypeKind::Thread) &&
       T.getForm(S.getResult().getType()) == TypeForm::Bool))
    return JoinKind::Definite;
  for (const BlockingCall &Wait : Blocking.getBlockingCalls(S))
    if (Wait.Kind == WaitKind::Thread || Wait.Kind == WaitKind::Condition ||
        Wait.Trace->Root.does(Action::Polls))
      return Wait.Trace->Next ? JoinKind::Possible : JoinKind::Definite;
    else if (Wait.Kind == WaitKind::Sleep &&
             getEnclosingRegion(Wait.Trace->Root, RegionKind::Loop))
      return JoinKind::Possible;
  if (const Region *Loop = getEnclosingRegion(S, RegionKind::Loop);
      Loop && !isInside(Start, *Loop) &&
      T.is(S.getOperand(0).getType(), TypeKind::Atomic))
    return JoinKind::Possible;
  if (!isUnknownCall(S))
    return JoinKind::None;
  return any_of(S->Operands,
                [&](ValueId Operand) {
                  return isRelated(S.Context->getValue(Operand), Start);
                })
             ? JoinKind::Possible
             : JoinKind::UnrelatedCall;
}

/// The submission acquires, a join releases, and the end of the variable's
/// lifetime requires the release.
class StackEscapeAnalysis::JoinProtocol : public UnwindingProtocol {
public:
  JoinProtocol(const StackEscapeAnalysis &Analysis, InstructionRef Start,
               ValueRef Variable, const Task &Work)
      : UnwindingProtocol(Analysis.Exceptions), T(Analysis.T), Start(Start),
        Variable(Variable), Kinds(Start.Context->Body->Instructions.size()) {
    for (InstructionRef S : Start.Context->instructions()) {
      JoinKind Kind = Kinds[S.getIndex()] =
          Analysis.getJoinKind(S, Start, Work);
      JoinsOnUnwinding |=
          Kind != JoinKind::None && S.is(InstructionKind::Destroy);
      for (const Region *Each : getEnclosingRegions(S))
        if (isLoop(Each) && !isInside(Start, *Each))
          LoopKinds[Each] = std::max(LoopKinds[Each], Kind);
    }
  }

  /// Returns the kind of \p S, or of a later loop around it: such a loop is
  /// taken to iterate at least once.
  JoinKind getKind(InstructionRef S) const {
    return std::max(Kinds[S.getIndex()], getLoopKind(S));
  }
  bool isInJoiningLoop(InstructionRef S) const {
    return getLoopKind(S) == JoinKind::Definite;
  }
  JoinKind getOwnKind(InstructionRef S) const { return Kinds[S.getIndex()]; }

  Transition getTransition(InstructionRef S) const override {
    if (S == Start)
      return hasErrorCode() ? Transition::AcquireIfZero : Transition::Acquire;
    if (getKind(S) != JoinKind::Definite && S.getOperand(0) == Variable &&
        (S.is(InstructionKind::Destroy) || S.is(InstructionKind::Initialize)))
      return Transition::RequireReleased;
    return toTransition(getKind(S));
  }

  Transition getEdgeTransition(BranchEdge Edge) const override {
    const FunctionContext &Context = *Start.Context;
    const Block &Branch = Context.Body->Blocks[Edge.Branch];
    if (ZeroTest Test = getZeroTest(Context, Branch);
        isTimedWait(Test.Subject.getInstruction())) {
      bool ZeroIsSuccess = T.getForm(Test.Subject.getType()) != TypeForm::Bool;
      return (Edge.Successor == Test.WhenZero) == ZeroIsSuccess
                 ? Transition::Release
                 : Transition::None;
    }
    JoinKind Kind = JoinKind::None;
    if (BlockId Body = Branch.Successors.front())
      for (InstructionRef S : Context.instructions(Context.Body->Blocks[Body]))
        Kind = std::max(Kind, getLoopKind(S));
    return toTransition(Kind);
  }

  SmallVector<const Region *, 2>
  getUnwindTargets(InstructionRef S) const override {
    if (JoinsOnUnwinding)
      return {};
    return UnwindingProtocol::getUnwindTargets(S);
  }

  /// Returns true if the submission reports a failure by a non-zero result.
  bool hasErrorCode() const {
    return Start.getModel() && !Start->IsDiscarded &&
           T.getForm(Start.getResult().getType()) == TypeForm::Number;
  }

private:
  static Transition toTransition(JoinKind Kind) {
    return Kind == JoinKind::None       ? Transition::None
           : Kind == JoinKind::Definite ? Transition::Release
                                        : Transition::MayRelease;
  }

  JoinKind getLoopKind(InstructionRef S) const {
    JoinKind Kind = JoinKind::None;
    for (const Region *Each : getEnclosingRegions(S))
      Kind = std::max(Kind, LoopKinds.lookup(Each));
    return Kind;
  }

  const TypeInfo &T;
  InstructionRef Start;
  ValueRef Variable;
  std::vector<JoinKind> Kinds;
  DenseMap<const Region *, JoinKind> LoopKinds;
  bool JoinsOnUnwinding = false;
};

/// Returns a copy of \p Prefix for each exit that can follow its last call.
std::vector<EscapedLocal>
StackEscapeAnalysis::findExits(const EscapedLocal &Prefix,
                               const Task &Work) const {
  InstructionRef Start = Prefix.CallChain.back();
  JoinProtocol Protocol(*this, Start, Prefix.Variable, Work);
  // A timed wait does not count: its failure is the hazard.
  auto TestsStart = [&](ValueRef Condition) {
    auto IsTimedWait = [](ValueRef Part) {
      return isTimedWait(Part.getInstruction());
    };
    return !anyInput(Condition, IsTimedWait) &&
           anyInput(Condition, [&](ValueRef Part) {
             return (Part.getLocal() && Part.getLocal()->IsReassigned &&
                     isConditional(Start)) ||
                    (Part.getInstruction() == Start &&
                     !Protocol.hasErrorCode());
           });
  };
  std::vector<EscapedLocal> Results;
  for (const AcquiredExit &Exit : findAcquiredExits(*Start.Context, Protocol)) {
    if (Exit.Kind == ExitKind::Reacquisition)
      continue;
    EscapedLocal &Escape = Results.emplace_back(Prefix);
    Escape.Exit = Exit;
    Escape.HasGuardedJoin |= testsCompletionFlag(T, Start);
    Escape.Exit.RequiresConditionChange |= Prefix.Exit.RequiresConditionChange;
    // A function that submits the task may also wait for it.
    if (!Start.getModel() && Protocol.getOwnKind(Start) != JoinKind::None &&
        !T.is(Start.getResult().getType(), TypeKind::Future))
      Escape.PossibleJoins.push_back({Start, JoinKind::Possible});
    for (InstructionRef S : Start.Context->instructions()) {
      JoinKind Kind = Protocol.getOwnKind(S);
      if (S == Start || (Kind == JoinKind::None && !isTimedWait(S)) ||
          !canFollow(Start, S))
        continue;
      if (Kind == JoinKind::Definite)
        Escape.HasGuardedJoin |=
            !Protocol.isInJoiningLoop(S) &&
            any_of(getControllingConditions(S), TestsStart);
      else if (Exit.At && S != Exit.At && !canFollow(S, Exit.At))
        continue;
      else if (Kind == JoinKind::None)
        Escape.TimedWait = S;
      else if (Exit.MayBeReleased)
        Escape.PossibleJoins.push_back({S, Kind});
    }
  }
  return Results;
}

/// Follows \p First, breadth first, to the callers that own it.
void StackEscapeAnalysis::analyzeBorrow(Borrow First, InstructionRef Start,
                                        const Task &Work) {
  std::deque<std::pair<EscapedLocal, bool>> Worklist{
      {{First.Variable, {Start}}, First.IsOwnedByCaller}};
  DenseSet<std::pair<const Call *, uint32_t>> Visited;
  for (; !Worklist.empty(); Worklist.pop_front()) {
    const auto &[Prefix, IsOwnedByCaller] = Worklist.front();
    std::vector<EscapedLocal> Exits = findExits(Prefix, Work);
    if (!IsOwnedByCaller) {
      append_range(Escapes, Exits);
      continue;
    }
    auto Return = find_if(Exits, [](const EscapedLocal &Escape) {
      return Escape.Exit.Kind == ExitKind::Return;
    });
    if (Return == Exits.end())
      continue;
    LocalId Parameter = Prefix.Variable->Local;
    for (const Call *Edge : Prefix.Variable.Context->Callers)
      if (std::optional<Borrow> Owner = Borrows.findOwner(
              Edge->getArgument(Parameter), /*IsReference=*/false);
          Owner && Edge->isSynchronous() &&
          Visited.insert({Edge, Parameter.Index}).second) {
        EscapedLocal &Outer =
            Worklist.emplace_back(*Return, Owner->IsOwnedByCaller).first;
        Outer.Variable = Owner->Variable;
        Outer.CallChain.push_back(Edge->At);
      }
  }
}

StackEscapeAnalysis::StackEscapeAnalysis(const TypeInfo &T,
                                         const TaskAnalysis &Tasks,
                                         const TaskBorrowAnalysis &Borrows,
                                         const BlockingAnalysis &Blocking,
                                         const ExceptionAnalysis &Exceptions)
    : T(T), Borrows(Borrows), Blocking(Blocking), Exceptions(Exceptions) {
  DenseSet<std::pair<const FunctionContext *, const Instruction *>> Visited;
  for (const Task &Work : Tasks.getTasks())
    for (InstructionRef Start : Work.CallChain) {
      // These two return only when the task has finished.
      if (Work.getStart().does(Action::RunsInParallel) ||
          (Start->IsDiscarded && Start.does(Action::JoinsInDestructor)) ||
          !Visited.insert({Start.Context, Start.Inst}).second)
        continue;
      for (Borrow Each : Borrows.getBorrows(Work, Start))
        analyzeBorrow(Each, Start, Work);
    }
}

} // namespace thimble
