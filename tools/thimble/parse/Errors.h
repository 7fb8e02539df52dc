//===--- Errors.h - Compile errors and their causes -------------*- C++ -*-===//

#ifndef THIMBLE_PARSE_ERRORS_H
#define THIMBLE_PARSE_ERRORS_H

#include "clang/Basic/Diagnostic.h"
#include <set>
#include <string>

namespace thimble {

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *) override;
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  bool empty() const { return Count == 0; }

  /// Returns the first errors, and hints about known causes. Each is preceded
  /// by a line break.
  std::string describe() const;

  /// Returns the lines of the main file that contain or include an error.
  const std::set<unsigned> &getMainFileLines() const { return Lines; }

private:
  void addHint(const clang::Diagnostic &Info);

  bool IsCxx26 = false;
  unsigned Count = 0;
  std::string Text;
  std::set<std::string> Hints;
  std::set<unsigned> Lines;
};

} // namespace thimble

#endif // THIMBLE_PARSE_ERRORS_H
