//===--- DependencyScan.cpp - The includes and tokens of a file -----------===//

#include "parse/DependencyScan.h"
#include "ir/Codec.h"
#include "parse/Compat.h"
#include "parse/LibraryObserver.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

void removeFileOptions(CompilerInvocation &Invocation) {
  PreprocessorOptions &Preprocessing = Invocation.getPreprocessorOpts();
  Preprocessing.Macros.clear();
  Preprocessing.Includes.clear();
  Preprocessing.MacroIncludes.clear();
  Invocation.getHeaderSearchOpts().UserEntries.clear();
  LangOptions &Language = Invocation.getLangOpts();
  Language.PICLevel = 0;
  Language.PIE = false;
  Language.InlineVisibilityHidden = false;
  Language.setValueVisibilityMode(DefaultVisibility);
  Language.setTypeVisibilityMode(DefaultVisibility);
}

static uint64_t getDialect(CompilerInvocation Invocation) {
  removeFileOptions(Invocation);
  FrontendInputFile &Main = Invocation.getFrontendOpts().Inputs.front();
  Main = FrontendInputFile("-", Main.getKind());
  CodeGenOptions &Code = Invocation.getCodeGenOpts();
  Code.MainFileName.clear();
  Code.DebugCompilationDir.clear();
  Code.CoverageCompilationDir.clear();
  Code.RelocationModel = llvm::Reloc::Static;
  return llvm::xxh3_64bits(wire::encode(Invocation.getCC1CommandLine()));
}

namespace {

/// Finds the identifiers that a preamble must not define as macros.
class IdentifierCollector : public MacroUseObserver {
public:
  IdentifierCollector(Preprocessor &PP, const TokenObserver &Tokens)
      : PP(PP), Tokens(Tokens) {}

  void add(const IdentifierInfo &Name) {
    WasUndefined.insert({&Name, !Name.hadMacroDefinition()});
  }

  std::string getResult() const {
    std::string Names;
    for (const auto &[Name, IsCandidate] : WasUndefined) {
      const MacroInfo *Later = IsCandidate ? PP.getMacroInfo(Name) : nullptr;
      if (IsCandidate && !(Later && PP.getSourceManager().isInSystemHeader(
                                        Later->getDefinitionLoc())))
        Names.append(Name->getName()).push_back(' ');
    }
    return Names;
  }

private:
  void handleUse(const Token &Name, const MacroDefinition &Macro) override {
    if (!Macro && !Tokens.isInLibrary())
      add(*Name.getIdentifierInfo());
  }
  void If(SourceLocation, SourceRange Condition, ConditionValueKind) override {
    addWords(Condition);
  }
  void Elif(SourceLocation, SourceRange Condition, ConditionValueKind,
            SourceLocation) override {
    addWords(Condition);
  }

  void addWords(SourceRange Condition) {
    if (Tokens.isInLibrary())
      return;
    const SourceManager &Sources = PP.getSourceManager();
    StringRef Text = Lexer::getSourceText(Sources.getExpansionRange(Condition),
                                          Sources, PP.getLangOpts());
    const auto IsLetter = [](char C) { return isAsciiIdentifierContinue(C); };
    while (!(Text = Text.drop_until(IsLetter)).empty()) {
      const StringRef Word = Text.take_while(IsLetter);
      add(*PP.getIdentifierInfo(Word));
      Text = Text.drop_front(Word.size());
    }
  }

  Preprocessor &PP;
  const TokenObserver &Tokens;
  /// Whether each identifier had never been a macro at its first occurrence.
  llvm::MapVector<const IdentifierInfo *, bool> WasUndefined;
};

class ScanAction : public PreprocessorFrontendAction {
public:
  ScanAction(DependencyScanner::HeaderCache &Headers, DependencyScan &Result)
      : Headers(Headers), Result(Result) {}

private:
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    const auto &Tokens = addCallbacks<TokenObserver>(PP);
    const auto &Library = addCallbacks<LibraryObserver>(PP, Tokens);
    auto &Identifiers = addCallbacks<IdentifierCollector>(PP, Tokens);
    compat::DirectivesHook Hook(PP, [&](FileEntryRef File) {
      return Library.isIncludingLibrary() ? getDirectives(File) : std::nullopt;
    });
    PP.IgnorePragmas();
    PP.EnterMainSourceFile();
    Token Next;
    do {
      PP.Lex(Next);
      if (Next.is(tok::identifier) && !Tokens.isInLibrary())
        Identifiers.add(*Next.getIdentifierInfo());
    } while (Next.isNot(tok::eof));
    Result.Library = Library.getResult();
    Result.TokenDigest = Tokens.getDigest();
    Result.TokenCount = Tokens.getPosition();
    Result.Identifiers = Identifiers.getResult();
    for (const DirectoryLookup &Entry :
         PP.getHeaderSearchInfo().search_dir_range())
      Result.SearchPath.push_back(
          normalizePath(PP.getFileManager(), Entry.getName()));
  }

  compat::Directives getDirectives(FileEntryRef File) {
    const auto Text =
        getCompilerInstance().getSourceManager().getMemoryBufferForFileOrNone(
            File);
    if (!Text)
      return std::nullopt;
    const auto [Entry, IsNew] = Headers.try_emplace(Text->getBufferStart());
    auto &[Tokens, Directives] = Entry->second;
    if (IsNew && scanSourceForDependencyDirectives(Text->getBuffer(), Tokens,
                                                   Directives))
      Directives.clear();
    return Directives.empty() ? std::nullopt : compat::Directives(Directives);
  }

  DependencyScanner::HeaderCache &Headers;
  DependencyScan &Result;
};

} // namespace

static bool canUsePreamble(const CompilerInvocation &Invocation) {
  // Parsing C's library headers takes less time than a scan.
  return Invocation.getLangOpts().CPlusPlus &&
         !Invocation.getFrontendOpts().Inputs.front().isHeader() &&
         !Invocation.getHeaderSearchOpts().ImplicitModuleMaps;
}

DependencyScan DependencyScanner::scan(const Source &S) {
  DependencyScan Result;
  Compilation Run(Shared, S);
  const CompilerInvocation *Invocation = Run.getInvocation();
  if (!Invocation || !canUsePreamble(*Invocation))
    return Result;
  const uint64_t Dialect = getDialect(*Invocation);
  ScanAction Action(Headers, Result);
  Result.IsUsable = Run.run(Action);
  if (!Result.IsUsable)
    Result.Failure = Run.describeFailure();
  Result.Library.Dialect = Dialect;
  Result.Inputs = Run.getInputs();
  return Result;
}

} // namespace thimble
