//===--- FunctionContext.h - Functions in context ---------------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_FUNCTIONCONTEXT_H
#define THIMBLE_DATAFLOW_FUNCTIONCONTEXT_H

#include "catalog/Entry.h"
#include "ir/Unit.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringRef.h"
#include <memory>

namespace thimble {

class Dominators;
struct DefUseIndex;
struct Call;
struct FunctionContext;
struct InstructionRef;

/// Returns bit \p Index of \p Mask, and false beyond its width.
inline bool hasBit(uint32_t Mask, size_t Index) {
  return Index < std::numeric_limits<uint32_t>::digits && Mask >> Index & 1;
}

/// A value in one context. It may be null, and then has no kind.
struct ValueRef {
  const FunctionContext *Context = nullptr;
  const Value *V = nullptr;

  explicit operator bool() const { return V; }
  const Value *operator->() const { return V; }
  bool operator==(const ValueRef &) const = default;

  bool is(ValueKind Kind) const { return V && V->Kind == Kind; }
  bool is(Operator Op) const { return is(ValueKind::Operator) && V->Op == Op; }
  TypeId getType() const { return V ? V->Type : TypeId(); }
  ValueRef getBase() const;
  ValueRef getOther() const;
  /// Returns the instruction whose result this is, or null.
  InstructionRef getInstruction() const;
  /// Returns the local that this is, or null.
  const Local *getLocal() const;
};

/// An instruction in one context. It may be null.
struct InstructionRef {
  const FunctionContext *Context = nullptr;
  const Instruction *Inst = nullptr;

  explicit operator bool() const { return Inst; }
  const Instruction *operator->() const { return Inst; }
  bool operator==(const InstructionRef &) const = default;

  bool is(InstructionKind Kind) const { return Inst && Inst->Kind == Kind; }
  size_t getIndex() const;
  /// Returns null if there is no such operand.
  ValueRef getOperand(size_t Index) const;
  auto arguments() const {
    return llvm::map_range(
        llvm::seq<size_t>(1, std::max<size_t>(1, Inst->Operands.size())),
        [*this](size_t Index) { return getOperand(Index); });
  }
  /// Returns true if operand \p Index is passed by reference or pointer to
  /// non-const.
  bool isMutable(size_t Index) const {
    return hasBit(Inst->MutableOperands, Index);
  }
  bool isMoved(size_t Index) const {
    return hasBit(Inst->MovedOperands, Index);
  }
  ValueRef getResult() const;
  /// Returns the function that the source names, or null.
  const Symbol *getCallee() const;
  /// Returns the catalogue's model of this call or destruction, or null.
  const Entry *getModel() const;
  bool does(Action A) const { return getModel() && getModel()->does(A); }
  /// Returns the mutex, handle or container that a library call acts on.
  ValueRef getSubject() const;
  /// The outgoing edges of the call graph, synchronous or not.
  llvm::ArrayRef<Call> calls() const;
  /// Returns the edge if there is exactly one and it is synchronous, or null.
  const Call *getOnlyCall() const;
  /// Returns true if it calls one of several stored callbacks.
  bool isAmbiguousCallback() const;
};

enum class CallKind : uint8_t {
  Direct,
  Virtual,
  Callback,  ///< Through a pointer, a closure or a library's wrapper.
  Ownership, ///< The destructor of something that a library object owns.
  // The rest are asynchronous.
  Task,    ///< On another thread.
  Handler, ///< Whenever a library chooses.
};

/// An edge of the call graph.
struct Call {
  InstructionRef At;
  const FunctionContext *Target = nullptr;
  CallKind Kind = CallKind::Direct;
  /// Parameter N receives operand N + Shift; none if that is not known.
  std::optional<int8_t> Shift;
  /// See \c TraceCostModel.
  uint8_t Cost = 0;

