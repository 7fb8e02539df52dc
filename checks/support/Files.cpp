//===--- Files.cpp - Paths and the project root ---------------------------===//

#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace thimble {

std::string resolvePath(StringRef Path) {
  std::error_code Failure;
  const auto Absolute = std::filesystem::current_path(Failure) / Path.str();
  const auto Real = std::filesystem::weakly_canonical(Absolute, Failure);
  return (Failure ? Absolute : Real).string();
}

std::string joinPath(StringRef Directory, StringRef Name) {
  SmallString<256> Path(Directory);
  sys::path::append(Path, Name);
  return std::string(Path);
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

std::string relativePath(StringRef Path, StringRef Directory) {
  return std::filesystem::path(Path.str())
      .lexically_relative(Directory.str())
      .generic_string();
}

std::string encodeUriPath(StringRef Path) {
  std::string Uri;
  for (const char Byte : Path) {
    if (isAlnum(Byte) || StringRef("/-._~").contains(Byte))
      Uri += Byte;
    else
      Uri += "%" + toHex(StringRef(&Byte, 1));
  }
  return Uri;
}

bool isCheckoutRoot(StringRef Directory) {
  return sys::fs::exists(joinPath(Directory, ".git"));
}

std::string findCheckoutRoot(StringRef Directory) {
  for (StringRef Parent = Directory; !Parent.empty();
       Parent = sys::path::parent_path(Parent))
    if (isCheckoutRoot(Parent))
      return Parent.str();
  return Directory.str();
}

static StringRef getCommonDirectory(ArrayRef<std::string> Files) {
  StringRef Directory = sys::path::parent_path(Files.front());
  for (const std::string &File : Files)
    while (!Directory.empty() && !isWithin(File, Directory))
      Directory = sys::path::parent_path(Directory);
  return Directory;
}

std::string findProjectRoot(ArrayRef<std::string> MainFiles) {
  std::string Start = resolvePath(".");
  if (!MainFiles.empty() &&
      none_of(MainFiles, [&](StringRef File) { return isWithin(File, Start); }))
    Start = resolvePath(getCommonDirectory(MainFiles));
  return findCheckoutRoot(Start);
}

} // namespace thimble
