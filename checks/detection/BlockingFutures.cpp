//===--- BlockingFutures.cpp - Futures that make their owner wait ---------===//

#include "detection/BlockingFutures.h"
#include "dataflow/ControlFlow.h"

using namespace llvm;

namespace thimble {

/// Returns true if \p S is a loop, a suspension or a call that can usefully
/// overlap the task that is stored at \p Store.
static bool isWork(InstructionRef S, InstructionRef Store) {
  if (any_of(getEnclosingRegions(S), [&](const Region *Each) {
        return isLoop(Each) && !isInside(Store, *Each);
      }))
    return true;
  if (!S.is(InstructionKind::Call))
    return S.is(InstructionKind::Suspend);
  const Symbol *Callee = S.getCallee();
  return !Callee || S.does(Action::StartsThread) ||
         (S.getModel() && S.getModel()->Blocks != WaitKind::None) ||
         (Callee->Kind != SymbolKind::Constructor &&
          (!Callee->IsLibrary || !S.calls().empty() ||
           S.does(Action::Mutates)));
}

static bool waitsForResult(InstructionRef S) {
  return S.does(Action::Joins) || S.does(Action::GetsResult);
}

/// Returns true if the function of \p S may wait for \p Variable, or test it,
/// before \p S.
bool BlockingFutureAnalysis::isUsedBefore(InstructionRef S,
                                          AccessPath Variable) const {
  return any_of(S.Context->instructions(), [&](InstructionRef Earlier) {
    return Earlier.is(InstructionKind::Call) &&
           any_of(Earlier->Operands,
                  [&](ValueId Operand) {
                    return Paths.getPath(S.Context->getValue(Operand)) ==
                           Variable;
                  }) &&
           mayPrecede(Earlier, S);
  });
}

/// Returns true if a loop or an event handler executes \p Store again for the
/// same \p Variable, with no test and no wait in between.
bool BlockingFutureAnalysis::isRepeated(InstructionRef Store,
                                        AccessPath Variable) const {
  DenseSet<const FunctionContext *> Visited;
  SmallVector<std::pair<InstructionRef, AccessPath>> Worklist{
      {Store, Variable}};
  while (!Worklist.empty()) {
    auto [S, Path] = Worklist.pop_back_val();
    auto Instructions = S.Context->instructions();
    if (Path->has(PathKind::Element) || Path->Root->is(PathKind::Unknown) ||
        (S == Store && isConditional(S)) || isUsedBefore(S, Path) ||
        any_of(Instructions, [&](InstructionRef Other) {
          return (waitsForResult(Other) ||
                  AlwaysWaits.isReachedByCallee(Other)) &&
                 (dominates(Other, S) ||
                  (postDominates(Other, S) && isInLoop(Other) >= isInLoop(S)));
        }))
      continue;
    bool IsOwnObject =
        Path->Root->Frame == S.Context && !Path->Root->isParameter();
    // An object that the loop creates is another one in each iteration.
    bool IsCreatedInLoop =
        IsOwnObject && any_of(Instructions, [&](InstructionRef Other) {
          return isInLoop(Other) &&
                 Paths.getPath(Other.is(InstructionKind::Initialize)
                                   ? Other.getOperand(0)
                                   : Other.getResult()) == Path->Root;
        });
    if ((isInLoop(S) && !IsCreatedInLoop) ||
        (!IsOwnObject && Inputs.isRequestHandler(*S.Context)))
      return true;
    if (!IsOwnObject && Visited.insert(S.Context).second)
      for (const Call *Edge : S.Context->Callers)
        if (Edge->isSynchronous())
          Worklist.emplace_back(Edge->At, Paths.substitute(Path, *Edge));
  }
  return false;
}

void BlockingFutureAnalysis::addStore(BlockingFuture Future,
                                      InstructionRef Store) {
  const FunctionContext &Context = *Store.Context;
  const Local *Named = Store.getOperand(0).getLocal();
  for (InstructionRef End :
       Usage.getUnusedEnds(Store, /*IgnoresWaits=*/false)) {
    bool IsDestroyed = End.is(InstructionKind::Destroy);
    // An early return that skips the use is expected to wait.
    if (IsDestroyed && (!Named || Named->IsUsed))
      continue;
    Future.End = End;
    Future.Kind = IsDestroyed ? BlockingFuture::EndKind::Destroyed
                              : BlockingFuture::EndKind::Overwritten;
    if (IsDestroyed)
      append_range(Future.ConcurrentWork,
                   make_filter_range(Context.instructions(), [&](auto S) {
                     return mayPrecede(Store, S) && mayPrecede(S, End) &&
                            isWork(S, Store);
                   }));
  }
  if (Future.End) {
    Future.HasConcurrentTask =
        Future.Kind == BlockingFuture::EndKind::Destroyed &&
        any_of(Context.instructions(), [&](InstructionRef S) {
          return S.is(InstructionKind::Initialize) &&
                 T.is(S.getOperand(0).getType(), TypeKind::Future) &&
                 mayPrecede(S, Store);
        });
    Futures.push_back(std::move(Future));
    return;
  }
  // The next call overwrites a member or a global.
  AccessPath Variable = Paths.getPath(Store.getOperand(0));
  if (Store.is(InstructionKind::Initialize) || !Variable->Variable ||
      Context.is(SymbolKind::Constructor) || isUsedBefore(Store, Variable))
    return;
  Future.End = Store;
  Future.Kind = BlockingFuture::EndKind::Overwritten;
  Future.NeedsAnotherCall = !isRepeated(Store, Variable);
  Futures.push_back(std::move(Future));
}

/// Follows the future from \p Start through the functions that return it.
void BlockingFutureAnalysis::addOwners(InstructionRef Start) {
  DenseSet<const FunctionContext *> Visited;
  std::vector<BlockingFuture> Worklist{{.CallChain = {Start}}};
  while (!Worklist.empty()) {
    BlockingFuture Future = std::move(Worklist.back());
    Worklist.pop_back();
    InstructionRef Source = Future.CallChain.back();
    if (Source->IsDiscarded || Source->IsSilenced) {
      Futures.push_back(std::move(Future));
      continue;
    }
    for (InstructionRef Store : FutureUsageAnalysis::getStores(Source))
      addStore(Future, Store);
    if (FutureUsageAnalysis::isReturned(Source) &&
        Visited.insert(Source.Context).second)
      for (const Call *Edge : Source.Context->Callers)
        if (Edge->At.getOnlyCall() && !Edge->At.getModel())
          Worklist.emplace_back(Future).CallChain.push_back(Edge->At);
  }
}

BlockingFutureAnalysis::BlockingFutureAnalysis(
    const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths,
    const FutureUsageAnalysis &Usage, const InputDrivenAnalysis &Inputs)
    : T(T), Paths(Paths), Usage(Usage), Inputs(Inputs),
      AlwaysWaits(
          P,
          [](InstructionRef S) {
            return waitsForResult(S) && !isConditional(S);
          },
          [](const Call &Edge) { return !isConditional(Edge.At); }) {
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (S.does(Action::JoinsInDestructor))
        addOwners(S);
}

} // namespace thimble
