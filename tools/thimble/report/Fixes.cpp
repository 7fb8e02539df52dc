//===--- Fixes.cpp - Applies the edits of findings ------------------------===//

#include "report/Fixes.h"
#include "diagnostics/SourceCache.h"
#include "ir/Unit.h"
#include "parse/FileSnapshot.h"
#include "support/Files.h"
#include "clang/Tooling/Core/Replacement.h"

using namespace llvm;

namespace thimble {

FixApplier::FixApplier(ArrayRef<Unit> Units, ArrayRef<Input> Inputs) {
  for (const Unit &Each : Units)
    for (const std::string &File : Each.Files)
      ParsedDigests.try_emplace(File);
  std::set<std::pair<std::string, uint64_t>> Read;
  for (const Input &Each : Inputs)
    if (Each.Kind == Input::Query::Contents)
      Read.emplace(Each.Path, Each.Digest);
  for (const auto &[Path, Digest] : Read)
    if (const auto Known = ParsedDigests.find(resolvePath(Path));
        Known != ParsedDigests.end())
      Known->second.insert(Digest);
  FileSnapshot Disk;
  for (auto &[File, Digests] : ParsedDigests)
    if (Digests.empty())
      Digests.insert(Disk.getDigest(File, Input::Query::Contents));
}

static Expected<std::string> applyEdits(const std::string &File, StringRef Text,
                                        const std::set<Edit> &Edits) {
  const std::map<std::string, std::string> Contents = {{File, Text.str()}};
  SourceCache Lines(Contents);
  clang::tooling::Replacements Replacements;
  for (const Edit &Change : Edits)
    if (Error Conflict = Replacements.add(
            {File, Lines.getOffset(Change.At), Change.Length, Change.Text}))
      return Conflict;
  return clang::tooling::applyAllReplacements(Text, Replacements);
}

Error FixApplier::apply(ArrayRef<std::vector<Edit>> Fixes) const {
  if (Fixes.empty())
    return Error::success();
  FileSnapshot Disk;
  for (const auto &[File, Digests] : ParsedDigests)
    if (Digests != std::set{Disk.getDigest(File, Input::Query::Contents)})
      return createStringError("no fix is applied, as '" + File +
                               "' changed after it was parsed; run again");
  std::map<std::string, std::set<Edit>> EditsByFile;
  for (const std::vector<Edit> &Fix : Fixes)
    for (const Edit &Change : Fix)
      EditsByFile[Change.At.File].insert(Change);
  for (const auto &[File, Edits] : EditsByFile) {
    const ErrorOr<StringRef> Old = Disk.getContents(File);
    if (!Old)
      return createFileError(File, Old.getError());
    Expected<std::string> New = applyEdits(File, *Old, Edits);
    if (!New)
      return createFileError(File, New.takeError());
    if (Error Failure = replaceFile(File, *New))
      return Failure;
  }
  return Error::success();
}

} // namespace thimble
