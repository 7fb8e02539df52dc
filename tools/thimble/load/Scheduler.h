//===--- Scheduler.h - Orders scans, preambles and parses -------*- C++ -*-===//

#ifndef THIMBLE_LOAD_SCHEDULER_H
#define THIMBLE_LOAD_SCHEDULER_H

#include "load/Cache.h"
#include "load/Progress.h"
#include "load/Workers.h"

namespace thimble {

/// A source whose result is not in the cache.
struct ParseJob {
  const Source *From = nullptr;
  ParseResult *Result = nullptr;
  /// The preamble that it used last.
  std::string PreambleName;
};

/// Preambles by name. One that is out of date is empty.
using PreambleMap = std::map<std::string, Preamble>;

/// Parses a set of files in workers. Preambles are on the critical path, so
/// they are planned before the last scans finish, and workers that would wait
/// for one parse large files without it.
class Scheduler {
public:
  Scheduler(Workspace &Shared, Cache &Results, PreambleMap &Preambles,
            WorkerLimits Limits, std::vector<ParseJob> Parses, bool IsVerbose);

  /// Sets the result of each job, and adds it to the cache.
  llvm::Error run(bool IsFastPath);

private:
  enum Priority : unsigned { BuildPreamble, Scan, Parse, ParseWhileWaiting };

  struct Job : ParseJob {
    DependencyScan Scan;
    bool IsScanned = false;
    /// Whether its parse is queued at normal priority, or has started.
    bool IsScheduled = false;
    bool IsStarted = false;
  };

  void submitScan(Job &J);
  /// Plans preambles for the jobs in \p Sample that have no suitable one.
  void submitPreambles(llvm::ArrayRef<Job> Sample);
  void submitParse(Job &J, Priority Level, ParseMethod Method,
                   const PreambleMap::value_type *Start = nullptr);
  /// Submits the tasks whose prerequisites are complete.
  void submitReadyTasks();
  /// Returns the preamble with most of the library headers of \p J, if it has
  /// at least \p MinPercent of them.
  const PreambleMap::value_type *findPreamble(const Job &J,
                                              size_t MinPercent) const;

  Workspace &Shared;
  Cache &Results;
  PreambleMap &Preambles;
  bool IsVerbose;
  DependencyScanner Scanner;
  WorkerPool Workers;
  Progress Status;
  std::vector<Job> Jobs;
  /// The number of leading jobs from which the first preambles are planned; 0
  /// once they are.
  size_t SampleSize;
  size_t PendingScans = 0;
  size_t PendingPreambles = 0;
  bool IsPlanFinal = false;
};

} // namespace thimble

#endif // THIMBLE_LOAD_SCHEDULER_H
