//===--- ConfigFiles.cpp - Reads and merges .clang-tidy files -------------===//

#include "report/ConfigFiles.h"
#include "diagnostics/SourceCache.h"
#include "report/CheckGlobs.h"
#include "support/Encoding.h"
#include "support/Files.h"
#include "tidy/Configuration.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace thimble {

using clang::tidy::ClangTidyOptions;

static Error validate(const ClangTidyOptions &Options, StringRef Path) {
  for (const auto &Globs : {Options.Checks, Options.WarningsAsErrors})
    if (Error Failure = validateGlobs(Globs.value_or("")))
      return Failure;
  return readConfiguration(Options, Path).takeError();
}

Expected<ClangTidyOptions> parseConfigFile(StringRef Text, StringRef Path) {
  if (Error Failure = requireUtf8(Text, Path))
    return Failure;
  // Older versions of --dump-config wrote this key, which clang-tidy rejects.
  const std::string Current =
      Regex("^AnalyzeTemporaryDtors:", Regex::Newline).sub("#", Text);
  std::string Problem;
  ErrorOr<ClangTidyOptions> Options = clang::tidy::parseConfigurationWithDiags(
      {Current, Path}, [&](const SMDiagnostic &Diagnostic) {
        if (Problem.empty())
          Problem =
              (Twine(Diagnostic.getLineNo()) + ": " + Diagnostic.getMessage())
                  .str();
      });
  if (!Options)
    return createStringError(Path + ":" + Problem);
  if (Error Failure = validate(*Options, Path))
    return createStringError(Path + ": " + toString(std::move(Failure)));
  return *Options;
}

Expected<const ClangTidyOptions *> ConfigFiles::getOwn(StringRef Directory) {
  const std::string Path = joinPath(Directory, ConfigFileName);
  if (const auto Known = ByPath.find(Path); Known != ByPath.end())
    return &Known->second;
  const std::optional<StringRef> Contents = Text.getText(Path);
  if (!Contents && sys::fs::is_regular_file(Path))
    return createStringError(Path + ": cannot be read");
  if (!Contents || Contents->empty())
    return nullptr;
  Expected<ClangTidyOptions> Parsed = parseConfigFile(*Contents, Path);
  if (!Parsed)
    return Parsed.takeError();
  return &(ByPath[Path] = std::move(*Parsed));
}

Expected<const MergedConfig &> ConfigFiles::getMerged(StringRef Directory) {
  if (const auto Known = ByDirectory.find(Directory);
      Known != ByDirectory.end())
    return Known->second;
  MergedConfig Merged;
  SmallVector<const ClangTidyOptions *> NearestFirst;
  for (StringRef Current = Directory; !Current.empty();
       Current = sys::path::parent_path(Current)) {
    Expected<const ClangTidyOptions *> Own = getOwn(Current);
    if (!Own)
      return Own.takeError();
    if (!*Own)
      continue;
    NearestFirst.push_back(*Own);
    Merged.Paths.push_back(joinPath(Current, ConfigFileName));
    if (!(*Own)->InheritParentConfig.value_or(false))
      break;
  }
  unsigned Priority = 0;
  for (const ClangTidyOptions *Options : reverse(NearestFirst))
    Merged.Options.mergeWith(*Options, ++Priority);
  return ByDirectory[Directory] = std::move(Merged);
}

} // namespace thimble
