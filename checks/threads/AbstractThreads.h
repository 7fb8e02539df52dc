//===--- AbstractThreads.h - The threads of a program -----------*- C++ -*-===//

#ifndef THIMBLE_THREADS_ABSTRACTTHREADS_H
#define THIMBLE_THREADS_ABSTRACTTHREADS_H

#include "pointer/AccessPath.h"
#include "threads/EntryPoints.h"
#include "threads/InputDriven.h"

namespace thimble {

enum class ThreadKind : uint8_t {
  /// The static initialisers, and functions annotated as start-up code.
  Startup,
  /// The thread that executes a 'call_once' or initialises a static local.
  Once,
  /// The initial thread of one executable.
  Main,
  /// The threads of callers that are not in the program.
  External,
  Dedicated,
  Pool,
  /// The handlers that one class, or one file, registers with library loops.
  EventLoop,
  /// The threads beyond \c limits::ThreadsPerFunction.
  Any,
};

/// How many threads an abstract thread stands for at one time.
enum class Multiplicity : uint8_t {
  One,
  /// Its spawn can execute again, but no loop or input repeats it.
  Unknown,
  Many,
};

/// The threads that start at one spawn site, in one calling context.
struct AbstractThread {
  uint32_t Index = 0;
  ThreadKind Kind = ThreadKind::Dedicated;
  Multiplicity Count = Multiplicity::One;
  /// Its first function and its first spawn, where it has them.
  const FunctionContext *Entry = nullptr;
  const Call *Spawn = nullptr;
  /// The object by which it is joined, or null.
  AccessPath Handle = nullptr;
  /// For one receiver of a thread wrapper, the thread that the wrapper spawns.
  const AbstractThread *Wrapper = nullptr;
  /// The class whose code registers an event loop's handlers.
  TypeId Owner;
  /// Every external entry that it starts in is unused by the executables.
  bool IsUnused = false;

  bool isTask() const { return Kind >= ThreadKind::Dedicated; }
};

/// Creates the abstract threads, and says where each begins.
class AbstractThreads {
public:
  struct Root {
    const FunctionContext *Context;
    const AbstractThread *Thread;
  };

  AbstractThreads(const Program &P, const AccessPathAnalysis &Paths,
                  const EntryPointAnalysis &Entries,
                  const InputDrivenAnalysis &Inputs);

  const std::deque<AbstractThread> &threads() const { return Threads; }
  const AbstractThread &getAnyThread() const { return *Any; }
  /// The contexts that a thread executes with no call in the program.
  llvm::ArrayRef<Root> roots() const { return Roots; }

  /// Returns the thread that the asynchronous \p Edge starts, or null.
  const AbstractThread *getSpawnedThread(const Call &Edge) const {
    return Edge.isSynchronous() ? nullptr : ByEdge.lookup(&Edge);
  }
  /// Returns the thread that executes the target of \p Edge if \p Caller
  /// executes the call, or null if the edge does not count.
  const AbstractThread *getCalleeThread(const Call &Edge,
                                        const AbstractThread &Caller) const;
  /// Returns the threads that a join of \p Handle can wait for.
  llvm::SmallVector<const AbstractThread *, 2>
  getThreadsByHandle(AccessPath Handle) const;

private:
  AbstractThread &addThread(AbstractThread Thread);
  void addRoots(const FunctionContext &Context);
  void addSpawn(const Call &Edge);
  void splitByReceiver(const AbstractThread &Wrapper);
  AccessPath findHandle(InstructionRef Spawn) const;
  Multiplicity getMultiplicity(const Call &Spawn, bool HasHandle) const;

  const Program &P;
  const AccessPathAnalysis &Paths;
  const EntryPointAnalysis &Entries;
  const InputDrivenAnalysis &Inputs;
  std::deque<AbstractThread> Threads;
  const AbstractThread *Startup, *Once, *External, *UnusedExternal, *Any;
  std::vector<Root> Roots;
  ContextMap<bool> ExecutesOnce;
  /// The thread of a spawn, or of a wrapper's dispatch to one receiver.
  llvm::DenseMap<const Call *, const AbstractThread *> ByEdge;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, const AbstractThread *>
      EventLoops;
  llvm::DenseMap<const void *, llvm::SmallVector<const AbstractThread *, 1>>
      ByHandle;
};

} // namespace thimble

#endif // THIMBLE_THREADS_ABSTRACTTHREADS_H
