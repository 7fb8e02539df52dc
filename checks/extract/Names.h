//===--- Names.h - Names and keys of declarations ---------------*- C++ -*-===//

#ifndef THIMBLE_EXTRACT_NAMES_H
#define THIMBLE_EXTRACT_NAMES_H

#include "clang/AST/Type.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>
#include <string>

namespace clang {
class FunctionDecl;
class MangleContext;
class VarDecl;
} // namespace clang

namespace thimble {

/// The name as users write it: qualified, without template arguments and
/// without inline or anonymous namespaces.
std::string getQualifiedName(const clang::NamedDecl &D);

/// Whether \p D has a plain identifier for a name, and it is \p Name.
bool isNamed(const clang::NamedDecl *D, llvm::StringRef Name);

/// The type arguments of a class template specialisation, without the policies
/// (allocators, comparators) that the standard library adds.
llvm::SmallVector<clang::QualType, 2>
getTypeArguments(const clang::CXXRecordDecl &Record);

/// Makes the keys by which units agree on what is the same entity.
class KeyGenerator {
public:
  explicit KeyGenerator(clang::ASTContext &Context);
  ~KeyGenerator();

  std::string getKey(clang::QualType T);
  std::string getKey(const clang::FunctionDecl &D);
  std::string getKey(const clang::VarDecl &D);

private:
  std::string describeType(const clang::Type &T);

  std::unique_ptr<clang::MangleContext> Mangler;
  llvm::DenseMap<const clang::Type *, uint64_t> TypeHashes;
};

} // namespace thimble

#endif // THIMBLE_EXTRACT_NAMES_H
