//===--- Checks.cpp - The rules as clang-tidy checks ----------------------===//

#include "tidy/Checks.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "tidy/Diagnoser.h"
#include "tidy/UnitAnalysis.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::tidy;

namespace thimble {

namespace {

/// One rule, by name. The first that is enabled analyses the unit and reports
/// for all of them, so they share one analysis and no state.
class RuleCheck : public ClangTidyCheck {
public:
  RuleCheck(StringRef Name, ClangTidyContext *Tidy, IndexObserver Observer)
      : ClangTidyCheck(Name, Tidy), Tidy(*Tidy), Observer(std::move(Observer)) {
    declareOptions();
  }

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    for (const CheckOption &Option : getOwnOptions())
      Options.store(Stored, Option.Name, Options.get(Option.Name, "false"));
    const std::string Catalogs =
        Tidy.getOptions().CheckOptions.lookup(CatalogsKey).Value + ";" +
        Options.get(CatalogsOption, "").str();
    Options.store(Stored, CatalogsOption, StringRef(Catalogs).trim(';'));
    for (auto [Key, Name] : {std::pair(MinConfidenceKey, MinConfidenceOption),
                             std::pair(BaselineKey, BaselineOption),
                             std::pair(TestFilesKey, TestFilesOption)})
      if (const auto Global = Options.getLocalOrGlobal(Key))
        Options.store(Stored, Name, *Global);
      else if (const auto Own = Options.get(Name))
        Options.store(Stored, Name, *Own);
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *Given,
                           Preprocessor *) override {
    PP = Given;
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    const CheckInfo *First =
        llvm::find_if(getAllChecks(), [&](const CheckInfo &Check) {
          return Tidy.isCheckEnabled(Check.Name);
        });
    if (First->Name == getID())
      Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    Diagnoser Output(Tidy, *Match.SourceManager, isInEditor());
    Expected<UnitReport> Report = analyse(*Match.Context);
    if (!Report)
      return Output.report(toString(Report.takeError()), DiagnosticIDs::Error);
    if (llvm::Error Failure = Output.removeAccepted(
            Report->Findings,
            getBaselinePath(Tidy.getOptions(), getMainFile(*Match.Context))))
      Output.report(toString(std::move(Failure)), DiagnosticIDs::Error);
    for (const Finding &F : Report->Findings)
      Output.report(F);
    for (const std::string &Warning : Report->Warnings)
      Output.report(Warning, DiagnosticIDs::Warning);
    for (const std::string &Remark : Report->Remarks)
      Output.report(Remark, DiagnosticIDs::Remark);
  }

private:
  SmallVector<CheckOption> getOwnOptions() const {
    return to_vector(
        make_filter_range(getAllOptions(), [&](const CheckOption &Option) {
          return Option.Check == getID();
        }));
  }

  /// --verify-config accepts the options that a constructor asks for.
  void declareOptions() const {
    for (const CheckOption &Option : getOwnOptions())
      Options.get(Option.Name);
    Options.get(CatalogsOption);
    Options.getLocalOrGlobal(CatalogsKey);
    Options.get(BaselineOption);
    Options.getLocalOrGlobal(BaselineKey);
    Options.get(TestFilesOption);
    Options.getLocalOrGlobal(TestFilesKey);
    Options.get(MinConfidenceOption);
    Options.getLocalOrGlobal(MinConfidenceKey);
  }

  /// Only clangd asks for self-contained diagnostics.
  bool isInEditor() const { return areDiagsSelfContained(); }

  std::string getMainFile(ASTContext &Context) const {
    SmallString<256> File = getCurrentMainFile();
    Context.getSourceManager().getFileManager().makeAbsolutePath(File);
    llvm::sys::path::remove_dots(File, /*remove_dot_dot=*/true);
    return File.str().str();
  }

  Expected<UnitReport> analyse(ASTContext &Context) const {
    Expected<Configuration> Config =
        readConfiguration(Tidy.getOptions(), getMainFile(Context));
    if (!Config)
      return Config.takeError();
    return analyseUnit(Context, *PP, *Config, isInEditor(), Observer);
  }

  ClangTidyContext &Tidy;
  IndexObserver Observer;
  const Preprocessor *PP = nullptr;
};

} // namespace

void addChecks(ClangTidyCheckFactories &Factories,
               const IndexObserver &Observer) {
  for (const CheckInfo &Check : getAllChecks())
    Factories.registerCheckFactory(
        Check.Name, [Observer](StringRef Name, ClangTidyContext *Tidy) {
          return std::make_unique<RuleCheck>(Name, Tidy, Observer);
        });
}

} // namespace thimble
