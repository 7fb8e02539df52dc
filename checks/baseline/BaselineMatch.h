//===--- BaselineMatch.h - Compares findings with a baseline ----*- C++ -*-===//

#ifndef THIMBLE_BASELINE_BASELINEMATCH_H
#define THIMBLE_BASELINE_BASELINEMATCH_H

#include "baseline/Baseline.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <string>
#include <vector>

namespace thimble {

class SourceCache;

/// Returns the entry that records \p Found, with paths relative to \p Root.
BaselineEntry makeBaselineEntry(const Finding &Found, llvm::StringRef Root,
                                SourceCache &Files);

struct BaselineFile {
  std::string Path;
  std::string Root; ///< The directory that the entries' paths are relative to.
  Baseline Contents;

  static llvm::Expected<BaselineFile>
  read(llvm::StringRef Path, llvm::StringRef Root, SourceCache &Files);

  /// Returns the root of the baseline that a .clang-tidy names as \p Path: the
  /// top of its git checkout, or else its own directory.
  static std::string getConfiguredRoot(llvm::StringRef Path);
};

/// Pairs the sites of a run's findings with those of a baseline. Warnings and
/// occurrences are paired alike, so it does not matter how they are grouped.
class BaselineMatch {
public:
  /// Of two findings that match one site, the earlier takes it. \p File has to
  /// outlive this object.
  BaselineMatch(const BaselineFile &File,
                llvm::ArrayRef<const Finding *> Findings, SourceCache &Files);
  BaselineMatch(const BaselineMatch &) = delete;

  /// Returns an entry for each finding, as it would be recorded now.
  llvm::ArrayRef<BaselineEntry> getCurrentEntries() const { return Current; }

  /// Returns the current site that the recorded \p Site is paired with, or
  /// null.
  const BaselineSite *getPartner(const BaselineSite &Site) const {
    return Partners.lookup(&Site);
  }

  /// Returns the recorded entry that accepts the current \p Site, or null.
  const BaselineEntry *getAcceptingEntry(const BaselineSite &Site) const {
    return AcceptingEntries.lookup(&Site);
  }

  /// Turns the accepted occurrences of \p Found, the finding number \p Index,
  /// into ordinary notes. Returns the position of its first site that is not
  /// accepted, if there is one.
  std::optional<Position> markAcceptedSites(size_t Index, Finding &Found) const;

private:
  std::vector<BaselineEntry> Current;
  llvm::DenseMap<const BaselineSite *, const BaselineSite *> Partners;
  llvm::DenseMap<const BaselineSite *, const BaselineEntry *> AcceptingEntries;
};

} // namespace thimble

#endif // THIMBLE_BASELINE_BASELINEMATCH_H
