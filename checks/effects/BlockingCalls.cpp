//===--- BlockingCalls.cpp - What can block -------------------------------===//

#include "effects/BlockingCalls.h"
#include "dataflow/CallReachability.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include <cmath>

using namespace llvm;

namespace thimble {

StringRef describe(WaitKind Kind) {
  static constexpr StringLiteral Phrases[] = {
      "",
#define WAIT_KIND(Name, Spelling, Phrase) Phrase,
#include "catalog/Words.def"
  };
  return Phrases[size_t(Kind)];
}

bool isInputOutput(WaitKind Kind) {
  return is_contained({WaitKind::Network, WaitKind::Dns, WaitKind::Http,
                       WaitKind::Rpc, WaitKind::Database, WaitKind::File,
                       WaitKind::LocalFile},
                      Kind);
}

hash_code BlockingCall::getKey() const {
  // Only a join is about its handle's identity. Sleeps are kept apart by their
  // order of magnitude.
  VariableId Thread = Kind == WaitKind::Thread && Handle
                          ? Handle->getLastVariable()
                          : VariableId();
  return hash_combine(Model, Thread.Index,
                      Milliseconds ? std::ilogb(Milliseconds) : -64,
                      MayNotBlock, MayBeComplete,
                      hash_combine_range(Released.begin(), Released.end()));
}

/// Returns the duration of the sleep \p S, if it is a constant with a known
/// unit.
static std::optional<float> getMilliseconds(InstructionRef S) {
  ValueRef Duration = S.getOperand(1);
  std::optional<int64_t> Count = getConstant(Duration);
  if (!Count)
    return std::nullopt;
  if (S.does(Action::TakesSeconds) || S.does(Action::TakesMilliseconds) ||
      S.does(Action::TakesMicroseconds))
    return *Count * (S.does(Action::TakesSeconds)        ? 1e3
                     : S.does(Action::TakesMilliseconds) ? 1
                                                         : 1e-3);
  const Table<Type> &Types = S.Context->Facts->Types;
  for (TypeId Argument : Types[Duration.getType()].Arguments) {
    double Numerator = 0, Denominator = 0;
    if (auto [Left, Right] = StringRef(Types[Argument].Name).split(',');
        Left.consume_front("std::ratio<") && Right.consume_back(">") &&
        !Left.getAsDouble(Numerator) && !Right.getAsDouble(Denominator))
      return 1e3 * *Count * Numerator / Denominator;
  }
  return std::nullopt;
}

struct BlockingAnalysis::Domain {
  using Effect = BlockingCall;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MutexAnalysis &Mutexes;
  const LocksetAnalysis &Locksets;
  const ModelLookup &Models;
  const DescriptorAnalysis &Descriptors;
  const ThreadCompletionAnalysis &Completion;
  CallReachability TestsResult;

  static bool isExempt(const Symbol *Function) {
    return Function && (Function->has(AnnotationKind::NonBlocking) ||
                        Function->has(AnnotationKind::BlocksOnPurpose));
  }

  /// Returns true if what \p Join waits for is tested, moved or joined before
  /// it.
  bool mayBeComplete(InstructionRef Join) const {
    AccessPath Awaited = Paths.getPath(Join.getSubject());
    auto IsAwaited = [&](ValueId Operand) {
      return Operand &&
             Paths.getPath(Join.Context->getValue(Operand)) == Awaited;
    };
    return Completion.isJoinOfFinishedThread(Join) ||
           any_of(Join.Context->instructions(), [&](InstructionRef S) {
             return (S.does(Action::TestsResult) || S.does(Action::Detaches) ||
                     (S.does(Action::Joins) && S->At != Join->At) ||
                     (S->MovedOperands && !S.does(Action::StartsThread)) ||
                     TestsResult.isReachedByCallee(S)) &&
                    any_of(S->Operands, IsAwaited) && mayPrecede(S, Join);
           });
  }

  /// Adds the wait of a library destructor that \p S runs on an element.
  void addDestruction(InstructionRef S,
                      SmallVectorImpl<BlockingCall> &Calls) const {
    const Entry *Destructor = Models.getDestructorModel(
        T.stripPointers(T.getElementType(S.getSubject().getType())));
    auto EndsThread = [](InstructionRef Other) {
      return (Other.is(InstructionKind::Call) && Other.does(Action::Joins)) ||
             Other.does(Action::Detaches) || Other->MovedOperands;
    };
    if (Destructor && Destructor->Blocks != WaitKind::None)
      Calls.push_back(
          {.Kind = Destructor->Blocks,
           .Handle = Paths.getPath(S.getSubject()),
           .Model = Destructor,
           .MayBeComplete = any_of(S.Context->instructions(), EndsThread)});
  }

