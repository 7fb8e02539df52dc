//===--- Compilation.h - One run of Clang's front end -----------*- C++ -*-===//

#ifndef THIMBLE_PARSE_COMPILATION_H
#define THIMBLE_PARSE_COMPILATION_H

#include "command/Invocation.h"
#include "parse/Errors.h"
#include "parse/RecordingFileSystem.h"

namespace clang {
class FrontendAction;
} // namespace clang

namespace thimble {

/// The prefix of a failure that is a compile error.
inline constexpr llvm::StringLiteral DoesNotCompile = "it does not compile";

/// The driver's result for a command. Its invocation writes no file.
struct ConfiguredCommand : DriverResult {
  /// The file system queries of the driver.
  InputList Inputs;
};

/// The state that the compilations of one process share.
class Workspace {
public:
  explicit Workspace(Overlay Contents = {}) : Files(std::move(Contents)) {}

  FileSnapshot &getFiles() { return Files; }

  /// Sources with the same command share the result, so its input file is not
  /// always that of \p S.
  const ConfiguredCommand &configure(const Source &S);

private:
  FileSnapshot Files;
  llvm::StringMap<ConfiguredCommand> Commands;
};

class Compilation {
public:
  Compilation(Workspace &Shared, const Source &S);

  /// Can be modified before \c run. Null if the command is invalid.
  clang::CompilerInvocation *getInvocation() { return Invocation.get(); }
  void setMainFile(llvm::StringRef Path);
  RecordingFileSystem &getFiles() { return *Files; }

  /// Returns false if there were errors.
  bool run(clang::FrontendAction &Action);

  const ErrorCollector &getErrors() const { return Errors; }
  /// Returns the reason that \c run failed, as a clause about the file.
  std::string describeFailure() const;
  InputList getInputs() const;
  const std::vector<Flag> &getRejectedFlags() const { return Command.Rejected; }

private:
  const ConfiguredCommand &Command;
  std::shared_ptr<clang::CompilerInvocation> Invocation;
  llvm::IntrusiveRefCntPtr<RecordingFileSystem> Files;
  ErrorCollector Errors;
};

} // namespace thimble

#endif // THIMBLE_PARSE_COMPILATION_H
