//===--- Report.cpp - From the facts of a program to the user -------------===//

#include "report/Report.h"
#include "catalog/Catalog.h"
#include "diagnostics/SourceCache.h"
#include "index/IndexWriter.h"
#include "load/Bundle.h"
#include "report/AnalysisResults.h"
#include "report/BaselineFilter.h"
#include "report/Changes.h"
#include "report/FindingFilter.h"
#include "report/NoLint.h"
#include "report/Policies.h"
#include "report/UnusedNoLint.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace thimble {

static const ChangedFiles NoChanges;

using CatalogFiles = std::vector<std::string>;
using FindingsSink =
    function_ref<void(const Configuration &, std::vector<Finding>)>;

struct Report::State {
  State(ReportOptions Given, std::string ProjectRoot,
        std::optional<Changes> FromGit)
      : Options(std::move(Given)), Root(std::move(ProjectRoot)),
        Changed(std::move(FromGit)),
        Text((Changed ? Changed->getFiles() : NoChanges).Contents),
        Configured(Options.Checks, Options.MinConfidence, Root, Text),
        Readers(Options.Files) {}

  /// Also loads the catalogues that the policy names.
  Expected<const Policy *> policyOf(StringRef MainFile);
  Error validateConfiguration(ArrayRef<std::string> MainFiles);
  /// Links once per set of catalogues, and runs the rules once per distinct
  /// configuration. Exceeded budgets are added to \p Warnings.
  Error analyse(Bundle &Facts, FindingsSink Sink, std::vector<Note> &Warnings);
  Expected<RunReport> collect(Bundle &Facts, IndexWriter *Index);
  Error readBaselines(ArrayRef<std::string> MainFiles);
  /// Implements \c EntryCoverage.
  bool coversEntry(StringRef File, const BaselineEntry &Entry);
  /// Updates and applies the baselines, and then applies --diff or --staged.
  Error filter(RunReport &Run);
  /// Filters the findings, and writes every requested output.
  Error deliver(RunReport &Run);

  ReportOptions Options;
  std::string Root;
  std::optional<Changes> Changed;
  SourceCache Text;
  Policies Configured;
  FindingFilter Readers;
  std::map<CatalogFiles, Catalog> Catalogs;
  std::vector<BaselineFile> Baselines;
};

static Expected<std::optional<Changes>>
readChanges(const ReportOptions &Options, StringRef Root,
            ArrayRef<std::string> MainFiles) {
  if (Options.Staged)
    return Changes::getStaged(Root, MainFiles);
  if (!Options.DiffRevision.empty())
    return Changes::getSince(Options.DiffRevision, Root, MainFiles);
  return std::nullopt;
}

static void printWarnings(ArrayRef<Note> Warnings) {
  for (const Note &Warning : Warnings)
    WithColor::warning(errs(), "thimble")
        << formatLocation(Warning.At) << Warning.Text << '\n';
}

Expected<const Policy *> Report::State::policyOf(StringRef MainFile) {
  Expected<const Policy *> Rules = Configured.getPolicy(MainFile);
  if (!Rules || Catalogs.contains((*Rules)->Config.Catalogs))
    return Rules;
  Expected<Catalog> Loaded = Catalog::load((*Rules)->Config.Catalogs);
  if (!Loaded)
    return Loaded.takeError();
  Catalogs.emplace((*Rules)->Config.Catalogs, std::move(*Loaded));
  return Rules;
}

Error Report::State::validateConfiguration(ArrayRef<std::string> MainFiles) {
  bool AnyCheck = MainFiles.empty();
  for (const std::string &File : MainFiles) {
    Expected<const Policy *> Rules = policyOf(File);
    if (!Rules)
      return Rules.takeError();
    AnyCheck |= !(*Rules)->Config.Rules.Checks.empty();
  }
  if (!AnyCheck)
    return createStringError(
        "no Thimble check is enabled; see --checks and .clang-tidy");
  return Error::success();
}

Error Report::State::analyse(Bundle &Facts, FindingsSink Sink,
                             std::vector<Note> &Warnings) {
  std::map<CatalogFiles, std::set<Settings>> Runs;
  for (const Unit &Each : Facts.Units)
    for (StringRef Source : Each.Files) {
      if (!isSourceFileOf(Each.Files, Source))
        continue;
      Expected<const Policy *> Rules = policyOf(Source);
      if (!Rules)
        return Rules.takeError();
      Readers.addUnit(Each, Source, **Rules);
      Runs[(*Rules)->Config.Catalogs].insert((*Rules)->Config.Rules);
    }
  std::set<Note> Exceeded;
  ResultCache Earlier(Facts.CacheFolder, Root, Facts.Digest);
  for (const auto &[Files, AllSettings] : Runs) {
    const bool IsLast = Files == Runs.rbegin()->first;
    AnalysisResults Found = Earlier.getOrCompute(Files, AllSettings, [&] {
      return AnalysisResults::compute(IsLast ? std::exchange(Facts.Units, {})
                                             : std::vector<Unit>(Facts.Units),
                                      Catalogs.at(Files), AllSettings);
    });
    for (auto [With, Findings] : zip_equal(AllSettings, Found.Findings))
      Sink({With, Files}, std::move(Findings));
    Exceeded.insert(Found.Warnings.begin(), Found.Warnings.end());
  }
  append_range(Warnings, Exceeded);
  return Error::success();
}

