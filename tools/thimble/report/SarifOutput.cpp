//===--- SarifOutput.cpp - Findings as a SARIF log ------------------------===//

#include "analysis/Analysis.h"
#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "report/CheckPages.h"
#include "report/Output.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"
#include <map>

using namespace llvm;

namespace thimble {

static constexpr StringLiteral Schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
    "sarif-schema-2.1.0.json";
static constexpr StringLiteral RootId = "%SRCROOT%";

/// SARIF reads "{0}" as a placeholder and "[a](b)" as a link.
static json::Object makeMessage(StringRef Text) {
  const bool LooksLikeLink = Text.contains("](");
  std::string Escaped;
  for (const char Byte : Text) {
    if (Byte == '{' || Byte == '}')
      Escaped += Byte;
    else if (LooksLikeLink && (Byte == '[' || Byte == ']'))
      Escaped += '\\';
    Escaped += Byte;
  }
  return json::Object{{"text", toValidUtf8(Escaped)}};
}

/// Replaces each link to a page of the manual with its text: in a viewer, a
/// relative link has no target.
static std::string removeRelativeLinks(StringRef Markdown) {
  const Regex Link(R"(\[([^][]+)\]\([-./a-z0-9]+\.md(#[-a-z0-9]*)?\))");
  std::string Text = Markdown.str();
  while (Link.match(Text))
    Text = Link.sub("\\1", Text);
  return Text;
}

static json::Value makeRule(const CheckInfo &Check) {
  const std::string Page = removeRelativeLinks(getCheckPage(Check));
  return json::Object{
      {"id", Check.Name},
      {"name", Check.Name},
      {"shortDescription", makeMessage(Check.Summary)},
      {"fullDescription", makeMessage(Check.Summary)},
      {"help", json::Object{{"text", Page}, {"markdown", Page}}},
      {"defaultConfiguration", json::Object{{"level", "warning"}}},
      {"properties",
       json::Object{{"tags", json::Array{"reliability", "concurrency"}},
                    {"precision", "medium"},
                    {"problem.severity", "warning"}}}};
}

/// Returns the length in characters of the identifier at the column of \p Line,
/// or 1 if there is none.
static unsigned getTokenLength(const SourceLine &Line) {
  const StringRef Identifier =
      Line.Text.substr(Line.BeforeColumn.size()).take_while([](char Byte) {
        return isAlnum(Byte) || Byte == '_';
      });
  return std::max<unsigned>(Identifier.size(), 1);
}

namespace {

/// Builds one result at a time, since a json::Object takes kilobytes.
class SarifWriter {
public:
  SarifWriter(const RunReport &Run, SourceCache &Files)
      : Run(Run), Files(Files) {}

  void writeRun(json::OStream &Stream) const;

private:
  json::Object makeArtifact(StringRef File) const;
  json::Object makeLocation(const Position &At) const;
  json::Object makeLocation(const Note &Step) const;
  json::Object makeCodeFlow(const Finding &Found) const;
  json::Object makeResult(const ReportedFinding &Each) const;
  void writeInvocation(json::OStream &Stream) const;

