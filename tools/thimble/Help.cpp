//===--- Help.cpp - The explain and init commands -------------------------===//

#include "Commands.h"
#include "Project.h"
#include "report/CheckPages.h"
#include "report/Init.h"
#include "report/Report.h"

using namespace llvm;

namespace thimble {

static Expected<ExitStatus> explainLine(const Operands &Given, StringRef File,
                                        unsigned Line) {
  Expected<Project> Program = Project::open(Given);
  if (!Program)
    return Program.takeError();
  Expected<Report> Output = Report::prepare({}, Program->getMainFiles());
  if (!Output)
    return Output.takeError();
  Expected<Bundle> Facts = Program->load();
  if (!Facts)
    return Facts.takeError();
  const ExitStatus Status = printFailures(Facts->Failures);
  if (Error Problem = Output->explain(std::move(Facts->Units), File, Line))
    return Problem;
  return Status;
}

Expected<ExitStatus> runExplain(const Operands &Given) {
  const StringRef Subject =
      Given.Paths.empty() ? "" : StringRef(Given.Paths.front());
  if (!Subject.contains(':')) {
    if (Error Problem = explainCheck(Subject))
      return Problem;
    return ExitStatus::Clean;
  }
  // FILE:LINE, or FILE:LINE:COLUMN as a warning prints it.
  StringRef File = Subject.rtrim(':');
  unsigned Line = 0;
  while (!File.rsplit(':').second.getAsInteger(10, Line))
    File = File.rsplit(':').first;
  if (Line == 0)
    return createStringError("'" + Subject + "' is not of the form FILE:LINE");
  Operands Rest = Given;
  Rest.Paths.front() = File;
  return explainLine(Rest, File, Line);
}

Expected<ExitStatus> runInit() {
  if (Error Problem =
          initProject(expectedToOptional(locateDatabase()).value_or("")))
    return Problem;
  return ExitStatus::Clean;
}

} // namespace thimble
