//===--- NameHints.h - Evidence from identifiers ----------------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_NAMEHINTS_H
#define THIMBLE_DIAGNOSTICS_NAMEHINTS_H

#include "dataflow/FunctionContext.h"

namespace thimble {

enum class NameHint : uint8_t {
  Assertion,
  Connection,
  Datagram,
  Dequeue,
  Emptiness,
  Executor,
  Locking,
  Log,
  LogLevel,
  PosixReadLock,
  ReferenceRelease,
  Setter,
  SetUp,
  Submit,
  TearDown,
  Timer,
};

/// Infers a purpose from an identifier. A rule may use the result only as a
/// feature. The word lists are in ranking/.
class NameHints {
public:
  virtual ~NameHints() = default;

  /// Returns true if a word of the last part of \p Identifier suggests \p Hint.
  virtual bool matches(NameHint Hint, llvm::StringRef Identifier) const = 0;
  /// Returns true if \p S writes to a log or to a stream.
  virtual bool isLoggingCall(InstructionRef S) const = 0;
  /// Returns true if \p Context is named for initialisation and is not called
  /// repeatedly, or if only such functions call it.
  virtual bool isSetUp(const FunctionContext &Context) const = 0;
  /// The same for shutdown. A destructor counts.
  virtual bool isTearDown(const FunctionContext &Context) const = 0;
  /// Returns true if \p Context names an error code such as EAGAIN.
  virtual bool handlesWouldBlock(const FunctionContext &Context) const = 0;
  /// Returns true if \p Context names the flag that turns off name resolution.
  virtual bool resolvesNumericHost(const FunctionContext &Context) const = 0;
  /// Returns true if code that names a constant for recursive mutexes uses \p
  /// Mutex.
  virtual bool isConfiguredAsRecursive(VariableId Mutex) const = 0;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_NAMEHINTS_H
