//===--- Exceptions.cpp - Where exceptions are thrown and caught ----------===//

#include "errors/Exceptions.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

static bool cannotThrow(const FunctionContext &Context) {
  return Context.getSymbol().IsNoexcept || Context.is(SymbolKind::Destructor);
}

static bool isRethrow(InstructionRef S) {
  return S.is(InstructionKind::Throw) && !S.getOperand(0);
}

static bool isDereference(const FunctionContext &Context) {
  StringRef Name = Context.getSymbol().Name;
  return Name.ends_with("operator->") ||
         (Name.ends_with("operator*") && !Context.Body->Parameters);
}

/// Returns true if \p S takes the result of the future that \p Start returns.
static bool getsResultOf(InstructionRef S, InstructionRef Start) {
  return S.does(Action::GetsResult) &&
         getOrigin(S.getSubject()).getInstruction() == Start;
}

/// Returns true if \p S starts a task whose exceptions go to a future.
static bool returnsFuture(InstructionRef S) {
  return S.getModel() && S.getModel()->Errors == ErrorRoute::Future;
}

ExceptionAnalysis::ExceptionAnalysis(const Program &P, const TypeInfo &T,
                                     const ThrowCauseAnalysis &Causes)
    : P(P), T(T), Causes(Causes) {
  do
    Solver.emplace(P, *this, "exceptions");
  while (resolveRethrows());
}

void ExceptionAnalysis::generate(InstructionRef S,
                                 SmallVectorImpl<Effect> &Thrown) const {
  if (S.is(InstructionKind::Throw) && !isRethrow(S)) {
    TypeId Type = S.getOperand(0).getType();
    Thrown.push_back({.Type = Type,
                      .Name = T.getName(Type),
                      .DependsOn = T.getName(Type) == "std::bad_alloc"
                                       ? Dependence{ThrowCause::Exhaustion}
                                   : isDereference(*S.Context)
                                       ? Dependence{ThrowCause::Misuse}
                                       : Causes.getControlDependence(S)});
  } else if (S.does(Action::Rethrows)) {
    append_range(Thrown, Rethrown.lookup({S.Context, S.Inst}));
  } else if (S.getModel() && !S.getModel()->Throws.empty() &&
             none_of(S.arguments(), [&](ValueRef Argument) {
               return T.is(Argument.getType(), TypeKind::ErrorCode);
             })) {
    for (StringRef Name :
         {StringRef(S.getModel()->Throws), StringRef(S.getModel()->AlsoThrows)})
      if (!Name.empty())
        Thrown.push_back(
            {.Name = Name, .DependsOn = Causes.getLibraryDependence(S)});
  }
}

bool ExceptionAnalysis::substitute(Effect &Thrown, const Call &Edge) const {
  InstructionRef At = Edge.At;
  auto Awaits = [&](InstructionRef S) {
    return S.is(InstructionKind::Suspend) &&
           flowsInto(At.getResult(), S.getOperand(0));
  };
  // A packaged task stores the exceptions of its function.
  bool IsPackaged =
      Edge.Kind == CallKind::Callback &&
      P.getValueFlow().getPackager(*Edge.Target) &&
      !(At.getCallee() && At.getCallee()->Kind == SymbolKind::Lambda);
  if (Edge.isSynchronous()
          ? IsPackaged || (Edge.Target->Body->IsCoroutine &&
                           none_of(At.Context->instructions(), Awaits))
          : !returnsFuture(At))
    return false;
  Thrown.DependsOn = Causes.substitute(Thrown.DependsOn, Edge);
  return true;
}

bool ExceptionAnalysis::leave(Effect &Thrown, InstructionRef S) const {
  if (cannotThrow(*S.Context))
    return false;
  if (!returnsFuture(S))
    return !findHandler(S, Thrown);
  return any_of(S.Context->instructions(), [&](InstructionRef Get) {
    return getsResultOf(Get, S) && !findHandler(Get, Thrown);
  });
}

SmallVector<ThrownException, 2>
ExceptionAnalysis::getThrownAt(InstructionRef S) const {
  // The exception of a task is thrown by 'get', not by the call that starts it.
  if (S.does(Action::GetsResult))
    if (InstructionRef Start = getOrigin(S.getSubject()).getInstruction();
        returnsFuture(Start))
      return Solver->getEffectsAt(Start);
  if (returnsFuture(S))
    return {};
  return Solver->getEffectsAt(S);
}

