//===--- Typestate.cpp - Acquire and release within a function ------------===//

#include "dataflow/Typestate.h"
#include "dataflow/Limits.h"
#include "dataflow/PathConditions.h"
#include <map>
#include <tuple>
#include <utility>

using namespace llvm;

namespace thimble {

namespace {

struct PathState {
  /// Set while the resource is acquired. \c At is the pending 'return'.
  std::optional<AcquiredExit> Acquired;
  PathCondition Condition;
};

class TypestateSolver {
public:
  TypestateSolver(const FunctionContext &Context,
                  const TypestateProtocol &Protocol)
      : Context(Context), Protocol(Protocol), Conditions(Context),
        AtStart(Context.Body->Blocks.size()),
        Transitions(Context.Body->Instructions.size()) {
    for (InstructionRef S : Context.instructions())
      Transitions[S.getIndex()] = Protocol.getTransition(S);
    findAcquiringBlocks();
  }

  SmallVector<AcquiredExit, 2> solve() {
    PathState Entry;
    if (Protocol.isAcquiredOnEntry())
      Entry.Acquired.emplace();
    enterBlock(BlockId(0), Entry);
    while (!Worklist.empty()) {
      auto Next = Worklist.extract(Worklist.begin());
      visitBlock(BlockId(Next.key().first), Next.key().second,
                 std::move(Next.mapped()));
    }
    return std::move(Exits);
  }

private:
  /// Fills \c ReachesAcquisition. An exception can enter any handler.
  void findAcquiringBlocks() {
    const auto &Blocks = Context.Body->Blocks;
    bool HasHandler = any_of(Context.Body->Regions, [](const Region &Each) {
      return Each.Kind == RegionKind::Try;
    });
    ReachesAcquisition.resize(Blocks.size(), HasHandler);
    for (InstructionRef S : Context.instructions())
      if (is_contained({Transition::Acquire, Transition::AcquireIfZero,
                        Transition::AcquireIfNonZero},
                       Transitions[S.getIndex()]))
        ReachesAcquisition.set(S->Block.Index);
    auto Reaches = [&](BlockId Id) {
      return Id && ReachesAcquisition[Id.Index];
    };
    for (bool Changed = true; std::exchange(Changed, false);)
      for (uint32_t Index = Blocks.size(); Index--;)
        if (!ReachesAcquisition[Index] &&
            any_of(Blocks[BlockId(Index)].Successors, Reaches)) {
          ReachesAcquisition.set(Index);
          Changed = true;
        }
  }

  /// Queues \p State at \p Id, unless a weaker state has been there.
  void enterBlock(BlockId Id, PathState State) {
    if (!Id || Context.isDead(Id))
      return;
    if (!State.Acquired && !ReachesAcquisition[Id.Index])
      return;
    // The conditions nearest to the acquisition are kept.
    if (PathCondition &Path = State.Condition; State.Acquired)
      Path.truncate(std::min(Path.size(), 2 * limits::PathConstraints));
    else if (Path.size() > limits::PathConstraints)
      Path.erase(Path.begin(), Path.end() - limits::PathConstraints);
    auto Similar = make_filter_range(AtStart[Id], [&](const PathState &Old) {
      return Old.Acquired == State.Acquired;
    });
    if (any_of(Similar, [&](const PathState &Old) {
          return all_of(Old.Condition, [&](const RangeConstraint &Each) {
            return is_contained(State.Condition, Each);
          });
        }))
      return;
    if (range_size(Similar) >= limits::PathConditions)
      for (const PathState &Old : Similar)
        erase_if(State.Condition, [&](const RangeConstraint &Each) {
          return !is_contained(Old.Condition, Each);
        });
    AtStart[Id].push_back(State);
    Worklist.emplace(std::pair(Id.Index, Context.Body->Blocks[Id].First),
                     std::move(State));
  }

  void addExit(const PathState &State, ExitKind Kind, InstructionRef At) {
    if (!State.Acquired)
      return;
    AcquiredExit Exit = *State.Acquired;
    Exit.Kind = Kind;
    Exit.At = At;
    if (!is_contained(Exits, Exit))
      Exits.push_back(Exit);
  }

