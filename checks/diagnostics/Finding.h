//===--- Finding.h - What a rule reports ------------------------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_FINDING_H
#define THIMBLE_DIAGNOSTICS_FINDING_H

#include "llvm/ADT/StringRef.h"
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace thimble {

/// How likely a maintainer is to act on a finding.
enum class Confidence : uint8_t { Low, Medium, High };

/// Returns "low", "medium" or "high".
inline llvm::StringRef getName(Confidence Level) {
  return Level == Confidence::High     ? "high"
         : Level == Confidence::Medium ? "medium"
                                       : "low";
}

/// The inverse of \c getName.
inline std::optional<Confidence> parseConfidence(llvm::StringRef Name) {
  for (Confidence Level :
       {Confidence::Low, Confidence::Medium, Confidence::High})
    if (Name == getName(Level))
      return Level;
  return std::nullopt;
}

/// A position in a file. Lines and byte columns count from 1.
struct Position {
  std::string File; ///< A real, absolute path.
  unsigned Line = 0;
  unsigned Column = 0;

  auto operator<=>(const Position &) const = default;
};

enum class NoteKind : uint8_t {
  /// A step of a call chain, or other context.
  Trace,
  /// One instance of the hazard, in a finding that groups several: an
  /// unsynchronised access to a member. Baselines and diffs match each one.
  Occurrence,
  /// How to fix the hazard.
  Suggestion,
};

struct Note {
  Position At;
  std::string Text;
  NoteKind Kind = NoteKind::Trace;
  /// For an occurrence, the qualified name of the function that contains it.
  std::string Scope;
  /// In a race or a deadlock, the thread that the note describes, counted from
  /// 1. It is 0 in a note that describes neither.
  uint8_t Thread = 0;

  auto operator<=>(const Note &) const = default;
};

/// Replaces \c Length bytes at a position.
struct Edit {
  Position At;
  unsigned Length = 0;
  std::string Text;

  auto operator<=>(const Edit &) const = default;
};

struct Finding {
  Position At;
  std::string Check; ///< Such as "thimble-blocking-under-lock".
  /// Plain text that holds no line number and no path.
  std::string Message;
  /// The qualified name of the function or member that holds the warning. It
  /// stays the same when lines move.
  std::string Scope;
  /// One note for each call. The last note is the suggestion.
  std::vector<Note> Notes;
  /// Edits that are safe to apply automatically; most findings have none.
  std::vector<Edit> Fix;
  Confidence Level = Confidence::Medium;
  /// The estimated probability that it is worth acting on, in percent.
  uint8_t Rank = 50;
  /// Lines of the macros that the warning is expanded from. A NOLINT comment
  /// that covers one of them suppresses the finding.
  std::vector<Position> MacroLines;

  auto operator<=>(const Finding &) const = default;
};

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_FINDING_H
