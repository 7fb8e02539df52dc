//===--- CriticalSections.cpp - What each mutex is used for ---------------===//

#include "detection/CriticalSections.h"

using namespace llvm;

namespace thimble {

bool CriticalSectionAnalysis::hasSocket(TypeId Class) const {
  return T.isProjectClass(Class) &&
         T.hasField(Class, [&](const Variable &Field) {
           return (T.isScalar(Field.Type) ||
                   T.is(Field.Type, TypeKind::Atomic)) &&
                  Descriptors.isSocket(P.getIR().Variables.getId(Field));
         });
}

/// Returns true if \p Call uses a long-lived handle of the object that has \p
/// Mutex.
bool CriticalSectionAnalysis::isHandleOf(const BlockingCall &Call,
                                         AccessPath Mutex) const {
  TypeId Owner = P[Mutexes.getIdentity(Mutex).Variable].Owner;
  if (!isInputOutput(Call.Kind))
    return false;
  if (Call.Kind == WaitKind::Network && Call.Trace->Next &&
      T.isProjectClass(Owner) &&
      (hasSocket(Owner) || T.hasField(Owner, [&](const Variable &Field) {
        return hasSocket(T.stripPointers(Field.Type));
      })))
    return true;
  AccessPath Handle = Call.Handle;
  if (!Handle || !Handle->getLastVariable() ||
      P[Handle->Root->Variable ? Handle->Root->Variable
                               : Handle->getLastVariable()]
          .IsLibrary)
    return false;
  if (Handle->has(PathKind::Element))
    return Mutex->Parent && Mutex->Parent->has(PathKind::Element) &&
           Handle->startsWith(Mutex->Parent);
  return Handle->Root == Mutex->Root || Mutex->Root->is(PathKind::Global);
}

/// Returns true for a set, a map, or a sequence of something other than text.
bool CriticalSectionAnalysis::isTable(AccessPath Object) const {
  VariableId Last = Object->getLastVariable();
  TypeId Type = Last && !P[Last].IsConst ? P[Last].Type : TypeId();
  return T.is(Type, TypeKind::Container) && !T.isText(Type) &&
         (T.is(Type, TypeKind::Set) || !T.isText(T.getElementType(Type)));
}

void CriticalSectionAnalysis::addSections(const FunctionContext &Context,
                                          const LocksetAnalysis &Locksets,
                                          const BlockingAnalysis &Blocking) {
  MapVector<std::pair<const Instruction *, uint32_t>, CriticalSection> Sections;
  for (InstructionRef S : Context.instructions()) {
    for (const HeldLock &Lock : Locksets.getAcquiredBy(S))
      if (VariableId Mutex = Mutexes.getIdentity(Lock.Mutex).Variable;
          Mutex && Locksets.getNetEffect(Context).empty())
        Sections.insert(
            {{S.Inst, Mutex.Index}, {S, Lock.IsShared, Lock.IsTried}});
    if (Locksets.getBefore(S).empty())
      continue;
    for (const BlockingCall &Call : Blocking.getBlockingCalls(S))
      for (const HeldLock &Lock : Locksets.getHeldDuring(S, Call.Released)) {
        VariableId Mutex = Mutexes.getIdentity(Lock.Mutex).Variable;
        if (!Mutex)
          continue;
        ByMutex[Mutex.Index].GuardsHandle |= isHandleOf(Call, Lock.Mutex);
        if (auto *Known = Sections.find({Lock.At, Mutex.Index});
            Known != Sections.end())
          Known->second.BlockingCost = std::min(
              Known->second.BlockingCost.value_or(~0U), Call.Trace->Cost);
      }
  }
  for (auto &[Key, Section] : Sections)
    ByMutex[Key.second].Sections.push_back(Section);
}

CriticalSectionAnalysis::CriticalSectionAnalysis(
    const Program &P, const TypeInfo &T, const AccessPathAnalysis &Paths,
    const MutexAnalysis &Mutexes, const LocksetAnalysis &Locksets,
    const CallerLocksetAnalysis &Callers, const BlockingAnalysis &Blocking,
    const MemoryAccessAnalysis &Memory, const DescriptorAnalysis &Descriptors,
    const ThreadModel &Model)
    : P(P), T(T), Mutexes(Mutexes), Descriptors(Descriptors) {
  // A sequence that is cleared by a function which does output is its buffer.
  DenseSet<uint32_t> Buffers;
  for (const FunctionContext &Context : P.contexts()) {
    addSections(Context, Locksets, Blocking);
    for (InstructionRef S : Context.instructions())
      if (S.does(Action::Empties) &&
          !T.is(S.getSubject().getType(), TypeKind::Set) &&
          any_of(Blocking.getSummary(Context), [](const BlockingCall &Call) {
            return isInputOutput(Call.Kind);
          }))
        if (VariableId Data = Paths.getPath(S.getSubject())->getLastVariable())
          Buffers.insert(Data.Index);
  }
  for (MutexUsage &Usage : make_second_range(ByMutex)) {
    std::ranges::stable_sort(Usage.Sections, {},
                             &CriticalSection::getBlockingWeight);
    for (const CriticalSection &Section : Usage.Sections)
      Usage.BlockingRatio +=
          Section.getBlockingWeight() / Usage.Sections.size();
  }

  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions()) {
      if (!S.getModel() || Model.isLifecycle(Context))
        continue;
      for (const MemoryAccess &Access : Memory.getAccesses(S)) {
        VariableId Data = Access.Object->getLastVariable();
        if (!Access.writes() || !isTable(Access.Object) ||
            Buffers.contains(Data.Index))
          continue;
        // A table inside the class of the handle is a part of the handle.
        for (const GuardingLock &Lock : Callers.getCommonLocks(S))
          if (VariableId Mutex = Lock.Mutex.Variable;
              Mutex && (P[Data].Owner == P[Mutex].Owner ||
                        Mutexes.belongsTo(Mutex, P[Data].Owner)))
            ByMutex[Mutex.Index].GuardsTable = true;
      }
    }
}

const MutexUsage &CriticalSectionAnalysis::getUsage(VariableId Mutex) const {
  auto Known = Mutex ? ByMutex.find(Mutex.Index) : ByMutex.end();
  return Known == ByMutex.end() ? Unknown : Known->second;
}

} // namespace thimble
