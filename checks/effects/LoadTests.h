//===--- LoadTests.h - Tests of how much work is outstanding ----*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_LOADTESTS_H
#define THIMBLE_EFFECTS_LOADTESTS_H

#include "pointer/AccessPath.h"

namespace thimble {

/// A comparison of the load with a limit, or the acquisition of a permit. The
/// load is the size of a backlog, or a counter that is raised and lowered.
struct LoadTest {
  /// The container whose size is compared, unless a limit of 0 disables that.
  VariableId Container;
  /// The number of calls that lead to the comparison.
  unsigned Depth = 0;
};

class LoadTestAnalysis {
public:
  LoadTestAnalysis(const Program &P, const TypeInfo &T,
                   const AccessPathAnalysis &Paths);

  /// Returns the load test on which \p Condition depends.
  std::optional<LoadTest> getLoadTest(ValueRef Condition) const;
  /// Returns the load test that has to succeed before \p S returns.
  std::optional<LoadTest> getCapacityWait(InstructionRef S) const;

private:
  struct Summary {
    std::optional<LoadTest> ReturnsLoad, TestsLoad, WaitsForCapacity;
  };

  bool isCounter(ValueRef Value) const;
  bool isBacklogSize(InstructionRef Size) const;
  std::optional<LoadTest> getLoad(ValueRef Value) const;
  std::optional<LoadTest> findLoadTest(const FunctionContext &Context) const;
  Summary summarize(const FunctionContext &Context) const;

  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  /// The indices of the variables that are incremented, and decremented.
  llvm::DenseSet<uint32_t> Incremented, Decremented;
  ContextMap<Summary> Summaries;
};

/// Returns true if the library call \p S waits for another thread.
bool waitsForThread(InstructionRef S);
/// Returns true if one side of \p Branch terminates the process.
bool isAssertion(const FunctionContext &Context, const Block &Branch);

} // namespace thimble

#endif // THIMBLE_EFFECTS_LOADTESTS_H
