//===--- AbstractThreads.cpp - The threads of a program -------------------===//

#include "threads/AbstractThreads.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace thimble {

AbstractThread &AbstractThreads::addThread(AbstractThread Thread) {
  Thread.Index = Threads.size();
  return Threads.emplace_back(Thread);
}

/// Returns what all paths to one handle have in common: its last variable, or
/// else its root.
static const void *getHandleKey(const Program &P, AccessPath Handle) {
  if (VariableId Last = Handle->getLastVariable())
    return &P[Last];
  return Handle->Root->is(PathKind::Unknown) ? nullptr : Handle->Root;
}

/// Returns the variable that holds the object which holds \p Handle, if any.
static VariableId getContainingVariable(AccessPath Handle) {
  while (Handle->Parent && !Handle->Variable)
    Handle = Handle->Parent;
  return Handle->Parent ? Handle->Parent->getLastVariable() : VariableId();
}

SmallVector<const AbstractThread *, 2>
AbstractThreads::getThreadsByHandle(AccessPath Handle) const {
  SmallVector<const AbstractThread *, 2> Matches;
  VariableId Container = getContainingVariable(Handle);
  for (const AbstractThread *Thread : ByHandle.lookup(getHandleKey(P, Handle)))
    if (VariableId Other = getContainingVariable(Thread->Handle);
        !Container || !Other || Container == Other)
      Matches.push_back(Thread);
  return Matches;
}

/// Returns the object in which the handle from \p Spawn is stored, in the terms
/// of the outermost wrapper that is cloned for this thread.
AccessPath AbstractThreads::findHandle(InstructionRef Spawn) const {
  // A C function returns the handle through its first argument.
  bool HasOutputParameter = Spawn.getModel()->Callable > 1 &&
                            Spawn.getModel()->Errors == ErrorRoute::Terminate &&
                            Spawn->MutableOperands >> 1 & 1;
  AccessPath Handle =
      HasOutputParameter ? Paths.getPath(Spawn.getOperand(1)) : nullptr;
  for (InstructionRef Current = Spawn; Current;) {
    const FunctionContext &Context = *Current.Context;
    bool IsReturned = false;
    for (InstructionRef S : Context.instructions()) {
      if (S.does(Action::Detaches) &&
          (getOrigin(S.getSubject()).getInstruction() == Current ||
           (Handle && Paths.getPath(S.getSubject()) == Handle)))
        return nullptr;
      bool Stores = S.is(InstructionKind::Assign) ||
                    S.is(InstructionKind::Initialize) ||
                    S.does(Action::Assigns) || S.does(Action::Inserts);
      if (!HasOutputParameter && Current.getResult() && Stores &&
          !(Handle && Handle->getLastVariable()) &&
          flowsInto(Current.getResult(), S.getOperand(1)))
        Handle = Paths.getPath(S.getOperand(0));
      IsReturned |= S.is(InstructionKind::Return) &&
                    getOrigin(S.getOperand(0)).getInstruction() == Current;
    }
    if (Context.is(SymbolKind::Lambda) || !Context.Creator.getOnlyCall())
      break;
    if (Handle)
      Handle = Paths.substitute(Handle, *Context.Creator.getOnlyCall());
    HasOutputParameter = !IsReturned;
    Current = Context.Creator;
  }
  return Handle && getHandleKey(P, Handle) ? Handle : nullptr;
}

Multiplicity AbstractThreads::getMultiplicity(const Call &Spawn,
                                              bool HasHandle) const {
  InstructionRef S = Spawn.At;
  auto IsInCountedLoop = [](InstructionRef Each) {
    return getEnclosingRegion(Each, RegionKind::CountedLoop);
  };
  bool IsRepeated = isInLoop(S) || (!HasHandle && Inputs.isInputDriven(S));
  for (InstructionRef Wrapper = S; Wrapper; Wrapper = Wrapper.Context->Creator)
    IsRepeated |= any_of(Wrapper.Context->Callers, [&](const Call *Edge) {
      return IsInCountedLoop(Edge->At);
    });
  if (IsRepeated)
    return Multiplicity::Many;
  return ExecutesOnce[*S.Context] ? Multiplicity::One : Multiplicity::Unknown;
}

/// A wrapper such as 'Thread::start' runs one thread for each receiver: its
/// entry forwards, outside any loop, to a virtual method or a stored callback.
void AbstractThreads::splitByReceiver(const AbstractThread &Wrapper) {
  DenseMap<const void *, const AbstractThread *> ByReceiver;
  SmallSetVector<const FunctionContext *, 8> Forwarders;
  Forwarders.insert(Wrapper.Entry);
  for (size_t Next = 0; Next < Forwarders.size(); ++Next) {
    const FunctionContext &Context = *Forwarders[Next];
    if (any_of(make_pointer_range(Context.Body->Regions), isLoop))
      continue;
    for (const Call &Edge : Context.Calls) {
      if (!Edge.isSynchronous() || Edge.Kind == CallKind::Ownership ||
          Paths.getPath(Edge.At.getOperand(0))->Root->is(PathKind::Global))
        continue;
      const FunctionContext &Target = *Edge.Target;
      if (Edge.At.getOnlyCall()) {
        if (Edge.Kind != CallKind::Direct ||
            Target.getSymbol().Owner ==
                Context.getOutermost().getSymbol().Owner)
          Forwarders.insert(&Target);
        continue;
      }
      bool IsVirtual = Edge.Kind == CallKind::Virtual;
      const AbstractThread *&Thread =
          ByReceiver[IsVirtual ? static_cast<const void *>(
                                     &P[Target.getSymbol().Owner])
                               : &Target];
      bool IsRepeated = Target.Creator && isInLoop(Target.Creator);
      if (!Thread && !ByEdge.contains(&Edge))
        Thread = &addThread(
            {.Count = IsRepeated ? Multiplicity::Many : Multiplicity::Unknown,
             .Entry = &Target,
             .Spawn = Wrapper.Spawn,
             .Handle = Wrapper.Handle,
             .Wrapper = &Wrapper});
      if (Thread)
        ByEdge.try_emplace(&Edge, Thread);
    }
  }
}

