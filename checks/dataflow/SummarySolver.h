//===--- SummarySolver.h - Effects through the call graph -------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_SUMMARYSOLVER_H
#define THIMBLE_DATAFLOW_SUMMARYSOLVER_H

#include "dataflow/Limits.h"
#include "dataflow/Program.h"
#include "llvm/ADT/Hashing.h"
#include <queue>

namespace thimble {

/// Computes, for each context, the effects that a call of it can have. Each
/// effect propagates from callee to caller independently of the others, and a
/// summary keeps the cheapest trace of each. \p Domain provides:
///
///   struct Effect {
///     const CallTrace *Trace;          set by the solver
///     llvm::hash_code getKey() const;  equal for effects that are merged
///   };
///   void generate(InstructionRef, SmallVectorImpl<Effect> &) const
///       appends the effects of the instruction itself
///   bool substitute(Effect &, const Call &) const
///       rewrites a callee's effect in the caller's terms; returns false if it
///       does not cross the edge. Trace is still the callee's
///   bool leave(Effect &, InstructionRef) const
///       rewrites an effect at an instruction for the callers of its function;
///       returns false if they do not observe it. Trace starts at the
///       instruction
///
/// The number of keys must be finite. \p Rules must outlive the solver.
template <typename Domain> class SummarySolver {
public:
  using Effect = typename Domain::Effect;

  /// \p Name is the plural of the effect, for the message about its limit.
  SummarySolver(const Program &P, const Domain &Rules, llvm::StringRef Name)
      : P(P), Rules(Rules), Summaries(P) {
    Solver{*this, Name}.solve();
  }

  /// Returns the effects of a call of \p Context, cheapest first.
  llvm::ArrayRef<Effect> getSummary(const FunctionContext &Context) const {
    return Summaries[Context];
  }

  /// Returns the effects of \p S and its callees, cheapest first, whether or
  /// not they leave its function. Their traces live as long as the program.
  llvm::SmallVector<Effect, 2> getEffectsAt(InstructionRef S) const {
    llvm::SmallVector<Effect, 2> Effects;
    Rules.generate(S, Effects);
    for (Effect &Own : Effects)
      Own.Trace = P.extendTrace(S);
    for (const Call &Edge : S.calls())
      for (Effect Inner : Summaries[*Edge.Target])
        if (Rules.substitute(Inner, Edge))
          if (CallTrace Trace = P.makeTrace(Edge, *Inner.Trace);
              !Trace.IsInfeasible) {
            Inner.Trace = P.storeTrace(Trace);
            Effects.push_back(std::move(Inner));
          }
    std::ranges::stable_sort(Effects, {}, [](const Effect &Each) {
      return std::pair(Each.Trace->Cost, Each.Trace->Length);
    });
    return Effects;
  }

private:
  /// Dijkstra's algorithm over pairs of a context and an effect.
  struct Solver {
    using Priority = std::pair<unsigned, unsigned>;
    using Key = std::pair<uint32_t, size_t>;
    struct Pending {
      Effect Value;
      CallTrace Trace;
      Key Identity;
    };

    SummarySolver &Result;
    llvm::StringRef Name;
    llvm::DenseMap<Key, Priority> Best{};
    std::map<Priority, std::vector<Pending>> Queue;

    void enqueue(Effect Value, const CallTrace &Trace) {
      Value.Trace = &Trace;
      if (Trace.IsInfeasible || !Result.Rules.leave(Value, Trace.At))
        return;
      Priority Rank{Trace.Cost, Trace.Length};
      // A receiver of any class can take a trace that needs only the owner.
      const FunctionContext &Context = *Trace.At.Context;
      TypeId Class =
          Trace.Class == Context.getSymbol().Owner ? TypeId() : Trace.Class;
      Key Identity{Context.Index,
                   llvm::hash_combine(Value.getKey(), Class.Index)};
      if (auto [Known, IsNew] = Best.try_emplace(Identity, Rank);
          IsNew || Rank < Known->second) {
        Known->second = Rank;
        Queue[Rank].push_back({std::move(Value), Trace, Identity});
      }
    }

    void finalize(Pending &Item) {
      const FunctionContext &Context = *Item.Trace.At.Context;
      auto &Summary = Result.Summaries[Context];
      if (Summary.size() == limits::SummarySize)
        return Result.P.reportLimit(
            Context.getSymbol().Defined,
            "a function has more than " + llvm::Twine(limits::SummarySize) +
                " distinct " + Name + "; its callers do not see the rest");
      Item.Value.Trace = Result.P.storeTrace(Item.Trace);
      Summary.push_back(Item.Value);
      for (const Call *Edge : Context.Callers)
        if (Effect Outer = Item.Value; Result.Rules.substitute(Outer, *Edge))
          enqueue(std::move(Outer),
                  Result.P.makeTrace(*Edge, *Item.Value.Trace));
    }

    void solve() {
      llvm::SmallVector<Effect, 2> Generated;
      for (const FunctionContext &Context : Result.P.contexts())
        for (InstructionRef S : Context.instructions()) {
          Generated.clear();
          Result.Rules.generate(S, Generated);
          for (Effect &Own : Generated)
            enqueue(std::move(Own), Result.P.makeTrace(S));
        }
      while (!Queue.empty()) {
        auto Bucket = Queue.extract(Queue.begin());
        for (Pending &Item : Bucket.mapped())
          if (Best[Item.Identity] == Bucket.key())
            finalize(Item);
      }
    }
  };

  const Program &P;
  const Domain &Rules;
  ContextMap<llvm::SmallVector<Effect, 0>> Summaries;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_SUMMARYSOLVER_H
