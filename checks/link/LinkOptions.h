//===--- LinkOptions.h - The settings that affect linking -------*- C++ -*-===//

#ifndef THIMBLE_LINK_LINKOPTIONS_H
#define THIMBLE_LINK_LINKOPTIONS_H

#include "link/TestFiles.h"

namespace thimble {

struct LinkOptions {
  /// Well-formed globs for \c TestFileMatcher.
  std::vector<std::string> TestFiles = getDefaultTestFiles();
  /// The \c getSourceRoot of the whole program, if only a part is linked.
  std::string SourceRoot;
};

} // namespace thimble

#endif // THIMBLE_LINK_LINKOPTIONS_H
