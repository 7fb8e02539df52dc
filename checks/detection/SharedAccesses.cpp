//===--- SharedAccesses.cpp - Accesses to shared members ------------------===//

#include "detection/SharedAccesses.h"

using namespace llvm;

namespace thimble {

AccessPath SharedAccesses::getMemberPrefix(AccessPath Object) const {
  if (VariableId Root = Object->Root->Variable; Root && P[Root].IsThreadLocal)
    return nullptr;
  for (AccessPath Step = Object; Step; Step = Step->Parent)
    if (Step->is(PathKind::Global) ||
        (Step->is(PathKind::Field) &&
         Escape.getSharedClass(P[Step->Variable].Owner)))
      return Step;
  return nullptr;
}

static bool isAnnotatedSafe(const Declaration &Declared) {
  return Declared.has(AnnotationKind::ThreadSafe) ||
         Declared.has(AnnotationKind::Confined);
}

StringRef SharedAccesses::getExemption(const Variable &Member) const {
  if (isAnnotatedSafe(Member) || Member.has(AnnotationKind::StartupOnly) ||
      Escape.isAnnotated(Member.Owner))
    return "it or its class is annotated";
  if (Member.IsThreadLocal)
    return "each thread has its own";
  if (Memory.isSynchronized(Member.Type) || T.is(Member.Type, TypeKind::Thread))
    return "its type is synchronised, or has fields that are examined "
           "separately";
  if (Member.IsLibrary || !Member.Declared)
    return "it belongs to a library";
  return Member.IsReference ? "it is a reference, which never changes" : "";
}

/// Returns true if no other thread can refer to the object of \p Member at
/// \p S.
bool SharedAccesses::isExclusive(InstructionRef S, AccessPath Member,
                                 const SharedObject &Owner) const {
  const FunctionContext &Context = *S.Context;
  bool IsField = Member->is(PathKind::Field);
  bool IsOwnObject =
      IsField ? Member->Root->isThis()
              : Owner.Reason != Sharing::Global &&
                    P[Member->Variable].Owner == Context.getSymbol().Owner;
  if (IsOwnObject && Lifecycle.isLifecycle(Context))
    return !IsField || !Lifecycle.followsSpawn(S);
  return IsField && Paths.isAllocatedIn(Member, Context) &&
         !Lifecycle.followsSpawn(S);
}

void SharedAccesses::addAccess(InstructionRef S, const MemoryAccess &What) {
  AccessPath Prefix = getMemberPrefix(What.Object);
  if (!Prefix || !getExemption(P[Prefix->Variable]).empty())
    return;
  const Variable &Member = P[Prefix->Variable];
  SharedObject Owner = Prefix->is(PathKind::Global)
                           ? Escape.getSharedGlobal(Prefix->Variable)
                           : *Escape.getSharedClass(Member.Owner);
  // The accesses to the fields of a shared class are recorded in its methods.
  if (!Memory.isPlainPart(What.Object, Prefix,
                          /*OwnsShared=*/Owner.Reason == Sharing::Singleton) ||
      (What.Inside && What.Part && Escape.getSharedClass(P[What.Part].Owner)) ||
      isExclusive(S, Prefix, Owner) ||
      (P.isTestCode(S->At) && !P.isTestCode(Member.Declared)))
    return;

  SharedAccess Access{S, What, Prefix, What.Part,
                      /*IsWhole=*/!What.Object->has(PathKind::Element)};
  for (AccessPath Step = What.Object; Step != Prefix; Step = Step->Parent) {
    Access.IsPointee |= Step->is(PathKind::Pointee);
    if (Step->is(PathKind::Field) && !P[Step->Variable].IsLibrary)
      Access.Part = Step->Variable;
  }
  // The fields of the only object of a class are members of their own.
  VariableId Id = Prefix->Variable;
  if (Access.Part && Prefix->is(PathKind::Global) &&
      P[Access.Part].Owner == Member.Type && Escape.isSoleGlobal(Member.Type))
    Id = std::exchange(Access.Part, {});
  if (getExemption(P[Id]).empty())
    Members.insert({Id.Index, {Id, Owner}})
        .first->second.Accesses.push_back(Access);
}

SharedAccesses::SharedAccesses(const Program &P, const TypeInfo &T,
                               const AccessPathAnalysis &Paths,
                               const ThreadEscapeAnalysis &Escape,
                               const MemoryAccessAnalysis &Memory,
                               const ThreadModel &Model,
                               const ObjectLifecycleAnalysis &Lifecycle)
    : P(P), T(T), Paths(Paths), Escape(Escape), Memory(Memory),
      Lifecycle(Lifecycle) {
  for (const FunctionContext &Context : P.contexts())
    if (const Symbol &Function = Context.getOutermost().getSymbol();
        Model.isReachable(Context) && !isAnnotatedSafe(Function) &&
        !Function.has(AnnotationKind::Unchecked))
      for (InstructionRef S : Context.instructions())
        for (const MemoryAccess &What : Memory.getAccesses(S))
          addAccess(S, What);
  for (SharedMember &Member : make_second_range(Members))
    std::ranges::stable_sort(
        Member.Accesses, {},
        [](const SharedAccess &Access) { return Access.At->At; });
}

const SharedMember *SharedAccesses::findMember(VariableId Id) const {
  const auto *Known = Members.find(Id.Index);
  return Known == Members.end() ? nullptr : &Known->second;
}

} // namespace thimble
