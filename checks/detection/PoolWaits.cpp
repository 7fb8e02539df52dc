//===--- PoolWaits.cpp - Waits for the tasks of a pool --------------------===//

#include "detection/PoolWaits.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "dataflow/SummarySolver.h"

using namespace llvm;

namespace thimble {

hash_code PoolWait::getKey() const {
  return hash_combine(Pool, Trace->Root.Inst, HasFallback);
}

/// Returns the pool of \p Work as each function of its call chain sees it, or
/// nothing if it has no pool.
static SmallVector<AccessPath, 2> getPools(const AccessPathAnalysis &Paths,
                                           const Task &Work) {
  InstructionRef Start = Work.getStart();
  if (!Work.Queue && !Start.does(Action::Submits))
    return {};
  SmallVector<AccessPath, 2> Pools{Paths.getPath(Start.getSubject())};
  for (auto [Inner, Outer] : zip(Work.CallChain, drop_begin(Work.CallChain))) {
    const Call *Edge =
        std::ranges::find(Outer.calls().begin(), Outer.calls().end(),
                          Inner.Context, &Call::Target);
    Pools.push_back(Edge == Outer.calls().end()
                        ? Paths.getUnknown()
                        : Paths.substitute(Pools.back(), *Edge));
  }
  return Pools;
}

/// Returns true if a function that forwards \p Work tests the current thread,
/// starts a thread, or executes \p Work itself.
static bool hasFallback(const Task &Work) {
  auto ExecutesWork = [&](const Call &Edge) {
    return Edge.Kind == CallKind::Callback &&
           (Edge.Target == Work.Body ||
            any_of(Work.Body->Calls, [&](const Call &Wrapped) {
              return Wrapped.Target == Edge.Target;
            }));
  };
  return any_of(Work.CallChain, [&](InstructionRef Step) {
    return any_of(Step.Context->instructions(), [&](InstructionRef S) {
      return S.does(Action::IdentifiesThread) ||
             (Step != Work.getSubmission() && S.does(Action::StartsThread)) ||
             any_of(S.calls(), ExecutesWork);
    });
  });
}

/// Returns true if \p A and \p B are different variables, or parts of such.
static bool areDistinctObjects(AccessPath A, AccessPath B) {
  for (; A && B && A->Kind == B->Kind && !A->is(PathKind::Pointee);
       A = A->Parent, B = B->Parent)
    if (A->Variable != B->Variable)
      return true;
  return false;
}

/// Returns true if \p A and \p B are the same member of two 'this' objects.
static bool areSameMember(AccessPath A, AccessPath B) {
  for (; A->Parent && B->Parent; A = A->Parent, B = B->Parent)
    if (A->Kind != B->Kind || A->Variable != B->Variable ||
        A->is(PathKind::Element))
      return false;
  return A->isThis() && B->isThis();
}

struct PoolWaitAnalysis::Domain {
  using Effect = PoolWait;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const WorkQueueAnalysis &Queues;
  const BlockingAnalysis &Blocking;
  /// The functions that execute the tasks of a queue.
  CallReachability Dispatches;
  DenseSet<std::pair<const FunctionContext *, const Instruction *>>
      Submissions{};
  DenseMap<const FunctionContext *,
           SmallVector<std::pair<InstructionRef, PoolWait>, 0>>
      WaitsByContext{};

  /// Returns how \p S waits for another thread with no timeout, or null.
  const CallTrace *getUntimedWait(InstructionRef S) const {
    for (const BlockingCall &Wait : Blocking.getBlockingCalls(S)) {
      InstructionRef Root = Wait.Trace->Root;
      if (Wait.Kind == WaitKind::Condition
              ? !Root.getModel()->NeedsTimeout.empty()
              : Wait.Kind == WaitKind::Thread &&
                    !Root.does(Action::TestsResult) &&
                    !Root.does(Action::Tries) &&
                    !T.is(Root.getSubject().getType(), TypeKind::Pool))
        return Wait.Trace;
    }
    return nullptr;
  }

  /// Returns true if \p S uses the result of \p Submission, or a promise, a
  /// latch or a similar local that \p Submission passes to the task.
  bool usesResult(InstructionRef S, InstructionRef Submission) const {
    ValueRef Used = S.getOperand(S.getOperand(0) ? 0 : 1);
    return walkInputs(Used, [&](ValueRef Part) {
      InstructionRef Source = Part.getInstruction();
      if (Source == Submission)
        return Walk::Stop;
      if (!Source.calls().empty() && Source.getCallee() &&
          Source.getCallee()->Kind != SymbolKind::Constructor)
        return Walk::Skip;
      TypeId Type = T.stripPointers(Part.getType());
      bool IsSignal = Part.getLocal() &&
                      Part.getLocal()->Kind == LocalKind::Variable &&
                      (Part == Used || T.is(Type, TypeKind::Promise) ||
                       T.is(Type, TypeKind::Function) ||
                       T.is(Type, TypeKind::Synchronized));
      auto IsPassed = [&](ValueRef Argument) {
        return flowsInto(Part, Argument);
      };
      return IsSignal && any_of(Submission.arguments(), IsPassed)
                 ? Walk::Stop
                 : Walk::Descend;
    });
  }

