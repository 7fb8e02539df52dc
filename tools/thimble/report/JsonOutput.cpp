//===--- JsonOutput.cpp - Findings as JSON --------------------------------===//

#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace thimble {

/// Changes only when a key is removed or changes its meaning.
static constexpr unsigned FormatVersion = 1;

static json::Value toJson(const RunReport &Run, const Position &At) {
  if (At.File.empty())
    return nullptr;
  return json::Object{{"file", toValidUtf8(Run.makePortable(At).File)},
                      {"line", At.Line},
                      {"column", At.Column}};
}

static json::Value toJson(const RunReport &Run, const Note &Each) {
  json::Object Object{{"kind", Each.Kind == NoteKind::Occurrence ? "occurrence"
                               : Each.Kind == NoteKind::Suggestion
                                   ? "suggestion"
                                   : "trace"},
                      {"location", toJson(Run, Each.At)},
                      {"message", toValidUtf8(Each.Text)}};
  if (!Each.Scope.empty())
    Object["scope"] = toValidUtf8(Each.Scope);
  if (Each.Thread != 0)
    Object["thread"] = Each.Thread;
  return Object;
}

static json::Value toJson(const RunReport &Run, const ReportedFinding &Each) {
  const Finding &Found = Each.Found;
  json::Array Notes;
  for (const Note &Step : Found.Notes)
    Notes.push_back(toJson(Run, Step));
  json::Array Edits;
  for (const Edit &Change : Found.Fix)
    Edits.push_back(json::Object{{"location", toJson(Run, Change.At)},
                                 {"length", Change.Length},
                                 {"text", toValidUtf8(Change.Text)}});
  return json::Object{{"check", Found.Check},
                      {"severity", Each.getSeverity("warning")},
                      {"confidence", getName(Found.Level)},
                      {"rank", Found.Rank},
                      {"location", toJson(Run, Found.At)},
                      {"scope", toValidUtf8(Found.Scope)},
                      {"message", toValidUtf8(Found.Message)},
                      {"fingerprint", Each.Fingerprint},
                      {"notes", std::move(Notes)},
                      {"fix", std::move(Edits)}};
}

void writeJson(const RunReport &Run, SourceCache &, raw_ostream &OS) {
  json::OStream Stream(OS, /*IndentSize=*/2);
  Stream.object([&] {
    Stream.attribute("version", FormatVersion);
    Stream.attribute("root", toValidUtf8(Run.Root));
    Stream.attributeArray("findings", [&] {
      for (const ReportedFinding &Each : Run.Results)
        Stream.value(toJson(Run, Each));
    });
    Stream.attributeArray("warnings", [&] {
      for (const Note &Warning : Run.Warnings)
        Stream.value(json::Object{{"location", toJson(Run, Warning.At)},
                                  {"message", toValidUtf8(Warning.Text)}});
    });
    Stream.attribute("errors",
                     json::Array(map_range(Run.Failures, toValidUtf8)));
  });
  OS << '\n';
}

} // namespace thimble
