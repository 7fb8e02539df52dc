//===--- Workers.cpp - A pool of worker processes -------------------------===//

#include "load/Workers.h"
#include "ir/Codec.h"
#include "support/ChildProcess.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace thimble {

/// Clang recurses on the depth of expressions. Linux leaves the main thread's
/// stack 128 MiB to grow into.
static constexpr rlim_t StackBytes = rlim_t(112) << 20;

static void prepareWorker() {
  // The parent reports a crash, and only it writes to standard output.
  sys::unregisterHandlers();
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  const rlimit NoCore{};
  ::setrlimit(RLIMIT_CORE, &NoCore);
  if (rlimit Stack{}; ::getrlimit(RLIMIT_STACK, &Stack) == 0) {
    Stack.rlim_cur = std::clamp(StackBytes, Stack.rlim_cur, Stack.rlim_max);
    ::setrlimit(RLIMIT_STACK, &Stack);
  }
}

void WorkerPool::serveTasks() {
  prepareWorker();
  ChildProcess &Parent = ChildProcess::getParent();
  for (size_t Index = 0; wire::decode(Parent.receive().value_or(""), Index);) {
    ::alarm(Limits.SecondsPerTask);
    const std::string Reply = Tasks[Index].Work();
    ::alarm(0);
    Parent.send(Reply);
  }
  ::_exit(0);
}

static TaskResult describeExit(int Status, unsigned Seconds) {
  using enum TaskResult::Status;
  if (!WIFSIGNALED(Status))
    return {Crashed,
            formatv("its worker exited with status {0}", WEXITSTATUS(Status))};
  if (WTERMSIG(Status) == SIGALRM)
    return {
        TimedOut,
        formatv("it took over {0} s; raise --timeout to wait longer", Seconds)};
  if (WTERMSIG(Status) == SIGKILL)
    return {Crashed, "its worker was killed, usually for lack of memory; try a "
                     "lower -j"};
  return {Crashed,
          formatv("its worker crashed ({0})", ::strsignal(WTERMSIG(Status)))};
}

struct WorkerPool::Worker {
  std::unique_ptr<ChildProcess> Process;
  /// The number of tasks that had been submitted at its fork.
  size_t KnownTasks = 0;
  std::optional<size_t> Running;
};

void WorkerPool::submit(WorkerTask Submitted) {
  Queue.emplace(Submitted.Priority, Tasks.size());
  Tasks.push_back(std::move(Submitted));
}

std::optional<size_t> WorkerPool::claimTask() {
  while (!Queue.empty())
    if (const size_t Index = Queue.extract(Queue.begin()).value().second;
        Tasks[Index].Claim())
      return Index;
  return std::nullopt;
}

Error WorkerPool::startTask(size_t Index, std::vector<Worker> &Workers) {
  auto Idle = find_if(Workers, [](const Worker &W) { return !W.Running; });
  if (Idle == Workers.end())
    Idle = Workers.emplace(Idle);
  if (Index >= Idle->KnownTasks) {
    std::unique_ptr<ChildProcess> Process;
    if (Error Problem = ChildProcess::start().moveInto(Process))
      return Problem;
    if (!Process)
      serveTasks();
    *Idle = {std::move(Process), Tasks.size()};
  }
  Idle->Running = Index;
  Idle->Process->send(wire::encode(Index));
  return Error::success();
}

Error WorkerPool::run() {
  std::vector<Worker> Workers;
  for (size_t Busy = 0;; --Busy) {
    for (std::optional<size_t> Index;
         Busy < Limits.Processes && (Index = claimTask()); ++Busy)
      if (Error Problem = startTask(*Index, Workers))
        return Problem;
    if (Busy == 0)
      return Error::success();

    std::vector<pollfd> Sockets;
    Sockets.reserve(Workers.size());
    for (const Worker &W : Workers)
      Sockets.push_back(
          {.fd = W.Running ? W.Process->getSocket() : -1, .events = POLLIN});
    if (sys::RetryAfterSignal(-1, ::poll, Sockets.data(), Sockets.size(), -1) <
        0)
      return createStringError("cannot wait for a worker: " + sys::StrError());
    Worker &Ready = Workers[std::ranges::find_if(Sockets, &pollfd::revents) -
                            Sockets.begin()];
    const WorkerTask &Ended =
        Tasks[*std::exchange(Ready.Running, std::nullopt)];
    if (std::optional<std::string> Reply = Ready.Process->receive()) {
      Ended.Done({TaskResult::Status::Finished, std::move(*Reply)});
    } else {
      Ready.KnownTasks = 0;
      Ended.Done(describeExit(Ready.Process->wait(), Limits.SecondsPerTask));
    }
  }
}

} // namespace thimble
