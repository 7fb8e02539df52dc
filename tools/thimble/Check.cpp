//===--- Check.cpp - The check command ------------------------------------===//

#include "CheckOptions.h"
#include "Commands.h"
#include "Project.h"
#include "index/IndexWriter.h"
#include "load/Progress.h"
#include "report/Fixes.h"
#include "report/Report.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace thimble {

static Error applyFixes(const FixApplier &Fixer, const ReportSummary &Summary,
                        const Bundle &Facts) {
  // Whether an edit is safe can depend on a file that was not analysed.
  if (!Facts.Failures.empty())
    return createStringError("no fix is applied, as the run is incomplete");
  if (Error Failure = Fixer.apply(Summary.Fixes))
    return Failure;
  errs() << "thimble: fixed " << Summary.Fixes.size() << " of "
         << Summary.FindingCount << " finding(s)\n";
  return Error::success();
}

static Expected<ExitStatus> report(Report &Output, const CheckOptions &Options,
                                   Bundle Facts, IndexWriter *Index) {
  const PhaseTimer Timer("linking and reporting", isVerbose());
  const size_t Analysed = Facts.Units.size();
  std::optional<FixApplier> Fixer;
  if (Options.Fix)
    Fixer.emplace(Facts.Units, Facts.Inputs);
  Expected<ReportSummary> Summary = Options.UnusedNoLint
                                        ? Output.writeUnusedNoLint(Facts)
                                        : Output.write(Facts, Index);
  outs().flush();
  const ExitStatus Status = printFailures(Facts.Failures);
  if (!Summary)
    return Summary.takeError();
  if (Index)
    if (Error Problem = Index->commit())
      WithColor::warning(errs(), "thimble")
          << "the index is not updated: " << toString(std::move(Problem))
          << '\n';
  if (Fixer)
    if (Error Failure = applyFixes(*Fixer, *Summary, Facts))
      return Failure;
  Timer.stop();
  printSummary(Analysed, Summary->FindingCount, Facts.Failures.size());
  return std::max(Status, Summary->HasFailingFinding ? ExitStatus::Findings
                                                     : ExitStatus::Clean);
}

Expected<ExitStatus> runCheck(const Operands &Given) {
  Expected<CheckOptions> Options = getCheckOptions();
  if (!Options)
    return Options.takeError();
  Expected<Project> Program = Project::open(Given);
  if (!Program)
    return Program.takeError();
  Options->Files = Program->getNamedPaths();
  Options->HasExplicitSources = Given.Flags.has_value();
  Expected<Report> Output = Report::prepare(*Options, Program->getMainFiles());
  if (!Output)
    return Output.takeError();
  const ChangedFiles *Changes = Output->getChangedFiles();
  if (Changes && Changes->Touched.empty())
    return report(*Output, *Options, {}, nullptr);

  // The index describes the files on disk, as .clang-tidy configures them.
  std::optional<IndexWriter> Index;
  if (!Options->readsFromGit() && !Options->UnusedNoLint &&
      Options->Checks.empty() && !Options->MinConfidence &&
      !Program->getBuildDirectory().empty())
    Index.emplace(Program->getBuildDirectory());
  Expected<Bundle> Facts = Program->load(Changes);
  if (!Facts)
    return Facts.takeError();
  if (!Facts->IsWholeProgram)
    Index.reset();
  if (Index)
    Program->addToIndex(*Facts, *Index);
  return report(*Output, *Options, std::move(*Facts),
                Index ? &*Index : nullptr);
}

} // namespace thimble
