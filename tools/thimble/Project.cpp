//===--- Project.cpp - The program that a command is about ----------------===//

#include "Project.h"
#include "Commands.h"
#include "diagnostics/SourceCache.h"
#include "index/IndexWriter.h"
#include "ir/Serialization.h"
#include "load/CommandAdjuster.h"
#include "load/Database.h"
#include "load/Loader.h"
#include "report/Report.h"
#include "support/Files.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace thimble {

static cl::SubCommandGroup Loading = {&getCheckCommand(), &getIndexCommand(),
                                      &getExtractCommand(),
                                      &getExplainCommand()};
static cl::SubCommandGroup Caching = {&getCheckCommand(), &getIndexCommand(),
                                      &getExplainCommand()};

static cl::opt<std::string> BuildPath(
    "p", cl::value_desc("build"), cl::cat(getOptionCategory()),
    cl::sub(Caching), cl::sub(getInitCommand()),
    cl::desc(
        "The directory of compile_commands.json (default: search for it)"));
static cl::opt<unsigned>
    Processes("j", cl::Prefix, cl::value_desc("n"),
              cl::cat(getOptionCategory()), cl::sub(Caching),
              cl::desc("Files to parse at once (default: one for each core)"));
static cl::opt<std::string> CacheDirectory(
    "cache-dir", cl::value_desc("directory"), cl::cat(getOptionCategory()),
    cl::sub(Caching),
    cl::desc("Where to keep facts between runs (default: ~/.cache/thimble)"));
static cl::opt<bool> NoCache("no-cache", cl::cat(getOptionCategory()),
                             cl::sub(Caching),
                             cl::desc("Neither read nor write the cache"));
static cl::opt<bool>
    NoFastPath("no-fast-path", cl::cat(getOptionCategory()), cl::sub(Loading),
               cl::desc("Parse every file in full, for comparison"));
static cl::opt<unsigned> Timeout(
    "timeout", cl::init(600), cl::value_desc("seconds"),
    cl::cat(getOptionCategory()), cl::sub(Loading),
    cl::desc("The most time for one file; 0 for no limit (default: 600)"));
static cl::list<std::string>
    ExtraArgs("extra-arg", cl::value_desc("flag"), cl::cat(getOptionCategory()),
              cl::sub(Loading),
              cl::desc("A flag to append to each compile command"));
static cl::list<std::string>
    ExtraArgsBefore("extra-arg-before", cl::value_desc("flag"),
                    cl::cat(getOptionCategory()), cl::sub(Loading),
                    cl::desc("A flag to prepend to each compile command"));
static cl::list<std::string> QueryDrivers(
    "query-driver", cl::CommaSeparated, cl::value_desc("globs"),
    cl::cat(getOptionCategory()), cl::sub(Caching),
    cl::desc(
        "Compilers inside the project that may be run to get their defaults"));
static cl::opt<bool>
    Verbose("v", cl::cat(getOptionCategory()), cl::sub(Loading),
            cl::desc("Say how each file was read, and what each phase took"));

bool isVerbose() { return Verbose; }

Expected<std::string> locateDatabase() { return findDatabase(BuildPath); }

static std::string getCacheDirectory() {
  // A build system that runs "extract" does the caching.
  if (NoCache || getExtractCommand())
    return "";
  if (!CacheDirectory.empty())
    return CacheDirectory;
  SmallString<128> Home;
  return sys::path::cache_directory(Home) ? joinPath(Home, "thimble") : "";
}

static LoadOptions getLoadOptions() {
  return {.Limits = {hardware_concurrency(Processes).compute_thread_count(),
                     Timeout},
          .CacheDirectory = getCacheDirectory(),
          .IsFastPath = !NoFastPath,
          .IsVerbose = Verbose};
}

Error Project::findSources(const Operands &Given) {
  if (Given.Flags) {
    if (Named.empty() || !BuildPath.empty())
      return createStringError(
          "flags after '--' need files before it, and replace -p");
    for (const std::string &File : Named)
      Sources.push_back(createSource(resolvePath(File), *Given.Flags));
    std::ranges::sort(Sources);
    Sources.erase(unique(Sources), Sources.end());
    return Error::success();
  }
  Expected<std::string> Database = locateDatabase();
  if (!Database)
    return Database.takeError();
  BuildDirectory = sys::path::parent_path(*Database);
  return readDatabase(*Database, DatabaseInputs).moveInto(Sources);
}