  /// Finds the first wait for the task of \p First, and follows a returned
  /// future to the callers.
  void addSubmission(const PoolWait &First) {
    SmallVector<PoolWait> Worklist{First};
    while (!Worklist.empty()) {
      PoolWait Wait = Worklist.pop_back_val();
      const FunctionContext &Context = *Wait.Submission.Context;
      if (!Submissions.insert({&Context, Wait.Submission.Inst}).second)
        continue;
      Wait.RunsQueuedTasks = Dispatches.getTrace(Context);
      bool ReturnsFuture = false;
      for (InstructionRef S : Context.instructions()) {
        ReturnsFuture |= S.is(InstructionKind::Return) &&
                         T.is(Context.Body->ResultType, TypeKind::Future) &&
                         usesResult(S, Wait.Submission);
        if (Wait.Blocking || (!S.getModel() && S.calls().empty()) ||
            !canFollow(Wait.Submission, S))
          continue;
        if (const CallTrace *Trace = getUntimedWait(S);
            Trace && usesResult(S, Wait.Submission)) {
          Wait.Blocking = Trace;
          WaitsByContext[&Context].emplace_back(S, Wait);
        }
      }
      for (const Call *Edge : Context.Callers)
        if (ReturnsFuture && Edge->isSynchronous())
          Worklist.push_back({.Pool = Paths.substitute(Wait.Pool, *Edge),
                              .Submission = Edge->At,
                              .HasFallback = Wait.HasFallback});
    }
  }

  void generate(InstructionRef S, SmallVectorImpl<Effect> &Effects) const {
    if (auto Known = WaitsByContext.find(S.Context);
        Known != WaitsByContext.end())
      for (const auto &[At, Wait] : Known->second)
        if (At == S)
          Effects.push_back(Wait);
  }

  bool substitute(Effect &Wait, const Call &Edge) const {
    if (!Edge.isSynchronous() || Queues.getDispatchedQueue(Edge))
      return false;
    Wait.Pool = Paths.substitute(Wait.Pool, Edge);
    return true;
  }

  static bool leave(Effect &, InstructionRef) { return true; }
};

/// Returns the indices of the classes whose only object 'main' constructs.
static DenseSet<uint32_t> getClassesOfMain(const Program &P) {
  DenseSet<uint32_t> Constructed, OnlyByMain;
  for (const FunctionContext &Context : P.contexts())
    for (const Call &Edge : Context.Calls) {
      if (!Edge.Target->is(SymbolKind::Constructor) || Edge.At->IsCopy)
        continue;
      uint32_t Class = Edge.Target->getSymbol().Owner.Index;
      if (Constructed.insert(Class).second && Context.isMain() &&
          !isInLoop(Edge.At))
        OnlyByMain.insert(Class);
      else
        OnlyByMain.erase(Class);
    }
  return OnlyByMain;
}

PoolWaitAnalysis::PoolWaitAnalysis(const Program &P, const TypeInfo &T,
                                   const AccessPathAnalysis &Paths,
                                   const WorkQueueAnalysis &Queues,
                                   const TaskAnalysis &Tasks,
                                   const ThreadEscapeAnalysis &Escape,
                                   const BlockingAnalysis &Blocking) {
  auto IsDispatch = [&](InstructionRef S) {
    return any_of(S.calls(), [&](const Call &Edge) {
      return Queues.getDispatchedQueue(Edge);
    });
  };
  Domain Rules{T, Paths, Queues, Blocking, {P, IsDispatch}};
  for (const Task &Inner : Tasks.getTasks())
    for (auto [Step, Pool] : zip(Inner.CallChain, getPools(Paths, Inner)))
      if (!Rules.Submissions.contains({Step.Context, Step.Inst}))
        Rules.addSubmission({.Pool = Pool,
                             .Submission = Step,
                             .HasFallback = hasFallback(Inner)});
  if (Rules.WaitsByContext.empty())
    return;

  SummarySolver<Domain> Solver(P, Rules, "waits for the tasks of a pool");
  DenseSet<uint32_t> ClassesOfMain = getClassesOfMain(P);
  for (const Task &Outer : Tasks.getTasks())
    for (PoolWait Wait : Solver.getSummary(*Outer.Body)) {
      SmallVector<AccessPath, 2> Pools = getPools(Paths, Outer);
      if (Pools.empty())
        break;
      AccessPath Own = Pools.back();
      VariableId Member = Own->getLastVariable();
      bool IsEqual = Own == Wait.Pool && !Own->Root->is(PathKind::Unknown);
      if (!IsEqual && (!Member || Member != Wait.Pool->getLastVariable() ||
                       areDistinctObjects(Own, Wait.Pool)))
        continue;
      Wait.Outer = &Outer;
      Wait.IsSamePool =
          IsEqual ? !Own->has(PathKind::Element)
                  : Escape.isSoleGlobal(P[Member].Owner) ||
                        (P[Member].Owner &&
                         ClassesOfMain.contains(P[Member].Owner.Index)) ||
                        areSameMember(Own, Wait.Pool);
      Waits.push_back(Wait);
    }
}

} // namespace thimble
