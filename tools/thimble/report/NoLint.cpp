//===--- NoLint.cpp - Findings that a comment suppresses ------------------===//

#include "report/NoLint.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace thimble {
namespace {

/// clang-tidy's handler evaluates a diagnostic only while an engine reports it.
class NoLintEvaluator : public DiagnosticConsumer {
public:
  explicit NoLintEvaluator(SourceCache &Text) : Text(Text) {}

  bool isSuppressed(const Finding &Found) {
    Check = Found.Check;
    return isCovered(Found.At) ||
           llvm::any_of(Found.MacroLines,
                        [&](const Position &At) { return isCovered(At); });
  }

  std::vector<Note> takeProblems() { return std::move(Problems); }

private:
  bool isCovered(const Position &At) {
    const SourceManager *Manager = Text.getSourceManager(At.File);
    if (!Manager)
      return false;
    DiagnosticsEngine &Engine = Manager->getDiagnostics();
    Suppressed = false;
    Engine.setClient(this, /*ShouldOwnClient=*/false);
    Engine.Report(
        Manager->getComposedLoc(Manager->getMainFileID(), Text.getOffset(At)),
        Engine.getCustomDiagID(DiagnosticsEngine::Warning, ""));
    Engine.setClient(new IgnoringDiagConsumer);
    return Suppressed;
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    SmallVector<tooling::Diagnostic, 1> Unmatched;
    Suppressed =
        Handler.shouldSuppress(Level, Info, Check, Unmatched, /*AllowIO=*/true,
                               /*EnableNoLintBlocks=*/true);
    const SourceManager &Manager = Info.getSourceManager();
    for (const tooling::Diagnostic &Comment : Unmatched) {
      const tooling::DiagnosticMessage &Message = Comment.Message;
      const FileID File = Manager.getMainFileID();
      Problems.push_back(
          {{Message.FilePath, Manager.getLineNumber(File, Message.FileOffset),
            Manager.getColumnNumber(File, Message.FileOffset)},
           Message.Message});
    }
  }

  SourceCache &Text;
  tidy::NoLintDirectiveHandler Handler;
  StringRef Check;
  bool Suppressed = false;
  std::vector<Note> Problems;
};

} // namespace

std::vector<Note> removeSuppressed(std::vector<ReportedFinding> &Results,
                                   SourceCache &Text) {
  NoLintEvaluator Evaluator(Text);
  std::erase_if(Results, [&](const ReportedFinding &Each) {
    return Evaluator.isSuppressed(Each.Found);
  });
  return Evaluator.takeProblems();
}

} // namespace thimble
