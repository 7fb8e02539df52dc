//===--- IndexRefresher.h - Keeps the project's index fresh -----*- C++ -*-===//

#ifndef THIMBLE_CLANGD_INDEXREFRESHER_H
#define THIMBLE_CLANGD_INDEXREFRESHER_H

#include "llvm/ADT/StringRef.h"
#include <chrono>
#include <condition_variable>

#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace thimble {

/// Runs `thimble index` in the background when an input of the index changes,
/// whether the editor saved it or something else did.
class IndexRefresher {
public:
  /// The driver is looked for beside the program \p Self.
  explicit IndexRefresher(llvm::StringRef Self);
  /// Ends a run that is under way.
  ~IndexRefresher();

  /// Starts to watch an index. Thread-safe.
  void watch(llvm::StringRef BuildDirectory);

private:
  void poll();
  void runDriver(llvm::StringRef BuildDirectory);
  /// Returns false when it is time to stop.
  bool pause(std::chrono::steady_clock::duration Length);

  const std::string Driver;
  std::mutex Mutex;
  std::condition_variable Wake;
  std::set<std::string> BuildDirectories;
  bool Stopping = false;
  std::thread Poller;
};

} // namespace thimble

#endif // THIMBLE_CLANGD_INDEXREFRESHER_H
