//===--- ThreadEscape.h - Which objects threads share -----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_THREADESCAPE_H
#define THIMBLE_THREADS_THREADESCAPE_H

#include "pointer/MutexIdentity.h"
#include "threads/InputDriven.h"

namespace thimble {

/// Why the objects of a class can escape their thread, strongest reason first.
enum class Sharing : uint8_t {
  Singleton, ///< An accessor returns the one instance to every caller.
  Service,   ///< A framework calls one object from all its threads.
  Global,    ///< It has static storage.
  Guarded,   ///< It has a mutex.
  Escaped,   ///< It is passed to another thread, or has an atomic member.
};

struct SharedObject {
  Sharing Reason = Sharing::Global;
  /// The accessor, the class or the variable that shows the reason.
  Location Evidence;
  /// The function that returns a singleton, or null.
  const FunctionContext *Accessor = nullptr;
  /// The program has one object of the class.
  bool IsOnlyOne = false;
};

/// Finds the classes whose objects can escape their thread. An object of any
/// other class is shared only as a part of the member that holds it.
class ThreadEscapeAnalysis {
public:
  ThreadEscapeAnalysis(const Program &P, const TypeInfo &T,
                       const AccessPathAnalysis &Paths,
                       const MutexAnalysis &Mutexes,
                       const InputDrivenAnalysis &Inputs);

  /// Returns how objects of \p Class are shared, or null if they do not escape.
  const SharedObject *getSharedClass(TypeId Class) const {
    return Class && Classes[Class] ? &*Classes[Class] : nullptr;
  }
  SharedObject getSharedGlobal(VariableId Global) const;
  /// Returns true if \p Class or a base is annotated as confined or
  /// thread-safe.
  bool isAnnotated(TypeId Class) const;
  /// Returns true if the only object of \p Class is a global.
  bool isSoleGlobal(TypeId Class) const {
    return Class && Holders[Class].GlobalCount == 1 &&
           !Holders[Class].HasMany && Constructions[Class].size() <= 1;
  }
  /// Returns true if the program constructs one object of \p Class.
  bool hasOneObject(TypeId Class) const;

private:
  /// The variables that hold objects of a class.
  struct HolderInfo {
    unsigned GlobalCount = 0;
    bool HasMany = false;
    /// It has a user-written copy constructor, so a static one is a prototype.
    bool IsCopied = false;
  };

  void findHolders();
  void findConstructions();
  const FunctionContext *findOwner(InstructionRef Construction,
                                   TypeId Class) const;
  void addClass(TypeId Class, Sharing Reason);
  void addEscapingClasses(const MutexAnalysis &Mutexes);
  void addSingleton(TypeId Class, VariableId Instance, const SharedObject &How);
  void addAccessor(const FunctionContext &Context);

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const InputDrivenAnalysis &Inputs;
  Table<llvm::SmallVector<InstructionRef, 1>, Type> Constructions;
  Table<std::optional<SharedObject>, Type> Classes;
  llvm::DenseMap<uint32_t, SharedObject> Singletons;
  Table<HolderInfo, Type> Holders;
};

} // namespace thimble

#endif // THIMBLE_THREADS_THREADESCAPE_H
