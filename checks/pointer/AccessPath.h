//===--- AccessPath.h - Which object an expression designates ---*- C++ -*-===//

#ifndef THIMBLE_POINTER_ACCESSPATH_H
#define THIMBLE_POINTER_ACCESSPATH_H

#include "dataflow/Program.h"
#include "link/TypeInfo.h"
#include <map>

namespace thimble {

enum class PathKind : uint8_t {
  // Roots.
  Unknown,
  Local,
  Temporary, ///< The result of an instruction.
  Global,
  // Steps.
  Field,
  Element,
  Pointee,
};

/// A root and a sequence of steps, such as 'this.pool_->mutex_'. Paths are
/// interned. References, accessors and pointers that are assigned once are
/// resolved. A pointer parameter denotes its pointee.
struct AccessPathNode {
  PathKind Kind = PathKind::Unknown;
  const AccessPathNode *Parent = nullptr;
  /// For a local or a temporary, its context, and the index of the local or of
  /// the instruction.
  const FunctionContext *Frame = nullptr;
  uint32_t Index = 0;
  VariableId Variable;
  /// For an element: the index differs from thread to thread.
  bool IsPerThread = false;
  uint8_t Depth = 0;
  const AccessPathNode *Root = nullptr;

  bool is(PathKind Expected) const { return Kind == Expected; }
  /// Returns the declaration of a local, or else null.
  const Local *getLocal() const {
    return is(PathKind::Local) ? &Frame->Body->Locals[LocalId(Index)] : nullptr;
  }
  bool isParameter() const {
    return getLocal() && getLocal()->Kind == LocalKind::Parameter;
  }
  bool isThis() const { return is(PathKind::Local) && Index == 0; }
  /// Returns the last field or global on the path, if any.
  VariableId getLastVariable() const;
  bool has(PathKind Step) const;
  /// Returns true if this is a subobject of '*this', and so has its lifetime.
  bool isPartOfThis() const {
    return Root->isThis() && !has(PathKind::Pointee);
  }
  bool startsWith(const AccessPathNode *Prefix) const;
};
using AccessPath = const AccessPathNode *;

/// Maps values to access paths. No result is null: an unresolved path has an
/// Unknown root.
class AccessPathAnalysis {
public:
  AccessPathAnalysis(const Program &P, const TypeInfo &T);

  AccessPath getPath(ValueRef Value) const;
  /// Returns the pointee of \p Value if it is a pointer, an iterator or a
  /// guard.
  AccessPath getPointee(ValueRef Value) const;
  /// Returns the object that the instruction \p Return returns.
  AccessPath getReturnedAt(InstructionRef Return) const;
  /// Returns the only object that \p Context returns, ignoring constants and
  /// its own locals.
  AccessPath getReturnedBy(const FunctionContext &Context) const;
  /// Rewrites \p Inner, a path in the target of \p C, in the caller's terms.
  AccessPath substitute(AccessPath Inner, const Call &C) const;

  /// Returns true if \p Context constructs \p Object or an enclosing object.
  bool isAllocatedIn(AccessPath Object, const FunctionContext &Context) const;

  /// Widens \p Object for the callers of \p Context. If its root is a local of
  /// \p Context, or it is recursive, only the steps from the last variable of
  /// its prefix \p Kept on remain, below an unknown root.
  AccessPath widen(AccessPath Object, const FunctionContext &Context,
                   AccessPath Kept = nullptr) const;
  /// Returns true if \p S is a call that takes only numbers and returns an
  /// untyped pointer.
  bool mayBeAllocation(InstructionRef S) const;

  AccessPath getUnknown() const { return Unknown; }
  AccessPath getLocal(const FunctionContext &Context, LocalId Id) const;
  AccessPath getGlobal(VariableId Id) const {
    return intern({.Kind = PathKind::Global, .Variable = Id});
  }
  AccessPath getField(AccessPath Object, VariableId Id) const {
    return intern({.Kind = PathKind::Field, .Parent = Object, .Variable = Id});
  }

  /// Returns the source name of \p Object, or "".
  std::string getName(AccessPath Object) const;

private:
  AccessPath intern(AccessPathNode Node) const;
  AccessPath compute(ValueRef Value) const;
  AccessPath getLocalPath(ValueRef Value) const;
  AccessPath getResultPath(InstructionRef S) const;
  AccessPath element(AccessPath Container, ValueRef Index) const;
  AccessPath dropPrefix(AccessPath Object, AccessPath Prefix) const;
  AccessPath follow(AccessPath Pointer) const;
  AccessPath rebase(AccessPath Inner, AccessPath Root) const;
  AccessPath boundTarget(AccessPath Pointer) const;
  const Call *constructionOf(AccessPath Object) const;
  AccessPath leaveConstructor(AccessPath Inner,
                              const FunctionContext &Constructor,
                              AccessPath Object) const;

  const Program &P;
  const TypeInfo &T;
  /// The initialisations of each field by the constructors of its class.
  llvm::DenseMap<uint32_t, llvm::SmallVector<InstructionRef, 1>>
      Initializations;
  /// The fields that are assigned outside the constructors of their class.
  llvm::DenseSet<uint32_t> ReassignedFields;
  mutable std::deque<AccessPathNode> Nodes;
  mutable llvm::DenseMap<std::tuple<const void *, uint32_t, unsigned>,
                         AccessPath>
      Interned;
  mutable ContextMap<Table<AccessPath, Value>> Known;
  mutable unsigned Nesting = 0;
  AccessPath Unknown = intern({});
};

} // namespace thimble

#endif // THIMBLE_POINTER_ACCESSPATH_H
