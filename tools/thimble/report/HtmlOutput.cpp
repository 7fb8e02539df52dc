//===--- HtmlOutput.cpp - Findings as a self-contained page ---------------===//

#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace thimble {

/// The text of Report.html.
static constexpr StringLiteral Template =
#include "HtmlTemplate.inc"
    ;

/// How many lines are shown before and after the line of a note.
static constexpr unsigned ContextLineCount = 1;
/// A longer line is generated code, and is cut.
static constexpr size_t MaxLineBytes = 400;
/// In a report with more findings, each one starts collapsed.
static constexpr size_t MaxExpandedCount = 5;

static std::string escapeHtml(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(toValidUtf8(Text), OS);
  return Escaped;
}

namespace {

class HtmlWriter {
public:
  HtmlWriter(const RunReport &Run, SourceCache &Files, raw_ostream &OS)
      : Run(Run), Files(Files), OS(OS) {}

  void writeBody();

private:
  std::string formatPosition(const Position &At) const;
  void writeSource(const Position &At);
  void writeNotes(ArrayRef<const Note *> Notes);
  void writeFinding(const ReportedFinding &Each);

  const RunReport &Run;
  SourceCache &Files;
  raw_ostream &OS;
};

} // namespace

std::string HtmlWriter::formatPosition(const Position &At) const {
  return formatv("<span class=\"location\">{0}:{1}</span>",
                 escapeHtml(Run.makePortable(At).File), At.Line);
}

void HtmlWriter::writeSource(const Position &At) {
  if (!Files.getText(At.File))
    return;
  OS << "<pre>";
  for (unsigned Line =
           std::max(At.Line, ContextLineCount + 1) - ContextLineCount;
       Line <= At.Line + ContextLineCount; ++Line) {
    const StringRef Text = Files.getLine({At.File, Line, 1}).Text;
    if (Line == At.Line || !Text.empty())
      OS << formatv("<code data-line=\"{0}\"{1}>{2}</code>", Line,
                    Line == At.Line ? " class=\"marked\"" : "",
                    escapeHtml(Text.take_front(MaxLineBytes)));
  }
  OS << "</pre>";
}

void HtmlWriter::writeNotes(ArrayRef<const Note *> Notes) {
  if (Notes.empty())
    return;
  OS << "<ol>\n";
  for (const Note *Each : Notes) {
    OS << (Each->Kind == NoteKind::Occurrence ? "<li class=\"occurrence\">"
                                              : "<li>")
       << escapeHtml(Each->Text) << ' ' << formatPosition(Each->At);
    writeSource(Each->At);
    OS << "</li>\n";
  }
  OS << "</ol>\n";
}

void HtmlWriter::writeFinding(const ReportedFinding &Each) {
  const Finding &Found = Each.Found;
  OS << formatv("<details class=\"finding\" data-check=\"{0}\" "
                "data-level=\"{1}\" data-path=\"{2}\"{3}>\n"
                "<summary><span class=\"level {1}\">{1}</span> {4}<br>{5} "
                "<span class=\"check\">{0}</span></summary>\n",
                Found.Check, getName(Found.Level),
                escapeHtml(Run.makePortable(Found.At).File),
                Run.Results.size() <= MaxExpandedCount ? " open" : "",
                escapeHtml(Found.Message), formatPosition(Found.At));
  writeSource(Found.At);
  std::map<unsigned, std::vector<const Note *>> ByThread;
  for (const Note &Step : Found.Notes)
    if (Step.Kind != NoteKind::Suggestion)
      ByThread[Step.Thread].push_back(&Step);
  OS << "<div class=\"threads\">";
  for (const auto &[Thread, Notes] : ByThread)
    if (Thread != 0) {
      OS << "<section><h3>Thread " << Thread << "</h3>";
      writeNotes(Notes);
      OS << "</section>";
    }
  OS << "</div>\n";
  writeNotes(ByThread[0]);
  for (const Note &Step : Found.Notes)
    if (Step.Kind == NoteKind::Suggestion)
      OS << "<p class=\"suggestion\">" << escapeHtml(Step.Text) << "</p>\n";
  OS << "</details>\n";
}

void HtmlWriter::writeBody() {
  for (const std::string &Failure : Run.Failures)
    OS << "<p class=\"error\">The run is incomplete: " << escapeHtml(Failure)
       << "</p>\n";
  for (const ReportedFinding &Each : Run.Results)
    writeFinding(Each);
  for (const Note &Warning : Run.Warnings)
    OS << "<p class=\"warning\">"
       << escapeHtml(formatLocation(Run.makePortable(Warning.At)) +
                     Warning.Text)
       << "</p>\n";
}

void writeHtml(const RunReport &Run, SourceCache &Files, raw_ostream &OS) {
  const auto [Prologue, Epilogue] = Template.split("<!-- FINDINGS -->");
  OS << Prologue;
  HtmlWriter(Run, Files, OS).writeBody();
  OS << Epilogue;
}

} // namespace thimble
