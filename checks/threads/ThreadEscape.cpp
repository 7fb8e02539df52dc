//===--- ThreadEscape.cpp - Which objects threads share -------------------===//

#include "threads/ThreadEscape.h"
#include "dataflow/ControlFlow.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace thimble {

void ThreadEscapeAnalysis::findConstructions() {
  DenseSet<const Instruction *> Seen;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      const Symbol *Callee = S.getCallee();
      if (!Callee || Callee->Kind != SymbolKind::Constructor ||
          Callee->IsLibrary || P.isTestCode(S->At))
        continue;
      // A delegating constructor creates no further object.
      bool Delegates = S.getOperand(0)->Local == LocalId(0) &&
                       Context.getSymbol().Owner == Callee->Owner;
      auto &Known = Constructions[Callee->Owner];
      if (!Delegates && Seen.insert(S.Inst).second &&
          (Known.empty() || Known.front()->At != S->At))
        Known.push_back(S);
    }
}

void ThreadEscapeAnalysis::findHolders() {
  for (const FunctionContext &Context : P.contexts())
    if (const Symbol &Function = Context.getSymbol();
        Function.Kind == SymbolKind::Constructor && !Function.IsImplicit &&
        !Function.IsPrivate && Context.Body->Parameters == 1 &&
        Context.Body->Locals[LocalId(1)].Type == Function.Owner)
      Holders[Function.Owner].IsCopied = true;
  for (const Variable &Holder : P.getIR().Variables) {
    if (Holder.IsLibrary || P.isTestCode(Holder.Declared))
      continue;
    if (Holder.Kind != Storage::Field && !Holder.IsReference)
      ++Holders[Holder.Type].GlobalCount;
    bool IsCollection = T.is(Holder.Type, TypeKind::Container) ||
                        T.getForm(Holder.Type) == TypeForm::Array;
    if (TypeId Class = IsCollection
                           ? T.stripPointers(T.getElementType(Holder.Type))
                       : Holder.IsThreadLocal ? Holder.Type
                                              : TypeId())
      Holders[Class].HasMany = true;
  }
}

/// Returns the function that keeps the object from \p Construction, above the
/// factories that return it and the objects that contain it. Returns null if
/// the construction can be repeated.
const FunctionContext *
ThreadEscapeAnalysis::findOwner(InstructionRef Construction,
                                TypeId Class) const {
  for (SmallPtrSet<const FunctionContext *, 4> Seen;
       Seen.insert(Construction.Context).second;) {
    const FunctionContext &Context = *Construction.Context;
    if (Inputs.isInputDriven(Construction) || isInLoop(Construction))
      return nullptr;
    bool IsFactory =
        Context.is(SymbolKind::Constructor) ||
        T.derivesFrom(Class, T.stripPointers(Context.Body->ResultType));
    if (Context.Callers.empty() || !IsFactory)
      return &Context;
    Construction = Context.Callers.front()->At;
    if (any_of(Context.Callers, [&](const Call *Edge) {
          return Edge->At.Inst != Construction.Inst &&
                 !P.isTestCode(Edge->At->At);
        }))
      return nullptr;
  }
  return nullptr;
}

bool ThreadEscapeAnalysis::hasOneObject(TypeId Class) const {
  if (isSoleGlobal(Class))
    return true;
  if (!Class || Constructions[Class].empty() ||
      any_of(T.getSelfAndBases(Class),
             [&](TypeId Base) { return Holders[Base].HasMany; }))
    return false;
  // Several constructions count as one if a factory chooses among them.
  InstructionRef First = Constructions[Class].front();
  const FunctionContext *Owner = findOwner(First, Class);
  return Owner &&
         all_of(drop_begin(Constructions[Class]), [&](InstructionRef Other) {
           return findOwner(Other, Class) == Owner &&
                  !(Other.Context == First.Context &&
                    (canFollow(Other, First) || canFollow(First, Other)));
         });
}

bool ThreadEscapeAnalysis::isAnnotated(TypeId Class) const {
  return any_of(T.getSelfAndBases(Class), [&](TypeId Base) {
    return P[Base].has(AnnotationKind::Confined) ||
           P[Base].has(AnnotationKind::ThreadSafe);
  });
}

void ThreadEscapeAnalysis::addClass(TypeId Class, Sharing Reason) {
  if (T.isProjectClass(Class) && !Classes[Class])
    Classes[Class] = {Reason, P[Class].Defined, nullptr,
                      Reason == Sharing::Service || hasOneObject(Class)};
}

