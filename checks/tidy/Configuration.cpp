//===--- Configuration.cpp - What .clang-tidy asks of Thimble -------------===//

#include "tidy/Configuration.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLParser.h"
#include <map>

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace thimble {

/// clang-tidy changes directory for each compile command.
static const std::string StartDirectory = [] {
  SmallString<256> Directory;
  return sys::fs::current_path(Directory) ? "" : Directory.str().str();
}();

static bool configurationSets(StringRef Directory, StringRef Key,
                              StringRef Value) {
  auto Text = MemoryBuffer::getFile(Directory + "/.clang-tidy");
  if (!Text)
    return false;
  ErrorOr<ClangTidyOptions> Options = clang::tidy::parseConfigurationWithDiags(
      **Text, [](const SMDiagnostic &) {});
  return Options && Options->CheckOptions.lookup(Key).Value == Value;
}

/// Merged options do not say which file an option came from.
static StringRef findDefiningDirectory(StringRef Key, StringRef Value,
                                       StringRef File) {
  for (StringRef Directory = sys::path::parent_path(File); !Directory.empty();
       Directory = sys::path::parent_path(Directory))
    if (configurationSets(Directory, Key, Value))
      return Directory;
  return StartDirectory;
}

/// Resolves \p Name, a path in the option \p Key whose value is \p Value.
static std::string resolveOptionPath(StringRef Name, StringRef Key,
                                     StringRef Value, StringRef File) {
  SmallString<256> Path = Name;
  if (sys::path::is_relative(Path))
    Path = (findDefiningDirectory(Key, Value, File) + "/" + Name).str();
  sys::path::remove_dots(Path);
  return Path.str().str();
}

static void addCatalogs(StringRef Key, StringRef List, StringRef File,
                        std::vector<std::string> &Catalogs) {
  for (StringRef Name : split(List, ';')) {
    if (Name.trim().empty())
      continue;
    const std::string Path = resolveOptionPath(Name.trim(), Key, List, File);
    if (!is_contained(Catalogs, Path))
      Catalogs.emplace_back(Path);
  }
}

/// Returns true if \p Key is "thimble.NAME" or "CHECK.NAME" for \p Name.
static bool isGlobalOption(StringRef Key, StringRef Name) {
  auto [Check, Option] = Key.split('.');
  return Option == Name &&
         (Check == "thimble" ||
          is_contained(map_range(getAllChecks(), std::mem_fn(&CheckInfo::Name)),
                       Check));
}

static Error setMinConfidence(StringRef Key, StringRef Value, Settings &Rules) {
  const std::optional<Confidence> Level = parseConfidence(Value);
  if (!Level)
    return createStringError("option '" + Key +
                             "' must be high, medium or low, not '" + Value +
                             "'");
  Rules.MinConfidence = *Level;
  return Error::success();
}

static Error setTestFiles(StringRef Key, StringRef List, Settings &Rules) {
  Rules.TestFiles.clear();
  for (StringRef Glob : split(List, ';'))
    if (Glob.trim() == "<default>")
      append_range(Rules.TestFiles, getDefaultTestFiles());
    else if (!Glob.trim().empty())
      Rules.TestFiles.emplace_back(Glob.trim());
  if (Error Failure = TestFileMatcher::create(Rules.TestFiles).takeError())
    return createStringError("option '" + Key +
                             "': " + toString(std::move(Failure)));
  return Error::success();
}

static Error addOption(StringRef Key, StringRef Value, Settings &Rules) {
  if (none_of(getAllOptions(), [&](const CheckOption &Option) {
        return Key == (Option.Check + "." + Option.Name).str();
      }))
    return createStringError("unknown option '" + Key + "'");
  // clang-tidy's own checks take a number for a truth value too.
  std::optional<bool> On = yaml::parseBool(Value);
  if (long long Number = 0; to_integer(Value, Number, 10))
    On = Number != 0;
  if (!On)
    return createStringError("option '" + Key +
                             "' must be true or false, not '" + Value + "'");
  if (*On)
    Rules.Options.emplace(Key);
  return Error::success();
}

Expected<Configuration> readConfiguration(const ClangTidyOptions &Options,
                                          StringRef File) {
  Configuration Result;
  const std::string Globs = Options.Checks.value_or("");
  const clang::tidy::GlobList Enabled(Globs);
  for (const CheckInfo &Check : getAllChecks())
    if (Enabled.contains(Check.Name))
      Result.Rules.Checks.emplace(Check.Name);

  std::map<StringRef, StringRef> Sorted;
  // In LLVM 19, a structured binding would copy the value.
  for (const auto &Option : Options.CheckOptions)
    if (StringRef Key = Option.getKey();
        Key.starts_with("thimble-") || Key.starts_with("thimble."))
      Sorted[Key] = Option.getValue().Value;
  // "thimble.NAME" sorts last, so it overrides "thimble-CHECK.NAME".
  for (auto [Key, Value] : Sorted) {
    if (isGlobalOption(Key, BaselineOption))
      continue;
    if (isGlobalOption(Key, CatalogsOption))
      addCatalogs(Key, Value, File, Result.Catalogs);
    else if (Error Failure = isGlobalOption(Key, MinConfidenceOption)
                                 ? setMinConfidence(Key, Value, Result.Rules)
                             : isGlobalOption(Key, TestFilesOption)
                                 ? setTestFiles(Key, Value, Result.Rules)
                                 : addOption(Key, Value, Result.Rules))
      return Failure;
  }
  return Result;
}

std::string getBaselinePath(const ClangTidyOptions &Options, StringRef File) {
  StringRef Key;
  for (const StringRef Candidate : Options.CheckOptions.keys())
    if (isGlobalOption(Candidate, BaselineOption))
      Key = std::max(Key, Candidate);
  const std::string Value = Options.CheckOptions.lookup(Key).Value;
  return Value.empty() ? "" : resolveOptionPath(Value, Key, Value, File);
}

} // namespace thimble
