//===--- ThreadLocalAccesses.h - Uses of thread-local storage ---*- C++ -*-===//

#ifndef THIMBLE_EFFECTS_THREADLOCALACCESSES_H
#define THIMBLE_EFFECTS_THREADLOCALACCESSES_H

#include "effects/MemoryAccesses.h"
#include <map>

namespace thimble {

/// A thread-local variable, a key in a library's per-thread map, or a field of
/// a per-thread record.
struct ThreadLocal {
  std::string Name;
  /// The library's map that it is a key of, if any.
  llvm::StringRef Family;
  /// The type of the variable or field, if it is one.
  TypeId Type;
  /// It is annotated as intentionally per-thread.
  bool IsConfined = false;
  /// An instruction that writes it. Preferably one for which
  /// \c HoldsCallerData holds, and outside test code.
  InstructionRef Setter;
  /// \c Setter stores data that its function did not derive from the previous
  /// value. False for a buffer, a cache or a counter.
  bool HoldsCallerData = false;
  /// A function sets it under a condition, after reading it.
  bool IsLazilyInitialized = false;
  /// A thread sets it once for itself: to its worker object, before its loop,
  /// or to true with no reset.
  bool IdentifiesThread = false;

  /// Returns true if the two can be the same storage. A key that is not a
  /// literal can be any of its family.
  bool mayAlias(const ThreadLocal &Other) const {
    return this == &Other || (!Family.empty() && Family == Other.Family &&
                              (Name == Family || Other.Name == Family));
  }
};

struct ThreadLocalAccess {
  enum AccessKind : uint8_t {
    Read,
    /// A read that its function follows with a write: a test for a lazy
    /// initialisation, or a copy that is restored later.
    ReadBeforeWrite,
    Set,
    Clear,
  };

  const ThreadLocal *Storage = nullptr;
  AccessKind Kind = Read;

  bool reads() const { return Kind <= ReadBeforeWrite; }
};

class ThreadLocalAccessAnalysis {
public:
  ThreadLocalAccessAnalysis(const Program &P, const TypeInfo &T,
                            const AccessPathAnalysis &Paths,
                            const MemoryAccessAnalysis &Memory);

  bool isEmpty() const { return Storage.empty(); }
  /// Returns the accesses of \p S itself.
  llvm::ArrayRef<ThreadLocalAccess> getAccesses(InstructionRef S) const;

private:
  using AccessList =
      llvm::SmallVector<std::pair<InstructionRef, ThreadLocalAccess>>;

  ThreadLocal &getStorage(VariableId Id);
  void addLibraryAccess(InstructionRef S, AccessList &Found);
  void addVariableAccesses(InstructionRef S, AccessList &Found);
  void addFieldAccesses();
  void classifyAccesses(const AccessList &Found);
  void classifyWrite(InstructionRef S, ThreadLocal &Written, bool FollowsRead);
  bool setsThreadIdentity(InstructionRef S) const;

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const MemoryAccessAnalysis &Memory;
  std::map<std::pair<VariableId, std::string>, ThreadLocal> Storage;
  llvm::DenseMap<std::pair<const FunctionContext *, const Instruction *>,
                 llvm::SmallVector<ThreadLocalAccess, 1>>
      Accesses;
};

} // namespace thimble

#endif // THIMBLE_EFFECTS_THREADLOCALACCESSES_H
