//===--- Invocation.h - Runs Clang's driver on a command --------*- C++ -*-===//

#ifndef THIMBLE_COMMAND_INVOCATION_H
#define THIMBLE_COMMAND_INVOCATION_H

#include "command/Source.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <memory>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace thimble {

struct DriverResult {
  /// Null if the command is invalid even without flags.
  std::shared_ptr<clang::CompilerInvocation> Invocation;
  std::string Error;
  /// The flags that were omitted, because Clang rejects them or their values.
  std::vector<Flag> Rejected;
};

/// Creates the invocation that checks the syntax of \p S, without warnings.
DriverResult
runDriver(const Source &S,
          const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Files);

/// Returns a key that is equal for sources that are compiled the same way.
std::string getCommandKey(const Source &S);

/// Returns the command for another Clang tool: the compiler, the target and
/// mode that its name implies, and the flags of \p S except \p Rejected.
std::vector<std::string> getClangArguments(Source S,
                                           llvm::ArrayRef<Flag> Rejected = {});

} // namespace thimble

#endif // THIMBLE_COMMAND_INVOCATION_H
