//===--- ChildProcess.h - A fork and its socket -----------------*- C++ -*-===//

#ifndef THIMBLE_SUPPORT_CHILDPROCESS_H
#define THIMBLE_SUPPORT_CHILDPROCESS_H

#include "llvm/Support/Error.h"
#include <memory>
#include <optional>
#include <sys/types.h>

namespace thimble {

/// One end of the socket between a process and its forked child. Destroying
/// the parent's end terminates the child.
class ChildProcess {
public:
  /// Returns twice, as fork() does: null in the child, which communicates
  /// through \c getParent() and must end with _exit().
  static llvm::Expected<std::unique_ptr<ChildProcess>> start();
  static ChildProcess &getParent();

  ChildProcess(pid_t Process, int Socket);
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;
  ~ChildProcess();

  int getSocket() const { return Socket; }

  /// If the other end is closed, the next \c receive returns nothing.
  void send(llvm::StringRef Message);
  std::optional<std::string> receive();

  /// Waits for the child to exit, and returns its status as waitpid() does.
  int wait();

private:
  // A process that forks has one thread.
  // NOLINTBEGIN(thimble-singleton-mutable-member)
  /// 0 unless it is a running child of this process.
  pid_t Process;
  int Socket;
  bool IsBusy = true;
  // NOLINTEND(thimble-singleton-mutable-member)
};

} // namespace thimble

#endif // THIMBLE_SUPPORT_CHILDPROCESS_H