static bool hasSameWarning(const ReportedFinding &A, const ReportedFinding &B) {
  return std::tie(A.Found.At, A.Found.Check, A.Found.Message) ==
         std::tie(B.Found.At, B.Found.Check, B.Found.Message);
}

Expected<RunReport> Report::State::collect(Bundle &Facts, IndexWriter *Index) {
  RunReport Run = {Root};
  std::vector<ReportedFinding> &Results = Run.Results;
  const auto Select = [&](const Configuration &With,
                          std::vector<Finding> Findings) {
    if (Index)
      Index->addFindings(With.Rules, With.Catalogs, Findings);
    Readers.select(std::move(Findings), With, Results);
  };
  if (Error Failure = analyse(Facts, Select, Run.Warnings))
    return Failure;
  sort(Results);
  Results.erase(unique(Results, hasSameWarning), Results.end());
  return Run;
}

Error Report::State::readBaselines(ArrayRef<std::string> MainFiles) {
  std::set<std::string> ConfiguredPaths;
  for (const std::string &File : MainFiles)
    // validateConfiguration has read every policy.
    if (StringRef Path = cantFail(Configured.getPolicy(File))->BaselinePath;
        !Path.empty())
      ConfiguredPaths.insert(resolvePath(Path));
  std::set<std::string> Paths;
  if (!Options.WriteBaseline.empty())
    Paths = {Options.WriteBaseline};
  else if (!Options.Baseline.empty())
    Paths = {Options.Baseline};
  else if (Options.UseConfiguredBaseline)
    Paths = ConfiguredPaths;
  if (Paths.empty() && Options.PruneBaseline)
    return createStringError(
        "--prune-baseline needs --baseline or the thimble.Baseline option");
  const auto Read =
      Options.WriteBaseline.empty() ? BaselineFile::read : readReplacedBaseline;
  for (const std::string &Path : Paths) {
    const std::string RealPath = resolvePath(Path);
    const std::string BaselineRoot =
        ConfiguredPaths.contains(RealPath)
            ? BaselineFile::getConfiguredRoot(RealPath)
            : Root;
    if (Error Failure =
            Read(Path, BaselineRoot, Text).moveInto(Baselines.emplace_back()))
      return Failure;
  }
  return Error::success();
}

bool Report::State::coversEntry(StringRef File, const BaselineEntry &Entry) {
  if (!Options.Files.empty() && !Options.WriteBaseline.empty())
    return false;
  const Policy *Rules =
      expectedToStdOptional(Configured.getPolicy(File)).value_or(nullptr);
  if (!Rules || Entry.Level < Rules->Config.Rules.MinConfidence)
    return false;
  if (sys::fs::exists(File))
    return Readers.covers(File, Entry.Check);
  // The code may have moved to a file that this run does not report on.
  return (Options.Files.empty() || Options.HasExplicitSources) &&
         Rules->Config.Rules.Checks.contains(Entry.Check);
}

Error Report::State::filter(RunReport &Run) {
  const auto IsUntouched = [&](const ReportedFinding &Each) {
    return Changed && !Changed->touches(Each.Found);
  };
  const auto IsCovered = [&](StringRef File, const BaselineEntry &Entry) {
    return coversEntry(File, Entry);
  };
  if (!Options.WriteBaseline.empty()) {
    Error Failure = updateBaseline(Baselines.front(), BaselineUpdate::AcceptAll,
                                   Run, IsCovered, Text);
    Run.Results.clear();
    return Failure;
  }
  // Of two equal findings, the one on a changed line is the new one.
  sort(Run.Results, [&](const ReportedFinding &A, const ReportedFinding &B) {
    return IsUntouched(A) != IsUntouched(B) ? IsUntouched(A) : A < B;
  });
  if (Options.PruneBaseline)
    for (BaselineFile &File : Baselines)
      if (Error Failure = updateBaseline(File, BaselineUpdate::PruneOnly, Run,
                                         IsCovered, Text))
        return Failure;
  for (const BaselineFile &File : Baselines)
    applyBaseline(File, Run, IsCovered, Text);
  std::erase_if(Run.Results, IsUntouched);
  if (Changed)
    for (ReportedFinding &Each : Run.Results)
      if (std::optional<Position> At =
              Changed->findChangedOccurrence(Each.Found))
        Each.NewSite = std::move(At);
  return Error::success();
}

