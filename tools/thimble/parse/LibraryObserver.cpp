//===--- LibraryObserver.cpp - Records the use of library headers ---------===//

#include "parse/LibraryObserver.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

std::string normalizePath(const FileManager &Files, StringRef Path) {
  SmallString<256> Absolute(Path);
  Files.makeAbsolutePath(Absolute);
  // Removing ".." after a symbolic link would name another directory.
  llvm::sys::path::remove_dots(Absolute);
  return std::string(Absolute);
}

uint64_t getHeaderId(const FileManager &Files, FileEntryRef File) {
  SmallString<256> Path(normalizePath(Files, File.getName()));
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return llvm::xxh3_64bits(Path);
}

LibraryUse LibraryObserver::getResult() const {
  LibraryUse Use{.Directives = Directives};
  for (const auto &[Id, State] : Headers)
    Use.Headers.push_back({Id,
                           llvm::xxh3_64bits(llvm::join(State.Macros, "\n")),
                           State.Position});
  for (const DirectoryLookup &Entry :
       PP.getHeaderSearchInfo().search_dir_range())
    if (Directories.contains(Entry.getName()))
      Use.Directories.push_back(
          normalizePath(PP.getFileManager(), Entry.getName()));
  return Use;
}

LibraryObserver::HeaderState &LibraryObserver::getState(FileEntryRef File) {
  return Headers
      .try_emplace(getHeaderId(PP.getFileManager(), File),
                   HeaderState{Tokens.getPosition()})
      .first->second;
}

void LibraryObserver::InclusionDirective(
    SourceLocation, const Token &, StringRef Name, bool IsAngled,
    CharSourceRange, OptionalFileEntryRef File, StringRef Directory, StringRef,
    const Module *, bool, SrcMgr::CharacteristicKind Kind) {
  IsIncludingLibrary = File && Tokens.isLibrary(Kind);
  if (!IsIncludingLibrary)
    return;
  getState(*File);
  Directories.insert(Directory);
  if (Tokens.isInLibrary())
    return;

  IncludeIndex = std::ssize(Directives);
  // In a namespace or an extern "C" block, a header declares other entities.
  if (Tokens.isInBraces())
    return;
  const bool IsOnSearchPath =
      llvm::any_of(PP.getHeaderSearchInfo().search_dir_range(),
                   [&](const DirectoryLookup &Entry) {
                     return Entry.getName() == Directory;
                   });
  const std::string Text =
      IsAngled
          ? ("#include <" + Name + ">").str()
          : "#include \"" +
                (IsOnSearchPath
                     ? Name.str()
                     : normalizePath(PP.getFileManager(), File->getName())) +
                '"';
  if (DirectiveTexts.insert(Text).second)
    Directives.push_back(
        {.Text = Text, .Header = getHeaderId(PP.getFileManager(), *File)});
}

void LibraryObserver::setMacro(const Token &Name, const MacroInfo *Definition) {
  // The dialect covers the other predefined macros; see removeFileOptions.
  const StringRef Text = Name.getIdentifierInfo()->getName();
  const auto IsPicMacro = [&] {
    return Text.equals_insensitive("__pic__") ||
           Text.equals_insensitive("__pie__");
  };
  if (Tokens.isInLibrary() ||
      (PP.getSourceManager().isWrittenInBuiltinFile(Name.getLocation()) &&
       !IsPicMacro()))
    Macros.erase(Name.getIdentifierInfo());
  else
    Macros[Name.getIdentifierInfo()] = Definition;
}

void LibraryObserver::MacroDefined(const Token &Name,
                                   const MacroDirective *Definition) {
  setMacro(Name, Definition->getMacroInfo());
}

void LibraryObserver::MacroUndefined(const Token &Name, const MacroDefinition &,
                                     const MacroDirective *) {
  setMacro(Name, nullptr);
}

/// Returns a one-line directive that gives the macro \p Name its \p Definition.
static std::string formatDirective(const Preprocessor &PP, StringRef Name,
                                   const MacroInfo *Definition) {
  if (!Definition)
    return ("#undef " + Name).str();
  std::string Text = ("#define " + Name).str();
  if (Definition->isFunctionLike()) {
    SmallVector<StringRef> Parameters;
    for (const IdentifierInfo *Parameter : Definition->params())
      Parameters.push_back(
          Parameter->isStr("__VA_ARGS__") ? "" : Parameter->getName());
    Text += '(' + llvm::join(Parameters, ",") +
            (Definition->isVariadic() ? "...)" : ")");
  }
  for (const auto &[Index, Part] : llvm::enumerate(Definition->tokens()))
    Text += (Index == 0 || Part.hasLeadingSpace() ? " " : "") +
            PP.getSpelling(Part);
  return Text;
}

void LibraryObserver::handleUse(const Token &Name, const MacroDefinition &) {
  if (!Tokens.isInLibrary())
    return;
  const auto Found = Macros.find(Name.getIdentifierInfo());
  if (Found == Macros.end())
    return;
  const StringRef Macro = Found->first->getName();
  const std::string Text = formatDirective(PP, Macro, Found->second);
  if (const auto File = PP.getCurrentFileLexer()->getFileEntry())
    getState(*File).Macros.insert(Text);
  if (DirectiveTexts.insert(Text).second)
    Directives.insert(Directives.begin() + IncludeIndex++,
                      {.Text = Text, .Macro = Macro.str()});
}

} // namespace thimble
