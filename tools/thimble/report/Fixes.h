//===--- Fixes.h - Applies the edits of findings ----------------*- C++ -*-===//

#ifndef THIMBLE_REPORT_FIXES_H
#define THIMBLE_REPORT_FIXES_H

#include "diagnostics/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace thimble {

struct Input;
struct Unit;

/// Edits source files, provided that they still have the parsed contents.
class FixApplier {
public:
  /// \p Inputs is what the parses of \p Units read. A file that it lacks, as
  /// with units from a bundle, is taken to have been parsed as it is now.
  FixApplier(llvm::ArrayRef<Unit> Units, llvm::ArrayRef<Input> Inputs);

  /// Fails, and changes nothing, if any file of the program has changed. An
  /// edit that several of \p Fixes share is made once.
  llvm::Error apply(llvm::ArrayRef<std::vector<Edit>> Fixes) const;

private:
  /// By real path. A file saved between two parses has several digests.
  std::map<std::string, std::set<uint64_t>> ParsedDigests;
};

} // namespace thimble

#endif // THIMBLE_REPORT_FIXES_H
