//===--- SourceCache.cpp - The text that findings point into --------------===//

#include "diagnostics/SourceCache.h"
#include "diagnostics/Finding.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace thimble {

std::string toValidUtf8(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

unsigned SourceLine::getCharacterColumn() const {
  return 1 + count_if(BeforeColumn, [](unsigned char Byte) {
           return (Byte & 0xC0) != 0x80; // Not a UTF-8 continuation byte.
         });
}

struct SourceCache::OpenFile {
  OpenFile(StringRef Name, std::string Contents)
      : Text(std::move(Contents)), Manager(Name, Text) {}

  std::string Text;
  clang::SourceManagerForFile Manager;
};

SourceCache::SourceCache(const std::map<std::string, std::string> &Replaced)
    : Replaced(Replaced) {}

SourceCache::~SourceCache() = default;

clang::SourceManager *SourceCache::getSourceManager(StringRef File) {
  const auto [Entry, IsNew] = Open.try_emplace(File);
  std::unique_ptr<OpenFile> &Opened = Entry->second;
  if (IsNew) {
    if (const auto It = Replaced.find(File.str()); It != Replaced.end())
      Opened = std::make_unique<OpenFile>(Entry->first(), It->second);
    else if (const auto Buffer = MemoryBuffer::getFile(File))
      Opened = std::make_unique<OpenFile>(Entry->first(),
                                          (*Buffer)->getBuffer().str());
  }
  return Opened ? &Opened->Manager.get() : nullptr;
}

std::optional<StringRef> SourceCache::getText(StringRef File) {
  if (!getSourceManager(File))
    return std::nullopt;
  return Open[File]->Text;
}

unsigned SourceCache::getOffset(const Position &At) {
  const clang::SourceManager &Manager = *getSourceManager(At.File);
  return Manager.getFileOffset(Manager.translateLineCol(
      Manager.getMainFileID(), std::max(At.Line, 1U), std::max(At.Column, 1U)));
}

SourceLine SourceCache::getLine(const Position &At) {
  const std::optional<StringRef> Text = getText(At.File);
  if (!Text)
    return {};
  const unsigned Start = getOffset({At.File, At.Line, 1});
  if (Start >= Text->size() ||
      getSourceManager(At.File)->getLineNumber(
          getSourceManager(At.File)->getMainFileID(), Start) < At.Line)
    return {};
  SourceLine Line = {Text->slice(Start, Text->find_first_of("\r\n", Start)),
                     Text->slice(Start, getOffset(At))};
  Line.Text.consume_front(ByteOrderMark);
  Line.BeforeColumn.consume_front(ByteOrderMark);
  return Line;
}

} // namespace thimble
