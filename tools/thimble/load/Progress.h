//===--- Progress.h - A status line on the terminal -------------*- C++ -*-===//

#ifndef THIMBLE_LOAD_PROGRESS_H
#define THIMBLE_LOAD_PROGRESS_H

#include "llvm/ADT/StringRef.h"
#include <chrono>

namespace thimble {

/// Counts the steps of one phase on standard error, if that is a terminal, and
/// then clears the line.
class Progress {
public:
  Progress(llvm::StringRef Phase, size_t Total);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void advance();

private:
  void show() const;

  llvm::StringRef Phase;
  size_t Total;
  size_t Done = 0;
  bool IsShown;
};

/// Times a phase for -v.
class PhaseTimer {
public:
  PhaseTimer(llvm::StringRef Phase, bool IsShown)
      : Phase(Phase), IsShown(IsShown) {}

  void stop() const;

private:
  llvm::StringRef Phase;
  bool IsShown;
  std::chrono::steady_clock::time_point Start =
      std::chrono::steady_clock::now();
};

} // namespace thimble

#endif // THIMBLE_LOAD_PROGRESS_H
