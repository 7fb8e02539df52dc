//===--- ThreadLocalLeaks.h - Values that outlive a pool's task -*- C++ -*-===//

#ifndef THIMBLE_DETECTION_THREADLOCALLEAKS_H
#define THIMBLE_DETECTION_THREADLOCALLEAKS_H

#include "effects/ThreadLocalDefinitions.h"
#include "errors/Exceptions.h"
#include "threads/Tasks.h"

namespace thimble {

/// A thread-local value that is still set when a function exits.
struct ThreadLocalLeak {
  const ThreadLocal *Storage = nullptr;
  /// Leads into the function that should clear it.
  const CallTrace *Trace = nullptr;
  /// The exception by which that function exits, if any.
  std::optional<ThrownException> Thrown;
  /// The write, or the call of a setter, in that function.
  InstructionRef Write;

  llvm::hash_code getKey() const { return llvm::hash_value(Storage); }
};

class ThreadLocalLeakAnalysis {
public:
  ThreadLocalLeakAnalysis(const Program &P,
                          const ThreadLocalAccessAnalysis &Accesses,
                          const ThreadLocalDefinitionAnalysis &Definitions,
                          const ExceptionAnalysis &Exceptions);

  /// Returns what \p Work leaves set, by returning or by throwing.
  llvm::SmallVector<ThreadLocalLeak, 1> findLeaks(const Task &Work) const;
  /// Returns true if the pool resets \p Storage around each of its tasks.
  bool isResetByWorker(const Task &Work, const ThreadLocal &Storage) const;
  /// Returns true if some function reads \p Storage without setting it first.
  bool hasExposedRead(const ThreadLocal &Storage) const {
    return ExposedReads.contains(&Storage);
  }

  // The domain of the solver, for the leaks by an exception.
  using Effect = ThreadLocalLeak;
  void generate(InstructionRef S, llvm::SmallVectorImpl<Effect> &Leaks) const;
  bool substitute(Effect &, const Call &Edge) const {
    return Definitions.isInline(Edge);
  }
  bool leave(Effect &Leak, InstructionRef S) const;

private:
  bool clears(InstructionRef S, const ThreadLocal &Storage) const;
  bool clearsOnExit(InstructionRef S, const ThreadLocal &Storage) const;
  bool restores(InstructionRef S, const ThreadLocal &Storage) const;
  InstructionRef findWriteAtExit(const FunctionContext &Context,
                                 const ThreadLocal &Storage) const;
  const CallTrace *getWriteTrace(const FunctionContext &Context,
                                 const ThreadLocal &Storage) const;

  const Program &P;
  const ThreadLocalAccessAnalysis &Accesses;
  const ThreadLocalDefinitionAnalysis &Definitions;
  const ExceptionAnalysis &Exceptions;
  llvm::DenseSet<const ThreadLocal *> ExposedReads;
  std::optional<SummarySolver<ThreadLocalLeakAnalysis>> Unwinding;
};

} // namespace thimble

#endif // THIMBLE_DETECTION_THREADLOCALLEAKS_H
