//===--- Limits.h - Bounds on time and memory -------------------*- C++ -*-===//
//
// These bound the cost of pathological input, and decide no ordinary result.
// Reaching one either widens a value to "unknown", which keeps every candidate,
// or is reported through Program::reportLimit.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_DATAFLOW_LIMITS_H
#define THIMBLE_DATAFLOW_LIMITS_H

#include <cstddef>

namespace thimble {

namespace limits {

// Reported.

/// Passes of a fixed-point solver over the call graph.
constexpr unsigned SolverPasses = 200;
/// Distinct effects in the summary of one function.
constexpr size_t SummarySize = 20'000;
/// Mutexes in the lockset at one instruction.
constexpr size_t LocksetSize = 256;
/// Instructions in cloned contexts: this multiple of the program's, plus a
/// constant.
constexpr size_t CloneFactor = 8, CloneBase = 500'000;

// Widened.

/// A call below this many clones, or to a function with more instructions, uses
/// the context that all callers share.
constexpr size_t CloneDepth = 6, CloneSize = 600;
/// A virtual call with more overriders goes through one shared dispatcher.
constexpr size_t DirectOverriders = 8;
/// A longer access path keeps its last steps, below an unknown root.
constexpr unsigned PathDepth = 8;
/// A value that is defined through more aliases and accessors is unknown.
constexpr unsigned AliasDepth = 64;
/// Further paths to a block in one typestate keep only their common conditions.
constexpr size_t PathConditions = 8;
/// A path keeps this many constraints before an acquisition, and as many after.
constexpr size_t PathConstraints = 6;
/// In a recursive cycle, the lock effect of a function is that of this update.
constexpr unsigned RecursiveLockUpdates = 4;
/// The value of a deeper constant expression is unknown.
constexpr unsigned ExpressionDepth = 4;
/// A constant argument that is tested further down the call chain is unknown.
constexpr unsigned ConstantForwardingDepth = 3;
/// A longer chain of copies ends in an opaque value.
constexpr unsigned CopyChainLength = 64;
/// The further threads that run a function are merged into "any thread".
constexpr size_t ThreadsPerFunction = 8;

} // namespace limits

} // namespace thimble

#endif // THIMBLE_DATAFLOW_LIMITS_H
