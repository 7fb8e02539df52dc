//===--- Output.cpp - Helpers that the output formats share ---------------===//

#include "report/Output.h"
#include "baseline/BaselineMatch.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <array>
#include <map>
#include <utility>

using namespace llvm;

namespace thimble {

Position RunReport::makePortable(Position At) const {
  if (!At.File.empty() && isWithin(At.File, Root))
    At.File = relativePath(At.File, Root);
  return At;
}

/// Viewers store their triage under the fingerprint, so a change to this recipe
/// needs a new version of its key in SARIF.
void assignFingerprints(RunReport &Run, SourceCache &Files) {
  StringMap<unsigned> Counts;
  for (ReportedFinding &Each : Run.Results) {
    const BaselineEntry Site = makeBaselineEntry(Each.Found, Run.Root, Files);
    const std::string Key =
        join_items('\n', Site.File, Site.Check, Site.Scope, Site.Code);
    Each.Fingerprint = formatv("{0:x-16}:{1}", xxh3_64bits(Key), Counts[Key]++);
  }
}

std::string formatLocation(const Position &At) {
  if (At.File.empty())
    return "";
  return (At.File + ":" + Twine(At.Line) + ":" + Twine(At.Column) + ": ").str();
}

std::vector<CheckStatistics> getStatistics(const RunReport &Run) {
  std::map<std::string, CheckStatistics> ByCheck;
  for (const ReportedFinding &Each : Run.Results) {
    CheckStatistics &Row = ByCheck[Each.Found.Check];
    Row.Check = Each.Found.Check;
    Row.High += Each.Found.Level == Confidence::High;
    Row.Medium += Each.Found.Level == Confidence::Medium;
    Row.Low += Each.Found.Level == Confidence::Low;
  }
  std::vector<CheckStatistics> Rows;
  append_range(Rows, make_second_range(ByCheck));
  sort(Rows, [](const CheckStatistics &A, const CheckStatistics &B) {
    return std::pair(B.getTotal(), A.Check) < std::pair(A.getTotal(), B.Check);
  });
  return Rows;
}

void writeStatistics(const RunReport &Run, raw_ostream &OS) {
  static constexpr char Layout[] = "{0,6} {1,6} {2,6} {3,6}  {4}\n";
  OS << formatv(Layout, "total", "high", "medium", "low", "check");
  for (const CheckStatistics &Row : getStatistics(Run))
    OS << formatv(Layout, Row.getTotal(), Row.High, Row.Medium, Row.Low,
                  Row.Check);
}

Error writeReport(const RunReport &Run, const ReportDestination &Destination,
                  SourceCache &Files) {
  static constexpr std::array Writers = {
#define FORMAT(Name, Spelling, Description) write##Name,
#include "report/Formats.def"
  };
  const auto Write = Writers[std::to_underlying(Destination.Format)];
  if (Destination.Path == "-") {
    Write(Run, Files, outs());
    outs().flush();
    return Error::success();
  }
  std::string Text;
  raw_string_ostream OS(Text);
  Write(Run, Files, OS);
  return replaceFile(Destination.Path, Text);
}

} // namespace thimble