  static void applyRelease(PathState &State, Transition Step) {
    if (Step == Transition::Release)
      State.Acquired.reset();
    else if (Step == Transition::MayRelease && State.Acquired)
      State.Acquired->MayBeReleased = true;
  }

  void unwind(const PathState &State, InstructionRef S) {
    auto [Targets, IsNew] = UnwindTargets.try_emplace(S.Inst);
    if (IsNew)
      Targets->second = Protocol.getUnwindTargets(S);
    for (const Region *Handler : Targets->second)
      if (Handler)
        enterBlock(Handler->Entry, State);
      else
        addExit(State, ExitKind::Exception, S);
  }

  void visitInstruction(PathState &State, InstructionRef S) {
    Transition Step = Transitions[S.getIndex()];
    applyRelease(State, Step);
    if (State.Acquired || S->Region)
      unwind(State, S);
    Conditions.applyInstruction(State.Condition, S);
    if (Step == Transition::RequireReleased) {
      addExit(State, ExitKind::Requirement, S);
      State.Acquired.reset();
    } else if (Step == Transition::Acquire) {
      addExit(State, ExitKind::Reacquisition, S);
      State.Acquired = AcquiredExit{.Acquisition = S};
    } else if (Step == Transition::AcquireIfZero ||
               Step == Transition::AcquireIfNonZero) {
      bool ZeroIsSuccess = Step == Transition::AcquireIfZero;
      PathState Failed = State;
      Failed.Condition.push_back({S.getResult(), 0, 0, !ZeroIsSuccess});
      Worklist.emplace(std::pair(S->Block.Index, S.getIndex() + 1),
                       std::move(Failed));
      State.Acquired = AcquiredExit{.Acquisition = S};
      State.Condition.push_back({S.getResult(), 0, 0, ZeroIsSuccess});
    } else if (S.is(InstructionKind::Return) && State.Acquired) {
      State.Acquired->At = S;
    }
  }

  /// Runs \p State from instruction \p First to the end of block \p Id.
  void visitBlock(BlockId Id, uint32_t First, PathState State) {
    const Block &B = Context.Body->Blocks[Id];
    for (uint32_t Index : seq(First, B.End))
      visitInstruction(State, Context.getInstruction(Index));
    if (Id == Context.Body->Exit && State.Acquired)
      addExit(State, ExitKind::Return, State.Acquired->At);
    for (auto [Index, Successor] : enumerate(B.Successors)) {
      PathState Next = State;
      if (B.Condition) {
        BranchEdge Edge{Id, static_cast<unsigned>(Index)};
        Feasibility Outcome = Conditions.applyEdge(Next.Condition, Edge);
        if (Outcome == Feasibility::Infeasible)
          continue;
        if (Next.Acquired) {
          Next.Acquired->RequiresConditionChange |=
              Outcome == Feasibility::RequiresChange;
          applyRelease(Next, Protocol.getEdgeTransition(Edge));
        }
      }
      enterBlock(Successor, std::move(Next));
    }
  }

  const FunctionContext &Context;
  const TypestateProtocol &Protocol;
  PathConditionTransfer Conditions;
  Table<std::vector<PathState>, Block> AtStart;
  std::vector<Transition> Transitions;
  /// The blocks from which a path in the released state can still acquire.
  BitVector ReachesAcquisition;
  DenseMap<const Instruction *, SmallVector<const Region *, 2>> UnwindTargets;
  /// Keyed by block and instruction, which gives reverse post-order.
  std::multimap<std::pair<uint32_t, uint32_t>, PathState> Worklist;
  SmallVector<AcquiredExit, 2> Exits;
};

} // namespace

SmallVector<AcquiredExit, 2>
findAcquiredExits(const FunctionContext &Context,
                  const TypestateProtocol &Protocol) {
  SmallVector<AcquiredExit, 2> Exits =
      TypestateSolver(Context, Protocol).solve();
  auto GetRank = [&](const AcquiredExit &Exit) {
    return std::tuple(
        Exit.MayBeReleased + Exit.RequiresConditionChange, Exit.Kind,
        Exit.At ? Exit.At.getIndex() : Context.Body->Instructions.size());
  };
  stable_sort(Exits, [&](const AcquiredExit &A, const AcquiredExit &B) {
    return GetRank(A) < GetRank(B);
  });
  return Exits;
}

} // namespace thimble
