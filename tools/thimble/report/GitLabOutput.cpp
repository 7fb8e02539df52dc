//===--- GitLabOutput.cpp - Findings as a Code Quality report -------------===//

#include "diagnostics/Display.h"
#include "diagnostics/SourceCache.h"
#include "report/Output.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace thimble {

static StringRef getSeverity(const ReportedFinding &Each) {
  if (Each.IsError)
    return "critical";
  return Each.Found.Level == Confidence::High     ? "major"
         : Each.Found.Level == Confidence::Medium ? "minor"
                                                  : "info";
}

/// A merge request shows the fingerprints that its target branch lacks, so each
/// occurrence is an issue of its own.
void writeGitLab(const RunReport &Run, SourceCache &Files, raw_ostream &OS) {
  json::OStream Stream(OS, /*IndentSize=*/2);
  StringMap<unsigned> Counts;
  const auto WriteIssue = [&](StringRef Check, StringRef Severity,
                              const Position &At, const Twine &Description,
                              const std::string &Key) {
    Stream.value(json::Object{
        {"check_name", Check},
        {"severity", Severity},
        {"description", toValidUtf8(Description.str())},
        {"fingerprint",
         formatv("{0:x-16}:{1}", xxh3_64bits(Key), Counts[Key]++).str()},
        {"location",
         json::Object{{"path", toValidUtf8(At.File)},
                      {"lines", json::Object{{"begin", At.Line}}}}}});
  };
  Stream.array([&] {
    for (const ReportedFinding &Each : Run.Results) {
      const Finding &Found = Each.Found;
      const std::string Message = getDisplayMessage(Found);
      WriteIssue(Found.Check, getSeverity(Each), Run.makePortable(Found.At),
                 Message, Each.Fingerprint);
      for (const Note *Access : getOccurrences(Found))
        WriteIssue(Found.Check, getSeverity(Each), Run.makePortable(Access->At),
                   Message + ": " + Access->Text,
                   Each.Fingerprint + Access->Scope +
                       Files.getLine(Access->At).Text.trim().str());
    }
    for (const std::string &Failure : Run.Failures)
      WriteIssue("thimble", "blocker", {".", 1}, Failure, Failure);
  });
  OS << '\n';
}

} // namespace thimble
