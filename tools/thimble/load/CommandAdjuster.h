//===--- CommandAdjuster.h - Prepares commands for parsing ------*- C++ -*-===//

#ifndef THIMBLE_LOAD_COMMANDADJUSTER_H
#define THIMBLE_LOAD_COMMANDADJUSTER_H

#include "command/CompilerRegistry.h"
#include "report/ConfigFiles.h"
#include <set>

namespace thimble {

struct AdjusterOptions {
  /// From the command line.
  std::vector<std::string> ExtraArgsBefore;
  std::vector<std::string> ExtraArgs;
  /// Whether to list the dropped flags on standard error.
  bool IsVerbose = false;
};

/// Applies the arguments that the user adds or removes, as clang-tidy does, and
/// then translates each command for Clang.
class CommandAdjuster {
public:
  CommandAdjuster(AdjusterOptions Options, CompilerRegistry &Compilers,
                  SourceCache &Text)
      : Options(std::move(Options)), Compilers(Compilers), Configs(Text) {}

  /// Also sorts \p Sources and removes duplicates.
  llvm::Error adjust(std::vector<Source> &Sources);

  /// Lists each of \p Flags once, in verbose mode.
  void reportDropped(llvm::ArrayRef<Flag> Flags);

  /// Returns the .clang-tidy files that changed a command.
  const std::set<std::string> &getConfigFiles() const {
    return UsedConfigFiles;
  }

private:
  llvm::Error applyUserArguments(Source &S);
  void translate(Source &S);

  AdjusterOptions Options;
  CompilerRegistry &Compilers;
  ConfigFiles Configs;
  std::set<std::string> UsedConfigFiles;
  std::set<Flag> Reported;
  /// By the command key before translation.
  llvm::StringMap<std::vector<Flag>> TranslatedFlags;
};

} // namespace thimble

#endif // THIMBLE_LOAD_COMMANDADJUSTER_H
