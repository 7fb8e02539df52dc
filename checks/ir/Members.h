//===--- Members.h - The members of each fact, listed once ------*- C++ -*-===//
//
// Writing, reading, validating and renumbering all walk these lists.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_IR_MEMBERS_H
#define THIMBLE_IR_MEMBERS_H

#include "ir/Unit.h"
#include <tuple>

namespace thimble {

inline auto getMembers(Location &L) {
  return std::tie(L.File, L.Line, L.Column, L.Macro);
}

inline auto getCommonMembers(Declaration &D) {
  return std::tie(D.Key, D.Name, D.Defined, D.Annotations, D.IsInternal,
                  D.IsLibrary);
}

inline auto getMembers(Type &T) {
  return std::tuple_cat(getCommonMembers(T),
                        std::tie(T.Form, T.Arguments, T.Bases, T.Fields,
                                 T.CallOperators, T.Destructor,
                                 T.OutOfLineMethods, T.HasArrow, T.HasInsertion,
                                 T.HasOkMethod, T.NeverSuspends));
}

inline auto getMembers(AtomicFixSite &F) {
  return std::tie(F.TypeStart, F.TypeLength, F.Include, F.UsesCRLF,
                  F.IsOwnerCopyable);
}

inline auto getMembers(Variable &V) {
  return std::tuple_cat(getCommonMembers(V),
                        std::tie(V.Kind, V.Type, V.Owner, V.Declared, V.Fix,
                                 V.IsConst, V.IsReference, V.IsPrivate,
                                 V.IsThreadLocal));
}

inline auto getMembers(LockContract &C) {
  return std::tie(C.Kind, C.Operand, C.Mutex, C.IsShared);
}

inline auto getMembers(Symbol &S) {
  return std::tuple_cat(
      getCommonMembers(S),
      std::tie(S.Kind, S.Owner, S.Overrides, S.Contracts, S.IsVirtual,
               S.IsConst, S.IsNoexcept, S.IsPrivate, S.IsVariadic,
               S.IsOutOfLine, S.IsCompiledOnce, S.IsWeak, S.IsDeclaredInHeader,
               S.IsImplicit, S.ReturnsReference));
}

inline auto getMembers(Local &L) {
  return std::tie(L.Name, L.Type, L.Declared, L.Kind, L.Definition, L.Capture,
                  L.IsReference, L.IsUsed, L.IsReassigned);
}

inline auto getMembers(Value &V) {
  return std::tie(V.Kind, V.Op, V.Type, V.Base, V.Other, V.Local, V.Variable,
                  V.Symbol, V.Instruction, V.Text, V.Number);
}

inline auto getMembers(Instruction &E) {
  return std::tie(E.Kind, E.At, E.Block, E.Region, E.Callee, E.Result,
                  E.Operands, E.MutableOperands, E.MovedOperands, E.IsVirtual,
                  E.IsCopy, E.IsDiscarded, E.IsSilenced);
}

inline auto getMembers(Block &B) {
  return std::tie(B.First, B.End, B.Condition, B.Successors);
}

inline auto getMembers(Region &R) {
  return std::tie(R.Kind, R.Parent, R.At, R.Try, R.Caught, R.Entry, R.IsEmpty);
}

inline auto getMembers(Function &F) {
  return std::tie(F.Symbol, F.ResultType, F.LastLine, F.Parameters,
                  F.OnException, F.IsCoroutine, F.Locals, F.Values,
                  F.Instructions, F.Blocks, F.Exit, F.Regions);
}

inline auto getMembers(ExtractionWarning &F) {
  return std::tie(F.Message, F.At);
}

inline auto getMembers(MacroLine &L) { return std::tie(L.Key, L.At); }

inline auto getMembers(FileSpelling &S) { return std::tie(S.File, S.Path); }

inline auto getMembers(Unit &U) {
  return std::tie(U.Files, U.Texts, U.Types, U.Variables, U.Symbols,
                  U.Functions, U.Warnings, U.MacroLines, U.Spellings,
                  U.Signature);
}

template <typename T>
concept Composite = requires(T &Fact) { getMembers(Fact); };

template <typename T>
concept Sequence =
    !std::is_same_v<T, std::string> && requires(T &Rows) { Rows.resize(0); };

/// Calls \p Visit with a reference to every Id inside \p Fact.
template <typename T, typename Visitor>
void forEachId(T &Fact, Visitor &&Visit) {
  if constexpr (Composite<T>)
    std::apply([&](auto &...Member) { (forEachId(Member, Visit), ...); },
               getMembers(Fact));
  else if constexpr (Sequence<T>)
    for (auto &Row : Fact)
      forEachId(Row, Visit);
  else if constexpr (requires { Fact.Index; })
    Visit(Fact);
}

} // namespace thimble

#endif // THIMBLE_IR_MEMBERS_H
