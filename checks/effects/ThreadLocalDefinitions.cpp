//===--- ThreadLocalDefinitions.cpp - Reaching thread-local writes --------===//

#include "effects/ThreadLocalDefinitions.h"
#include "dataflow/DefUse.h"
#include "dataflow/ForwardSolver.h"
#include "effects/Suspension.h"

using namespace llvm;

namespace thimble {

static InstructionRef findIn(ArrayRef<ThreadLocalDefinition> Definitions,
                             const ThreadLocal &Storage) {
  for (const ThreadLocalDefinition &Definition : Definitions)
    if (Definition.Storage->mayAlias(Storage))
      return Definition.At;
  return {};
}

/// Keeps one definition for each storage. Returns true if \p Into changes.
static bool mergeDefinitions(ThreadLocalDefinitions &Into,
                             ArrayRef<ThreadLocalDefinition> From) {
  size_t PreviousCount = Into.size();
  for (const ThreadLocalDefinition &Definition : From)
    if (!std::ranges::contains(Into, Definition.Storage,
                               &ThreadLocalDefinition::Storage))
      Into.push_back(Definition);
  return Into.size() != PreviousCount;
}

void ThreadLocalDefinitionAnalysis::Domain::generate(
    InstructionRef S, SmallVectorImpl<Effect> &Effects) const {
  for (ThreadLocalAccess Access : Analysis.Accesses.getAccesses(S))
    if (Access.reads() == IsForReads)
      Effects.push_back({Access});
}

bool ThreadLocalDefinitionAnalysis::Domain::substitute(Effect &,
                                                       const Call &Edge) const {
  // The destructor of a local only undoes what its constructor did.
  return Analysis.isInline(Edge) &&
         (!Edge.At.is(InstructionKind::Destroy) ||
          (!IsForReads && Edge.At.Context->is(SymbolKind::Destructor)));
}

bool ThreadLocalDefinitionAnalysis::Domain::leave(Effect &Access,
                                                  InstructionRef S) const {
  const FunctionContext &Context = *S.Context;
  if (!IsForReads) {
    // A write in a destructor restores the previous value.
    if (Context.is(SymbolKind::Destructor))
      Access.Kind = ThreadLocalAccess::Clear;
    return true;
  }
  // A scope object saves the value that it replaces.
  if (Context.is(SymbolKind::Constructor) &&
      findIn(Analysis.AtExit[Context], *Access.Storage))
    Access.Kind = ThreadLocalAccess::ReadBeforeWrite;
  const State &Before = Analysis.getStateBefore(S);
  return !Before.Suspension && !findIn(Before.Definitions, *Access.Storage);
}

bool ThreadLocalDefinitionAnalysis::mayClear(const FunctionContext &Context,
                                             const ThreadLocal &Storage) const {
  return any_of(Writes->getSummary(Context), [&](const auto &Write) {
    return Write.Kind == ThreadLocalAccess::Clear &&
           Write.Storage->mayAlias(Storage);
  });
}

struct ThreadLocalDefinitionAnalysis::Transfer {
  const ThreadLocalDefinitionAnalysis &Analysis;

  void destroyObject(State &Current, InstructionRef S) const {
    const Value *Object = getOrigin(S.getOperand(0)).V;
    erase_if(Current.Definitions, [&](const ThreadLocalDefinition &Each) {
      if (S.calls().empty())
        return Each.Scope == Object;
      return (Each.Scope == Object || !Each.Scope) &&
             any_of(S.calls(), [&](const Call &Edge) {
               return Analysis.mayClear(*Edge.Target, *Each.Storage);
             });
    });
  }
  void addDefinition(State &Current, const ThreadLocal *Storage,
                     InstructionRef S) const {
    bool ReturnsScope =
        Analysis.T.getForm(S.getResult().getType()) == TypeForm::Record &&
        !(S.getCallee() && S.getCallee()->ReturnsReference);
    mergeDefinitions(Current.Definitions,
                     ThreadLocalDefinition{
                         Storage, S, ReturnsScope ? S.getResult().V : nullptr});
  }

