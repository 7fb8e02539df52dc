//===--- Git.cpp - Runs git and parses its output -------------------------===//

#include "report/Git.h"
#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

using namespace llvm;

namespace thimble {

/// GIT_DIFF_OPTS overrides --unified. In a hook, the other variables describe
/// the outer repository, and do not apply to a submodule.
static std::vector<StringRef> getEnvironment(bool IsSubmodule) {
  static constexpr StringLiteral RepositoryVariables[] = {
      "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR",
      "GIT_OBJECT_DIRECTORY"};
  std::vector<StringRef> Environment;
  for (char **Setting = environ; *Setting; ++Setting) {
    const StringRef Name = StringRef(*Setting).split('=').first;
    if (Name != "GIT_DIFF_OPTS" &&
        !(IsSubmodule && is_contained(RepositoryVariables, Name)))
      Environment.emplace_back(*Setting);
  }
  return Environment;
}

Expected<std::string> GitRepository::run(ArrayRef<StringRef> Arguments) const {
  const ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("--diff and --staged need git on PATH");
  SmallString<128> Paths[2];
  FileRemover Removers[2];
  for (auto [Path, Remover] : zip(Paths, Removers)) {
    if (const std::error_code Code =
            sys::fs::createTemporaryFile("thimble-git", "", Path))
      return createFileError(Path, Code);
    Remover.setFile(Path);
  }
  std::vector<StringRef> Command = {*Git, "-C", Root};
  append_range(Command, Arguments);
  const std::vector<StringRef> Environment = getEnvironment(IsSubmodule);
  const bool HasFailed =
      sys::ExecuteAndWait(*Git, Command, ArrayRef(Environment),
                          {StringRef(), Paths[0].str(), Paths[1].str()}) != 0;
  const auto Output = MemoryBuffer::getFile(Paths[HasFailed]);
  if (!Output)
    return createFileError(Paths[HasFailed], Output.getError());
  if (HasFailed)
    return createStringError("'git " + Arguments.front() + "' failed in " +
                             Root + ": " + (*Output)->getBuffer().trim());
  return (*Output)->getBuffer().str();
}

std::string GitRepository::query(ArrayRef<StringRef> Arguments) const {
  return StringRef(expectedToStdOptional(run(Arguments)).value_or(""))
      .trim()
      .str();
}

Expected<std::string>
GitRepository::runDiff(std::vector<StringRef> Options,
                       ArrayRef<StringRef> Versions) const {
  Options.insert(Options.begin(), "diff");
  append_range(Options, Versions);
  Options.emplace_back("--");
  return run(Options);
}

/// Splits output that git wrote with \c -z.
static SmallVector<StringRef> splitFields(StringRef Output) {
  SmallVector<StringRef> Fields;
  Output.split(Fields, '\0', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Fields;
}

Expected<std::vector<FileChange>>
GitRepository::getChangedFiles(ArrayRef<StringRef> Versions) const {
  Expected<std::string> Output =
      runDiff({"--raw", "-z", "--no-abbrev", "--no-renames",
               "--ignore-submodules=none"},
              Versions);
  if (!Output)
    return Output.takeError();
  std::vector<FileChange> Changes;
  const SmallVector<StringRef> Fields = splitFields(*Output);
  for (size_t I = 0; I + 1 < Fields.size(); I += 2) {
    SmallVector<StringRef> Record; // :MODE MODE OBJECT OBJECT STATUS
    Fields[I].drop_front().split(Record, ' ');
    // A conflict has a longer record, with one colon for each parent.
    if (Record.size() == 5)
      Changes.push_back({joinPath(Root, Fields[I + 1]), Record[4].front(),
                         Record[0].str(), Record[1].str(), Record[2].str(),
                         Record[3].str()});
  }
  return Changes;
}

/// Git appends a tab to a name that contains a space, and writes a name that
/// contains a special character as a C string literal.
static std::string unquoteName(StringRef Name) {
  Name.consume_back("\t");
  if (!Name.consume_front("\""))
    return Name.str();
  Name.consume_back("\"");
  std::string Unquoted;
  for (size_t I = 0; I < Name.size(); ++I) {
    unsigned Octal = 0;
    if (Name[I] != '\\' || I + 1 == Name.size()) {
      Unquoted += Name[I];
    } else if (!Name.substr(++I, 3).getAsInteger(8, Octal)) {
      Unquoted += static_cast<char>(Octal);
      I += 2;
    } else {
      const size_t Index = StringRef("abtnvfr").find(Name[I]);
      Unquoted += Index == StringRef::npos ? Name[I] : "\a\b\t\n\v\f\r"[Index];
    }
  }
  return Unquoted;
}

Error GitRepository::addChangedLines(ArrayRef<StringRef> Versions,
                                     ChangedLines &Lines) const {
  // These options override every setting that changes the form of a patch.
  Expected<std::string> Patch = runDiff(
      {"--unified=0", "--inter-hunk-context=0", "--find-renames", "--text",
       "--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix",
       "--ignore-submodules", "--output-indicator-new=>"},
      Versions);
  if (!Patch)
    return Patch.takeError();
  std::string File;
  for (StringRef Line : split(*Patch, '\n')) {
    if (Line.consume_front("+++ ")) {
      File = joinPath(Root, unquoteName(Line));
    } else if (Line.starts_with("@@ ")) { // @@ -OLD[,COUNT] +FIRST[,COUNT] @@
      StringRef New = Line.split('+').second;
      unsigned First = 0;
      unsigned Count = 1;
      if (New.consumeInteger(10, First) ||
          (New.consume_front(",") && New.consumeInteger(10, Count)))
        return createStringError("cannot read git's patch at '" + Line + "'");
      Lines[File].push_back({First, Count ? First + Count - 1 : First + 1});
    }
  }
  return Error::success();
}

Expected<std::vector<std::string>> GitRepository::getUntrackedFiles() const {
  Expected<std::string> Output =
      run({"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Output)
    return Output.takeError();
  std::vector<std::string> Paths;
  for (const StringRef Name : splitFields(*Output))
    Paths.push_back(joinPath(Root, Name));
  return Paths;
}

} // namespace thimble