void AbstractThreads::addSpawn(const Call &Edge) {
  InstructionRef S = Edge.At;
  AbstractThread Thread{.Entry = Edge.Target, .Spawn = &Edge};
  if (!S.getModel()) {
    ByEdge[&Edge] = External;
    return;
  }
  if (S.does(Action::SpawnsCoroutine) ||
      (Edge.Kind == CallKind::Handler && !S.does(Action::HandlesRequest))) {
    Thread.Kind = ThreadKind::EventLoop;
    Thread.Count = Multiplicity::Unknown;
    Thread.Owner = S.Context->getOutermost().getSymbol().Owner;
    const AbstractThread *&Loop =
        EventLoops[{Thread.Owner.Index, Thread.Owner ? 0 : S->At.File.Index}];
    ByEdge[&Edge] = Loop = Loop ? Loop : &addThread(Thread);
    return;
  }

  Thread.Handle = findHandle(S);
  Thread.Kind =
      S.does(Action::StartsThread) ? ThreadKind::Dedicated : ThreadKind::Pool;
  Thread.Count = Thread.Kind == ThreadKind::Pool
                     ? Multiplicity::Many
                     : getMultiplicity(Edge, Thread.Handle);
  // A second spawn of one function into one handle is a retry or a restart.
  if (Thread.Handle && !Thread.Handle->has(PathKind::Element) &&
      !S.getCallee()->Owner)
    for (const AbstractThread *Earlier : getThreadsByHandle(Thread.Handle))
      if (Earlier->Entry == Edge.Target && Earlier->Handle == Thread.Handle) {
        ByEdge[&Edge] = Earlier;
        return;
      }
  const AbstractThread &Added = addThread(Thread);
  ByEdge[&Edge] = &Added;
  if (Added.Handle)
    ByHandle[getHandleKey(P, Added.Handle)].push_back(&Added);
  if (Added.Kind == ThreadKind::Dedicated)
    splitByReceiver(Added);
}

void AbstractThreads::addRoots(const FunctionContext &Context) {
  if (Context.is(SymbolKind::Initializer) ||
      Context.getSymbol().has(AnnotationKind::StartupOnly))
    Roots.push_back({&Context, Startup});
  else if (Context.isMain())
    Roots.push_back(
        {&Context, &addThread({.Kind = ThreadKind::Main, .Entry = &Context})});
  else if (Inputs.isRequestHandler(Context) && Context.Callers.empty())
    Roots.push_back({&Context, &addThread({.Kind = ThreadKind::Pool,
                                           .Count = Multiplicity::Many,
                                           .Entry = &Context})});
  else if (Entries.isExternalEntry(Context))
    Roots.push_back(
        {&Context, Entries.isUnused(Context) ? UnusedExternal : External});
}

AbstractThreads::AbstractThreads(const Program &P,
                                 const AccessPathAnalysis &Paths,
                                 const EntryPointAnalysis &Entries,
                                 const InputDrivenAnalysis &Inputs)
    : P(P), Paths(Paths), Entries(Entries), Inputs(Inputs),
      Startup(&addThread({.Kind = ThreadKind::Startup})),
      Once(&addThread({.Kind = ThreadKind::Once})),
      External(&addThread(
          {.Kind = ThreadKind::External, .Count = Multiplicity::Many})),
      UnusedExternal(&addThread({.Kind = ThreadKind::External,
                                 .Count = Multiplicity::Many,
                                 .IsUnused = true})),
      Any(&addThread({.Kind = ThreadKind::Any, .Count = Multiplicity::Many})),
      ExecutesOnce(P) {
  P.solveTopDown([&](const FunctionContext &Context) {
    const Call *Only =
        Context.Callers.size() == 1 ? Context.Callers[0] : nullptr;
    bool IsCalledOnce =
        Only && (getEnclosingRegion(Only->At, RegionKind::Once) ||
                 (ExecutesOnce[*Only->At.Context] && !isInLoop(Only->At) &&
                  (Only->Kind == CallKind::Direct ||
                   Only->At.does(Action::StartsThread))));
    return !ExecutesOnce[Context] &&
           (ExecutesOnce[Context] = IsCalledOnce || Context.isMain() ||
                                    Context.is(SymbolKind::Initializer));
  });
  for (const FunctionContext &Context : P.contexts()) {
    addRoots(Context);
    for (const Call &Edge : Context.Calls)
      if (!Edge.isSynchronous())
        addSpawn(Edge);
  }
}

const AbstractThread *
AbstractThreads::getCalleeThread(const Call &Edge,
                                 const AbstractThread &Caller) const {
  if (!Entries.isProductionCall(Edge) ||
      Edge.Target->getSymbol().has(AnnotationKind::StartupOnly))
    return nullptr;
  if (!Edge.isSynchronous())
    return ByEdge.lookup(&Edge);
  if (Edge.At.does(Action::Once) ||
      (Edge.At->Region && getEnclosingRegion(Edge.At, RegionKind::Once)))
    return Once;
  const AbstractThread *Receiver =
      Edge.Kind == CallKind::Direct ? nullptr : ByEdge.lookup(&Edge);
  return Receiver && Receiver->Wrapper->Entry == Caller.Entry ? Receiver
                                                              : &Caller;
}

} // namespace thimble
