//===--- Reporter.h - Where a rule sends its candidates ---------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_REPORTER_H
#define THIMBLE_DIAGNOSTICS_REPORTER_H

#include "diagnostics/Candidate.h"
#include "diagnostics/FindingBuilder.h"
#include "diagnostics/NameHints.h"

namespace thimble {

class Reporter {
public:
  virtual ~Reporter() = default;

  /// Returns true if the option \p Name of the current check is on.
  virtual bool hasOption(llvm::StringRef Name) const = 0;
  /// Returns true if the check \p Name, without its prefix, is enabled.
  virtual bool isEnabled(llvm::StringRef Name) const = 0;
  virtual const NameHints &getHints() const = 0;

  /// Ranks \p Hazard. Calls \p Describe, before it returns, if the candidate
  /// may be shown. Of several candidates at one location, the best is kept.
  virtual void report(const Candidate &Hazard,
                      llvm::function_ref<void(FindingBuilder &)> Describe) = 0;
  /// Records, for 'thimble explain', the proof or the annotation that removes a
  /// candidate at \p At. \p Reason completes "not reported, because ...".
  virtual void exclude(Location At, const llvm::Twine &Reason) = 0;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_REPORTER_H
