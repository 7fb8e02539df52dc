//===--- CheckOptions.h - The options of the check command ------*- C++ -*-===//

#ifndef THIMBLE_CHECKOPTIONS_H
#define THIMBLE_CHECKOPTIONS_H

#include "report/ReportOptions.h"
#include "llvm/Support/Error.h"

namespace thimble {

struct CheckOptions : ReportOptions {
  /// Report the NOLINT comments that suppress nothing, instead of findings.
  bool UnusedNoLint = false;
};

/// Returns the options on the command line. Fails on a bad value, and on
/// options that exclude each other.
llvm::Expected<CheckOptions> getCheckOptions();

} // namespace thimble

#endif // THIMBLE_CHECKOPTIONS_H
