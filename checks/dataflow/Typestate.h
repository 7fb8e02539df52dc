//===--- Typestate.h - Acquire and release within a function ----*- C++ -*-===//
//
// Finds the exits of a function that a path reaches between an acquisition and
// its release. Paths are told apart by their state and by their branch
// conditions, as in ESP (Das, Lerner and Seigle, 2002), so that
// 'if (c) acquire(); ... if (c) release();' has no such exit.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_DATAFLOW_TYPESTATE_H
#define THIMBLE_DATAFLOW_TYPESTATE_H

#include "dataflow/Dominators.h"

namespace thimble {

enum class Transition : uint8_t {
  None,
  Acquire,
  AcquireIfZero,    ///< Acquires if its result is zero, as an error code is.
  AcquireIfNonZero, ///< Acquires if its result is true or not null.
  Release,
  /// The path continues, with \c AcquiredExit::MayBeReleased set.
  MayRelease,
  /// The resource must have been released before this instruction.
  RequireReleased,
};

/// The operations on one resource in one function.
class TypestateProtocol {
public:
  virtual ~TypestateProtocol() = default;

  virtual bool isAcquiredOnEntry() const { return false; }
  virtual Transition getTransition(InstructionRef S) const = 0;
  /// Returns None, Release or MayRelease for a path that takes \p Edge.
  virtual Transition getEdgeTransition(BranchEdge /*Edge*/) const {
    return Transition::None;
  }
  /// Returns the handlers that an exception from \p S can enter. A null element
  /// stands for an exception that leaves the function.
  virtual llvm::SmallVector<const Region *, 2>
  getUnwindTargets(InstructionRef S) const = 0;
};

enum class ExitKind : uint8_t {
  Return,        ///< A 'return', or the end of the body.
  Requirement,   ///< An instruction with \c Transition::RequireReleased.
  Reacquisition, ///< Another acquisition, which continues the path.
  Exception,
};

/// An exit that a path reaches in the acquired state.
struct AcquiredExit {
  ExitKind Kind = ExitKind::Return;
  /// Null if the resource is acquired on entry.
  InstructionRef Acquisition;
  /// Null for the end of the body.
  InstructionRef At;
  /// The path has a \c Transition::MayRelease.
  bool MayBeReleased = false;
  /// See \c Feasibility::RequiresChange.
  bool RequiresConditionChange = false;

  bool operator==(const AcquiredExit &) const = default;
};

/// Returns the distinct exits of \p Context in the acquired state, ordered by
/// the number of flags set, then by kind, then by instruction. An instruction
/// that releases, or may release, does so before it throws.
llvm::SmallVector<AcquiredExit, 2>
findAcquiredExits(const FunctionContext &Context,
                  const TypestateProtocol &Protocol);

} // namespace thimble

#endif // THIMBLE_DATAFLOW_TYPESTATE_H
