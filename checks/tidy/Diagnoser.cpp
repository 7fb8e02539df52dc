//===--- Diagnoser.cpp - From findings to clang-tidy diagnostics ----------===//

#include "tidy/Diagnoser.h"
#include "baseline/BaselineMatch.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "support/Files.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace thimble {

namespace {

/// Replaces an engine's consumer, to learn whether NOLINT covers a diagnostic.
/// clang-tidy answers that only for one that is being emitted.
class NoLintProbe : public DiagnosticConsumer {
public:
  NoLintProbe(tidy::NoLintDirectiveHandler &Handler, StringRef Check,
              DiagnosticsEngine &Engine)
      : Handler(Handler), Check(Check), Engine(Engine),
        Client(Engine.getClient()), Owner(Engine.takeClient()) {
    Engine.setClient(this, /*ShouldOwnClient=*/false);
  }
  ~NoLintProbe() override {
    Engine.setClient(Client, Owner.release() != nullptr);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    SmallVector<tooling::Diagnostic, 1> BadDirectives;
    IsSuppressed =
        Handler.shouldSuppress(Level, Info, Check, BadDirectives,
                               /*AllowIO=*/true, /*EnableNoLintBlocks=*/true);
  }

  bool IsSuppressed = false;

private:
  tidy::NoLintDirectiveHandler &Handler;
  StringRef Check;
  DiagnosticsEngine &Engine;
  DiagnosticConsumer *Client;
  std::unique_ptr<DiagnosticConsumer> Owner;
};

} // namespace

FileID Diagnoser::getFileID(StringRef Path) {
  auto [Known, IsNew] = Files.try_emplace(Path);
  if (!IsNew)
    return Known->second;
  const OptionalFileEntryRef File =
      Sources.getFileManager().getOptionalFileRef(Path);
  if (!File)
    return {};

  const FileID Main = Sources.getMainFileID();
  FileID &Id = Known->second;
  if (Sources.getFileEntryForID(Main) == &File->getFileEntry())
    Id = Main;
  else if (!InEditor) // There, the search would load all of the preamble's
                      // table.
    Id = Sources.translateFile(*File);
  // Without an include location it would count as the main file.
  if (Id.isInvalid())
    Id = Sources.createFileID(*File, Sources.getLocForStartOfFile(Main),
                              SrcMgr::C_User);
  return Id;
}

SourceLocation Diagnoser::getLocation(const Position &At) {
  return Sources.translateLineCol(getFileID(At.File), At.Line, At.Column);
}

std::vector<FixItHint> Diagnoser::getFixItHints(const Finding &F) {
  std::vector<FixItHint> Hints;
  for (const Edit &E : F.Fix) {
    const SourceLocation Begin = getLocation(E.At);
    if (Begin.isInvalid())
      return {};
    const SourceLocation End =
        Begin.getLocWithOffset(static_cast<int>(E.Length));
    Hints.push_back(FixItHint::CreateReplacement(
        CharSourceRange::getCharRange(Begin, End), E.Text));
  }
  return Hints;
}

bool Diagnoser::isSuppressed(StringRef Check, SourceLocation At) {
  DiagnosticsEngine &Engine = Sources.getDiagnostics();
  NoLintProbe Probe(NoLintHandler, Check, Engine);
  // Unlike a warning, a remark is not disabled by -w.
  Engine.Report(At, Engine.getCustomDiagID(DiagnosticsEngine::Remark, "probe"));
  return Probe.IsSuppressed;
}

bool Diagnoser::isSuppressedInMacro(const Finding &F) {
  return llvm::any_of(F.MacroLines, [&](const Position &Line) {
    const SourceLocation At = getLocation(Line);
    return At.isValid() && isSuppressed(F.Check, At);
  });
}