  bool isSynchronous() const { return Kind < CallKind::Task; }
  /// Returns the argument of the target's local \p Parameter, or null.
  ValueRef getArgument(LocalId Parameter) const;
};

/// A function in a calling context. A function that is passed a callable, or a
/// constant that it tests, is cloned for that call, and so is each lambda
/// inside it. All other calls share one context.
struct FunctionContext {
  uint32_t Index = 0;
  const Unit *Facts = nullptr;
  const Function *Body = nullptr;
  /// For a lambda, the instruction that creates it. For a clone, its call.
  InstructionRef Creator;
  /// Bit N: parameter N is always operand N of the creator.
  uint32_t KnownParameters = 0;
  uint8_t CloneDepth = 0;
  /// It has no code of its own, and calls every overrider of its symbol.
  bool IsDispatcher = false;
  /// False for a function whose every call goes to a clone.
  bool IsLive = true;
  std::vector<const Entry *> Models; ///< One for each instruction.
  llvm::BitVector DeadBlocks;        ///< Empty if there are none.
  std::vector<Call> Calls;           ///< In the order of their instructions.
  /// The index in Calls for each instruction, and the end. Empty if no calls.
  std::vector<uint32_t> CallStarts;
  std::vector<const Call *> Callers;
  /// The cache of \c Dominators::get.
  mutable std::shared_ptr<const Dominators> Dominance;
  /// The cache of DefUse.cpp. Reset it after a change to \c Models.
  mutable std::shared_ptr<DefUseIndex> DefUse;

  const Symbol &getSymbol() const { return Facts->Symbols[Body->Symbol]; }
  bool is(SymbolKind Kind) const { return getSymbol().Kind == Kind; }
  bool isMain() const { return getSymbol().Name == "main"; }
  bool isDead(BlockId B) const {
    return !DeadBlocks.empty() && DeadBlocks[B.Index];
  }
  ValueRef getValue(ValueId Id) const {
    return {this, Id ? &Body->Values[Id] : nullptr};
  }
  InstructionRef getInstruction(size_t Instruction) const {
    return {this, &Body->Instructions[InstructionId(Instruction)]};
  }
  auto instructions(const Block &B) const {
    return llvm::map_range(
        llvm::seq(B.First, B.End),
        [this](uint32_t Instruction) { return getInstruction(Instruction); });
  }
  /// The instructions of the feasible blocks, in reverse post-order.
  auto instructions() const {
    auto Live = llvm::make_filter_range(
        Body->Instructions,
        [this](const Instruction &Inst) { return !isDead(Inst.Block); });
    return llvm::map_range(Live, [this](const Instruction &Inst) {
      return InstructionRef{this, &Inst};
    });
  }
  /// Returns the function that lexically encloses this lambda, or this one.
  const FunctionContext &getOutermost() const;
};

inline ValueRef ValueRef::getBase() const {
  return V ? Context->getValue(V->Base) : ValueRef();
}
inline ValueRef ValueRef::getOther() const {
  return V ? Context->getValue(V->Other) : ValueRef();
}
inline InstructionRef ValueRef::getInstruction() const {
  return V && V->Instruction ? Context->getInstruction(V->Instruction.Index)
                             : InstructionRef();
}
inline const Local *ValueRef::getLocal() const {
  return V && V->Local ? &Context->Body->Locals[V->Local] : nullptr;
}

inline size_t InstructionRef::getIndex() const {
  return Inst - Context->Body->Instructions.data();
}
inline ValueRef InstructionRef::getOperand(size_t Index) const {
  return Inst && Index < Inst->Operands.size()
             ? Context->getValue(Inst->Operands[Index])
             : ValueRef();
}
inline llvm::ArrayRef<Call> InstructionRef::calls() const {
  if (!Inst || Context->CallStarts.empty())
    return {};
  return {Context->Calls.data() + Context->CallStarts[getIndex()],
          Context->Calls.data() + Context->CallStarts[getIndex() + 1]};
}
inline ValueRef InstructionRef::getResult() const {
  return Context->getValue(Inst->Result);
}
inline const Symbol *InstructionRef::getCallee() const {
  return Inst && Inst->Callee ? &Context->Facts->Symbols[Inst->Callee]
                              : nullptr;
}
inline const Entry *InstructionRef::getModel() const {
  return Inst ? Context->Models[getIndex()] : nullptr;
}

} // namespace thimble

#endif // THIMBLE_DATAFLOW_FUNCTIONCONTEXT_H
