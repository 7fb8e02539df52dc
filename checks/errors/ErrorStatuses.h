//===--- ErrorStatuses.h - Failures that are returned -----------*- C++ -*-===//

#ifndef THIMBLE_ERRORS_ERRORSTATUSES_H
#define THIMBLE_ERRORS_ERRORSTATUSES_H

#include "dataflow/SummarySolver.h"
#include "link/TypeInfo.h"

namespace thimble {

/// A status that reports a failure, and that a function returns.
struct ReturnedFailure {
  /// Leads to the 'return' of the function that creates the status.
  const CallTrace *Trace = nullptr;
  /// A function on the trace also stores the status, or passes it to a call.
  bool IsStored = false;
  /// A function on the trace makes a call, such as one that logs, only on its
  /// error path. Such a failure must not hide one that is returned silently.
  bool HasSideEffect = false;

  llvm::hash_code getKey() const {
    return llvm::hash_combine(IsStored, HasSideEffect);
  }
};

class ErrorStatusAnalysis {
public:
  ErrorStatusAnalysis(const Program &P, const TypeInfo &T) : P(P), T(T) {
    Solver.emplace(P, *this, "returned failures");
  }

  /// Returns the failures that \p Context can return, cheapest trace first.
  llvm::ArrayRef<ReturnedFailure>
  getSummary(const FunctionContext &Context) const {
    return Solver->getSummary(Context);
  }
  /// For a step \p S of a failure's trace, returns the instructions that
  /// execute only on the way to the 'return' of that failure.
  llvm::SmallVector<InstructionRef> getErrorPath(InstructionRef S) const;

  // The domain of the solver.
  using Effect = ReturnedFailure;
  void generate(InstructionRef S,
                llvm::SmallVectorImpl<Effect> &Failures) const;
  static bool substitute(Effect &, const Call &Edge) {
    return Edge.isSynchronous();
  }
  bool leave(Effect &Failure, InstructionRef S) const;

private:
  bool isStatus(TypeId Type) const;
  bool createsFailure(InstructionRef S) const;
  bool returnsResult(InstructionRef Return,
                     llvm::function_ref<bool(InstructionRef)> Matches) const;
  InstructionRef findReturn(InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  std::optional<SummarySolver<ErrorStatusAnalysis>> Solver;
};

} // namespace thimble

#endif // THIMBLE_ERRORS_ERRORSTATUSES_H
