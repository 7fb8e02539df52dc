//===--- Commands.h - The commands of the thimble tool ----------*- C++ -*-===//

#ifndef THIMBLE_COMMANDS_H
#define THIMBLE_COMMANDS_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace thimble {

enum class ExitStatus : unsigned char {
  Clean = 0,
  Findings = 1,
  /// Something could not be analysed, whatever was found in the rest.
  Incomplete = 2
};

/// Each option is defined in the file that uses it, with \c cl::cat(category())
/// and a \c cl::sub for each command that takes it. These are functions so that
/// the order in which files are initialised does not matter.
llvm::cl::OptionCategory &getOptionCategory();
llvm::cl::SubCommand &getCheckCommand();
llvm::cl::SubCommand &getIndexCommand();
llvm::cl::SubCommand &getExtractCommand();
llvm::cl::SubCommand &getExplainCommand();
llvm::cl::SubCommand &getInitCommand();
llvm::cl::SubCommand &getHelpCommand();

/// The positional arguments of the command line.
struct Operands {
  std::vector<std::string> Paths;
  /// What follows "--", if that is given.
  std::optional<std::vector<std::string>> Flags;
};

llvm::Expected<ExitStatus> runCheck(const Operands &Given);
llvm::Expected<ExitStatus> runIndex(const Operands &Given);
llvm::Expected<ExitStatus> runExtract(const Operands &Given);
llvm::Expected<ExitStatus> runExplain(const Operands &Given);
llvm::Expected<ExitStatus> runInit();
llvm::Expected<ExitStatus> runHelp(const Operands &Given);

/// Prints each of \p Failures as an error, and returns the resulting status.
ExitStatus printFailures(llvm::ArrayRef<std::string> Failures);

/// Prints a run's last line. \p Findings is absent when none were sought.
void printSummary(size_t Analysed, std::optional<size_t> Findings,
                  size_t Failures);

} // namespace thimble

#endif // THIMBLE_COMMANDS_H
