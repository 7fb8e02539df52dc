//===--- Checks.h - The rules as clang-tidy checks --------------*- C++ -*-===//

#ifndef THIMBLE_TIDY_CHECKS_H
#define THIMBLE_TIDY_CHECKS_H

#include "llvm/ADT/StringRef.h"
#include <functional>

namespace clang::tidy {
class ClangTidyCheckFactories;
} // namespace clang::tidy

namespace thimble {

/// Called for each unit that has an index, on the thread that parses the unit.
using IndexObserver = std::function<void(llvm::StringRef BuildDirectory)>;

/// Registers a check for each entry of getAllChecks().
void addChecks(clang::tidy::ClangTidyCheckFactories &Factories,
               const IndexObserver &Observer = nullptr);

} // namespace thimble

#endif // THIMBLE_TIDY_CHECKS_H
