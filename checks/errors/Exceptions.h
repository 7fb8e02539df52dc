//===--- Exceptions.h - Where exceptions are thrown and caught --*- C++ -*-===//

#ifndef THIMBLE_ERRORS_EXCEPTIONS_H
#define THIMBLE_ERRORS_EXCEPTIONS_H

#include "dataflow/SummarySolver.h"
#include "errors/ThrowCauses.h"
#include "pointer/ValueFlowGraph.h"

namespace thimble {

struct ThrownException {
  /// The class that the project throws. None for a library's exception.
  TypeId Type;
  /// The name of the class. Empty if the class is not known.
  llvm::StringRef Name;
  /// Leads to the 'throw', the library call or the rethrow.
  const CallTrace *Trace = nullptr;
  /// In terms of the first function of the trace.
  Dependence DependsOn;
  /// If the trace ends in the rethrow of a stored exception, the trace from the
  /// try block that captured it to the original 'throw'.
  const CallTrace *Original = nullptr;

  llvm::hash_code getKey() const {
    return llvm::hash_combine(Type.Index, Name, DependsOn.Source,
                              DependsOn.Parameters);
  }
};

/// Computes the exceptions that instructions and functions can throw. A
/// function with no body and no model throws none.
class ExceptionAnalysis {
public:
  ExceptionAnalysis(const Program &P, const TypeInfo &T,
                    const ThrowCauseAnalysis &Causes);

  /// Returns the exceptions that can leave \p Context, cheapest trace first.
  llvm::ArrayRef<ThrownException>
  getSummary(const FunctionContext &Context) const {
    return Solver->getSummary(Context);
  }
  /// Returns what \p S can throw, whether or not its function catches it.
  llvm::SmallVector<ThrownException, 2> getThrownAt(InstructionRef S) const;
  /// Returns the likeliest exception that leaves the function of \p S from
  /// \p S. One that a handler rethrows leaves from that 'throw'. A rule passes
  /// it to \c addExceptionFeatures.
  std::optional<ThrownException> findEscaping(InstructionRef S) const;
  /// Returns the handler in the function of \p S that catches \p Thrown and
  /// does not rethrow it, or null.
  const Region *findHandler(InstructionRef S,
                            const ThrownException &Thrown) const;
  /// Returns the first handler of \p Try that catches \p Thrown, or null.
  const Region *findFirstHandler(InstructionRef S, const Region &Try,
                                 const ThrownException &Thrown) const;

  // The domain of the solver.
  using Effect = ThrownException;
  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Thrown) const;
  bool substitute(Effect &Thrown, const Call &Edge) const;
  bool leave(Effect &Thrown, InstructionRef S) const;

private:
  bool catches(const Region &Handler, const ThrownException &Thrown) const;
  llvm::SmallVector<ThrownException, 2> getCaptured(InstructionRef S) const;
  bool resolveRethrows();

  const Program &P;
  const TypeInfo &T;
  const ThrowCauseAnalysis &Causes;
  /// What each call of 'rethrow_exception' throws.
  llvm::DenseMap<std::pair<const FunctionContext *, const Instruction *>,
                 llvm::SmallVector<ThrownException, 0>>
      Rethrown;
  std::optional<SummarySolver<ExceptionAnalysis>> Solver;
};

} // namespace thimble

#endif // THIMBLE_ERRORS_EXCEPTIONS_H
