//===--- Commands.cpp - The commands of the thimble tool ------------------===//

#include "Commands.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace thimble {

cl::OptionCategory &getOptionCategory() {
  static cl::OptionCategory Category("Thimble options");
  return Category;
}

cl::SubCommand &getCheckCommand() {
  static cl::SubCommand Command("check", "Analyse a project and report");
  return Command;
}

cl::SubCommand &getIndexCommand() {
  static cl::SubCommand Command(
      "index", "Write the project's index, or one shard of its facts");
  return Command;
}

cl::SubCommand &getExtractCommand() {
  static cl::SubCommand Command(
      "extract", "Write the facts of one file, for a build system to cache");
  return Command;
}

cl::SubCommand &getExplainCommand() {
  static cl::SubCommand Command(
      "explain", "Describe a check, or what is known at FILE:LINE");
  return Command;
}

cl::SubCommand &getInitCommand() {
  static cl::SubCommand Command("init", "Set a project up for Thimble");
  return Command;
}

cl::SubCommand &getHelpCommand() {
  static cl::SubCommand Command("help", "Describe a command and its options");
  return Command;
}

ExitStatus printFailures(ArrayRef<std::string> Failures) {
  for (const std::string &Failure : Failures)
    WithColor::error(errs(), "thimble") << Failure << '\n';
  return Failures.empty() ? ExitStatus::Clean : ExitStatus::Incomplete;
}

static std::string formatCount(size_t Number, StringRef Noun) {
  return (Twine(Number) + " " + Noun + (Number == 1 ? "" : "s")).str();
}

void printSummary(size_t Analysed, std::optional<size_t> Findings,
                  size_t Failures) {
  errs() << "thimble: " << formatCount(Analysed, "file") << " analysed";
  if (Findings)
    errs() << ", " << formatCount(*Findings, "finding");
  errs() << ", " << formatCount(Failures, "file") << " not analysed\n";
}

} // namespace thimble