llvm::Error Diagnoser::removeAccepted(std::vector<Finding> &Findings,
                                      StringRef Path) {
  if (Path.empty() || Findings.empty())
    return llvm::Error::success();
  // The main file may be an editor's unsaved buffer.
  std::map<std::string, std::string> Buffers;
  if (const auto Main = Sources.getFileEntryRefForID(Sources.getMainFileID()))
    Buffers[Sources.getFileManager().getCanonicalName(*Main).str()] =
        Sources.getBufferData(Sources.getMainFileID());
  SourceCache Text(Buffers);
  Expected<BaselineFile> Accepted = BaselineFile::read(
      Path, BaselineFile::getConfiguredRoot(resolvePath(Path)), Text);
  if (!Accepted)
    return Accepted.takeError();
  // A suppressed finding must not use up the entry of an equal one.
  std::erase_if(Findings, [&](const Finding &F) {
    const SourceLocation At = getLocation(F.At);
    return At.isInvalid() || isSuppressed(F.Check, At) ||
           isSuppressedInMacro(F);
  });
  std::vector<Finding> All = std::exchange(Findings, {});
  std::vector<const Finding *> Addresses;
  llvm::append_range(Addresses, llvm::make_pointer_range(All));
  const BaselineMatch Match(*Accepted, Addresses, Text);
  for (auto [Index, F] : llvm::enumerate(All))
    if (Match.markAcceptedSites(Index, F))
      Findings.push_back(std::move(F));
  return llvm::Error::success();
}

std::string Diagnoser::describeFix(const Finding &F) {
  const StringRef Rest =
      Sources.getCharacterData(getLocation({F.At.File, F.At.Line, 1}));
  std::string Line = Rest.take_front(Rest.find_first_of("\r\n")).str();
  std::vector<Edit> Edits = F.Fix;
  llvm::sort(Edits);
  for (const Edit &E : llvm::reverse(Edits))
    if (E.At.File == F.At.File && E.At.Line == F.At.Line &&
        E.At.Column <= Line.size() && !E.Text.ends_with('\n'))
      Line.replace(E.At.Column - 1, E.Length, E.Text);
  return ("change to '" + StringRef(Line).trim() + "'").str();
}

void Diagnoser::emitWarning(const Finding &F, SourceLocation At) {
  const std::vector<FixItHint> Fix = getFixItHints(F);
  const SourceLocation Primary = getLocation(F.At);
  Tidy.diag(F.Check, At, "%0")
      << getDisplayMessage(F) << (InEditor ? std::vector<FixItHint>() : Fix);
  // clangd uses the text of a note with fix-its as the title of the quick fix.
  if (InEditor && !Fix.empty() && Sources.isInMainFile(Primary))
    Tidy.diag(F.Check, At, "%0", DiagnosticIDs::Note) << describeFix(F) << Fix;
  if (At != Primary)
    Tidy.diag(
        F.Check, Primary,
        "the finding is reported here; a NOLINT comment belongs on this line",
        DiagnosticIDs::Note);
  for (const Note &N : F.Notes)
    if (const SourceLocation NoteAt = getLocation(N.At); NoteAt.isValid())
      Tidy.diag(F.Check, NoteAt, "%0", DiagnosticIDs::Note) << N.Text;
}

void Diagnoser::report(const Finding &F) {
  const SourceLocation At = getLocation(F.At);
  // clangd looks for NOLINT in the open file alone.
  if (At.isInvalid() || (InEditor && isSuppressed(F.Check, At)) ||
      isSuppressedInMacro(F))
    return;
  const std::vector<const Note *> Occurrences = getOccurrences(F);
  if (!InEditor || Occurrences.empty())
    return emitWarning(F, At);
  // clangd would move a warning in a header to its first note in the open file,
  // which may be a correctly locked access.
  std::set<SourceLocation> Locations = {At};
  for (const Note *Access : Occurrences)
    Locations.insert(getLocation(Access->At));
  for (const SourceLocation Each : Locations)
    if (Sources.isInMainFile(Each))
      emitWarning(F, Each);
}

void Diagnoser::report(StringRef Problem, DiagnosticIDs::Level Level) {
  // clangd drops a diagnostic with no location.
  if (InEditor)
    Tidy.diag("clang-tidy-config",
              Sources.getLocForStartOfFile(Sources.getMainFileID()), "%0",
              Level)
        << Problem;
  else
    Tidy.configurationDiag("%0", Level) << Problem;
}

} // namespace thimble
