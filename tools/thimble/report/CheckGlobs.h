//===--- CheckGlobs.h - Lists of check names and wildcards ------*- C++ -*-===//

#ifndef THIMBLE_REPORT_CHECKGLOBS_H
#define THIMBLE_REPORT_CHECKGLOBS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace thimble {

/// Whether \p Globs enables a Thimble check by more than a bare "*".
bool enablesThimbleExplicitly(llvm::StringRef Globs);

/// Whether \p Globs names a Thimble check, or turns one on in any way.
bool mentionsThimble(llvm::StringRef Globs);

/// What to append to \p Globs, which does not enable Thimble, to turn on each
/// check that it does not name in order to turn it off.
std::string getDefaultGlobs(llvm::StringRef Globs);

/// Fails on a glob that is meant for Thimble and matches no check.
llvm::Error validateGlobs(llvm::StringRef Globs);

/// As \c validateGlobs, and also fails if only other tools' checks are
/// enabled, which is a mistake on Thimble's own command line.
llvm::Error validateCommandLineGlobs(llvm::StringRef Globs);

} // namespace thimble

#endif // THIMBLE_REPORT_CHECKGLOBS_H
