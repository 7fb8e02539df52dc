//===--- ThrowCauses.h - What a failure depends on --------------*- C++ -*-===//

#ifndef THIMBLE_ERRORS_THROWCAUSES_H
#define THIMBLE_ERRORS_THROWCAUSES_H

#include "dataflow/CallReachability.h"
#include "pointer/AccessPath.h"

namespace thimble {

/// What decides whether a failure occurs, the likeliest first.
enum class ThrowCause : uint8_t {
  ExternalInput, ///< A system call, or data that one returns.
  Unknown,
  InternalState, ///< Members and globals.
  /// The failure is an out-of-range lookup, and an earlier call examines the
  /// container.
  CheckedLookup,
  Misuse,     ///< A lock operation fails, or a null pointer is dereferenced.
  Exhaustion, ///< Memory or threads run out.
  Constants,
  Unconditional, ///< Nothing in this function; a caller's branch may.
};

/// What a value or a failure depends on, within one function.
struct Dependence {
  /// The likeliest of its sources other than the parameters.
  ThrowCause Source = ThrowCause::Unconditional;
  /// Bit N: it depends on parameter N.
  uint32_t Parameters = 0;

  void merge(const Dependence &Other) {
    Source = std::min(Source, Other.Source);
    Parameters =
        Source == ThrowCause::ExternalInput ? 0 : Parameters | Other.Parameters;
  }
  /// Returns the cause for unknown arguments.
  ThrowCause getCause() const {
    return Parameters ? std::min(Source, ThrowCause::Unknown) : Source;
  }
};

class ThrowCauseAnalysis {
public:
  ThrowCauseAnalysis(const Program &P, const TypeInfo &T,
                     const AccessPathAnalysis &Paths);

  /// Returns what the branches that control \p S depend on.
  Dependence getControlDependence(InstructionRef S) const;
  /// Returns what decides whether the library function that \p S calls throws.
  Dependence getLibraryDependence(InstructionRef S) const;
  /// Rewrites \p Inner, of the target of \p Edge, in the caller's terms.
  Dependence substitute(const Dependence &Inner, const Call &Edge) const;

private:
  Dependence getDependence(ValueRef Value) const;
  std::optional<ThrowCause> classifyCall(InstructionRef S) const;
  bool isCheckedLookup(InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  CallReachability InputOutput;
  mutable llvm::DenseMap<std::pair<const FunctionContext *, const Value *>,
                         Dependence>
      Cache;
};

} // namespace thimble

#endif // THIMBLE_ERRORS_THROWCAUSES_H
