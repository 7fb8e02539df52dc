//===--- SourceCache.h - The text that findings point into ------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_SOURCECACHE_H
#define THIMBLE_DIAGNOSTICS_SOURCECACHE_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace clang {
class SourceManager;
} // namespace clang

namespace thimble {

struct Position;

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// \p Bytes with U+FFFD in place of what is not UTF-8.
std::string toValidUtf8(llvm::StringRef Bytes);

/// A line of a file, without its line end or a byte order mark, cut at a
/// column.
struct SourceLine {
  llvm::StringRef Text;
  llvm::StringRef BeforeColumn;

  /// The column in characters, counted from 1.
  unsigned getCharacterColumn() const;
};

/// Reads each file once, and counts lines as the parser did.
class SourceCache {
public:
  /// \p Replaced gives the text of some files in place of the disk.
  explicit SourceCache(const std::map<std::string, std::string> &Replaced);
  ~SourceCache();

  /// A manager whose main file is \p File; null if that cannot be read.
  clang::SourceManager *getSourceManager(llvm::StringRef File);

  std::optional<llvm::StringRef> getText(llvm::StringRef File);

  /// The offset of \p At in the text of its file, which must be readable.
  unsigned getOffset(const Position &At);

  /// Empty if the file cannot be read, or has fewer lines.
  SourceLine getLine(const Position &At);

private:
  struct OpenFile;
  const std::map<std::string, std::string> &Replaced;
  llvm::StringMap<std::unique_ptr<OpenFile>> Open;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_SOURCECACHE_H
