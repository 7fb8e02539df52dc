//===--- ResourcePools.cpp - Pools whose acquisition waits ----------------===//

#include "resources/ResourcePools.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"

using namespace llvm;

namespace thimble {

/// Returns the field or global that the library call \p S acts on, or none.
VariableId ResourcePoolAnalysis::getContainer(InstructionRef S) const {
  return Paths.getPath(S.getSubject())->getLastVariable();
}

/// Returns true if \p Class, or the class of one of its fields, is used for
/// input or output.
bool ResourcePoolAnalysis::isHandleClass(TypeId Class) const {
  return Class && (HandleClasses.contains(Class.Index) ||
                   T.hasField(Class, [&](const Variable &Field) {
                     TypeId Member = T.stripPointers(Field.Type);
                     return Member && HandleClasses.contains(Member.Index);
                   }));
}

void ResourcePoolAnalysis::addProjectPool(InstructionRef Removal) {
  const FunctionContext &Context = *Removal.Context;
  VariableId Container = getContainer(Removal);
  TypeId Class =
      T.stripPointers(T.getElementType(Removal.getSubject().getType()));
  if (!Container || T.getForm(Context.Body->ResultType) == TypeForm::Void ||
      T.isCallable(Class) ||
      any_of(Queues.getQueues(), [&](const WorkQueue &Queue) {
        return Queue.Variable == Container && !Queue.Dispatches.empty();
      }))
    return;
  for (InstructionRef S : Context.instructions()) {
    if (S != Removal && !canFollow(S, Removal))
      continue;
    for (const BlockingCall &Wait : Blocking.getBlockingCalls(S)) {
      InstructionRef Root = Wait.Trace->Root;
      if (Wait.Kind != WaitKind::Condition && !Root.does(Action::TakesPermit) &&
          Root != Removal)
        continue;
      ResourcePool &Pool = Pools[{Container, TypeId()}];
      Pool = {Container, Class, isHandleClass(Class)};
      Operations.try_emplace(
          {&Context, S.Inst},
          PoolOperation{.Pool = &Pool,
                        .Instance = Paths.getPath(Removal.getSubject()),
                        .IsHeld = true,
                        .Wait = Root});
    }
  }
}

void ResourcePoolAnalysis::addLibraryPool(InstructionRef S) {
  // The constructor of a session takes the pool as its argument.
  ValueRef Object = S.getOperand(S.getCallee() && S.getCallee()->Kind ==
                                                      SymbolKind::Constructor);
  TypeId Class = Object.getType();
  ResourcePool &Pool = Pools[{VariableId(), Class}];
  Pool = {VariableId(), Class, /*HoldsHandles=*/true};
  Operations[{S.Context, S.Inst}] = {.Pool = &Pool,
                                     .Instance = Paths.getPath(Object),
                                     .IsHeld = true,
                                     .Wait = S};
}

void ResourcePoolAnalysis::generate(InstructionRef S,
                                    SmallVectorImpl<Effect> &Into) const {
  if (auto Known = Operations.find({S.Context, S.Inst});
      Known != Operations.end()) {
    Into.push_back(Known->second);
    return;
  }
  if (Pools.empty() ||
      !(S.does(Action::Inserts) || S.does(Action::GivesPermit)))
    return;
  auto Pool = S.does(Action::Inserts)
                  ? Pools.find({getContainer(S), TypeId()})
                  : Pools.find({VariableId(), S.getSubject().getType()});
  if (Pool == Pools.end())
    return;
  // An element that the function has constructed grows the pool.
  auto IsReceived = [](ValueRef Argument) {
    return walkInputs(Argument, [](ValueRef Part) {
      const Symbol *Callee = Part.getInstruction().getCallee();
      if (Callee && !Callee->IsLibrary)
        return Walk::Skip;
      return Part.getLocal() && Part.getLocal()->Kind != LocalKind::Variable
                 ? Walk::Stop
                 : Walk::Descend;
    });
  };
  if (!Pool->second.Container || any_of(S.arguments(), IsReceived))
    Into.push_back(
        {&Pool->second, Paths.getPath(S.getSubject()), /*IsRelease=*/true});
}

bool ResourcePoolAnalysis::substitute(Effect &Operation,
                                      const Call &Edge) const {
  if (!Edge.isSynchronous() || Queues.getDispatchedQueue(Edge))
    return false;
  Operation.Instance = Paths.substitute(Operation.Instance, Edge);
  return true;
}

bool ResourcePoolAnalysis::leave(Effect &Operation, InstructionRef S) const {
  const FunctionContext &Context = *S.Context;
  if (!Operation.IsRelease &&
      (Context.getSymbol().has(AnnotationKind::NonBlocking) ||
       Context.getSymbol().has(AnnotationKind::BlocksOnPurpose)))
    return false;
  if (Operation.Instance->Root->Frame == &Context &&
      !Operation.Instance->Root->isParameter())
    Operation.Instance = Paths.getUnknown();
  // A wrapper returns the element, or constructs the object that holds it.
  bool RemovesElement = Operation.Pool->Container && !Operation.Trace->Next;
  if (Operation.IsHeld && !RemovesElement &&
      !Context.is(SymbolKind::Constructor))
    Operation.IsHeld =
        !T.isText(Context.Body->ResultType) &&
        any_of(Context.instructions(), [&](InstructionRef Return) {
          return Return.is(InstructionKind::Return) &&
                 walkInputs(Return.getOperand(0), [&](ValueRef Part) {
                   InstructionRef Definition = Part.getInstruction();
                   if (Definition == S)
                     return Walk::Stop;
                   // The result of a query is not the connection.
                   return Definition.getCallee() &&
                                  Definition.getCallee()->Kind !=
                                      SymbolKind::Constructor &&
                                  !Definition.does(Action::ReturnsPointee)
                              ? Walk::Skip
                              : Walk::Descend;
                 });
        });
  return true;
}

ResourcePoolAnalysis::ResourcePoolAnalysis(const Program &P, const TypeInfo &T,
                                           const AccessPathAnalysis &Paths,
                                           const BlockingAnalysis &Blocking,
                                           const WorkQueueAnalysis &Queues)
    : T(T), Paths(Paths), Blocking(Blocking), Queues(Queues) {
  std::vector<InstructionRef> Removals;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      if (!S.getModel())
        continue;
      if (S.does(Action::Removes))
        Removals.push_back(S);
      if (S.getModel()->Blocks == WaitKind::Pool)
        addLibraryPool(S);
      if (isInputOutput(S.getModel()->Blocks))
        for (TypeId Class : {Context.getSymbol().Owner,
                             T.stripPointers(S.getSubject().getType())})
          if (T.getForm(Class) == TypeForm::Record && !T.isText(Class))
            HandleClasses.insert(Class.Index);
    }
  for (InstructionRef Removal : Removals)
    addProjectPool(Removal);
  Solver.emplace(P, *this, "operations on pools");
}

} // namespace thimble
