//===--- Index.cpp - The index and extract commands -----------------------===//

#include "Commands.h"
#include "Project.h"
#include "index/IndexWriter.h"

#include "report/Report.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace thimble {

static cl::opt<std::string>
    ShardText("shard", cl::value_desc("K/N"), cl::cat(getOptionCategory()),
              cl::sub(getIndexCommand()),
              cl::desc("Write the facts of part K of N to the -o file"));
static cl::opt<std::string>
    OutputPath("o", cl::value_desc("file.facts"), cl::cat(getOptionCategory()),
               cl::sub(getIndexCommand()), cl::sub(getExtractCommand()),
               cl::desc("The file of facts to write, for 'check' to join"));
static cl::opt<std::string>
    DepfilePath("depfile", cl::value_desc("file"), cl::cat(getOptionCategory()),
                cl::sub(getExtractCommand()),
                cl::desc("List the files that were read, as a Makefile rule"));

static Error checkOutputPath() {
  if (isBundlePath(OutputPath))
    return Error::success();
  return createStringError("-o must name a file that ends in '.facts'");
}

static Expected<Shard> parseShard() {
  Shard Part;
  const auto [Number, Count] = StringRef(ShardText).split('/');
  if (Number.getAsInteger(10, Part.Number) ||
      Count.getAsInteger(10, Part.Count) || Part.Number < 1 ||
      Part.Number > Part.Count)
    return createStringError("--shard must be K/N with K from 1 to N, not '" +
                             ShardText + "'");
  return Part;
}

static ExitStatus printOutcome(const Bundle &Facts) {
  const ExitStatus Status = printFailures(Facts.Failures);
  printSummary(Facts.Units.size(), std::nullopt, Facts.Failures.size());
  return Status;
}

static Expected<ExitStatus> writeShard(Project &Program) {
  Shard Part;
  if (Error Problem =
          joinErrors(parseShard().moveInto(Part), checkOutputPath()))
    return Problem;
  Program.keepShard(Part);
  Expected<Bundle> Facts = Program.load();
  if (!Facts)
    return Facts.takeError();
  const ExitStatus Status = printOutcome(*Facts);
  if (Error Problem = writeBundle(OutputPath, std::move(*Facts), Part))
    return Problem;
  return Status;
}

static Expected<ExitStatus> writeIndex(Project &Program) {
  if (Program.getBuildDirectory().empty())
    return createStringError(
        "an index needs a build directory; name one with -p");
  Expected<Report> Rules = Report::prepare({}, Program.getMainFiles());
  if (!Rules)
    return Rules.takeError();
  IndexWriter Index(Program.getBuildDirectory());
  Expected<Bundle> Facts = Program.load();
  if (!Facts)
    return Facts.takeError();
  const ExitStatus Status = printOutcome(*Facts);
  Program.addToIndex(*Facts, Index);
  if (!Facts->IsWholeProgram)
    return createStringError("an index covers the whole program; give a "
                             "compile database, or all the shards of one run");
  if (Error Problem = Rules->index(*Facts, Index))
    return Problem;
  if (Error Problem = Index.commit())
    return Problem;
  return Status;
}

Expected<ExitStatus> runIndex(const Operands &Given) {
  Expected<Project> Program = Project::open(Given);
  if (!Program)
    return Program.takeError();
  if (!Given.Flags && !Program->getNamedPaths().empty())
    return createStringError("'index' covers the whole program, not '" +
                             Program->getNamedPaths().front() + "' alone");
  const bool IsShard = ShardText.getNumOccurrences() > 0 || !OutputPath.empty();
  return IsShard ? writeShard(*Program) : writeIndex(*Program);
}

static std::string escapeForMake(StringRef Path) {
  std::string Text;
  for (const char C : Path) {
    if (C == ' ' || C == '#' || C == '$')
      Text += C == '$' ? '$' : '\\';
    Text += C;
  }
  return Text;
}

static Error writeDepfile(ArrayRef<Input> Inputs) {
  std::set<std::string> Files;
  for (const Input &Each : Inputs)
    if (Each.Kind == Input::Query::Contents &&
        sys::fs::is_regular_file(Each.Path))
      Files.insert(resolvePath(Each.Path));
  std::string Rule = escapeForMake(OutputPath) + ':';
  for (const std::string &File : Files)
    Rule += " \\\n  " + escapeForMake(File);
  return replaceFile(DepfilePath, Rule + '\n');
}

Expected<ExitStatus> runExtract(const Operands &Given) {
  if (Given.Paths.size() != 1 || !Given.Flags)
    return createStringError(
        "usage: thimble extract FILE -o FILE.facts -- FLAG...");
  if (Error Problem = checkOutputPath())
    return Problem;
  Expected<Project> Program = Project::open(Given);
  if (!Program)
    return Program.takeError();
  Expected<Bundle> Facts = Program->load();
  if (!Facts)
    return Facts.takeError();
  if (!Facts->Failures.empty())
    return printFailures(Facts->Failures);
  if (!DepfilePath.empty())
    if (Error Problem = writeDepfile(Facts->Inputs))
      return Problem;
  if (Error Problem = writeBundle(OutputPath, std::move(*Facts)))
    return Problem;
  return ExitStatus::Clean;
}

} // namespace thimble
