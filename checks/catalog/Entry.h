//===--- Entry.h - The vocabulary of the catalogue --------------*- C++ -*-===//
//
// docs/catalog.md gives the spelling and meaning of each word.
//
//===----------------------------------------------------------------------===//

#ifndef THIMBLE_CATALOG_ENTRY_H
#define THIMBLE_CATALOG_ENTRY_H

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace thimble {

enum class TypeKind : uint8_t {
  Unknown,
#define TYPE_KIND(Name, Spelling, Parent) Name,
#include "catalog/Words.def"
};

enum class Action : uint8_t {
#define ACTION(Name, Spelling) Name,
#include "catalog/Words.def"
  Count
};

enum class WaitKind : uint8_t {
  None,
#define WAIT_KIND(Name, Spelling, Phrase) Name,
#include "catalog/Words.def"
};

/// What becomes of an exception that leaves a task.
enum class ErrorRoute : uint8_t { Handled, Terminate, Future, Swallowed };

/// The more general kind that \p Kind is a case of, or Unknown.
TypeKind parentOf(TypeKind Kind);

/// A test on a call. Every part that is given has to hold.
struct Condition {
  /// The operand to test; without it, any argument will do.
  std::optional<unsigned> Argument;
  std::string Has;  ///< It mentions this constant, macro or string.
  std::string Type; ///< The name of its type.
  bool IsZero = false;
  bool IsCallable = false;
  /// Objects of its class are the subject of a 'moves-to-thread' call.
  bool IsMovedToThread = false;
  /// The calling function uses this constant, or calls this function.
  std::string CallerUses;
  std::optional<unsigned> Arguments; ///< How many the call has.
};

/// What a set of functions do. Operand 0 is the object, 1 the first argument.
struct Entry {
  /// In place of an operand: the call's result.
  static constexpr unsigned Result = 255;

  std::vector<std::string> Scopes;
  std::vector<std::string> Names;
  std::vector<Condition> When;   ///< All have to hold.
  std::vector<Condition> Unless; ///< None may hold.
  std::bitset<size_t(Action::Count)> Actions;
  /// The mutex, handle, container or key that the call acts on. The default is
  /// the object, or else the first argument.
  std::optional<unsigned> Object;
  /// The function to run. The default is any argument that can be called.
  std::optional<unsigned> Callable;
  std::string Runs; ///< The method to run, when the callable is an object.
  WaitKind Blocks = WaitKind::None;
  ErrorRoute Errors = ErrorRoute::Handled;
  std::string Throws;
  std::string AlsoThrows; ///< A second class, unrelated to the first.
  std::string Context;    ///< The thread-local context that it uses or carries.
  /// The setting without which the call can block indefinitely, if there is
  /// one.
  std::string NeedsTimeout;
  /// The settings, named as in NeedsTimeout, that it gives to its object.
  std::vector<std::string> SetsTimeouts;
  /// The namespaces of the library, whose own code is judged by its bodies.
  const std::vector<std::string> *Namespaces = nullptr;
  bool IsBuiltIn = false;

  bool does(Action A) const { return Actions[size_t(A)]; }
};

struct TypeEntry {
  std::vector<std::string> Names;
  TypeKind Kind = TypeKind::Unknown;
  std::string Base; ///< For an exception, the class that it derives from.
};

} // namespace thimble

#endif // THIMBLE_CATALOG_ENTRY_H
