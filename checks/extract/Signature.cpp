//===--- Signature.cpp - A digest of what a parse was given ---------------===//

#include "extract/Signature.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

static uint64_t digestOfFiles(const SourceManager &Sources) {
  const SrcMgr::FileInfo &Main =
      Sources.getSLocEntry(Sources.getMainFileID()).getFile();
  llvm::SmallPtrSet<const SrcMgr::ContentCache *, 32> Seen;
  uint64_t Sum = 0;
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (!Entry.isFile())
      continue;
    const SrcMgr::FileInfo &File = Entry.getFile();
    const SrcMgr::ContentCache &Text = File.getContentCache();
    if (Text.OrigEntry && !SrcMgr::isSystem(File.getFileCharacteristic()) &&
        (&File == &Main || File.getIncludeLoc().isValid()) &&
        Seen.insert(&Text).second)
      Sum += llvm::xxh3_64bits(Text.getBufferDataIfLoaded().value_or(""));
  }
  return Sum;
}

uint64_t computeSignature(const Preprocessor &PP) {
  llvm::StringMap<StringRef> Macros;
  for (const auto &[Text, IsUndefined] : PP.getPreprocessorOpts().Macros) {
    const StringRef Name = StringRef(Text).split('=').first;
    if (IsUndefined)
      Macros.erase(Name);
    else
      Macros[Name] = Text;
  }
  uint64_t Sum = digestOfFiles(PP.getSourceManager()) +
                 llvm::xxh3_64bits(PP.getTargetInfo().getTriple().str()) +
                 PP.getLangOpts().CPlusPlus;
  for (const auto &Macro : Macros)
    Sum += llvm::xxh3_64bits(Macro.second);
  return Sum;
}

} // namespace thimble
