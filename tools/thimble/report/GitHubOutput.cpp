//===--- GitHubOutput.cpp - Findings as workflow commands -----------------===//

#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace thimble {

static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (const char Byte : Text) {
    if (Special.contains(Byte))
      Escaped += "%" + toHex(StringRef(&Byte, 1));
    else
      Escaped += Byte;
  }
  return Escaped;
}

static std::string escapeMessage(StringRef Text) {
  return escape(Text, "%\r\n");
}

static std::string escapeProperty(StringRef Text) {
  return escape(Text, "%\r\n:,");
}

void writeGitHub(const RunReport &Run, SourceCache &Files, raw_ostream &OS) {
  const auto FormatLine = [&](const Position &At, const std::string &Text) {
    return escapeMessage(formatLocation(Run.makePortable(At)) + Text);
  };
  for (const ReportedFinding &Each : Run.Results) {
    const Finding &Found = Each.Found;
    const Position At = Each.NewSite.value_or(Found.At);
    // The job log shows only the message, so it repeats the properties.
    OS << "::" << Each.getSeverity("notice")
       << " file=" << escapeProperty(Run.makePortable(At).File)
       << ",line=" << At.Line
       << ",col=" << Files.getLine(At).getCharacterColumn()
       << ",title=" << escapeProperty(Found.Check) << "::"
       << FormatLine(Found.At,
                     getDisplayMessage(Found) + " [" + Found.Check + "]");
    for (const Note &Step : Found.Notes)
      OS << escapeMessage("\n") << FormatLine(Step.At, Step.Text);
    OS << '\n';
  }
  for (const Note &Warning : Run.Warnings)
    OS << "::notice title=Thimble::" << FormatLine(Warning.At, Warning.Text)
       << '\n';
  for (const std::string &Failure : Run.Failures)
    OS << "::error title=Thimble::" << escapeMessage(Failure) << '\n';
}

} // namespace thimble
