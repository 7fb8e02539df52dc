//===--- AnalysisResults.cpp - Findings, new or remembered ----------------===//

#include "report/AnalysisResults.h"
#include "index/Records.h"
#include "ir/Codec.h"
#include "ir/Unit.h"
#include "report/UnmatchedEntries.h"

using namespace llvm;

namespace thimble {

AnalysisResults
AnalysisResults::compute(std::vector<Unit> Units, const Catalog &Library,
                         const std::set<Settings> &AllSettings) {
  AnalysisResults Computed{.Warnings = findUnmatchedEntries(Library, Units)};
  // Settings are ordered by their test files first, which affect linking.
  for (auto Next = AllSettings.begin(); Next != AllSettings.end();) {
    const LinkOptions Options{Next->TestFiles};
    const bool IsLast = Options.TestFiles == AllSettings.rbegin()->TestFiles;
    const Analysis Linked(IsLast ? std::exchange(Units, {})
                                 : std::vector<Unit>(Units),
                          Library, Options);
    for (; Next != AllSettings.end() && Next->TestFiles == Options.TestFiles;
         ++Next)
      Computed.Findings.push_back(Linked.getFindings(*Next));
    append_range(Computed.Warnings, Linked.getExceededLimits());
  }
  return Computed;
}

AnalysisResults
ResultCache::getOrCompute(ArrayRef<std::string> Catalogs,
                          const std::set<Settings> &AllSettings,
                          function_ref<AnalysisResults()> Compute) {
  std::string Key = wire::encode(Project, getAnalysisVersion());
  for (const Settings &With : AllSettings)
    Key += wire::encode(getRulesKey(With, Catalogs));
  const std::string Name = Store::getEntryName(Key);
  const std::string Heading = wire::encode(FactsDigest);

  const std::string Stored = Values.get(Name).value_or("");
  StringRef Bytes = Stored;
  AnalysisResults Found;
  if (Bytes.consume_front(Heading) && wire::decode(Bytes, Found))
    return Found;
  Found = Compute();
  Values.put(Name, Heading + wire::encode(Found));
  return Found;
}

} // namespace thimble
