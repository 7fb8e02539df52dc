//===--- Compat.h - Differences between Clang versions ----------*- C++ -*-===//

#ifndef THIMBLE_AST_COMPAT_H
#define THIMBLE_AST_COMPAT_H

#include "clang/AST/ASTContext.h"
#include "clang/Basic/Version.h"

namespace thimble {

inline clang::QualType getRecordType(const clang::RecordDecl &Record) {
#if CLANG_VERSION_MAJOR >= 22
  return Record.getASTContext().getCanonicalTagType(&Record);
#else
  return Record.getASTContext().getRecordType(&Record);
#endif
}

} // namespace thimble

#endif // THIMBLE_AST_COMPAT_H
