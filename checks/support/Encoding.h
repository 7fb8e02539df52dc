//===--- Encoding.h - Checks that a text file is UTF-8 ----------*- C++ -*-===//

#ifndef THIMBLE_SUPPORT_ENCODING_H
#define THIMBLE_SUPPORT_ENCODING_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Error.h"

namespace thimble {

/// Returns an error that names \p Path and the line, unless \p Text is UTF-8.
/// LLVM's YAML parser rejects other encodings without naming the cause.
inline llvm::Error requireUtf8(llvm::StringRef Text, llvm::StringRef Path) {
  if (llvm::hasUTF16ByteOrderMark({Text.data(), Text.size()}) ||
      Text.contains('\0'))
    return llvm::createStringError(
        Path + ":1: the encoding is UTF-16 or binary; save the file as UTF-8");
  const llvm::UTF8 *Next = Text.bytes_begin();
  if (llvm::isLegalUTF8String(&Next, Text.bytes_end()))
    return llvm::Error::success();
  const size_t Line =
      1 + Text.take_front(Next - Text.bytes_begin()).count('\n');
  return llvm::createStringError(
      Path + ":" + llvm::Twine(Line) + ": byte 0x" +
      llvm::Twine::utohexstr(*Next) +
      " is not valid in the UTF-8 encoding; save the file as UTF-8");
}

} // namespace thimble

#endif // THIMBLE_SUPPORT_ENCODING_H
