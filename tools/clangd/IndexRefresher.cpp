//===--- IndexRefresher.cpp - Keeps the project's index fresh -------------===//

#include "IndexRefresher.h"
#include "index/Index.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <map>
#include <utility>

using namespace llvm;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

namespace thimble {

/// Describes why the index in \p BuildDirectory needs a refresh, in enough
/// detail to differ after any further change. Returns "" if it needs none.
static std::string describeStaleness(StringRef BuildDirectory) {
  const FileStamp IndexStamp = getFileStamp(getIndexPath(BuildDirectory));
  if (!IndexStamp.Inode)
    return "";
  std::optional<Index> Project =
      expectedToOptional(Index::open(BuildDirectory));
  std::string Description;
  if (Project)
    for (const std::string &Path : Project->findChangedInputs())
      Description += wire::encode(Path, getFileStamp(Path));
  if (!Project || Project->isDamaged() ||
      Project->getSummary().IncludeEnvironment != getIncludeEnvironment())
    Description += wire::encode(IndexStamp);
  return Description;
}

IndexRefresher::IndexRefresher(StringRef Self)
    : Driver((sys::path::parent_path(Self) + "/thimble").str()),
      Poller([this] { poll(); }) {}

IndexRefresher::~IndexRefresher() {
  {
    const std::scoped_lock Lock(Mutex);
    Stopping = true;
  }
  Wake.notify_all();
  Poller.join();
}

void IndexRefresher::watch(StringRef BuildDirectory) {
  const std::scoped_lock Lock(Mutex);
  BuildDirectories.emplace(BuildDirectory);
}

bool IndexRefresher::pause(Clock::duration Length) {
  std::unique_lock Lock(Mutex);
  return !Wake.wait_for(Lock, Length, [this] { return Stopping; });
}

void IndexRefresher::poll() {
  // However large the project, polling takes a small share of one core.
  constexpr int IdleRatio = 50;
  // A refresh that fails is not repeated until something changes.
  std::map<std::string, std::string> LastStaleness;
  for (Clock::duration PollTime = 0s; pause(500ms + IdleRatio * PollTime);) {
    const std::set<std::string> Directories = [this] {
      const std::scoped_lock Lock(Mutex);
      return BuildDirectories;
    }();
    const Clock::time_point Start = Clock::now();
    std::vector<StringRef> Stale;
    for (const std::string &Directory : Directories)
      if (const std::string Staleness = describeStaleness(Directory);
          std::exchange(LastStaleness[Directory], Staleness) != Staleness &&
          !Staleness.empty())
        Stale.push_back(Directory);
    PollTime = Clock::now() - Start;
    for (const StringRef Directory : Stale)
      runDriver(Directory);
  }
}

void IndexRefresher::runDriver(StringRef BuildDirectory) {
  // Standard input and output carry the protocol. Errors go to clangd's log.
  const std::optional<StringRef> Redirects[] = {"", "", std::nullopt};
  std::string Failure;
  const sys::ProcessInfo Run = sys::ExecuteNoWait(
      Driver, {Driver, "index", "-p", BuildDirectory, "-j", "1"}, std::nullopt,
      Redirects, /*MemoryLimit=*/0, &Failure);
  if (Run.Pid == sys::ProcessInfo::InvalidPid) {
    errs() << "cannot refresh the index with '" << Driver << "': " << Failure
           << "\n";
    return;
  }
  while (sys::Wait(Run, /*SecondsToWait=*/0).Pid ==
         sys::ProcessInfo::InvalidPid)
    if (!pause(100ms)) {
      kill(Run.Pid, SIGTERM);
      sys::Wait(Run, /*SecondsToWait=*/std::nullopt);
      return;
    }
}

} // namespace thimble
