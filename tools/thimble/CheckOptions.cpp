//===--- CheckOptions.cpp - The options of the check command --------------===//

#include "CheckOptions.h"
#include "Commands.h"
#include "report/CheckGlobs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace thimble {

static const cl::cat Category(getOptionCategory());
static const cl::sub Command(getCheckCommand());

static cl::opt<std::string>
    Checks("checks", cl::value_desc("globs"), Category, Command,
           cl::desc("Checks to enable or disable, after those of .clang-tidy"));
static const cl::ValuesClass Levels = cl::values(
    clEnumValN(Confidence::High, "high", "Very likely worth acting on"),
    clEnumValN(Confidence::Medium, "medium", "Often worth acting on"),
    clEnumValN(Confidence::Low, "low", "Every candidate"));
static cl::opt<Confidence>
    MinConfidence("min-confidence", cl::value_desc("high|medium|low"), Category,
                  Command, Levels,
                  cl::desc("The lowest confidence to report (default: "
                           "thimble.MinConfidence, or medium)"));
static cl::opt<Confidence>
    FailOn("fail-on", cl::value_desc("high|medium|low"),
           cl::init(Confidence::Low), Category, Command, Levels,
           cl::desc("The lowest confidence that gives exit status 1 (default: "
                    "every reported finding)"));

static const cl::ValuesClass Formats = {
#define FORMAT(Name, Spelling, Description)                                    \
  clEnumValN(ReportFormat::Name, Spelling, Description),
#include "report/Formats.def"
};
/// Each spelling, after a '|'.
static constexpr StringLiteral FormatNames =
#define FORMAT(Name, Spelling, Description) "|" Spelling
#include "report/Formats.def"
    ;
static cl::opt<ReportFormat>
    Format("format", cl::value_desc(FormatNames.drop_front()),
           cl::init(ReportFormat::Text), Category, Command, Formats,
           cl::desc("The output format (default: text)"));
static cl::opt<std::string> OutputPath(
    "o", cl::value_desc("file"), cl::init("-"), Category, Command,
    cl::desc("Write the findings to a file instead of standard output"));
static cl::list<std::string> ExtraReports(
    "report", cl::value_desc("format:file"), Category, Command,
    cl::desc("Also write the findings to a file; may be repeated"));
static cl::opt<bool>
    Statistics("statistics", Category, Command,
               cl::desc("Count the findings by check and confidence"));

static cl::opt<std::string>
    Diff("diff", cl::value_desc("revision"), Category, Command,
         cl::desc("Report only findings on lines changed since a revision, or "
                  "in FROM...TO"));
static cl::opt<bool>
    Staged("staged", Category, Command,
           cl::desc("Report only findings on the changes that git has staged"));
static cl::opt<std::string>
    BaselinePath("baseline", cl::value_desc("file"), Category, Command,
                 cl::desc("Exclude the findings that a baseline lists "
                          "(default: thimble.Baseline)"));
static cl::opt<bool> NoBaseline("no-baseline", Category, Command,
                                cl::desc("Ignore the thimble.Baseline option"));
static cl::opt<std::string>
    NewBaselinePath("write-baseline", cl::value_desc("file"), Category, Command,
                    cl::desc("Record the current findings in a baseline"));
static cl::opt<bool> PruneBaseline(
    "prune-baseline", Category, Command,
    cl::desc("Remove the baseline entries that no longer occur, and add none"));
static cl::opt<bool> UnusedNoLint(
    "unused-nolint", Category, Command,
    cl::desc("List the NOLINT(thimble-...) comments that suppress nothing"));
static cl::opt<bool> Fix("fix", Category, Command,
                         cl::desc("Apply the fixes of the reported findings"));

static Error validateOptions() {
  // An empty value is most often a shell variable that was never set.
  for (const auto *Option :
       {&Diff, &BaselinePath, &NewBaselinePath, &OutputPath})
    if (Option->getNumOccurrences() > 0 && Option->empty())
      return createStringError((Option->ArgStr.size() > 1 ? "--" : "-") +
                               Option->ArgStr + " needs a value");
  if (!Diff.empty() && Staged)
    return createStringError("give either --diff or --staged");
  const auto Exclude = [](const cl::Option &Option,
                          ArrayRef<const cl::Option *> Others) -> Error {
    for (const cl::Option *Other : Others)
      if (Option.getNumOccurrences() > 0 && Other->getNumOccurrences() > 0)
        return createStringError("--" + Option.ArgStr +
                                 " cannot be combined with --" + Other->ArgStr);
    return Error::success();
  };
  if (Error Failure = Exclude(NewBaselinePath, {&BaselinePath, &PruneBaseline,
                                                &Diff, &Staged, &Fix}))
    return Failure;
  if (Error Failure = Exclude(PruneBaseline, {&Diff, &Staged}))
    return Failure;
  if (Error Failure = Exclude(
          UnusedNoLint, {&NewBaselinePath, &PruneBaseline, &Diff, &Staged, &Fix,
                         &Format, &OutputPath, std::addressof(ExtraReports)}))
    return Failure;
  if (Error Failure = validateCommandLineGlobs(Checks))
    return createStringError("--checks: " + toString(std::move(Failure)));
  return Error::success();
}

static Expected<ReportDestination> parseDestination(StringRef Argument) {
  const auto [Name, Path] = Argument.split(':');
  const auto Parsed = StringSwitch<std::optional<ReportFormat>>(Name)
#define FORMAT(Name, Spelling, Description) .Case(Spelling, ReportFormat::Name)
#include "report/Formats.def"
                          .Default(std::nullopt);
  if (!Parsed || Path.empty())
    return createStringError(
        "--report must be FORMAT:FILE, with FORMAT one of " +
        FormatNames.drop_front() + ", not '" + Argument + "'");
  return ReportDestination{*Parsed, Path.str()};
}

Expected<CheckOptions> getCheckOptions() {
  if (Error Failure = validateOptions())
    return Failure;
  CheckOptions Options = {
      {.Checks = Checks,
       .FailOn = FailOn,
       .Destinations = {{Format, OutputPath}},
       .Statistics = Statistics,
       .DiffRevision = Diff,
       .Staged = Staged,
       .Baseline = BaselinePath,
       .UseConfiguredBaseline = !NoBaseline && !UnusedNoLint,
       .WriteBaseline = NewBaselinePath,
       .PruneBaseline = PruneBaseline,
       .Fix = Fix},
      UnusedNoLint};
  if (MinConfidence.getNumOccurrences() > 0)
    Options.MinConfidence = MinConfidence;
  else if (UnusedNoLint)
    Options.MinConfidence = Confidence::Low;
  if (Fix && Options.readsFromGit())
    return createStringError(
        "--fix edits the working tree, which --staged and "
        "--diff FROM...TO do not read; use --fix --diff HEAD");
  for (const std::string &Argument : ExtraReports)
    if (Error Failure = parseDestination(Argument).moveInto(
            Options.Destinations.emplace_back()))
      return Failure;
  return Options;
}

} // namespace thimble
