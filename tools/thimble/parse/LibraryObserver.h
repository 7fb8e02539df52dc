//===--- LibraryObserver.h - Records the use of library headers -*- C++ -*-===//

#ifndef THIMBLE_PARSE_LIBRARYOBSERVER_H
#define THIMBLE_PARSE_LIBRARYOBSERVER_H

#include "parse/LibraryUse.h"
#include "parse/TokenObserver.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <set>

namespace thimble {

/// Returns the absolute form of \p Path, for comparison with other such paths.
std::string normalizePath(const clang::FileManager &Files,
                          llvm::StringRef Path);

/// Returns the \c LibraryHeader::Id of \p File.
uint64_t getHeaderId(const clang::FileManager &Files, clang::FileEntryRef File);

/// Observes each macro expansion, and each test of whether a macro is defined.
class MacroUseObserver : public clang::PPCallbacks {
  virtual void handleUse(const clang::Token &Name,
                         const clang::MacroDefinition &Macro) = 0;

  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Macro, clang::SourceRange,
                    const clang::MacroArgs *) override {
    handleUse(Name, Macro);
  }
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange) override {
    handleUse(Name, Macro);
  }
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override {
    handleUse(Name, Macro);
  }
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override {
    handleUse(Name, Macro);
  }
  void Elifdef(clang::SourceLocation, const clang::Token &Name,
               const clang::MacroDefinition &Macro) override {
    handleUse(Name, Macro);
  }
  void Elifndef(clang::SourceLocation, const clang::Token &Name,
                const clang::MacroDefinition &Macro) override {
    handleUse(Name, Macro);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
};

/// Records which library headers are read, and which of the project's macros
/// they depend on. A macro of the command line is one of the project's.
class LibraryObserver : public MacroUseObserver {
public:
  LibraryObserver(clang::Preprocessor &PP, const TokenObserver &Tokens)
      : PP(PP), Tokens(Tokens) {}

  /// Returns all but the dialect.
  LibraryUse getResult() const;
  /// Whether the latest #include named a library header.
  bool isIncludingLibrary() const { return IsIncludingLibrary; }

private:
  struct HeaderState {
    uint64_t Position = 0;
    /// The directives for the macros that it depends on.
    std::set<std::string> Macros;
  };

  void InclusionDirective(clang::SourceLocation, const clang::Token &,
                          llvm::StringRef Name, bool IsAngled,
                          clang::CharSourceRange,
                          clang::OptionalFileEntryRef File,
                          llvm::StringRef Directory, llvm::StringRef,
                          const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind Kind) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Definition) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void handleUse(const clang::Token &Name,
                 const clang::MacroDefinition &) override;
  void setMacro(const clang::Token &Name, const clang::MacroInfo *Definition);
  HeaderState &getState(clang::FileEntryRef File);

  clang::Preprocessor &PP;
  const TokenObserver &Tokens;
  bool IsIncludingLibrary = false;
  /// The macros that the project was the last to define, or to undefine (null).
  llvm::DenseMap<const clang::IdentifierInfo *, const clang::MacroInfo *>
      Macros;
  std::map<uint64_t, HeaderState> Headers;
  /// As Clang spells them.
  llvm::StringSet<> Directories;
  std::vector<Directive> Directives;
  llvm::StringSet<> DirectiveTexts;
  /// The index of the current #include in \c Directives.
  ptrdiff_t IncludeIndex = 0;
};

} // namespace thimble

#endif // THIMBLE_PARSE_LIBRARYOBSERVER_H
