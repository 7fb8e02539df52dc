//===--- DefUse.h - Reaching values within a function -----------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_DEFUSE_H
#define THIMBLE_DATAFLOW_DEFUSE_H

#include "dataflow/FunctionContext.h"

namespace thimble {

/// Returns the expression that defines \p T. Looks through locals that are
/// assigned once, copies, captures, and the known parameters of a clone.
ValueRef getOrigin(ValueRef T);

std::optional<int64_t> getConstant(ValueRef T);
std::string_view getStringLiteral(ValueRef T);

/// Returns true if \p T is computed from a constant or global named \p Name, or
/// from a string literal that contains \p Name.
bool refersToName(ValueRef T, llvm::StringRef Name);
/// Returns true if \p Context uses a constant whose name ends in \p Name.
bool refersToName(const FunctionContext &Context, llvm::StringRef Name);

enum class Walk : uint8_t { Descend, Skip, Stop };

/// Visits \p T and the values that it is computed from in its function:
/// operands, arguments, and the values written to locals among them. Returns
/// true if \p Visit stopped the walk.
bool walkInputs(ValueRef T, llvm::function_ref<Walk(ValueRef)> Visit);
/// Returns true if the predicate holds for \p Whole or for a value that it is
/// computed from.
bool anyInput(ValueRef Whole, llvm::function_ref<bool(ValueRef)> Predicate);
/// Returns true if \p Part is \p Whole or a value that it is computed from.
bool flowsInto(ValueRef Part, ValueRef Whole);
/// Returns true if \p Part flows into a branch condition of its function.
bool flowsIntoCondition(ValueRef Part);

/// Returns the nearest variable that \p T is, is part of or points into.
ValueRef getBaseVariable(ValueRef T);

/// Returns the local whose storage contains \p T, or null if \p T is reached
/// through a pointer or a reference.
const Local *getLocalStorage(ValueRef T);

/// A branch condition, normalised to a comparison of \c Subject with zero.
struct ZeroTest {
  ValueRef Subject;
  /// The successor that is taken when it is zero, null or false.
  unsigned WhenZero = 1;
};
ZeroTest getZeroTest(const FunctionContext &Context, const Block &Branch);

} // namespace thimble

#endif // THIMBLE_DATAFLOW_DEFUSE_H
