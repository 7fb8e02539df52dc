//===--- EmptyHandlers.h - Empty exception handlers in tasks ----*- C++ -*-===//

#ifndef THIMBLE_DETECTION_EMPTYHANDLERS_H
#define THIMBLE_DETECTION_EMPTYHANDLERS_H

#include "errors/Exceptions.h"
#include "threads/Tasks.h"

namespace thimble {

/// An exception that an empty handler catches, in code that a task executes.
struct SwallowedException {
  /// The instruction in the try block that throws.
  InstructionRef At;
  const Region *Handler = nullptr;
  /// None if \c At runs a queued task or rethrows a stored exception, and
  /// nothing is known to reach the handler.
  std::optional<ThrownException> Thrown;
  /// The number of other calls in the functions between the task's entry and
  /// the handler's function. With 0, the handler encloses the whole task.
  unsigned OtherCallCount = 0;
  /// Code after the handler executes only on failure, or uses a default value.
  bool HasFallback = false;
};

class EmptyHandlerAnalysis {
public:
  EmptyHandlerAnalysis(const Program &P, const ExceptionAnalysis &Exceptions,
                       const TaskAnalysis &Tasks,
                       const WorkQueueAnalysis &Queues);

  llvm::ArrayRef<SwallowedException> getSwallowed() const { return Swallowed; }

private:
  std::vector<SwallowedException> Swallowed;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_EMPTYHANDLERS_H
