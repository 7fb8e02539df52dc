//===--- TextOutput.cpp - Findings as a compiler prints them --------------===//

#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace thimble {

/// A longer line is generated code, and is not shown.
static constexpr size_t MaxShownLineBytes = 1024;

/// Valid UTF-8 without control characters, in which a tab is four spaces.
static std::string makePrintable(StringRef Code) {
  std::string Shown;
  for (const char Byte : Code) {
    if (isASCII(Byte) && !isPrint(Byte))
      Shown.append(Byte == '\t' ? 4 : 1, ' ');
    else
      Shown += Byte;
  }
  return toValidUtf8(Shown);
}

static void writeSnippet(const Position &At, SourceCache &Text,
                         raw_ostream &OS) {
  const SourceLine Line = Text.getLine(At);
  if (Line.Text.empty() || Line.Text.size() > MaxShownLineBytes)
    return;
  const std::string Number = formatv("{0,5}", At.Line);
  OS << Number << " | " << makePrintable(Line.Text) << '\n';
  const int Width =
      sys::unicode::columnWidthUTF8(makePrintable(Line.BeforeColumn));
  if (Width < 0)
    return;
  OS.indent(Number.size()) << " | ";
  WithColor(OS.indent(Width), raw_ostream::GREEN, /*Bold=*/true) << '^';
  OS << '\n';
}

static void writeHeadline(const Position &At, const ReportedFinding &Each,
                          raw_ostream &OS) {
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true) << formatLocation(At);
  Each.IsError ? WithColor::error(OS) : WithColor::warning(OS);
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << getDisplayMessage(Each.Found) << " [" << Each.Found.Check
      << (Each.IsError ? ",-warnings-as-errors]" : "]");
  OS << '\n';
}

static void writeResult(const ReportedFinding &Each, SourceCache &Text,
                        raw_ostream &OS) {
  const Finding &Found = Each.Found;
  writeHeadline(Found.At, Each, OS);
  writeSnippet(Found.At, Text, OS);
  for (const Note &Step : Found.Notes) {
    WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << formatLocation(Step.At);
    WithColor::note(OS) << Step.Text << '\n';
    if (Step.At != Found.At)
      writeSnippet(Step.At, Text, OS);
  }
}

void writeText(const RunReport &Run, SourceCache &Text, raw_ostream &OS) {
  for (const ReportedFinding &Each : Run.Results)
    writeResult(Each, Text, OS);
}

void writeConcise(const RunReport &Run, SourceCache &, raw_ostream &OS) {
  for (const ReportedFinding &Each : Run.Results)
    writeHeadline(Each.Found.At, Each, OS);
}

} // namespace thimble