bool ExceptionAnalysis::catches(const Region &Handler,
                                const ThrownException &Thrown) const {
  if (!Handler.Caught ||
      T.derivesFrom(Thrown.Type, T.stripPointers(Handler.Caught)))
    return true;
  // A string literal is thrown as a pointer.
  if (Thrown.Type)
    return T.getForm(Handler.Caught) == TypeForm::Pointer &&
           T.getForm(Thrown.Type) != TypeForm::Record &&
           T.getElementType(Thrown.Type) == T.getElementType(Handler.Caught);
  if (Thrown.Name.empty())
    return false;
  // A user's catalogue may declare a cycle of bases.
  SmallSetVector<StringRef, 4> Classes;
  for (StringRef Name = Thrown.Name; Classes.insert(Name);) {
    const TypeEntry *Known = P.getCatalog().findType(Name);
    Name = Known && !Known->Base.empty() ? StringRef(Known->Base)
                                         : "std::exception";
  }
  return Classes.contains(T.getName(Handler.Caught));
}

const Region *
ExceptionAnalysis::findFirstHandler(InstructionRef S, const Region &Try,
                                    const ThrownException &Thrown) const {
  if (Try.Kind == RegionKind::Try)
    for (const Region *Handler : getHandlers(*S.Context, Try))
      if (catches(*Handler, Thrown))
        return Handler;
  return nullptr;
}

const Region *
ExceptionAnalysis::findHandler(InstructionRef S,
                               const ThrownException &Thrown) const {
  auto Rethrows = [&](const Region *Handler) {
    return any_of(S.Context->instructions(), [&](InstructionRef Inner) {
      // A parent region has a lower address than its children.
      return isRethrow(Inner) &&
             getEnclosingRegion(Inner, RegionKind::Handler) == Handler &&
             !(getEnclosingRegion(Inner, RegionKind::Try) > Handler);
    });
  };
  for (const Region *Try : getEnclosingRegions(S))
    if (const Region *Handler = findFirstHandler(S, *Try, Thrown);
        Handler && !Rethrows(Handler))
      return Handler;
  return nullptr;
}

std::optional<ThrownException>
ExceptionAnalysis::findEscaping(InstructionRef S) const {
  std::optional<ThrownException> Best;
  if (cannotThrow(*S.Context))
    return Best;
  if (isRethrow(S) && !getEnclosingRegion(S, RegionKind::Try))
    return ThrownException{.Trace = P.extendTrace(S)};
  auto GetRank = [](const ThrownException &Thrown) {
    ThrowCause Cause = Thrown.DependsOn.getCause();
    return Cause == ThrowCause::Unconditional ? ThrowCause::Unknown : Cause;
  };
  for (const ThrownException &Thrown : getThrownAt(S))
    if ((!Best || GetRank(Thrown) < GetRank(*Best)) &&
        none_of(getEnclosingRegions(S), [&](const Region *Try) {
          return findFirstHandler(S, *Try, Thrown);
        }))
      Best = Thrown;
  return Best;
}

/// Returns the exceptions that the 'exception_ptr' from \p S can point to.
SmallVector<ThrownException, 2>
ExceptionAnalysis::getCaptured(InstructionRef S) const {
  if (TypeId Type = S.getOperand(1).getType())
    return {{Type, T.getName(Type), P.extendTrace(S),
             Causes.getControlDependence(S)}};
  SmallVector<ThrownException, 2> Captured;
  const Region *Handler = getEnclosingRegion(S, RegionKind::Handler);
  if (!Handler)
    return Captured;
  const Region &Try = S.Context->Body->Regions[Handler->Try];
  for (InstructionRef Inner : S.Context->instructions())
    if (isInside(Inner, Try))
      for (const ThrownException &Thrown : getThrownAt(Inner))
        if (findHandler(Inner, Thrown) == Handler)
          Captured.push_back(Thrown);
  return Captured;
}

/// Adds to each rethrow the captured exceptions that flow to its argument.
/// Returns true if that adds a class to one.
bool ExceptionAnalysis::resolveRethrows() {
  SmallVector<InstructionRef> Captures, Rethrows;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (S.does(Action::CapturesException))
        Captures.push_back(S);
      else if (S.does(Action::Rethrows))
        Rethrows.push_back(S);
  const ValueFlowGraph &Values = P.getValueFlow();
  bool Changed = false;
  for (InstructionRef Capture : Captures) {
    ValueFlowGraph::Nodes Holders =
        Values.getReachableNodes(Values.getNodes(Capture.getResult()));
    for (InstructionRef Rethrow : Rethrows) {
      if (!Values.contains(Holders, Rethrow.getOperand(1)))
        continue;
      for (ThrownException Thrown : getCaptured(Capture)) {
        auto &Known = Rethrown[{Rethrow.Context, Rethrow.Inst}];
        if (any_of(Known, [&](const ThrownException &Other) {
              return Other.Type == Thrown.Type && Other.Name == Thrown.Name;
            }))
          continue;
        Thrown.Original = Thrown.Original ? Thrown.Original : Thrown.Trace;
        Thrown.DependsOn = {Thrown.DependsOn.getCause()};
        Known.push_back(Thrown);
        Changed = true;
      }
    }
  }
  return Changed;
}

} // namespace thimble
