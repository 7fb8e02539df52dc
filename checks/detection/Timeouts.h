//===--- Timeouts.h - Calls that have no timeout ----------------*- C++ -*-===//

#ifndef THIMBLE_DETECTION_TIMEOUTS_H
#define THIMBLE_DETECTION_TIMEOUTS_H

#include "dataflow/CallReachability.h"
#include "dataflow/SummarySolver.h"
#include "effects/BlockingCalls.h"
#include "threads/WorkQueues.h"
#include "llvm/ADT/StringMap.h"

namespace thimble {

/// Evidence that the timeout of a handle is set.
enum class TimeoutEvidence : uint8_t {
  None,
  /// Code with no body can configure the handle; or the program sets the
  /// timeout on some handle, and does not open this one.
  UnknownOrigin,
  /// The handle may alias one on which it is set; or a string or a library's
  /// field names the setting.
  MayBeSet,
};

/// A call that waits for a peer, and whose timeout is not proved to be set.
struct UntimedCall {
  /// Where the setting belongs: the use of a handle that its function opens, or
  /// else the library call.
  InstructionRef Site;
  TimeoutEvidence Evidence = TimeoutEvidence::None;
  /// With \c MayBeSet, the handle, while a caller may still construct it.
  AccessPath Handle = nullptr;
  /// A function of the trace polls before it makes its call.
  bool IsPolled = false;
  const CallTrace *Trace = nullptr;

  /// Returns the name of the setting that would give it a timeout.
  llvm::StringRef getSetting() const {
    return Trace->Root.getModel()->NeedsTimeout;
  }
  llvm::hash_code getKey() const {
    return llvm::hash_combine(Trace->Root.Inst, Site.Inst, Evidence, Handle,
                              IsPolled);
  }
};

class TimeoutAnalysis {
public:
  using Effect = UntimedCall;

  TimeoutAnalysis(const Program &P, const TypeInfo &T,
                  const AccessPathAnalysis &Paths,
                  const BlockingAnalysis &Blocking,
                  const WorkQueueAnalysis &Queues);

  llvm::ArrayRef<UntimedCall> getSummary(const FunctionContext &Context) const {
    return Solver->getSummary(Context);
  }

private:
  friend SummarySolver<TimeoutAnalysis>;

  struct Setting {
    bool IsNamedInText = false;
    /// The values that may hold a handle on which it is set.
    ValueFlowGraph::Nodes Handles;
    std::optional<CallReachability> Setters;
  };

  void addSetting(llvm::StringRef Name);
  bool isConfiguredByUnknownCode(InstructionRef S) const;
  bool isSetBefore(InstructionRef S) const;
  bool resolveHandle(UntimedCall &Untimed, InstructionRef S) const;

  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Into) const;
  bool substitute(Effect &Untimed, const Call &Edge) const;
  bool leave(Effect &Untimed, InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const BlockingAnalysis &Blocking;
  const WorkQueueAnalysis &Queues;
  CallReachability Opens;
  /// The values that may hold a handle which the program opens.
  ValueFlowGraph::Nodes OpenedHandles;
  /// The instructions that poll, themselves or in a callee.
  ContextMap<llvm::SmallVector<InstructionRef, 0>> Polls;
  llvm::StringMap<Setting> Settings;
  std::optional<SummarySolver<TimeoutAnalysis>> Solver;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_TIMEOUTS_H
