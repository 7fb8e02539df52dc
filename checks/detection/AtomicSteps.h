//===--- AtomicSteps.h - Atomic accesses to shared state --------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_ATOMICSTEPS_H
#define THIMBLE_DETECTION_ATOMICSTEPS_H

#include "dataflow/SummarySolver.h"
#include "effects/MemoryAccesses.h"

namespace thimble {

enum class StepKind : uint8_t {
  Read,
  Insert, ///< Under a key, whether or not the key is present.
  Pop,    ///< From a sequence, which must not be empty.
  Store,
  Modify, ///< Relative to the current value.
  Other,  ///< A write that tests the state itself, or needs no test.
};

/// An access to shared state that is atomic by itself.
struct AtomicStep {
  StepKind Kind = StepKind::Read;
  AccessPath Object = nullptr;
  /// The instruction that makes it atomic: the acquisition of its lock, or the
  /// first instruction of its trace.
  const Instruction *Section = nullptr;
  bool IsLocked = false;
  const CallTrace *Trace = nullptr;

  InstructionRef getSite() const { return Trace->At; }
  bool overlaps(const AtomicStep &Other) const {
    return Object->startsWith(Other.Object) || Other.Object->startsWith(Object);
  }
  llvm::hash_code getKey() const {
    return llvm::hash_combine(Kind, Object, IsLocked);
  }
};

/// Finds the atomic steps of each instruction. A call is a step if its callee
/// is an accessor: it writes unconditionally and with no test of its own, or
/// it only reads and returns what it has read.
class AtomicStepAnalysis {
public:
  using Effect = AtomicStep;

  AtomicStepAnalysis(const Program &P, const TypeInfo &T,
                     const AccessPathAnalysis &Paths,
                     const LocksetAnalysis &Locksets,
                     const MemoryAccessAnalysis &Accesses);

  /// Returns the steps of \p Context, in the order of its instructions.
  std::vector<AtomicStep> getSteps(const FunctionContext &Context) const;

private:
  friend SummarySolver<AtomicStepAnalysis>;

  StepKind getKind(InstructionRef S, const MemoryAccess &Access) const;
  bool isLockFree(InstructionRef S) const;
  void addOwnSteps(InstructionRef S, std::vector<AtomicStep> &Into) const;
  ContextMap<std::vector<AtomicStep>> computeOwnSteps() const;

  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Into) const;
  bool substitute(Effect &Step, const Call &Edge) const;
  bool leave(Effect &Step, InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const LocksetAnalysis &Locksets;
  const MemoryAccessAnalysis &Accesses;
  ContextMap<std::vector<AtomicStep>> OwnSteps;
  SummarySolver<AtomicStepAnalysis> Solver;
};

/// Returns true if \p Value is computed from what the instruction \p Read
/// reads.
bool dependsOnRead(ValueRef Value, InstructionRef Read);

/// Returns true if one of \p Steps reads the object of \p Write earlier in the
/// same critical section.
bool isRechecked(const AtomicStep &Write, llvm::ArrayRef<AtomicStep> Steps);

} // namespace thimble

#endif // THIMBLE_DETECTION_ATOMICSTEPS_H
