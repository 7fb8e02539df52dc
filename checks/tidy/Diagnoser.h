//===--- Diagnoser.h - From findings to clang-tidy diagnostics --*- C++ -*-===//

#ifndef THIMBLE_TIDY_DIAGNOSER_H
#define THIMBLE_TIDY_DIAGNOSER_H

#include "clang-tidy/NoLintDirectiveHandler.h"
#include "diagnostics/Finding.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace thimble {

/// Reports findings in a unit that clang-tidy or clangd has parsed.
class Diagnoser {
public:
  Diagnoser(clang::tidy::ClangTidyContext &Tidy, clang::SourceManager &Sources,
            bool InEditor)
      : Tidy(Tidy), Sources(Sources), InEditor(InEditor) {}

  /// Removes the findings that the baseline at \p Path accepts. An empty path
  /// means that there is no baseline.
  llvm::Error removeAccepted(std::vector<Finding> &Findings,
                             llvm::StringRef Path);

  void report(const Finding &F);
  /// Reports a problem that has no location in the source.
  void report(llvm::StringRef Problem, clang::DiagnosticIDs::Level Level);

private:
  clang::FileID getFileID(llvm::StringRef Path);
  /// Invalid if the file is gone.
  clang::SourceLocation getLocation(const Position &At);
  std::vector<clang::FixItHint> getFixItHints(const Finding &F);
  /// Returns the title of the quick fix of \p F.
  std::string describeFix(const Finding &F);
  void emitWarning(const Finding &F, clang::SourceLocation At);
  bool isSuppressed(llvm::StringRef Check, clang::SourceLocation At);
  bool isSuppressedInMacro(const Finding &F);

  clang::tidy::ClangTidyContext &Tidy;
  clang::SourceManager &Sources;
  bool InEditor;
  clang::tidy::NoLintDirectiveHandler NoLintHandler;
  llvm::StringMap<clang::FileID> Files;
};

} // namespace thimble

#endif // THIMBLE_TIDY_DIAGNOSER_H
