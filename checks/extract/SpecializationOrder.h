//===--- SpecializationOrder.h - A stable order of instances ------*- C++
//-*-===//

#ifndef THIMBLE_EXTRACT_SPECIALIZATIONORDER_H
#define THIMBLE_EXTRACT_SPECIALIZATIONORDER_H

#include "clang/AST/TemplateBase.h"
#include "llvm/ADT/DenseMap.h"
#include <string>

namespace thimble {

/// Orders specialisations by their arguments, independently of the order of
/// instantiation. Their printed names can be exponential in the nesting depth,
/// so the end of a long key is hashed.
class SpecializationOrder {
public:
  explicit SpecializationOrder(const clang::ASTContext &Context)
      : Context(Context) {}

  /// Covers the name, the template arguments and the enclosing declarations.
  std::string getSortKey(const clang::NamedDecl &D);

private:
  std::string
  describeArguments(llvm::ArrayRef<clang::TemplateArgument> Arguments);

  const clang::ASTContext &Context;
  llvm::DenseMap<const clang::Decl *, std::string> SortKeys;
};

} // namespace thimble

#endif // THIMBLE_EXTRACT_SPECIALIZATIONORDER_H
