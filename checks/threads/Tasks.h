//===--- Tasks.h - Functions submitted to other threads ---------*- C++ -*-===//

#ifndef THIMBLE_THREADS_TASKS_H
#define THIMBLE_THREADS_TASKS_H

#include "threads/WorkQueues.h"

namespace thimble {

/// One function, submitted along one chain of calls.
struct Task {
  /// The library call or the push that starts it, and then each call of a
  /// wrapper that forwards it. The last is the submission.
  llvm::SmallVector<InstructionRef, 2> CallChain;
  /// The call that executes it: a Task or Handler edge, or a queue's dispatch.
  const Call *Dispatch = nullptr;
  const FunctionContext *Body = nullptr;
  /// The project's queue that it passes through, or null.
  const WorkQueue *Queue = nullptr;

  InstructionRef getStart() const { return CallChain.front(); }
  InstructionRef getSubmission() const { return CallChain.back(); }
};

class TaskAnalysis {
public:
  TaskAnalysis(const Program &P, const TypeInfo &T,
               const WorkQueueAnalysis &Queues);

  llvm::ArrayRef<Task> getTasks() const { return Tasks; }
  bool isTaskBody(const FunctionContext &Context) const {
    return Bodies.contains(&Context);
  }

  /// Returns \p Start and the calls that forward \p Body to it, as in
  /// \c Task::CallChain.
  llvm::SmallVector<InstructionRef, 2>
  getCallChain(InstructionRef Start, const FunctionContext &Body) const;
  /// Returns the parameters from which the arguments of \p S get a callable.
  llvm::SmallVector<LocalId, 2> getTaskParameters(InstructionRef S) const;

private:
  void addTaskRecord(InstructionRef S);
  void findTaskRecords(const WorkQueueAnalysis &Queues);
  bool isTaskType(TypeId Type) const;
  bool mayContain(ValueRef Argument, const FunctionContext &Body) const;
  void addCallables(const WorkQueue &Queue, InstructionRef Push);
  void addObjects(const WorkQueue &Queue, InstructionRef Push);

  const Program &P;
  const TypeInfo &T;
  /// The indices of the classes whose callable field is executed as a task.
  llvm::DenseSet<uint32_t> TaskRecords;
  std::vector<Task> Tasks;
  llvm::DenseSet<const FunctionContext *> Bodies;
};

} // namespace thimble

#endif // THIMBLE_THREADS_TASKS_H
