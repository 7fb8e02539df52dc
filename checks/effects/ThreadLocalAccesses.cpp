//===--- ThreadLocalAccesses.cpp - Uses of thread-local storage -----------===//

#include "effects/ThreadLocalAccesses.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "effects/OutputArguments.h"
#include "effects/PerThreadRecords.h"

using namespace llvm;

namespace thimble {

ThreadLocal &ThreadLocalAccessAnalysis::getStorage(VariableId Id) {
  return Storage
      .try_emplace(
          {Id, ""},
          ThreadLocal{.Name = splitName(P[Id].Name).second.str(),
                      .Type = P[Id].Type,
                      .IsConfined = P[Id].has(AnnotationKind::Confined) ||
                                    P[Id].has(AnnotationKind::ThreadSafe)})
      .first->second;
}

/// Returns true if \p S stores null, zero or a default-constructed value.
static bool storesEmptyValue(InstructionRef S) {
  ValueRef Operand = S.getOperand(
               S.is(InstructionKind::Call) && !S.getOperand(0) ? 2 : 1),
           Stored = getOrigin(Operand);
  // A variable that is empty at first may have been modified since.
  InstructionRef Producer =
      Operand.getLocal() && Operand.getLocal()->Kind == LocalKind::Variable
          ? InstructionRef()
          : Stored.getInstruction();
  return !Stored || (Stored.is(ValueKind::Constant) && Stored->Number <= 0) ||
         (Stored.is(ValueKind::String) && getStringLiteral(Stored).empty()) ||
         (Producer && Producer->Operands.size() <= 1 &&
          (Producer.is(InstructionKind::Compose) ||
           (Producer.getCallee() &&
            Producer.getCallee()->Kind == SymbolKind::Constructor)));
}

/// Returns the effect of \p Access, by \p S, on the whole of \p Variable.
static ThreadLocalAccess::AccessKind
getAccessKind(InstructionRef S, const MemoryAccess &Access, AccessPath Variable,
              const AccessPathAnalysis &Paths) {
  if (!Access.writes())
    return ThreadLocalAccess::Read;
  for (AccessPath Step = Access.Object; Step != Variable; Step = Step->Parent)
    if (Step->is(PathKind::Pointee))
      return ThreadLocalAccess::Read;
  bool Clears =
      Access.Kind == AccessKind::Remove
          ? !S->MovedOperands
          : Access.Kind == AccessKind::Assign && Access.Object == Variable &&
                !Access.Part &&
                storesEmptyValue(Access.Inside ? Access.Inside->Root : S);
  ValueRef Source = getOrigin(S.getOperand(1));
  bool RestoresCopy =
      S.is(InstructionKind::Assign) && S.getOperand(1).getLocal() &&
      Source.Context == S.Context && Paths.getPath(Source) == Access.Object;
  return Clears || RestoresCopy ? ThreadLocalAccess::Clear
                                : ThreadLocalAccess::Set;
}

void ThreadLocalAccessAnalysis::addLibraryAccess(InstructionRef S,
                                                 AccessList &Found) {
  auto Kind = S.does(Action::GetsContext)   ? ThreadLocalAccess::Read
              : S.does(Action::SetsContext) ? ThreadLocalAccess::Set
                                            : ThreadLocalAccess::Clear;
  StringRef Family = S.getModel()->Context;
  if (Family.empty()) {
    if (VariableId Key = Paths.getPath(S.getSubject())->getLastVariable())
      Found.push_back({S, {&getStorage(Key), Kind}});
    return;
  }
  StringRef Key =
      S.getModel()->Object ? StringRef(getStringLiteral(S.getSubject())) : "";
  std::string Name =
      Key.empty() ? Family.str() : (Family + "[" + Key + "]").str();
  auto Entry = Storage.try_emplace({{}, Name}, ThreadLocal{Name, Family}).first;
  Found.push_back({S, {&Entry->second, Kind}});
}

void ThreadLocalAccessAnalysis::addVariableAccesses(InstructionRef S,
                                                    AccessList &Found) {
  auto IsThreadLocal = [&](AccessPath Object) {
    VariableId Root = Object->Root->Variable;
    return Root && P[Root].IsThreadLocal && !P[Root].IsLibrary;
  };
  size_t PreviousCount = Found.size();
  // The pointee of a thread-local pointer is not thread-local, and the load of
  // the pointer is an access of its own.
  for (const MemoryAccess &Access : Memory.getAccesses(S))
    if (AccessPath Root = Access.Object->Root;
        IsThreadLocal(Root) && (!Access.Object->has(PathKind::Pointee) ||
                                P[Root->Variable].IsReference))
      Found.push_back({S,
                       {&getStorage(Root->Variable),
                        getAccessKind(S, Access, Root, Paths)}});
  // A const method with no body reads its object.
  if (Found.size() == PreviousCount && S.calls().empty() && S.getCallee() &&
      S.getCallee()->IsConst)
    if (AccessPath Object = Paths.getPath(S.getOperand(0));
        IsThreadLocal(Object))
      Found.push_back({S, {&getStorage(Object->Root->Variable)}});
}

/// Each field of a record that is allocated on first use is separate storage.
void ThreadLocalAccessAnalysis::addFieldAccesses() {
  auto ReadsLazyPointer = [&](InstructionRef S) {
    return any_of(getAccesses(S), [](const ThreadLocalAccess &Access) {
      return Access.reads() && Access.Storage->IsLazilyInitialized;
    });
  };
  PerThreadRecords Records(P, ReadsLazyPointer);
  for (const FunctionContext &Context : P.contexts()) {
    AccessList Found;
    for (InstructionRef S : Context.instructions()) {
      ValueRef Field = S.getOperand(0);
      if (!Field.is(ValueKind::Field) || !Records.isRecord(Field.getBase()) ||
          Records.isAccessor(Context))
        continue;
      MemoryAccess Access{Paths.getPath(Field)};
      Access.Kind = S.is(InstructionKind::Assign) || S.does(Action::Assigns)
                        ? AccessKind::Assign
                    : S.is(InstructionKind::Increment) ? AccessKind::Increment
                    : S.does(Action::Inserts)          ? AccessKind::Insert
                    : S.does(Action::Removes)          ? AccessKind::Remove
                                                       : AccessKind::Read;
      Found.push_back({S,
                       {&getStorage(Field->Variable),
                        getAccessKind(S, Access, Access.Object, Paths)}});
    }
    classifyAccesses(Found);
  }
}

/// Returns true if \p Context has an open-ended loop that calls project code or
/// blocks.
static bool hasWorkerLoop(const FunctionContext &Context) {
  return any_of(Context.instructions(), [](InstructionRef S) {
    return S.is(InstructionKind::Call) &&
           (!S.getModel() || S.getModel()->Blocks != WaitKind::None) &&
           getEnclosingRegion(S, RegionKind::Loop);
  });
}

bool ThreadLocalAccessAnalysis::setsThreadIdentity(InstructionRef S) const {
  const FunctionContext &Context = *S.Context;
  if (getEnclosingRegion(S, RegionKind::Loop))
    return false;
  // A scope object also stores 'this', but takes data and runs no loop.
  if (any_of(S.arguments(), [&](ValueRef Argument) {
        return Paths.getPath(Argument)->isThis();
      }))
    return !Context.is(SymbolKind::Constructor) || !Context.Body->Parameters ||
           any_of(P.contexts(), [&](const FunctionContext &Method) {
             return Method.getSymbol().Owner == Context.getSymbol().Owner &&
                    hasWorkerLoop(Method);
           });
  auto StartsThread = [](const Call *Edge) {
    return Edge->At.does(Action::StartsThread);
  };
  return any_of(Context.Callers,
                [&](const Call *Edge) {
                  return StartsThread(Edge) ||
                         any_of(Edge->At.Context->Callers, StartsThread);
                }) &&
         any_of(Context.instructions(), [&](InstructionRef Later) {
           return mayPrecede(S, Later) &&
                  (getEnclosingRegion(Later, RegionKind::Loop) ||
                   (Later.getOnlyCall() &&
                    hasWorkerLoop(*Later.getOnlyCall()->Target)));
         });
}

/// Returns true if \p Part can carry data from a caller or from input.
static bool isCallerData(ValueRef Part) {
  if (const Local *Named = Part.getLocal())
    return Named->Kind != LocalKind::Variable || findWritingCall(Part);
  return Part.is(ValueKind::String) || !Part.getInstruction().calls().empty() ||
         (Part.is(ValueKind::Constant) && Part->Number);
}

void ThreadLocalAccessAnalysis::classifyWrite(InstructionRef S,
                                              ThreadLocal &Written,
                                              bool FollowsRead) {
  bool Replaces =
      S.is(InstructionKind::Assign) || S.does(Action::Assigns) ||
      S.does(Action::SetsContext) || !S.calls().empty() ||
      (S.does(Action::Inserts) && !T.isText(S.getOperand(0).getType()));
  bool StoresData =
      Replaces && !FollowsRead && any_of(S.arguments(), [](ValueRef Argument) {
        return anyInput(Argument, isCallerData);
      });
  auto GetRank = [&](InstructionRef Setter, bool HoldsData) {
    return std::tuple(!HoldsData, P.isTestCode(Setter->At), Setter->At);
  };
  if (!Written.Setter || GetRank(S, StoresData) <
                             GetRank(Written.Setter, Written.HoldsCallerData)) {
    Written.Setter = S;
    Written.HoldsCallerData = StoresData;
  }
  Written.IsLazilyInitialized |= FollowsRead;
  Written.IdentifiesThread |= setsThreadIdentity(S);
}

/// Records \p Found, which are the accesses of one function.
void ThreadLocalAccessAnalysis::classifyAccesses(const AccessList &Found) {
  for (auto [S, Access] : Found) {
    const FunctionContext &Context = *S.Context;
    auto HasOther = [&](auto Matches) {
      return any_of(Found, [&](const auto &Other) {
        return Other.second.Storage == Access.Storage &&
               Matches(Other.first, Other.second);
      });
    };
    // In a lambda, an unconditional write after a read does not initialise the
    // value that was read.
    auto IsLaterWrite = [&](InstructionRef Later, ThreadLocalAccess Write) {
      return Write.Kind == ThreadLocalAccess::Set &&
             (Later == S || mayPrecede(S, Later)) &&
             (!Context.is(SymbolKind::Lambda) || Later->Block != S->Block ||
              Later->At.Line == S->At.Line);
    };
    auto IsEarlierTest = [&](InstructionRef Earlier, ThreadLocalAccess Read) {
      return Read.reads() && Earlier->Block != S->Block &&
             mayPrecede(Earlier, S);
    };
    if (Access.reads() && !Context.Body->IsCoroutine &&
        (Context.is(SymbolKind::Destructor) || HasOther(IsLaterWrite)))
      Access.Kind = ThreadLocalAccess::ReadBeforeWrite;
    Accesses[{&Context, S.Inst}].push_back(Access);
    if (Access.Kind == ThreadLocalAccess::Set &&
        !Context.is(SymbolKind::Destructor))
      classifyWrite(S, const_cast<ThreadLocal &>(*Access.Storage),
                    !Context.is(SymbolKind::Constructor) &&
                        HasOther(IsEarlierTest));
  }
}

ThreadLocalAccessAnalysis::ThreadLocalAccessAnalysis(
    const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths,
    const MemoryAccessAnalysis &Memory)
    : P(P), T(T), Paths(Paths), Memory(Memory) {
  bool HasVariables = any_of(P.getIR().Variables, [](const Variable &Each) {
    return Each.IsThreadLocal && !Each.IsLibrary;
  });
  for (const FunctionContext &Context : P.contexts()) {
    AccessList Found;
    for (InstructionRef S : Context.instructions())
      if (S.does(Action::GetsContext) || S.does(Action::SetsContext) ||
          S.does(Action::ClearsContext))
        addLibraryAccess(S, Found);
      else if (HasVariables)
        addVariableAccesses(S, Found);
    classifyAccesses(Found);
  }
  if (any_of(make_second_range(Storage),
             [](const ThreadLocal &Each) { return Each.IsLazilyInitialized; }))
    addFieldAccesses();

  DenseSet<const ThreadLocal *> Cleared;
  for (const auto &List : make_second_range(Accesses))
    for (ThreadLocalAccess Access : List)
      if (Access.Kind == ThreadLocalAccess::Clear)
        Cleared.insert(Access.Storage);
  for (ThreadLocal &Each : make_second_range(Storage))
    Each.IdentifiesThread |=
        T.getForm(Each.Setter.getOperand(0).getType()) == TypeForm::Bool &&
        getConstant(Each.Setter.getOperand(1)) && !Cleared.contains(&Each);
}

ArrayRef<ThreadLocalAccess>
ThreadLocalAccessAnalysis::getAccesses(InstructionRef S) const {
  auto Found = Accesses.find({S.Context, S.Inst});
  if (Found == Accesses.end())
    return {};
  return Found->second;
}

} // namespace thimble
