//===--- PoolHolds.cpp - Waits while a pool's element is held -------------===//

#include "resources/PoolHolds.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "resources/Unwinding.h"

using namespace llvm;

namespace thimble {

namespace {

/// Finds the paths from one acquisition to one waiting instruction.
struct HoldProtocol : UnwindingProtocol {
  using UnwindingProtocol::UnwindingProtocol;

  Transition getTransition(InstructionRef S) const override {
    return S == Target ? Transition::RequireReleased
                       : Transitions[S.getIndex()];
  }

  std::vector<Transition> Transitions;
  InstructionRef Target;
};

} // namespace

/// Returns true if \p Value is computed from the result of \p Acquisition, or
/// from a variable that it can fill in.
static bool isComputedFromElement(ValueRef Value, InstructionRef Acquisition) {
  return anyInput(Value, [&](ValueRef Part) {
    return Part.getInstruction() == Acquisition ||
           ((Part->Variable || (Part->Local && Part->Local.Index)) &&
            any_of(Acquisition.arguments(), [&](ValueRef Argument) {
              return flowsInto(Part, Argument);
            }));
  });
}

/// Returns true if an operand of \p S is computed from the element, or is a
/// local object, such as a prepared statement, that a method has bound to it.
static bool usesElement(InstructionRef S, InstructionRef Acquisition) {
  auto IsElement = [&](ValueRef Value) {
    return isComputedFromElement(Value, Acquisition);
  };
  auto IsBoundToElement = [&](ValueRef Object) {
    return getBaseVariable(Object).getLocal() &&
           getBaseVariable(Object)->Local.Index &&
           any_of(S.Context->instructions(), [&](InstructionRef Other) {
             return Other.is(InstructionKind::Call) &&
                    Other.getOperand(0) == Object &&
                    any_of(Other.arguments(), IsElement);
           });
  };
  return any_of(S->Operands, [&](ValueId Id) {
    ValueRef Operand = S.Context->getValue(Id);
    return IsElement(Operand) || IsBoundToElement(Operand);
  });
}

/// Returns true if \p S destroys or resets the object that \p Acquisition
/// returns, such as a smart pointer with a deleter.
static bool destroysResult(InstructionRef S, InstructionRef Acquisition) {
  return (S.is(InstructionKind::Destroy) || S.does(Action::Destroys)) &&
         getOrigin(S.getOperand(0)).getInstruction() == Acquisition;
}

static bool isSleepOrRemoteCall(const BlockingCall &Call) {
  return is_contained({WaitKind::Sleep, WaitKind::Network, WaitKind::Dns,
                       WaitKind::Http, WaitKind::Rpc, WaitKind::Database},
                      Call.Kind) &&
         !Call.Trace->Root.does(Action::Embedded);
}

void PoolHoldAnalysis::analyzeAcquisition(const PoolOperation &Acquisition) {
  InstructionRef Start = Acquisition.Trace->At;
  const FunctionContext &Context = *Start.Context;
  HoldProtocol Protocol(Exceptions);
  Protocol.Transitions.resize(Context.Body->Instructions.size());
  std::vector<std::pair<InstructionRef, decltype(PoolHold::Wait)>> Waits;
  for (InstructionRef S : Context.instructions()) {
    if (S == Start || !canFollow(Start, S))
      continue;
    bool Acquires = false, Releases = destroysResult(S, Start);
    SmallVector<PoolOperation, 2> Operations = Pools.getOperationsAt(S);
    erase_if(Operations, [&](const PoolOperation &Other) {
      return Other.Pool != Acquisition.Pool;
    });
    for (const PoolOperation &Other : Operations)
      (Other.IsRelease ? Releases : Acquires) = true;
    // A callee that does both returns its own element.
    if (Releases && (!Acquires || S.is(InstructionKind::Destroy))) {
      Protocol.Transitions[S.getIndex()] = Transition::Release;
      Recycled.insert(Acquisition.Pool);
    } else if (Acquires) {
      for (const PoolOperation &Other : Operations)
        if (!Other.IsRelease)
          Waits.emplace_back(S, Other);
    } else {
      for (const BlockingCall &Call : Blocking.getBlockingCalls(S))
        if (isSleepOrRemoteCall(Call))
          Waits.emplace_back(S, Call);
    }
  }
  // A null or false result stands for a failure.
  TypeId Result = Start.getResult().getType();
  Protocol.Transitions[Start.getIndex()] =
      T.getForm(Result) == TypeForm::Pointer ||
              T.getForm(Result) == TypeForm::Bool
          ? Transition::AcquireIfNonZero
          : Transition::Acquire;
  SmallVector<AcquiredExit, 2> Paths;
  for (const auto &[S, Wait] : Waits) {
    if (std::exchange(Protocol.Target, S) != S)
      Paths = findAcquiredExits(Context, Protocol);
    if (const auto *Path = find_if(Paths,
                                   [](const AcquiredExit &Exit) {
                                     return Exit.Kind == ExitKind::Requirement;
                                   });
        Path != Paths.end())
      Holds.push_back({Acquisition, *Path, Wait, usesElement(S, Start)});
  }
}

PoolHoldAnalysis::PoolHoldAnalysis(const Program &P, const TypeInfo &T,
                                   const ResourcePoolAnalysis &Pools,
                                   const BlockingAnalysis &Blocking,
                                   const ExceptionAnalysis &Exceptions)
    : T(T), Pools(Pools), Blocking(Blocking), Exceptions(Exceptions) {
  if (Pools.isEmpty())
    return;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      for (const PoolOperation &Operation : Pools.getOperationsAt(S))
        // The pool's own function holds nothing at its wait.
        if (Operation.IsHeld &&
            (Operation.Trace->Next || !Operation.Pool->Container))
          analyzeAcquisition(Operation);
}

} // namespace thimble
