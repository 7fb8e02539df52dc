//===--- UnsettledPromises.cpp - Promises that a path leaves unset --------===//

#include "detection/UnsettledPromises.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/Typestate.h"

using namespace llvm;

namespace thimble {

namespace {

/// A promise is acquired on entry, and released when it is settled or passed to
/// another function.
struct PromiseProtocol final : TypestateProtocol {
  PromiseProtocol(const AccessPathAnalysis &Paths,
                  const CallReachability &Settlements, AccessPath Promise)
      : Paths(Paths), Settlements(Settlements), Promise(Promise) {}

  bool isAcquiredOnEntry() const override { return true; }
  Transition getTransition(InstructionRef S) const override {
    bool IsPassed = S.is(InstructionKind::Call) && !S->IsCopy &&
                    any_of(S.arguments(), [&](ValueRef Argument) {
                      return Paths.getPath(Argument) == Promise;
                    });
    return S.does(Action::Settles) || Settlements.isReachedByCallee(S) ||
                   IsPassed
               ? Transition::Release
               : Transition::None;
  }
  SmallVector<const Region *, 2>
  getUnwindTargets(InstructionRef S) const override {
    if (Handler &&
        (S.is(InstructionKind::Call) || S.is(InstructionKind::Throw)) &&
        isInside(S, S.Context->Body->Regions[Handler->Try]))
      return {Handler};
    return {};
  }

  const AccessPathAnalysis &Paths;
  const CallReachability &Settlements;
  AccessPath Promise;
  /// The one handler that the paths may enter, or null.
  const Region *Handler = nullptr;
};

} // namespace

UnsettledPromiseAnalysis::UnsettledPromiseAnalysis(
    const Program &P, const AccessPathAnalysis &Paths)
    : Paths(Paths),
      Settlements(P, [](InstructionRef S) { return S.does(Action::Settles); }) {
}

SmallVector<UnsettledPromise, 1>
UnsettledPromiseAnalysis::findUnsettled(const FunctionContext &Body) const {
  SmallVector<UnsettledPromise, 1> Unsettled;
  const CallTrace *Trace = Settlements.getTrace(Body);
  if (!Trace)
    return Unsettled;
  InstructionRef Settlement = Trace->Root;
  const FunctionContext &Context = *Settlement.Context;
  PromiseProtocol Protocol(Paths, Settlements,
                           Paths.getPath(Settlement.getSubject()));
  bool IsMember =
      Protocol.Promise->Root->isThis() && !Context.is(SymbolKind::Lambda);
  SmallVector<AcquiredExit, 2> Returns = findAcquiredExits(Context, Protocol);
  Location End{Context.getSymbol().Defined.File, Context.Body->LastLine, 1};
  for (const AcquiredExit &Exit : Returns)
    Unsettled.push_back({Exit.At ? Exit.At->At : End, Settlement, !Exit.At,
                         IsMember || isInLoop(Settlement)});
  for (const Region &Handler : Context.Body->Regions) {
    Protocol.Handler = &Handler;
    if (Handler.Entry && findAcquiredExits(Context, Protocol) != Returns)
      Unsettled.push_back({.At = Handler.At,
                           .Settlement = Settlement,
                           .MayBeSettledLater = isInLoop(Settlement)});
  }
  for (UnsettledPromise &Exit : Unsettled)
    Exit.CallDepth = Trace->Length - 1;
  return Unsettled;
}

} // namespace thimble
