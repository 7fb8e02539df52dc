//===--- UnitAnalysis.cpp - The findings of one parsed unit ---------------===//

#include "tidy/UnitAnalysis.h"
#include "catalog/Catalog.h"
#include "extract/Extract.h"
#include "extract/Signature.h"
#include "index/Index.h"
#include "ir/Unit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace thimble {

/// Loads the catalogue again only when its files change.
static Expected<const Catalog &> loadCatalog(ArrayRef<std::string> Files) {
  static thread_local std::optional<std::pair<std::string, Catalog>> Last;
  const std::string Name = getRulesKey({}, Files);
  if (!Last || Last->first != Name) {
    Expected<Catalog> Loaded = Catalog::load(Files);
    if (!Loaded)
      return Loaded.takeError();
    Last.emplace(Name, std::move(*Loaded));
  }
  return Last->second;
}

/// clangd narrows the traversal to the open file, and leaves its headers out.
static Unit extractWholeUnit(clang::ASTContext &Context) {
  std::vector<clang::Decl *> Scope;
  append_range(Scope, Context.getTraversalScope());
  Context.setTraversalScope({Context.getTranslationUnitDecl()});
  Unit Facts = extractFacts(Context);
  Context.setTraversalScope(Scope);
  return Facts;
}

/// Whether the compile database in \p BuildDirectory appears to list \p
/// MainFile and another file. Parsing it for each unit would be too slow.
static bool isPartOfLargerProgram(StringRef BuildDirectory,
                                  StringRef MainFile) {
  const auto Database = MemoryBuffer::getFile(getDatabasePath(BuildDirectory));
  const StringRef Text = Database ? (*Database)->getBuffer() : "";
  return Text.count("\"file\"") > 1 &&
         Text.contains((sys::path::filename(MainFile) + "\"").str());
}

namespace {

class UnitAnalysis {
public:
  UnitAnalysis(const clang::SourceManager &Sources, const Configuration &Config,
               bool InEditor)
      : Sources(Sources), Config(Config), InEditor(InEditor) {
    if (const auto File = Sources.getFileEntryRefForID(Sources.getMainFileID()))
      MainFile = Sources.getFileManager().getCanonicalName(*File);
  }

  void openIndex(const IndexObserver &Observer);
  /// Takes the findings from the index, if it has this very unit.
  bool replaySource(const clang::Preprocessor &PP);
  /// The same for a header that is open in the editor.
  bool replayHeader(const Unit &Facts);
  Error link(Unit Facts);

  UnitReport takeReport() { return std::move(Report); }

private:
  void validateIndex();
  bool replay(ArrayRef<std::string> Files);
  std::vector<Unit> readOtherUnits(const Unit &Facts);
  void reportBadIndex(const Twine &Problem);

  const clang::SourceManager &Sources;
  const Configuration &Config;
  const bool InEditor;
  std::string MainFile;
  std::string BuildDirectory;
  std::optional<Index> Project;
  /// Whether no input of the index has changed, the main file aside.
  bool IsCurrent = true;
  UnitReport Report;
};

} // namespace

void UnitAnalysis::reportBadIndex(const Twine &Problem) {
  if (std::exchange(IsCurrent, false))
    Report.Warnings.push_back(formatv(
        "the index '{0}' {1}; findings that involve other files may be missing "
        "or wrong until {2}",
        getIndexPath(BuildDirectory), Problem.str(),
        InEditor ? "it has been refreshed" : "you run 'thimble index'"));
}

void UnitAnalysis::openIndex(const IndexObserver &Observer) {
  const ErrorOr<std::string> CompileDirectory =
      Sources.getFileManager()
          .getVirtualFileSystem()
          .getCurrentWorkingDirectory();
  BuildDirectory =
      findBuildDirectory(CompileDirectory ? *CompileDirectory : "", MainFile)
          .value_or("");
  if (BuildDirectory.empty())
    return;
  if (!sys::fs::exists(getIndexPath(BuildDirectory))) {
    if (isPartOfLargerProgram(BuildDirectory, MainFile))
      Report.Remarks.push_back(
          formatv("'{0}' has no index, so Thimble analyses each file alone; "
                  "run 'thimble index' to follow calls into other files",
                  BuildDirectory));
    return;
  }
  if (Observer)
    Observer(BuildDirectory);
  if (Error Failure = Index::open(BuildDirectory).moveInto(Project))
    return reportBadIndex("cannot be used: " + toString(std::move(Failure)));
  Project->setText(MainFile, Sources.getBufferData(Sources.getMainFileID()));
  validateIndex();
}

