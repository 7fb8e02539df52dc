//===--- Annotations.h - What attributes say of a declaration ---*- C++ -*-===//

#ifndef THIMBLE_AST_ANNOTATIONS_H
#define THIMBLE_AST_ANNOTATIONS_H

#include "ir/Declarations.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Decl;
class FunctionDecl;
class SourceLocation;
class ValueDecl;
} // namespace clang

namespace thimble {

/// Adds the annotations on every declaration of \p D to \p Into. Calls \p Warn
/// with the location of each unknown one, and a message.
void readAnnotations(
    const clang::Decl &D, Declaration &Into,
    llvm::function_ref<void(clang::SourceLocation, std::string)> Warn);

/// The thread-safety attributes of \p D.
std::vector<LockContract> readContracts(
    const clang::FunctionDecl &D,
    llvm::function_ref<VariableId(const clang::ValueDecl &)> GetVariable);

/// Whether this particular declaration has an annotation or a contract.
bool isAnnotated(const clang::Decl &D);

} // namespace thimble

#endif // THIMBLE_AST_ANNOTATIONS_H
