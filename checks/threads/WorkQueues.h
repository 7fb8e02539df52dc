//===--- WorkQueues.h - The project's own work queues -----------*- C++ -*-===//
//
// A queue is a container or a pipe whose producer and consumer are reached from
// different execution contexts.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_THREADS_WORKQUEUES_H
#define THIMBLE_THREADS_WORKQUEUES_H

#include "dataflow/CallReachability.h"
#include "threads/ExecutionContexts.h"
#include "threads/QueueOperations.h"

namespace thimble {

enum class QueueElementKind : uint8_t { Callables, Objects, Messages };

struct WorkQueue {
  VariableId Variable;
  QueueElementKind ElementKind = QueueElementKind::Messages;
  /// The consumer's removal.
  InstructionRef Removal;
  /// The start of the thread, task or handler that consumes it. Null if only
  /// 'main' or an external caller does; \c Dispatches is then empty.
  const Call *ConsumerStart = nullptr;
  /// The calls by which the consumer executes the elements.
  llvm::SmallVector<const Call *, 4> Dispatches;
  llvm::SmallVector<InstructionRef, 2> Pushes;
  /// The consumer is the outermost loop of a thread or of a pool task.
  bool HasConsumerLoop = false;
  /// The consumer sleeps, or waits for an element or an event.
  bool ConsumerWaits = false;
  /// The consumer is a handler, or a loop that waits in a call such as 'poll'.
  bool IsEventLoopQueue = false;
  /// Every execution context that inserts also removes, as with a free list.
  bool ProducersConsume = false;
  /// A library call sets its capacity.
  bool HasCapacity = false;
};

class WorkQueueAnalysis {
public:
  WorkQueueAnalysis(const Program &P, const ExecutionContextAnalysis &Contexts,
                    const QueueOperationAnalysis &Containers);

  auto getQueues() const { return llvm::ArrayRef(Queues); }
  /// Returns the queue whose element \p Edge executes, or null.
  const WorkQueue *getDispatchedQueue(const Call &Edge) const {
    return QueueByDispatch.lookup(&Edge);
  }

private:
  class Consumer;

  void addQueue(VariableId Id, const QueueOperations &Operations);

  const Program &P;
  const ExecutionContextAnalysis &Contexts;
  CallReachability Waits, Polls;
  std::vector<WorkQueue> Queues;
  llvm::DenseMap<const Call *, const WorkQueue *> QueueByDispatch;
};

} // namespace thimble

#endif // THIMBLE_THREADS_WORKQUEUES_H