  const RunReport &Run;
  SourceCache &Files;
};

} // namespace

json::Object SarifWriter::makeArtifact(StringRef File) const {
  if (!isWithin(File, Run.Root))
    return json::Object{{"uri", "file://" + encodeUriPath(File)}};
  return json::Object{{"uri", encodeUriPath(relativePath(File, Run.Root))},
                      {"uriBaseId", RootId}};
}

json::Object SarifWriter::makeLocation(const Position &At) const {
  if (At.File.empty())
    return {};
  const SourceLine Line = Files.getLine(At);
  json::Object Region{
      {"startLine", std::max(At.Line, 1U)},
      {"startColumn", Line.getCharacterColumn()},
      {"endLine", std::max(At.Line, 1U)},
      {"endColumn", Line.getCharacterColumn() + getTokenLength(Line)}};
  return json::Object{{"physicalLocation",
                       json::Object{{"artifactLocation", makeArtifact(At.File)},
                                    {"region", std::move(Region)}}}};
}

json::Object SarifWriter::makeLocation(const Note &Step) const {
  json::Object Location = makeLocation(Step.At);
  Location["message"] = makeMessage(Step.Text);
  return Location;
}

/// Each thread has a flow of its own, after the notes that describe neither.
json::Object SarifWriter::makeCodeFlow(const Finding &Found) const {
  std::map<unsigned, json::Array> StepsByThread;
  for (const Note &Step : Found.Notes)
    StepsByThread[Step.Thread].push_back(
        json::Object{{"location", makeLocation(Step)}});
  json::Array Flows;
  for (auto &[Thread, Steps] : StepsByThread) {
    json::Object Flow{{"locations", std::move(Steps)}};
    if (Thread != 0)
      Flow["id"] = "thread " + utostr(Thread);
    Flows.push_back(std::move(Flow));
  }
  return json::Object{{"threadFlows", std::move(Flows)}};
}

json::Object SarifWriter::makeResult(const ReportedFinding &Each) const {
  const Finding &Found = Each.Found;
  json::Object Location = makeLocation(Found.At);
  Location["logicalLocations"] = json::Array{
      json::Object{{"fullyQualifiedName", toValidUtf8(Found.Scope)}}};
  json::Object Result{
      {"ruleId", Found.Check},
      {"ruleIndex", findCheck(Found.Check) - getAllChecks().begin()},
      {"level", Each.getSeverity("note")},
      {"rank", Found.Rank},
      {"properties", json::Object{{"confidence", getName(Found.Level)}}},
      {"message", makeMessage(getDisplayMessage(Found))},
      {"locations", json::Array{std::move(Location)}},
      {"partialFingerprints", json::Object{{"thimble/v2", Each.Fingerprint}}}};
  if (!Found.Notes.empty())
    Result["codeFlows"] = json::Array{makeCodeFlow(Found)};
  json::Array Related;
  for (const Note *Access : getOccurrences(Found)) {
    json::Object AccessLocation = makeLocation(*Access);
    AccessLocation["id"] = Related.size();
    Related.push_back(std::move(AccessLocation));
  }
  if (!Related.empty())
    Result["relatedLocations"] = std::move(Related);
  return Result;
}

void SarifWriter::writeInvocation(json::OStream &Stream) const {
  Stream.attribute("executionSuccessful", Run.Failures.empty());
  Stream.attributeArray("toolExecutionNotifications", [&] {
    for (const std::string &Failure : Run.Failures)
      Stream.value(
          json::Object{{"level", "error"}, {"message", makeMessage(Failure)}});
    for (const Note &Warning : Run.Warnings)
      Stream.value(
          json::Object{{"level", "warning"},
                       {"message", makeMessage(Warning.Text)},
                       {"locations", json::Array{makeLocation(Warning.At)}}});
  });
}

void SarifWriter::writeRun(json::OStream &Stream) const {
  json::Object Driver{
      {"name", "Thimble"},
      {"version", THIMBLE_VERSION},
      {"semanticVersion", THIMBLE_VERSION},
      {"rules", json::Array(map_range(getAllChecks(), makeRule))}};
  Stream.attribute("tool", json::Object{{"driver", std::move(Driver)}});
  const std::string RootUri =
      "file://" + encodeUriPath(StringRef(Run.Root).rtrim('/')) + "/";
  Stream.attribute("originalUriBaseIds",
                   json::Object{{RootId, json::Object{{"uri", RootUri}}}});
  Stream.attribute("columnKind", "unicodeCodePoints");
  Stream.attributeArray(
      "invocations", [&] { Stream.object([&] { writeInvocation(Stream); }); });
  Stream.attributeArray("results", [&] {
    for (const ReportedFinding &Each : Run.Results)
      Stream.value(makeResult(Each));
  });
}

void writeSarif(const RunReport &Run, SourceCache &Files, raw_ostream &OS) {
  json::OStream Stream(OS, /*IndentSize=*/2);
  Stream.object([&] {
    Stream.attribute("$schema", Schema);
    Stream.attribute("version", "2.1.0");
    Stream.attributeArray("runs", [&] {
      Stream.object([&] { SarifWriter(Run, Files).writeRun(Stream); });
    });
  });
  OS << '\n';
}

} // namespace thimble
