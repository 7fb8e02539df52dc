//===--- FindingBuilder.h - Writes a message and notes ----------*- C++ -*-===//

#ifndef THIMBLE_DIAGNOSTICS_FINDINGBUILDER_H
#define THIMBLE_DIAGNOSTICS_FINDINGBUILDER_H

#include "diagnostics/Finding.h"
#include "diagnostics/Names.h"
#include "effects/Locksets.h"
#include <set>

namespace thimble {

/// Writes the text of one finding. Notes appear in the order of the calls, and
/// a repeated note or one with no location is dropped.
class FindingBuilder {
public:
  FindingBuilder(const Program &P, Finding &Result) : P(P), Result(Result) {}

  /// \p Text is lower case, quotes names, and holds no path or line number.
  FindingBuilder &setMessage(const llvm::Twine &Text);
  /// Attributes the following notes to thread 1, 2, ... of a race or deadlock,
  /// or with 0 to none.
  FindingBuilder &setThread(uint8_t Number);

  FindingBuilder &addNote(Location At, const llvm::Twine &Text);
  /// Adds a note that baselines and diffs match by itself.
  FindingBuilder &addOccurrence(InstructionRef S, const llvm::Twine &Text);
  /// Adds "'f' calls 'g' here" for \p S in f.
  FindingBuilder &addCall(InstructionRef S, const FunctionContext &Target);
  /// Adds each call of \p Trace, but not its root, which the rule describes.
  FindingBuilder &addCalls(const CallTrace *Trace);
  /// Adds each call of \p Chain, which lists the innermost instruction first.
  FindingBuilder &addCallChain(llvm::ArrayRef<InstructionRef> Chain);
  /// Adds where the function of \p S acquires \p Lock.
  FindingBuilder &addAcquisition(InstructionRef S, const HeldLock &Lock);
  /// Adds the calls of \p Trace, and the instruction that throws.
  FindingBuilder &addThrow(const CallTrace *Trace);
  /// Adds how \p Context exits: by the exception \p Thrown if that is not null,
  /// else at \p Exit, else at the end of its body.
  FindingBuilder &addExit(const FunctionContext &Context, InstructionRef Exit,
                          const CallTrace *Thrown);
  /// Replaces \p Length bytes at \p At.
  FindingBuilder &addFix(Location At, unsigned Length, const llvm::Twine &Text);
  /// Adds the last note, at the warning.
  void addSuggestion(const llvm::Twine &Text);

private:
  FindingBuilder &append(Location At, Note Added);

  const Program &P;
  Finding &Result;
  uint8_t Thread = 0;
  std::set<std::pair<Location, std::string>> Seen;
};

Position getPosition(const Program &P, Location At);
/// Returns \c Finding::MacroLines for a warning at \p At.
std::vector<Position> getMacroLines(const Program &P, Location At);

} // namespace thimble

#endif // THIMBLE_DIAGNOSTICS_FINDINGBUILDER_H
