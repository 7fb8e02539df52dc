//===--- Declarations.h - Types, variables and symbols ----------*- C++ -*-===//

#ifndef THIMBLE_IR_DECLARATIONS_H
#define THIMBLE_IR_DECLARATIONS_H

#include "ir/Id.h"
#include <string>

namespace thimble {

struct File;
struct Symbol;
struct Type;
struct Variable;
using FileId = Id<File>;
using SymbolId = Id<Symbol>;
using TypeId = Id<Type>;
using VariableId = Id<Variable>;

/// Where something is written; for a macro, where the macro is used.
struct Location {
  FileId File;
  uint32_t Line = 0;
  uint32_t Column = 0;
  /// The key of its \c MacroLine rows, or 0.
  uint32_t Macro = 0;

  explicit operator bool() const { return bool(File); }
  auto operator<=>(const Location &) const = default;
};

/// What an annotation says of a declaration.
enum class AnnotationKind : uint8_t {
  Blocking,
  NonBlocking,
  BlocksOnPurpose,
  ThreadSafe,
  Confined,
  Bounded,
  StartupOnly,
  // The rest come from Clang's thread-safety attributes.
  Capability,
  Unchecked,
};

/// What the three kinds of declaration share.
struct Declaration {
  /// Equal in all units for the same entity, unless \c IsInternal.
  std::string Key;
  /// Qualified, without template arguments and inline namespaces.
  std::string Name;
  /// The definition, when this unit's source has it.
  Location Defined;
  uint32_t Annotations = 0;
  bool IsInternal = false;
  bool IsLibrary = false;

  bool has(AnnotationKind I) const { return Annotations >> unsigned(I) & 1; }
  void add(AnnotationKind I) { Annotations |= 1U << unsigned(I); }
};

enum class TypeForm : uint8_t {
  Void,
  Bool,
  Byte,
  Number,
  Pointer,
  Array,
  Function,
  Record,
  Closure,
};

/// A type without qualifiers. A reference is its referent.
struct Type : Declaration {
  TypeForm Form = TypeForm::Void;
  /// The pointee, the element, or the template's type arguments.
  std::vector<TypeId> Arguments;
  std::vector<TypeId> Bases;
  std::vector<VariableId> Fields;
  std::vector<SymbolId> CallOperators;
  SymbolId Destructor;
  /// How many methods the class leaves to be defined outside it.
  uint32_t OutOfLineMethods = 0;
  bool HasArrow = false;      ///< It has operator->.
  bool HasInsertion = false;  ///< It has a member operator<<.
  bool HasOkMethod = false;   ///< It has 'bool ok() const', as statuses do.
  bool NeverSuspends = false; ///< An awaiter that is always ready.
};

enum class Storage : uint8_t { Field, StaticMember, Global, StaticLocal };

/// Where an integer's declaration can be rewritten to std::atomic.
struct AtomicFixSite {
  Location TypeStart;
  uint32_t TypeLength = 0;
  Location Include; ///< None when the file includes <atomic>.
  bool UsesCRLF = false;
  /// Whether the rewrite deletes an implicit copy operation of the class.
  bool IsOwnerCopyable = false;
};

/// A data member, or a variable with static or thread storage.
struct Variable : Declaration {
  Storage Kind = Storage::Global;
  TypeId Type;
  TypeId Owner;
  Location Declared;
  AtomicFixSite Fix;
  bool IsConst = false;
  bool IsReference = false;
  bool IsPrivate = false;
  bool IsThreadLocal = false;
};

enum class SymbolKind : uint8_t {
  Function,
  Method,
  Constructor,
  Destructor,
  Lambda,
  Initializer, ///< Runs the initialisers of a unit's globals.
};

enum class LockContractKind : uint8_t { Requires, Acquires, Tries, Releases };

/// A thread-safety attribute. Its mutex is an operand of the call, a member of
/// that operand, or a global.
struct LockContract {
  LockContractKind Kind = LockContractKind::Requires;
  uint32_t Operand = 0;
  VariableId Mutex;
  bool IsShared = false;
};

/// A function. Overloads of a library template or of a standard function share
/// one symbol.
struct Symbol : Declaration {
  SymbolKind Kind = SymbolKind::Function;
  TypeId Owner;
  std::vector<SymbolId> Overrides;
  std::vector<LockContract> Contracts;
  bool IsVirtual = false;
  bool IsConst = false;
  bool IsNoexcept = false;
  bool IsPrivate = false;
  bool IsVariadic = false;
  bool IsOutOfLine = false;
  /// Its definition is neither inline nor a template's, so one unit compiles
  /// it.
  bool IsCompiledOnce = false;
  bool IsWeak = false; ///< A strong definition replaces this one.
  /// One of its declarations lies outside the source files.
  bool IsDeclaredInHeader = false;
  bool IsImplicit = false; ///< The compiler writes its body.
  bool ReturnsReference = false;
};

} // namespace thimble

#endif // THIMBLE_IR_DECLARATIONS_H
