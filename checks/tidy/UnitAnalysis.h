//===--- UnitAnalysis.h - The findings of one parsed unit -------*- C++ -*-===//

#ifndef THIMBLE_TIDY_UNITANALYSIS_H
#define THIMBLE_TIDY_UNITANALYSIS_H

#include "tidy/Checks.h"
#include "tidy/Configuration.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace thimble {

struct UnitReport {
  /// Those that warn in the unit's own files. Their notes may be anywhere.
  std::vector<Finding> Findings;
  /// Faults that make the findings differ from the whole program's.
  std::vector<std::string> Warnings;
  /// Expected conditions that do the same.
  std::vector<std::string> Remarks;
};

/// Analyses a unit together with its project's index, if there is one.
/// \p InEditor says that clangd parsed it. Fails on a bad catalogue file.
llvm::Expected<UnitReport> analyseUnit(clang::ASTContext &Context,
                                       const clang::Preprocessor &PP,
                                       const Configuration &Config,
                                       bool InEditor,
                                       const IndexObserver &Observer);

} // namespace thimble

#endif // THIMBLE_TIDY_UNITANALYSIS_H
