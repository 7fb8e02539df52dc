//===--- Workers.h - A pool of worker processes -----------------*- C++ -*-===//

#ifndef THIMBLE_LOAD_WORKERS_H
#define THIMBLE_LOAD_WORKERS_H

#include "llvm/Support/Error.h"
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace thimble {

struct WorkerLimits {
  unsigned Processes = 1;
  unsigned SecondsPerTask = 0; ///< 0 for no limit.
};

struct TaskResult {
  enum class Status : unsigned char { Finished, Crashed, TimedOut };

  Status Outcome = Status::Finished;
  /// The task's return value, or else a clause that describes its failure.
  std::string Text;
};

struct WorkerTask {
  /// Lower values run first; equal values run in the order of submission.
  unsigned Priority = 0;
  /// Runs in the caller just before \c Work. False cancels the task.
  std::function<bool()> Claim = [] { return true; };
  /// Runs in a worker, which sees the caller's memory as of some time after the
  /// submission. It must write no file.
  std::function<std::string()> Work;
  /// Runs in the caller, and can submit further tasks.
  std::function<void(TaskResult)> Done;
};

/// Runs tasks in forked processes. A worker keeps its state from one task to
/// the next, and is replaced for a task that was submitted after its fork.
class WorkerPool {
public:
  explicit WorkerPool(WorkerLimits Limits) : Limits(Limits) {}

  void submit(WorkerTask Submitted);

  /// Returns when no task is left. An error means that a fork failed.
  llvm::Error run();

private:
  struct Worker;

  /// Returns the index of the next task that is not cancelled.
  std::optional<size_t> claimTask();
  llvm::Error startTask(size_t Index, std::vector<Worker> &Workers);
  [[noreturn]] void serveTasks();

  WorkerLimits Limits;
  std::deque<WorkerTask> Tasks;
  /// The priority and index of each task that has not started.
  std::set<std::pair<unsigned, size_t>> Queue;
};

} // namespace thimble

#endif // THIMBLE_LOAD_WORKERS_H