Expected<Project> Project::open(const Operands &Given) {
  Project Opened;
  std::vector<std::string> Bundles;
  for (const std::string &Path : Given.Paths)
    (isBundlePath(Path) ? Bundles : Opened.Named).push_back(Path);
  if (Bundles.empty()) {
    if (Error Problem = Opened.findSources(Given))
      return Problem;
    return Opened;
  }
  if (Given.Flags)
    return createStringError("flags after '--' do not apply to files of facts");
  if (Error Problem = joinBundles(Bundles).moveInto(Opened.Joined))
    return Problem;
  if (!BuildPath.empty()) {
    Opened.BuildDirectory = resolvePath(BuildPath);
    Opened.DatabaseInputs = {readInput(getDatabasePath(Opened.BuildDirectory))};
  }
  return Opened;
}

std::vector<std::string> Project::getMainFiles() const {
  std::vector<std::string> Files;
  Files.reserve(Sources.size());
  for (const Source &S : Sources)
    Files.push_back(S.File);
  if (Joined)
    for (const Unit &U : Joined->Units)
      append_range(Files, ArrayRef(U.Files).take_front());
  return Files;
}

void Project::addToIndex(const Bundle &Facts, IndexWriter &Index) const {
  Index.addProgram(
      Facts.Units, Facts.FailedFiles,
      to_vector_of<Input>(concat<const Input>(DatabaseInputs, Facts.Inputs)));
}

void Project::keepShard(Shard &Part) {
  Part.ProgramSize = Sources.size();
  std::vector<Source> Kept;
  for (size_t I = Part.Number - 1; I < Sources.size(); I += Part.Count)
    Kept.push_back(std::move(Sources[I]));
  Sources = std::move(Kept);
}

static Overlay createOverlay(const ChangedFiles &Changes) {
  Overlay Contents(Changes.Contents.begin(), Changes.Contents.end());
  for (const std::string &File : Changes.Removed)
    Contents[File] = std::nullopt;
  return Contents;
}

/// The files that must be analysed whether the database lists them or not. A
/// changed header that nothing includes is no part of the program.
static std::set<std::string> getRequiredFiles(ArrayRef<std::string> Named,
                                              const ChangedFiles *Changes) {
  std::set<std::string> Files;
  for (const std::string &Path : Named)
    if (!sys::fs::is_directory(Path))
      Files.insert(resolvePath(Path));
  if (Changes)
    for (const std::string &File : Changes->Touched)
      if (is_contained({FileKind::C, FileKind::Cxx}, getFileKind(File)))
        Files.insert(File);
  return Files;
}

/// Those of \p Required that are no source, and that no source includes.
static std::vector<std::string> findUncovered(std::set<std::string> Required,
                                              ArrayRef<Source> Sources,
                                              ArrayRef<ParseResult> Results) {
  StringSet<> Names;
  for (const std::string &File : Required)
    Names.insert(sys::path::filename(File));
  for (const auto &[S, Result] : zip_equal(Sources, Results)) {
    if (Required.empty())
      break;
    Required.erase(resolvePath(S.File));
    Result.Inputs.allOf([&](const Input &Seen) {
      if (Seen.Kind == Input::Query::Contents &&
          Names.contains(sys::path::filename(Seen.Path)))
        Required.erase(resolvePath(Seen.Path));
      return true;
    });
  }
  return {Required.begin(), Required.end()};
}

namespace {

/// Turns results into units.
class UnitCollector {
public:
  void add(ArrayRef<Source> Sources, std::vector<ParseResult> Results) {
    for (auto [S, Result] : zip_equal(Sources, Results)) {
      Inputs.append(Result.Inputs);
      if (Result.Failure.empty())
        Result.Failure = toString(addUnit(Result.Facts));
      if (!Result.Failure.empty())
        addFailure(S, Result.Failure);
    }
  }

  Bundle take() {
    sort(Facts.Failures);
    Facts.Inputs = Inputs.getDistinct();
    Facts.CacheFolder = getCacheDirectory();
    return std::move(Facts);
  }

private:
  void addFailure(const Source &S, const std::string &Cause) {
    const std::string &File =
        Facts.FailedFiles.emplace_back(resolvePath(S.File));
    Facts.Failures.push_back("cannot analyse '" + File + "': " + Cause);
    // A parse that did not start, or did not end, has no inputs of its own.
    Inputs.append(InputList({readInput(S.File)}));
  }