  void step(State &Current, InstructionRef S) const {
    if (maySuspend(Analysis.T, S)) {
      Current = {.Suspension = S};
      TypeId Awaiter = S.getOperand(0).getType();
      if (const FunctionContext *Resume =
              Awaiter ? Analysis.ResumeMethods.lookup(Awaiter.Index) : nullptr)
        Current.Definitions = Analysis.AtExit[*Resume];
    }
    if (S.is(InstructionKind::Destroy))
      return destroyObject(Current, S);
    for (ThreadLocalAccess Access : Analysis.Accesses.getAccesses(S))
      if (Access.Kind == ThreadLocalAccess::Set)
        addDefinition(Current, Access.Storage, S);
      else if (Access.Kind == ThreadLocalAccess::Clear)
        erase_if(Current.Definitions, [&](const ThreadLocalDefinition &Each) {
          return !Each.Scope && Each.Storage->mayAlias(*Access.Storage);
        });
    for (const Call &Edge : S.calls()) {
      if (!Analysis.isInline(Edge))
        continue;
      if (S.getOnlyCall())
        erase_if(Current.Definitions, [&](const ThreadLocalDefinition &Each) {
          return !Each.Scope && Analysis.mayClear(*Edge.Target, *Each.Storage);
        });
      for (const ThreadLocalDefinition &Each : Analysis.AtExit[*Edge.Target])
        addDefinition(Current, Each.Storage, S);
    }
  }
  void branch(State &, const Block &, unsigned) const {}
  void unwind(State &, const Region &) const {}
  bool join(State &Into, const State &Other) const {
    bool AddsSuspension = !Into.Suspension && Other.Suspension;
    if (AddsSuspension)
      Into.Suspension = Other.Suspension;
    return mergeDefinitions(Into.Definitions, Other.Definitions) ||
           AddsSuspension;
  }
};

bool ThreadLocalDefinitionAnalysis::updateDefinitions(
    const FunctionContext &Context) {
  const Function &F = *Context.Body;
  if (!F.IsCoroutine && Writes->getSummary(Context).empty())
    return false;
  Transfer Steps{*this};
  bool Changed = false;
  auto AtStart = solveForward(Context, State(), Steps);
  for (auto [B, Current] : zip(F.Blocks, AtStart)) {
    if (!Current)
      continue;
    for (InstructionRef S : Context.instructions(B)) {
      if ((Current->Suspension || !Current->Definitions.empty()) &&
          (S.is(InstructionKind::Call) || S.is(InstructionKind::Throw) ||
           !Accesses.getAccesses(S).empty()))
        States[{&Context, S.Inst}] = *Current;
      Steps.step(*Current, S);
    }
    if (F.Blocks.getId(B) == F.Exit && !Context.is(SymbolKind::Destructor))
      Changed = mergeDefinitions(AtExit[Context], Current->Definitions);
  }
  return Changed;
}

bool ThreadLocalDefinitionAnalysis::updateEntry(
    const FunctionContext &Context) {
  bool Changed = false;
  for (const Call *Edge : Context.Callers)
    if (Edge->isSynchronous()) {
      Changed |=
          mergeDefinitions(AtEntry[Context], getDefinitionsBefore(Edge->At));
      Changed |= mergeDefinitions(AtEntry[Context], AtEntry[*Edge->At.Context]);
    }
  return Changed;
}

ThreadLocalDefinitionAnalysis::ThreadLocalDefinitionAnalysis(
    const Program &P, const TypeInfo &T,
    const ThreadLocalAccessAnalysis &Accesses, const WorkQueueAnalysis &Queues)
    : T(T), Accesses(Accesses), Queues(Queues), AtEntry(P), AtExit(P) {
  Writes.emplace(P, WriteDomain, "thread-local writes");
  for (const FunctionContext &Context : P.contexts())
    if (Context.is(SymbolKind::Method) &&
        Context.getSymbol().Name.ends_with("::await_resume"))
      ResumeMethods[Context.getSymbol().Owner.Index] = &Context;
  // No call edge orders 'await_resume' before the coroutines.
  P.solveBottomUp([&](const FunctionContext &Context) {
    return !Context.Body->IsCoroutine && updateDefinitions(Context);
  });
  P.solveBottomUp([&](const FunctionContext &Context) {
    return updateDefinitions(Context);
  });
  P.solveTopDown(
      [&](const FunctionContext &Context) { return updateEntry(Context); });
  Reads.emplace(P, ReadDomain, "thread-local reads");
}

const ThreadLocalDefinitionAnalysis::State &
ThreadLocalDefinitionAnalysis::getStateBefore(InstructionRef S) const {
  auto Found = States.find({S.Context, S.Inst});
  return Found == States.end() ? EmptyState : Found->second;
}

SmallVector<ThreadLocalEffect, 2>
ThreadLocalDefinitionAnalysis::getExposedReadsAt(InstructionRef S) const {
  SmallVector<ThreadLocalEffect, 2> Exposed = Reads->getEffectsAt(S);
  erase_if(Exposed, [&](const ThreadLocalEffect &Read) {
    return bool(findIn(getDefinitionsBefore(S), *Read.Storage));
  });
  return Exposed;
}

InstructionRef
ThreadLocalDefinitionAnalysis::findDefinition(const ThreadLocal &Storage,
                                              InstructionRef S) const {
  InstructionRef Own = findIn(getDefinitionsBefore(S), Storage);
  return Own ? Own : findIn(AtEntry[*S.Context], Storage);
}

} // namespace thimble