void UnitAnalysis::validateIndex() {
  const IndexSummary &Summary = Project->getSummary();
  for (const std::string &Path : Project->findChangedInputs()) {
    // The text that was parsed replaces the main file on disk.
    SmallString<256> Real(Path);
    if (!sys::fs::real_path(Path, Real) && Real == MainFile &&
        !Project->getSources(MainFile).empty())
      continue;
    return reportBadIndex("is out of date: '" + Real + "' has changed");
  }
  if (Summary.IncludeEnvironment != getIncludeEnvironment())
    return reportBadIndex("is out of date: CPATH, C_INCLUDE_PATH or "
                          "CPLUS_INCLUDE_PATH has changed");
  if (!Summary.FailedFiles.empty())
    (InEditor ? Report.Remarks : Report.Warnings)
        .push_back(formatv(
            "the index '{0}' is incomplete: it lacks {1} file(s) that could "
            "not be analysed, such as '{2}'; 'thimble index' prints the errors",
            getIndexPath(BuildDirectory), Summary.FailedFiles.size(),
            Summary.FailedFiles.front()));
}

bool UnitAnalysis::replay(ArrayRef<std::string> Files) {
  if (!IsCurrent || !Project->isUnchanged(MainFile))
    return false;
  auto Findings =
      Project->getFindings(Files, getRulesKey(Config.Rules, Config.Catalogs));
  if (Findings)
    Report.Findings = std::move(*Findings);
  return Findings.has_value();
}

bool UnitAnalysis::replaySource(const clang::Preprocessor &PP) {
  // clangd's headers are in a preamble, which the signature does not cover. It
  // takes its flags from the database, which is an input of the index.
  return Project &&
         any_of(Project->getSources(MainFile), [&](const IndexedSource &Each) {
           return (InEditor || Each.Signature == computeSignature(PP)) &&
                  replay(Each.Files);
         });
}

bool UnitAnalysis::replayHeader(const Unit &Facts) {
  return Project && replay(Facts.Files);
}

std::vector<Unit> UnitAnalysis::readOtherUnits(const Unit &Facts) {
  std::vector<Unit> Units = Project->getUnitsToLink(Facts);
  const size_t OtherCount =
      Project->getUnitCount() - !Project->getSources(MainFile).empty();
  if (Project->isDamaged())
    reportBadIndex("cannot be used: it is damaged");
  if (IsCurrent && Units.size() < OtherCount)
    (InEditor ? Report.Remarks : Report.Warnings)
        .push_back(
            formatv("'{0}' or its configuration differs from the index, so "
                    "Thimble analyses it with {1} of the {2} other files; "
                    "findings may differ from the whole program's until {3}",
                    MainFile, Units.size(), OtherCount,
                    InEditor ? "it has been saved and indexed"
                             : "you run 'thimble index'"));
  return Units;
}

Error UnitAnalysis::link(Unit Facts) {
  Expected<const Catalog &> Library = loadCatalog(Config.Catalogs);
  if (!Library)
    return Library.takeError();
  std::vector<Unit> Units =
      Project ? readOtherUnits(Facts) : std::vector<Unit>();
  const std::set<std::string> Files(Facts.Files.begin(), Facts.Files.end());
  Units.push_back(std::move(Facts));

  const Analysis Linked(std::move(Units), *Library,
                        {Config.Rules.TestFiles,
                         Project ? Project->getSummary().SourceRoot : ""});
  for (Finding &F : Linked.getFindings(Config.Rules))
    if (Files.contains(F.At.File))
      Report.Findings.push_back(std::move(F));
  for (const Note &N : Linked.getExceededLimits())
    Report.Warnings.push_back(
        formatv("{0}:{1}: {2}", N.At.File, N.At.Line, N.Text));
  return Error::success();
}

Expected<UnitReport> analyseUnit(clang::ASTContext &Context,
                                 const clang::Preprocessor &PP,
                                 const Configuration &Config, bool InEditor,
                                 const IndexObserver &Observer) {
  UnitAnalysis Work(Context.getSourceManager(), Config, InEditor);
  Work.openIndex(Observer);
  if (Work.replaySource(PP))
    return Work.takeReport();
  Unit Facts = InEditor ? extractWholeUnit(Context) : extractFacts(Context);
  if (!InEditor || !Work.replayHeader(Facts))
    if (Error Failure = Work.link(std::move(Facts)))
      return Failure;
  return Work.takeReport();
}

} // namespace thimble