Error Report::State::deliver(RunReport &Run) {
  append_range(Run.Warnings, removeSuppressed(Run.Results, Text));
  assignFingerprints(Run, Text);
  if (Error Failure = filter(Run))
    return Failure;
  Error Failure = Error::success();
  for (const ReportDestination &Destination : Options.Destinations)
    Failure =
        joinErrors(std::move(Failure), writeReport(Run, Destination, Text));
  printWarnings(Run.Warnings);
  if (Options.Statistics)
    writeStatistics(Run, errs());
  return Failure;
}

Report::Report(std::unique_ptr<State> Prepared) : Self(std::move(Prepared)) {}
Report::Report(Report &&) noexcept = default;
Report::~Report() = default;

Expected<Report> Report::prepare(ReportOptions Options,
                                 ArrayRef<std::string> MainFiles) {
  for (std::string &File : Options.Files)
    File = resolvePath(File);
  std::string Root = findProjectRoot(MainFiles);
  Expected<std::optional<Changes>> Changed =
      readChanges(Options, Root, MainFiles);
  if (!Changed)
    return Changed.takeError();
  auto Self =
      std::make_unique<State>(Options, std::move(Root), std::move(*Changed));
  if (Error Failure = Self->validateConfiguration(MainFiles))
    return Failure;
  if (Error Failure = Self->readBaselines(MainFiles))
    return Failure;
  return Report(std::move(Self));
}

const ChangedFiles *Report::getChangedFiles() const {
  return Self->Changed ? &Self->Changed->getFiles() : nullptr;
}

Expected<ReportSummary> Report::write(Bundle &Facts, IndexWriter *Index) {
  Expected<RunReport> Run = Self->collect(Facts, Index);
  if (!Run)
    return Run.takeError();
  std::set<std::string> Problems = Self->Configured.getErrors();
  if (StringRef Path = Self->Readers.findUnmatchedPath();
      !Path.empty() && !Self->Changed && Facts.Failures.empty())
    Problems.insert(("'" + Path + "' holds no file of the program").str());
  Run->Failures = Facts.Failures;
  append_range(Run->Failures, Problems);
  Error Failure = Self->deliver(*Run);
  for (const std::string &Problem : Problems)
    Failure = joinErrors(createStringError(Problem), std::move(Failure));
  if (Failure)
    return Failure;
  ReportSummary Summary = {Run->Results.size()};
  for (const ReportedFinding &Each : Run->Results) {
    Summary.HasFailingFinding |=
        Each.IsError || Each.Found.Level >= Self->Options.FailOn;
    if (!Each.Found.Fix.empty())
      Summary.Fixes.push_back(Each.Found.Fix);
  }
  return Summary;
}

Expected<ReportSummary> Report::writeUnusedNoLint(Bundle &Facts) {
  // A file that was not analysed may be the reason why a finding is missing.
  if (!Facts.Failures.empty())
    return createStringError("--unused-nolint needs every file to be analysed");
  std::set<std::string> Files;
  for (const Unit &Each : Facts.Units)
    Files.insert(Each.Files.begin(), Each.Files.end());
  Expected<RunReport> Run = Self->collect(Facts, nullptr);
  if (!Run)
    return Run.takeError();
  size_t Count = 0;
  for (const std::string &File : Files) {
    const auto IsChecked = [&](StringRef Check) {
      return Self->Readers.covers(File, Check);
    };
    for (const Note &Comment :
         findUnusedNoLint(File, Run->Results, IsChecked, Self->Text)) {
      WithColor::warning(outs() << formatLocation(Comment.At))
          << Comment.Text << '\n';
      ++Count;
    }
  }
  printWarnings(Run->Warnings);
  return ReportSummary{Count, Count > 0};
}

Error Report::index(Bundle &Facts, IndexWriter &Index) {
  const auto Record = [&](const Configuration &With,
                          const std::vector<Finding> &Findings) {
    Index.addFindings(With.Rules, With.Catalogs, Findings);
  };
  std::vector<Note> Warnings;
  Error Failure = Self->analyse(Facts, Record, Warnings);
  printWarnings(Warnings);
  return Failure;
}

Error Report::explain(std::vector<Unit> Units, StringRef File, unsigned Line) {
  const std::string Path = resolvePath(File);
  Expected<const Policy *> Rules = Self->policyOf(Path);
  if (!Rules)
    return Rules.takeError();
  const Analysis Linked(std::move(Units),
                        Self->Catalogs.at((*Rules)->Config.Catalogs),
                        {(*Rules)->Config.Rules.TestFiles});
  const std::vector<Note> Known =
      Linked.explain(Path, Line, (*Rules)->Config.Rules);
  if (Known.empty())
    return createStringError("no analysed function covers " + File + ":" +
                             Twine(Line));
  for (const Note &Fact : Known)
    outs() << formatLocation(Fact.At) << Fact.Text << '\n';
  printWarnings(Linked.getExceededLimits());
  return Error::success();
}

} // namespace thimble
