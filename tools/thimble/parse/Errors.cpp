//===--- Errors.cpp - Compile errors and their causes ---------------------===//

#include "parse/Errors.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace thimble {

static constexpr unsigned MaxErrorsShown = 3;

namespace {

/// A feature that GCC supports and Clang does not.
struct UnsupportedFeature {
  /// Matches the source line of an error that the feature causes.
  StringRef Pattern;
  StringRef Name;
  bool RequiresCxx26;
};

} // namespace

static constexpr UnsupportedFeature UnsupportedFeatures[] = {
    {R"(contract_assert|std::contracts|(^|[^.>(,=_[:alnum:]])(pre|post) *\()",
     "C++26 contracts", true},
    {R"(\^\^|\[:[^:]|std::meta|<meta>)", "C++26 reflection", true},
    {R"(template +for *\()", "C++26 expansion statements", true},
    {R"(std::b?float(16|32|64|128)_t|[0-9.](bf16|f32|f64|f128))",
     "C++23 extended floating-point types", false},
    {R"(^[[:space:]]*(export +)?(import|module) +[^=(]*;)",
     "module files that it did not build, such as GCC's", false}};

/// Returns the line of the main file that contains or includes \p At, or 0.
static unsigned getMainFileLine(const SourceManager &Sources,
                                SourceLocation At) {
  At = Sources.getExpansionLoc(At);
  while (At.isValid() && !Sources.isWrittenInMainFile(At))
    At = Sources.getIncludeLoc(Sources.getFileID(At));
  return At.isValid() ? Sources.getExpansionLineNumber(At) : 0;
}

static StringRef getLineText(const SourceManager &Sources, SourceLocation At) {
  const auto [File, Offset] = Sources.getDecomposedSpellingLoc(At);
  const StringRef Text = Sources.getBufferData(File);
  return Text.slice(Text.rfind('\n', Offset) + 1, Text.find('\n', Offset));
}

static std::string formatLocation(const SourceManager &Sources,
                                  SourceLocation At) {
  const PresumedLoc Presumed = Sources.getPresumedLoc(Sources.getFileLoc(At));
  if (Presumed.isInvalid())
    return "";
  SmallString<128> Path(Presumed.getFilename());
  if (!Path.starts_with("<"))
    Sources.getFileManager().makeAbsolutePath(Path);
  return llvm::formatv("{0}:{1}:{2}: ", Path, Presumed.getLine(),
                       Presumed.getColumn());
}

void ErrorCollector::BeginSourceFile(const LangOptions &Language,
                                     const Preprocessor *) {
  IsCxx26 = Language.CPlusPlus26;
}

void ErrorCollector::addHint(const Diagnostic &Info) {
  const StringRef Line =
      getLineText(Info.getSourceManager(), Info.getLocation());
  for (const UnsupportedFeature &Feature : UnsupportedFeatures)
    if ((IsCxx26 || !Feature.RequiresCxx26) &&
        llvm::Regex(Feature.Pattern).match(Line)) {
      Hints.insert("Thimble parses with Clang " CLANG_VERSION_MAJOR_STRING
                   ", which does not support " +
                   Feature.Name.str());
      return;
    }
  if (Info.getID() == diag::err_pp_file_not_found)
    Hints.insert("if the build generates this header, build the project first; "
                 "if it is a library's, install the library");
}

void ErrorCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                      const Diagnostic &Info) {
  if (Level < DiagnosticsEngine::Error)
    return;
  const bool IsShown = ++Count <= MaxErrorsShown;
  std::string Location;
  if (Info.getLocation().isValid() && Info.hasSourceManager()) {
    Lines.insert(getMainFileLine(Info.getSourceManager(), Info.getLocation()));
    Location = formatLocation(Info.getSourceManager(), Info.getLocation());
    if (IsShown || Level == DiagnosticsEngine::Fatal)
      addHint(Info);
  }
  if (!IsShown)
    return;
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  Text += llvm::formatv("\n  {0}error: {1}", Location, Message).str();
}

std::string ErrorCollector::describe() const {
  std::string Result = Text;
  if (Count > MaxErrorsShown)
    Result += llvm::formatv("\n  and {0} more", Count - MaxErrorsShown).str();
  for (const std::string &Hint : Hints)
    Result += "\n  hint: " + Hint;
  return Result;
}

} // namespace thimble
