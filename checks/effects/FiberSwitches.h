//===--- FiberSwitches.h - Calls that switch fibers -------------*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_FIBERSWITCHES_H
#define THIMBLE_EFFECTS_FIBERSWITCHES_H

#include "dataflow/SummarySolver.h"
#include "effects/Locksets.h"

namespace thimble {

struct FiberSwitch {
  const CallTrace *Trace = nullptr;

  llvm::hash_code getKey() const { return 0; }
};

/// Finds the calls that switch fibers without first unlocking a mutex of their
/// caller.
class FiberSwitchAnalysis {
public:
  using Effect = FiberSwitch;

  FiberSwitchAnalysis(const Program &P, const LocksetAnalysis &Locksets)
      : Locksets(Locksets), Solver(P, *this, "fiber switches") {}

  /// Returns the cheapest trace from \p S to a switch, or null.
  const CallTrace *getTrace(InstructionRef S) const {
    auto Switches = Solver.getEffectsAt(S);
    return Switches.empty() ? nullptr : Switches.front().Trace;
  }

private:
  friend SummarySolver<FiberSwitchAnalysis>;

  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Into) const {
    if (S.does(Action::SwitchesFiber))
      Into.emplace_back();
  }
  bool substitute(Effect & /*Switch*/, const Call &Edge) const {
    return Edge.isSynchronous();
  }
  bool leave(Effect & /*Switch*/, InstructionRef S) const {
    return llvm::none_of(Locksets.getBefore(S),
                         [](const HeldLock &Lock) { return Lock.IsReleased; });
  }

  const LocksetAnalysis &Locksets;
  SummarySolver<FiberSwitchAnalysis> Solver;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_FIBERSWITCHES_H
