//===--- WordLists.h - What identifiers suggest -----------------*- C++ -*-===//

#ifndef THIMBLE_RANKING_WORDLISTS_H
#define THIMBLE_RANKING_WORDLISTS_H

#include "diagnostics/NameHints.h"
#include "link/TypeInfo.h"
#include "threads/InputDriven.h"

namespace thimble {

class WordLists : public NameHints {
public:
  WordLists(const Program &P, const TypeInfo &T,
            const InputDrivenAnalysis &Inputs);

  bool matches(NameHint Hint, llvm::StringRef Identifier) const override;
  bool isLoggingCall(InstructionRef S) const override;
  bool isSetUp(const FunctionContext &Context) const override {
    return SetsUp[Context];
  }
  bool isTearDown(const FunctionContext &Context) const override {
    return TearsDown[Context];
  }
  bool handlesWouldBlock(const FunctionContext &Context) const override;
  bool resolvesNumericHost(const FunctionContext &Context) const override;
  bool isConfiguredAsRecursive(VariableId Mutex) const override {
    return RecursiveMutexes.contains(Mutex.Index);
  }

private:
  void addRecursiveMutexes(const FunctionContext &Context);
  bool hasLoggingName(SymbolId Callee) const;
  bool hasTearDownName(const FunctionContext &Context) const;

  const Program &P;
  const TypeInfo &T;
  llvm::DenseSet<uint32_t> RecursiveMutexes;
  ContextMap<bool> SetsUp, TearsDown;
  mutable Table<std::optional<bool>, Symbol> HasLoggingName;
};

} // namespace thimble

#endif // THIMBLE_RANKING_WORDLISTS_H
