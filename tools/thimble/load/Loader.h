//===--- Loader.h - The facts of many files ---------------------*- C++ -*-===//

#ifndef THIMBLE_LOAD_LOADER_H
#define THIMBLE_LOAD_LOADER_H

#include "load/Scheduler.h"

namespace thimble {

struct LoadOptions {
  WorkerLimits Limits;
  std::string CacheDirectory; ///< Empty for no cache.
  bool IsFastPath = true;
  /// Whether to print how each file was parsed to standard error.
  bool IsVerbose = false;
};

/// Takes results from the cache, and has workers parse the rest.
class Loader {
public:
  /// \p Program is all the sources of the project, whichever are loaded.
  Loader(LoadOptions Options, llvm::ArrayRef<Source> Program, Overlay Contents);

  /// Returns one result for each source, in the same order.
  llvm::Expected<std::vector<ParseResult>> load(llvm::ArrayRef<Source> Sources);

private:
  /// Sets the results that need no parse, and returns jobs for the others.
  std::vector<ParseJob> readCache(llvm::ArrayRef<Source> Sources,
                                  llvm::MutableArrayRef<ParseResult> Results);

  LoadOptions Options;
  Workspace Shared;
  Cache Cached;
  PreambleMap Preambles;
};

} // namespace thimble

#endif // THIMBLE_LOAD_LOADER_H
