//===--- Analysis.h - From the facts of units to findings -------*- C++ -*-===//
//
// All that the module, the driver and the editor see of the analysis.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_ANALYSIS_ANALYSIS_H
#define THIMBLE_ANALYSIS_ANALYSIS_H

#include "diagnostics/Settings.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <memory>

namespace thimble {

class Catalog;
class Program;
struct Unit;

/// A true-or-false option of a check. All are false by default.
struct CheckOption {
  llvm::StringLiteral Check;
  llvm::StringLiteral Name;
};

struct CheckInfo {
  llvm::StringLiteral Name; ///< With the "thimble-" prefix.
  llvm::StringLiteral Summary;
};

llvm::ArrayRef<CheckInfo> getAllChecks();
llvm::ArrayRef<CheckOption> getAllOptions();

/// A linked program. It does not depend on the order of the units.
class Analysis {
public:
  Analysis(std::vector<Unit> Units, const Catalog &Library,
           const LinkOptions &Options = {});
  ~Analysis();

  /// Sorted, and each once. NOLINT and header filters are not applied.
  std::vector<Finding> getFindings(const Settings &With) const;

  /// One message for each budget that the program exceeded, and for each
  /// function that was skipped. The results near those locations are
  /// incomplete.
  std::vector<Note> getExceededLimits() const;

  /// Returns the score of each candidate on \p Line with the contribution of
  /// each feature, the reasons why others are not reported, and the locks,
  /// effects and threads there. It is empty if the line has no analysed
  /// function or member.
  std::vector<Note> explain(llvm::StringRef File, unsigned Line,
                            const Settings &With) const;

private:
  std::unique_ptr<Program> Linked;
};

} // namespace thimble

#endif // THIMBLE_ANALYSIS_ANALYSIS_H
