//===--- CallTrace.h - How an instruction reaches an effect -----*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_CALLTRACE_H
#define THIMBLE_DATAFLOW_CALLTRACE_H

#include "dataflow/FunctionContext.h"

namespace thimble {

/// A chain of calls that ends in the instruction which has an effect.
struct CallTrace {
  InstructionRef At;
  /// The rest of the chain, in a callee of \c At; null if \c At is the root.
  const CallTrace *Next = nullptr;
  /// The number of instructions in the chain.
  unsigned Length = 1;
  /// The last instruction of the chain.
  InstructionRef Root = At;
  /// The sum of the steps' costs. It chooses among the traces of one effect,
  /// and never removes an effect.
  unsigned Cost = 0;
  /// The class that the object of the first function must have for the virtual
  /// calls on it to follow this chain.
  TypeId Class;
  /// No object has the classes that the virtual calls require.
  bool IsInfeasible = false;
};

/// Says how unlikely an instruction is to execute, given that its function
/// does, and how unlikely a call is to take one of its edges.
class TraceCostModel {
public:
  virtual ~TraceCostModel() = default;
  virtual unsigned getCost(InstructionRef S) const = 0;
  virtual unsigned getCost(const Call &Edge) const = 0;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_CALLTRACE_H
