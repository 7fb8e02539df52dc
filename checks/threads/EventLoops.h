//===--- EventLoops.h - Functions that share a thread -----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_EVENTLOOPS_H
#define THIMBLE_THREADS_EVENTLOOPS_H

#include "threads/Tasks.h"

namespace thimble {

enum class CallbackKind : uint8_t { Coroutine, Callback, Timer, Parallel };

/// A function that an event loop, a scheduler or a parallel algorithm executes
/// on the same thread as other functions.
struct EventLoopCallback {
  CallbackKind Kind = CallbackKind::Callback;
  const FunctionContext *Body = nullptr;
  /// The call that registers or dispatches it; null for a coroutine.
  InstructionRef Registration;
  /// For a loop of the project: how it reaches its wait for events or time.
  const CallTrace *LoopWait = nullptr;
  /// For such a loop: the number of calls between it and \c Registration.
  unsigned DispatchDepth = 0;
};

class EventLoopAnalysis {
public:
  EventLoopAnalysis(const Program &P, const TypeInfo &T,
                    const AccessPathAnalysis &Paths,
                    const WorkQueueAnalysis &Queues);

  /// Returns one callback for each function.
  auto getCallbacks() const { return llvm::make_second_range(Callbacks); }
  /// Returns null if \p Context is not a callback.
  const EventLoopCallback *getCallback(const FunctionContext &Context) const;

private:
  class DispatchSearch;

  void addCallback(EventLoopCallback Callback);
  void addLibraryCallback(const Call &Edge);

  llvm::MapVector<const FunctionContext *, EventLoopCallback> Callbacks;
};

/// Returns true if \p S sleeps, or waits for a condition with a timeout.
bool waitsForTime(InstructionRef S);

} // namespace thimble

#endif // THIMBLE_THREADS_EVENTLOOPS_H
