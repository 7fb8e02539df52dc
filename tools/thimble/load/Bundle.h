//===--- Bundle.h - Facts that travel between jobs --------------*- C++ -*-===//

#ifndef THIMBLE_LOAD_BUNDLE_H
#define THIMBLE_LOAD_BUNDLE_H

#include "index/Input.h"
#include "ir/Unit.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace thimble {

/// The facts of a program, or of a part of one.
struct Bundle {
  std::vector<Unit> Units;
  /// A sentence for each source that could not be analysed.
  std::vector<std::string> Failures;
  /// The real paths of those sources.
  std::vector<std::string> FailedFiles;
  /// What the units and the failures depend on.
  std::vector<Input> Inputs;
  /// Whether these are the sources of a compile database, and no others.
  bool IsWholeProgram = false;
  /// The cache that the units went through, if any, and a digest of them all.
  std::string CacheFolder;
  uint64_t Digest = 0;
};

/// Which part of a program a bundle is.
struct Shard {
  unsigned Number = 0; ///< From 1.
  unsigned Count = 0;  ///< 0 when the part is not one of a known number.
  /// How many sources the whole program has.
  size_t ProgramSize = 0;

  friend auto getMembers(Shard &Self) {
    return std::tie(Self.Number, Self.Count, Self.ProgramSize);
  }
};

/// Whether \p Path has the extension of a bundle file, ".facts".
bool isBundlePath(llvm::StringRef Path);

/// Files below the current directory are recorded relative to it.
llvm::Error writeBundle(llvm::StringRef Path, Bundle Facts, Shard Part = {});

/// Fails unless this build wrote them all, their sources are unchanged, and
/// they hold every shard of a run or none.
llvm::Expected<Bundle> joinBundles(llvm::ArrayRef<std::string> Paths);

} // namespace thimble

#endif // THIMBLE_LOAD_BUNDLE_H
