//===--- MarkdownOutput.cpp - A summary in Markdown -----------------------===//

#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace thimble {

/// GitHub rejects a step summary of more than 1 MiB.
static constexpr size_t MaxRowCount = 1000;

static std::string escapeMarkdown(StringRef Text) {
  std::string Escaped;
  for (const char Byte : toValidUtf8(Text)) {
    if (StringRef("\\`*_[]<>|&~$#@").contains(Byte))
      Escaped += '\\';
    Escaped += isSpace(Byte) ? ' ' : Byte;
  }
  return Escaped;
}

static void writeTables(const RunReport &Run, raw_ostream &OS) {
  OS << "\n| Check | High | Medium | Low |\n|---|--:|--:|--:|\n";
  for (const CheckStatistics &Row : getStatistics(Run))
    OS << formatv("| {0} | {1} | {2} | {3} |\n", Row.Check, Row.High,
                  Row.Medium, Row.Low);
  OS << "\n| Location | Confidence | Check | Message |\n|---|---|---|---|\n";
  for (const ReportedFinding &Each :
       ArrayRef(Run.Results).take_front(MaxRowCount)) {
    const Finding &Found = Each.Found;
    OS << formatv("| {0}:{1} | {2} | {3} | {4} |\n",
                  escapeMarkdown(Run.makePortable(Found.At).File),
                  Found.At.Line, getName(Found.Level), Found.Check,
                  escapeMarkdown(Found.Message));
  }
  if (Run.Results.size() > MaxRowCount)
    OS << "\nThe table shows the first " << MaxRowCount << " findings.\n";
}

void writeMarkdown(const RunReport &Run, SourceCache &, raw_ostream &OS) {
  OS << "## Thimble: " << Run.Results.size() << " finding(s)"
     << (Run.Failures.empty() ? "" : " in an incomplete run") << '\n';
  for (const std::string &Failure : Run.Failures)
    OS << "\n- **Error:** " << escapeMarkdown(Failure) << '\n';
  if (!Run.Results.empty())
    writeTables(Run, OS);
  for (const Note &Warning : Run.Warnings)
    OS << "\n- Warning: "
       << escapeMarkdown(formatLocation(Run.makePortable(Warning.At)) +
                         Warning.Text)
       << '\n';
}

} // namespace thimble
