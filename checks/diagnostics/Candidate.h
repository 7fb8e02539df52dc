//===--- Candidate.h - A hazard and its evidence ----------------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_CANDIDATE_H
#define THIMBLE_DIAGNOSTICS_CANDIDATE_H

#include "dataflow/CallTrace.h"

namespace thimble {

enum class Feature : uint16_t {
#define FEATURE(Name, Spelling, Sign, Description) Name,
#include "diagnostics/Features.def"
  Count
};

/// A hazard that no proof and no annotation rules out. The ranking decides its
/// confidence from its features.
struct Candidate {
  /// How the candidates with one cause are reported.
  enum class Grouping : uint8_t {
    /// As one finding, at the best of them.
    Always,
    /// Separately, unless there are many.
    WhenMany,
  };

  struct Cause {
    const void *Object;
    uintptr_t Number;
    Grouping How;
  };

  /// The warning is at \p S, and the features of its function are added.
  explicit Candidate(InstructionRef S)
      : At(S->At), Scope(S.Context->getOutermost().getSymbol().Name), Site(S) {}
  /// The warning is at \p At, in the function or member named \p Scope.
  Candidate(Location At, llvm::StringRef Scope) : At(At), Scope(Scope) {}

  /// Adds \p Kind with a truth value, a count or a quantity. Zero adds nothing,
  /// and the greatest of several values counts.
  Candidate &add(Feature Kind, double Value = 1) {
    if (Value != 0)
      Features.emplace_back(Kind, Value);
    return *this;
  }
  /// Adds the features of a call trace: its conditions, ambiguous calls, length
  /// and logging calls.
  Candidate &addTrace(const CallTrace *Trace) {
    if (Trace)
      Traces.push_back(Trace);
    return *this;
  }
  /// Adds a cause, identified by an object and a number, which the rule
  /// chooses. The other members of a group become notes with the text \p Note.
  Candidate &setCause(const void *Object, uintptr_t Number, Grouping How,
                      std::string Note) {
    Causes.push_back({Object, Number, How});
    OccurrenceNote = std::move(Note);
    return *this;
  }

  Location At;
  llvm::StringRef Scope;
  InstructionRef Site;
  llvm::SmallVector<std::pair<Feature, double>, 12> Features;
  llvm::SmallVector<const CallTrace *, 2> Traces;
  llvm::SmallVector<Cause, 1> Causes;
  std::string OccurrenceNote;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_CANDIDATE_H
