//===--- ValueFlowGraph.h - Whole-program value flow ------------*- C++ -*-===//
//
// A flow-insensitive graph of copies. A field is one node for all objects of
// its class; a container shares a node with its elements, and a pointer with
// its pointee. Propagating callables through it completes the call graph.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_POINTER_VALUEFLOWGRAPH_H
#define THIMBLE_POINTER_VALUEFLOWGRAPH_H

#include "dataflow/Program.h"
#include "link/TypeInfo.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SparseBitVector.h"

namespace thimble {

class ValueFlowGraph {
public:
  using Node = uint32_t;
  using Nodes = llvm::DenseSet<Node>;

  /// Adds the indirect calls, the tasks and the handlers to \p Contexts.
  /// \p Plain gives the uncloned context of each symbol.
  ValueFlowGraph(const Program &P, std::deque<FunctionContext> &Contexts,
                 llvm::ArrayRef<FunctionContext *> Plain);

  /// Returns the nodes that hold \p Of: none, one, or those of the operands of
  /// a conditional.
  llvm::SmallVector<Node, 2> getNodes(ValueRef Of) const;
  Node getNode(VariableId Id) const { return Id.Index; }
  Node getReturnNode(const FunctionContext &Context) const {
    return FirstNodes[Context.Index];
  }

  /// Returns the functions that \p Callable may refer to.
  llvm::SmallVector<const FunctionContext *, 2>
  getTargets(ValueRef Callable) const;
  /// Returns the instruction that wraps \p Context so that its exceptions are
  /// stored in a future, or null.
  InstructionRef getPackager(const FunctionContext &Context) const {
    return Packagers.lookup(&Context);
  }

  /// Returns \p From and every node that their values reach.
  Nodes getReachableNodes(llvm::ArrayRef<Node> From) const {
    return search(From, Successors);
  }
  /// Returns every node that may hold a value which one of \p Of holds.
  Nodes getAliases(llvm::ArrayRef<Node> Of) const;
  /// Returns \p Target and the variables whose values or addresses flow to it,
  /// in order.
  llvm::SmallVector<VariableId, 2> getSourceVariables(VariableId Target) const;
  bool contains(const Nodes &Set, ValueRef Of) const;

private:
  /// Edges in one direction, as linked lists.
  struct Edges {
    std::vector<uint32_t> First; ///< One more than an index into Rest, or 0.
    std::vector<std::pair<Node, uint32_t>> Rest;
  };
  /// An instruction that invokes or binds each callable that reaches a node.
  struct Use {
    InstructionRef At;
    std::optional<CallKind> Kind; ///< None if it only binds arguments.
    /// The operand that holds the first argument, the object's included.
    std::optional<uint8_t> FirstArgument;
    /// The function object's class, if the callable's type names one.
    TypeId Class;
  };

  static Nodes search(llvm::ArrayRef<Node> From, const Edges &Along);
  Node addressOf(const FunctionContext &Context) const {
    return FirstNodes[Context.Index] + 1;
  }
  Node localOf(const FunctionContext &Context, LocalId Id) const {
    return FirstNodes[Context.Index] + 2 + 2 * Id.Index;
  }
  /// Returns the node of the values stored into local \p Id or its referent.
  Node writesTo(const FunctionContext &Context, LocalId Id) const {
    return localOf(Context, Id) + 1;
  }
  Node resultOf(InstructionRef S) const {
    return localOf(*S.Context, LocalId(S.Context->Body->Locals.size())) +
           S.getIndex();
  }

  // ValueFlowGraph.cpp
  ValueRef holderOf(ValueRef Of) const;
  std::optional<Node> getNode(ValueRef Holder) const;
  void connect(Node From, Node To);
  void copy(ValueRef From, Node To);
  void store(Node From, ValueRef Into);
  void store(ValueRef From, ValueRef Into);
  void addContext(const FunctionContext &Context);
  void addInstruction(InstructionRef S);
  void addCall(const Call &C);
  void addLibraryData(InstructionRef S);

  // IndirectCalls.cpp
  void addCallOperators(ValueRef Operand);
  void addUses(InstructionRef S);
  void addUse(ValueRef Callable, const Use &How);
  void apply(const Use &How, const FunctionContext &Target);
  void send(const llvm::SparseBitVector<> &Sent, Node To);
  void propagate();

  const Program &P;
  const TypeInfo &T;
  std::deque<FunctionContext> &Contexts;
  std::vector<FunctionContext *> Plain;
  std::vector<Node> FirstNodes;
  Edges Successors, Predecessors;
  /// The indices of the contexts that each node may hold.
  llvm::DenseMap<Node, llvm::SparseBitVector<>> Callables, Fresh;
  std::vector<Node> Pending;
  llvm::DenseMap<Node, llvm::SmallVector<Use, 1>> Uses;
  std::vector<InstructionRef> Packagings;
  llvm::DenseMap<const FunctionContext *, InstructionRef> Packagers;
};

} // namespace thimble

#endif // THIMBLE_POINTER_VALUEFLOWGRAPH_H
