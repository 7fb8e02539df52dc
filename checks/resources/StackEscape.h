//===--- StackEscape.h - Locals that a task can outlive ---------*- C++ -*-===//

#ifndef THIMBLE_RESOURCES_STACKESCAPE_H
#define THIMBLE_RESOURCES_STACKESCAPE_H

#include "dataflow/Typestate.h"
#include "effects/BlockingCalls.h"
#include "errors/Exceptions.h"
#include "resources/TaskBorrows.h"

namespace thimble {

/// The evidence that an instruction waits for a task, weakest first.
enum class JoinKind : uint8_t {
  None,
  UnrelatedCall, ///< Its body is unknown, and it shares no variable with the
                 ///< submission.
  Possible,      ///< It may wait, in a callee or by polling.
  Definite,      ///< A library's wait for a thread, with no timeout.
};

struct PossibleJoin {
  InstructionRef At;
  JoinKind Kind = JoinKind::None;
};

/// A task refers to a local, and can still be running when its lifetime ends.
struct EscapedLocal {
  ValueRef Variable;
  /// From the submission out to the call in the function of \c Variable.
  llvm::SmallVector<InstructionRef, 2> CallChain;
  /// A requirement is the destruction or the reinitialisation of \c Variable.
  AcquiredExit Exit;
  /// The instructions between \c CallChain and the exits that may join.
  llvm::SmallVector<PossibleJoin, 2> PossibleJoins;
  /// A later join depends on a flag or on the handle of the task, or the
  /// function tests a flag that the task can set.
  bool HasGuardedJoin = false;
  /// A wait with a timeout that precedes the exit, or null.
  InstructionRef TimedWait;
};

class StackEscapeAnalysis {
public:
  StackEscapeAnalysis(const TypeInfo &T, const TaskAnalysis &Tasks,
                      const TaskBorrowAnalysis &Borrows,
                      const BlockingAnalysis &Blocking,
                      const ExceptionAnalysis &Exceptions);

  /// One for each submission, variable and exit.
  llvm::ArrayRef<EscapedLocal> getEscapes() const { return Escapes; }

private:
  class JoinProtocol;

  bool isJoiningDestructor(InstructionRef S, const Task &Work) const;
  JoinKind getJoinKind(InstructionRef S, InstructionRef Start,
                       const Task &Work) const;
  std::vector<EscapedLocal> findExits(const EscapedLocal &Prefix,
                                      const Task &Work) const;
  void analyzeBorrow(Borrow First, InstructionRef Start, const Task &Work);

  const TypeInfo &T;
  const TaskBorrowAnalysis &Borrows;
  const BlockingAnalysis &Blocking;
  const ExceptionAnalysis &Exceptions;
  std::vector<EscapedLocal> Escapes;
};

} // namespace thimble

#endif // THIMBLE_RESOURCES_STACKESCAPE_H