  Error addUnit(StringRef Bytes) {
    Facts.Digest += xxh3_64bits(Bytes);
    Expected<Unit> Read = deserializeUnit(Bytes);
    if (Read)
      Facts.Units.push_back(std::move(*Read));
    return Read.takeError();
  }

  InputList Inputs;
  Bundle Facts;
};

} // namespace

/// An old file that the database leaves out, and that does not compile with
/// borrowed flags, belongs to another platform and must not block a commit.
static void dropOtherPlatforms(const ChangedFiles &Changes,
                               std::vector<Source> &Unlisted,
                               std::vector<ParseResult> &Results) {
  for (size_t I = Unlisted.size(); I-- > 0;) {
    if (!StringRef(Results[I].Failure).starts_with(DoesNotCompile) ||
        !Changes.Edited.contains(Unlisted[I].File))
      continue;
    WithColor::warning(errs(), "thimble")
        << "skipping '" << Unlisted[I].File
        << "', which is no part of this build and does not compile in it\n";
    Unlisted.erase(Unlisted.begin() + I);
    Results.erase(Results.begin() + I);
  }
}

static Error configureCompilers(CompilerRegistry &Compilers,
                                StringRef BuildDirectory) {
  if (!BuildDirectory.empty())
    Compilers.addProjectDirectory(BuildDirectory);
  if (SmallString<128> Home;
      !sys::path::home_directory(Home) || resolvePath(Home) != resolvePath("."))
    Compilers.addProjectDirectory(".");
  for (const std::string &Glob : QueryDrivers)
    if (Error Problem = Compilers.allowCompilers(Glob))
      return Problem;
  return Error::success();
}

Expected<Bundle> Project::load(const ChangedFiles *Changes) {
  if (Joined && Changes && !Changes->Contents.empty())
    return createStringError("files of facts do not describe what is staged");
  if (Joined)
    return std::move(*Joined);
  Loader Parser(getLoadOptions(), Sources,
                Changes ? createOverlay(*Changes) : Overlay());
  if (Changes && !Changes->Removed.empty())
    std::erase_if(Sources, [&](const Source &S) {
      return Changes->Removed.contains(resolvePath(S.File));
    });

  UnitCollector Facts;
  CompilerRegistry Compilers([](StringRef Message) {
    WithColor::warning(errs(), "thimble") << Message << '\n';
  });
  if (Error Problem = configureCompilers(Compilers, BuildDirectory))
    return Problem;
  const ChangedFiles NoChanges;
  SourceCache Text((Changes ? *Changes : NoChanges).Contents);
  CommandAdjuster Adjuster({ExtraArgsBefore, ExtraArgs, Verbose}, Compilers,
                           Text);
  const auto AdjustAndLoad =
      [&](std::vector<Source> &Batch) -> Expected<std::vector<ParseResult>> {
    if (Error Problem = Adjuster.adjust(Batch))
      return Problem;
    auto Results = Parser.load(Batch);
    if (Results)
      for (const ParseResult &Result : *Results)
        Adjuster.reportDropped(Result.RejectedFlags);
    return Results;
  };

  std::vector<Source> Listed = Sources;
  auto Results = AdjustAndLoad(Listed);
  if (!Results)
    return Results.takeError();
  // Flags after "--" are for the named files and for no others.
  std::vector<Source> Extra = inferSources(
      findUncovered(
          getRequiredFiles(Named, BuildDirectory.empty() ? nullptr : Changes),
          Listed, *Results),
      Sources);
  Facts.add(Listed, std::move(*Results));

  auto ExtraResults = AdjustAndLoad(Extra);
  if (!ExtraResults)
    return ExtraResults.takeError();
  if (Changes && Named.empty())
    dropOtherPlatforms(*Changes, Extra, *ExtraResults);
  Facts.add(Extra, std::move(*ExtraResults));
  Bundle Loaded = Facts.take();
  for (const std::string &File : Adjuster.getConfigFiles())
    Loaded.Inputs.push_back(readInput(File));
  Loaded.IsWholeProgram = !BuildDirectory.empty() && Extra.empty();
  return Loaded;
}

} // namespace thimble