  void generate(InstructionRef S, SmallVectorImpl<BlockingCall> &Calls) const {
    if (isExempt(S.getCallee()))
      return;
    if (S.getCallee() && S.getCallee()->has(AnnotationKind::Blocking))
      return Calls.push_back({WaitKind::Other});
    if (S.does(Action::Destroys))
      addDestruction(S, Calls);
    const Entry *Model = S.getModel();
    if (!Model || Model->Blocks == WaitKind::None)
      return;
    ValueRef Subject = S.getSubject();
    // A temporary thread or future has been moved from when it is destroyed.
    if ((S.does(Action::NeedsSocket) && !Descriptors.isSocket(Subject)) ||
        (S.does(Action::Joins) && S.is(InstructionKind::Destroy) &&
         Subject.getInstruction()))
      return;

    BlockingCall &Added =
        Calls.emplace_back(BlockingCall{.Kind = Model->Blocks, .Model = Model});
    Added.MayNotBlock =
        (is_contained(
             {WaitKind::Network, WaitKind::Process, WaitKind::Database},
             Added.Kind) &&
         !S.does(Action::Polls) && Descriptors.isNonBlocking(Subject)) ||
        (S.does(Action::NeedsStream) && Descriptors.isDatagram(Subject));
    Added.MayBeComplete = S.does(Action::Joins) && mayBeComplete(S);
    if (Added.Kind == WaitKind::Condition)
      Added.Released.push_back(Mutexes.getMutexPath(Subject));
    else if (Added.Kind == WaitKind::Sleep)
      Added.Milliseconds = getMilliseconds(S).value_or(0);
    else if (S.does(Action::Joins))
      Added.Handle = Paths.getPath(getOrigin(Subject));
    else if (Added.Kind != WaitKind::Dns && !T.isText(Subject.getType()))
      Added.Handle = Paths.getPath(Subject);
  }

  bool substitute(BlockingCall &Blocking, const Call &Edge) const {
    InstructionRef S = Edge.At;
    // A shared pointer that is the key of an erasure keeps its object alive.
    if (!Edge.isSynchronous() || isExempt(S.getCallee()) ||
        (S.does(Action::Removes) &&
         T.is(S.getOperand(1).getType(), TypeKind::SharedPointer)))
      return false;
    for (AccessPath &Mutex : Blocking.Released)
      Mutex = Mutexes.substitute(Mutex, Edge);
    if (Blocking.Handle)
      Blocking.Handle = Paths.substitute(Blocking.Handle, Edge);
    return true;
  }

  bool leave(BlockingCall &Blocking, InstructionRef S) const {
    const FunctionContext &Context = *S.Context;
    // The caller of a coroutine has continued by the time that it resumes.
    auto Precedes = [&](InstructionRef Other) {
      return Other.is(InstructionKind::Suspend) && dominates(Other, S);
    };
    if (isExempt(&Context.getSymbol()) || Locksets.implementsLock(Context) ||
        (Context.Body->IsCoroutine && any_of(Context.instructions(), Precedes)))
      return false;
    for (const HeldLock &Lock : Locksets.getBefore(S)) {
      erase(Blocking.Released, Lock.Mutex);
      if (Lock.IsReleased || Lock.IsBorrowed ||
          Mutexes.getKind(Lock.Mutex) == TypeKind::RecursiveMutex)
        Blocking.Released.push_back(Lock.Mutex);
    }
    Mutexes.widen(Blocking.Released, Context);
    if (Blocking.Handle)
      Blocking.Handle = Paths.widen(Blocking.Handle, Context);
    return true;
  }
};

BlockingAnalysis::BlockingAnalysis(const Program &P, const TypeInfo &T,
                                   const AccessPathAnalysis &Paths,
                                   const MutexAnalysis &Mutexes,
                                   const LocksetAnalysis &Locksets,
                                   const ModelLookup &Models,
                                   const DescriptorAnalysis &Descriptors,
                                   const ThreadCompletionAnalysis &Completion)
    : Rules(std::make_unique<Domain>(
          T, Paths, Mutexes, Locksets, Models, Descriptors, Completion,
          CallReachability(
              P,
              [](InstructionRef S) { return S.does(Action::TestsResult); }))),
      Solver(std::make_unique<SummarySolver<Domain>>(P, *Rules,
                                                     "blocking calls")) {}

BlockingAnalysis::~BlockingAnalysis() = default;

SmallVector<BlockingCall, 2>
BlockingAnalysis::getBlockingCalls(InstructionRef S) const {
  return Solver->getEffectsAt(S);
}

ArrayRef<BlockingCall>
BlockingAnalysis::getSummary(const FunctionContext &Context) const {
  return Solver->getSummary(Context);
}

} // namespace thimble