void ThreadEscapeAnalysis::addEscapingClasses(const MutexAnalysis &Mutexes) {
  auto IsSynchronized = [&](const Variable &Field) {
    return T.is(Field.Type, TypeKind::Synchronized) &&
           !T.is(Field.Type, TypeKind::PerThread);
  };
  for (TypeId Class(0); Class.Index < Classes.size(); ++Class.Index)
    if (T.is(Class, TypeKind::Service))
      addClass(Class, Sharing::Service);
    else if (Mutexes.isMutex(Class))
      continue;
    else if (Mutexes.ownsMutex(Class))
      addClass(Class, Sharing::Guarded);
    else if (T.isProjectClass(Class) && T.hasField(Class, IsSynchronized))
      addClass(Class, Sharing::Escaped);

  // The receiver of a spawned function escapes, and so does what an untyped
  // argument points to. A wrapper forwards to the real receiver.
  SmallSetVector<const FunctionContext *, 16> Entries;
  for (const FunctionContext &Context : P.contexts())
    for (const Call &Edge : Context.Calls) {
      if (Edge.isSynchronous() || !Edge.At.getModel())
        continue;
      Entries.insert(Edge.Target);
      if (Edge.At.does(Action::StartsThread))
        for (const Call &Inner : Edge.Target->Calls)
          if (Inner.isSynchronous() && Inner.Kind != CallKind::Direct &&
              !isInLoop(Inner.At))
            Entries.insert(Inner.Target);
      for (LocalId Id(1); Id.Index <= Edge.Target->Body->Parameters; ++Id.Index)
        if (T.getForm(Edge.Target->Body->Locals[Id].Type) == TypeForm::Pointer)
          addClass(T.stripPointers(Edge.getArgument(Id).getType()),
                   Sharing::Escaped);
    }
  for (const FunctionContext *Entry : Entries)
    if (Entry->getOutermost().getSymbol().Kind != SymbolKind::Function)
      addClass(Entry->getOutermost().getSymbol().Owner, Sharing::Escaped);
}

void ThreadEscapeAnalysis::addSingleton(TypeId Class, VariableId Instance,
                                        const SharedObject &How) {
  auto ConstructsInstance = [&](InstructionRef S) {
    return Instance && is_contained(map_range(S.Context->Body->Values,
                                              std::mem_fn(&Value::Variable)),
                                    Instance);
  };
  if (!T.isProjectClass(Class) || Holders[Class].IsCopied ||
      (Constructions[Class].size() > 1 &&
       !all_of(Constructions[Class], ConstructsInstance)))
    return;
  for (TypeId Base : T.getSelfAndBases(Class))
    if (Base == Class ||
        (T.isProjectClass(Base) && Constructions[Base].size() <= 1)) {
      Classes[Base] = How;
      Classes[Base]->IsOnlyOne = true;
    }
}

/// Records a singleton if \p Context returns the instance.
void ThreadEscapeAnalysis::addAccessor(const FunctionContext &Context) {
  if (!Context.getSymbol().ReturnsReference &&
      !T.isIndirect(Context.Body->ResultType))
    return;
  AccessPath Returned = Paths.getReturnedBy(Context);
  VariableId Id = Returned->Root->Variable;
  if (!Id || Returned->has(PathKind::Field) || Returned->has(PathKind::Element))
    return;
  const Variable &Instance = P[Id];
  bool OnlyForwards = none_of(Context.Body->Values,
                              [&](const Value &V) { return V.Variable == Id; });
  if (OnlyForwards || Instance.IsThreadLocal || Instance.IsLibrary ||
      T.isText(Instance.Type) || T.isScalar(Instance.Type) ||
      T.getForm(Instance.Type) == TypeForm::Array)
    return;

  TypeId Class = T.stripPointers(Instance.Type);
  bool Constructs = false;
  for (InstructionRef S : Context.instructions())
    if (const Symbol *Callee = S.getCallee();
        Callee && Callee->Kind == SymbolKind::Constructor &&
        T.derivesFrom(Callee->Owner, Class)) {
      Class = Callee->Owner;
      Constructs = true;
    }
  bool IsOwnInstance = Instance.Kind == Storage::StaticMember &&
                       (T.derivesFrom(Class, Instance.Owner) ||
                        is_contained(P[Instance.Owner].Arguments, Class));
  bool IsOwnAccessor =
      Context.is(SymbolKind::Function) && Context.getSymbol().Owner == Class;
  if (Instance.Kind != Storage::StaticLocal && !Constructs && !IsOwnInstance &&
      !IsOwnAccessor)
    return;
  SharedObject How{Sharing::Singleton, Context.getSymbol().Defined, &Context,
                   /*IsOnlyOne=*/true};
  Singletons.try_emplace(Id.Index, How);
  addSingleton(Class, Id, How);
}

ThreadEscapeAnalysis::ThreadEscapeAnalysis(const Program &P, const TypeInfo &T,
                                           const AccessPathAnalysis &Paths,
                                           const MutexAnalysis &Mutexes,
                                           const InputDrivenAnalysis &Inputs)
    : P(P), T(T), Paths(Paths), Inputs(Inputs),
      Constructions(P.getIR().Types.size()), Classes(Constructions.size()),
      Holders(Constructions.size()) {
  findConstructions();
  findHolders();
  addEscapingClasses(Mutexes);
  for (const Variable &Global : P.getIR().Variables)
    if (Global.Kind != Storage::Field && !Global.IsThreadLocal &&
        T.is(Global.Type, TypeKind::Holder))
      addSingleton(T.getElementType(Global.Type),
                   P.getIR().Variables.getId(Global),
                   {Sharing::Singleton, Global.Declared});
  for (const FunctionContext &Context : P.contexts()) {
    addAccessor(Context);
    for (InstructionRef S : Context.instructions())
      if (S.does(Action::ReturnsSingleton))
        addSingleton(T.stripPointers(S.getResult().getType()), {},
                     {Sharing::Singleton, S->At});
  }
}

SharedObject ThreadEscapeAnalysis::getSharedGlobal(VariableId Global) const {
  if (auto Known = Singletons.find(Global.Index); Known != Singletons.end())
    return Known->second;
  const SharedObject *Owner = getSharedClass(P[Global].Owner);
  return Owner && Owner->Reason < Sharing::Global
             ? *Owner
             : SharedObject{Sharing::Global, P[Global].Declared, nullptr,
                            /*IsOnlyOne=*/true};
}

} // namespace thimble
