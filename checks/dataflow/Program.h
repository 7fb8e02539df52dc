//===--- Program.h - The program with its call graph ------------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_PROGRAM_H
#define THIMBLE_DATAFLOW_PROGRAM_H

#include "dataflow/AnalysisManager.h"
#include "dataflow/CallTrace.h"
#include "link/LinkedProgram.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Twine.h"
#include <deque>
#include <map>

namespace thimble {

class TypeInfo;
class ValueFlowGraph;

/// The linked program with its call graph, which \c buildCallGraph fills in.
class Program : public LinkedProgram {
public:
  Program(std::vector<Unit> Units, const Catalog &Library,
          const LinkOptions &Options = {});

  /// Returns the result of the analysis \p T, for a rule. An analysis takes its
  /// dependencies as constructor parameters instead.
  template <typename T> const T &get() const { return Manager.get<T>(); }
  const ValueFlowGraph &getValueFlow() const { return *Values; }

  /// The live contexts. Cycles aside, a callee comes before its callers.
  auto contexts() const { return llvm::make_pointee_range(PostOrder); }
  /// Returns one more than the largest \c FunctionContext::Index.
  size_t getContextCount() const { return Contexts.size(); }

  /// Calls \p Update on every context, callees first, and again on the callers
  /// of one for which it returns true, until nothing changes.
  void
  solveBottomUp(llvm::function_ref<bool(const FunctionContext &)> Update) const;
  /// The same, from callers to callees.
  void
  solveTopDown(llvm::function_ref<bool(const FunctionContext &)> Update) const;

  /// Returns the trace that consists of \p Root.
  CallTrace makeTrace(InstructionRef Root) const;
  /// Returns the trace that leads through \p Edge into \p Next.
  CallTrace makeTrace(const Call &Edge, const CallTrace &Next) const;
  /// Returns a copy of \p Trace that lives as long as the program.
  const CallTrace *storeTrace(const CallTrace &Trace) const {
    return &Traces.emplace_back(Trace);
  }
  /// Makes and stores the trace from \p At into \p Next, which may be null.
  const CallTrace *extendTrace(InstructionRef At,
                               const CallTrace *Next = nullptr) const;

  /// Records that a limit made the results near \p At incomplete. A repeated
  /// \p Message is recorded once.
  void reportLimit(Location At, const llvm::Twine &Message) const {
    ExceededLimits.try_emplace(Message.str(), At);
  }
  const std::map<std::string, Location> &getExceededLimits() const {
    return ExceededLimits;
  }

  // For the construction of the call graph.
  std::deque<FunctionContext> &getMutableContexts() { return Contexts; }
  std::deque<Function> &getDispatcherBodies() { return Dispatchers; }
  /// Computes the callers and the order of the contexts from their calls.
  void finalizeCallGraph(std::shared_ptr<const ValueFlowGraph> Flow);
  /// Until this is called, every trace has cost 0.
  void setCostModel(const TraceCostModel &Model);

private:
  void computeCallers();
  void computePostOrder();
  void solve(bool IsBottomUp,
             llvm::function_ref<bool(const FunctionContext &)> Update) const;

  mutable AnalysisManager Manager;
  const TypeInfo *T = nullptr;
  const TraceCostModel *Costs = nullptr;
  std::deque<Function> Dispatchers;
  std::deque<FunctionContext> Contexts;
  std::shared_ptr<const ValueFlowGraph> Values;
  std::vector<const FunctionContext *> PostOrder;
  std::vector<uint32_t> Ranks; ///< The index of each context in PostOrder.
  mutable std::deque<CallTrace> Traces;
  mutable std::map<std::string, Location> ExceededLimits;
};

/// One \p T for each context.
template <typename T> class ContextMap {
public:
  explicit ContextMap(const Program &P) : Rows(P.getContextCount()) {}

  T &operator[](const FunctionContext &Context) {
    return Rows[Context.Index].Value;
  }
  const T &operator[](const FunctionContext &Context) const {
    return Rows[Context.Index].Value;
  }

private:
  /// Avoids the proxy references of \c std::vector<bool>.
  struct Row {
    T Value{};
  };
  std::vector<Row> Rows;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_PROGRAM_H
