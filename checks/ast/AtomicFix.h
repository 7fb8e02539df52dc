//===--- AtomicFix.h - Finds members that can be made atomic ----*- C++ -*-===//

#ifndef THIMBLE_AST_ATOMICFIX_H
#define THIMBLE_AST_ATOMICFIX_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <climits>
#include <optional>
#include <vector>

namespace clang {
class ASTContext;
class CXXRecordDecl;
class FieldDecl;
} // namespace clang

namespace thimble {

/// Where to edit a field's declaration to make it a std::atomic.
struct AtomicEdit {
  clang::SourceLocation TypeStart;
  unsigned TypeLength = 0;
  /// Where to include <atomic>; invalid if the file already does.
  clang::SourceLocation Include;
  bool UsesCRLF = false;
  /// Whether the edit deletes a copy or move operation of the field's class.
  bool IsOwnerCopyable = false;
};

class AtomicFixFinder {
public:
  explicit AtomicFixFinder(clang::ASTContext &Context) : Context(Context) {}

  /// Returns the edit if \p Field is a private integer, and every use of it in
  /// this translation unit is a read or an increment that would still compile.
  std::optional<AtomicEdit> findEdit(const clang::FieldDecl &Field);

private:
  struct ClassInfo {
    llvm::DenseSet<const clang::FieldDecl *> ConvertibleFields;
    bool IsCopyable = false;
  };

  /// The start of the line after a directive that precedes a file's first
  /// declaration.
  struct InsertionPoint {
    unsigned Offset = 0;
    /// The end of the innermost conditional branch that contains \c Offset.
    unsigned BranchEnd = UINT_MAX;
    bool FollowsInclude = false;
    bool FollowsAtomicInclude = false;
  };

  const ClassInfo &getClassInfo(const clang::CXXRecordDecl &Class);
  std::vector<InsertionPoint> findInsertionPoints(clang::FileID File) const;
  clang::SourceLocation getIncludeLocation(clang::SourceLocation Use);

  clang::ASTContext &Context;
  llvm::DenseMap<const clang::CXXRecordDecl *, ClassInfo> Classes;
  llvm::DenseMap<clang::FileID, std::vector<InsertionPoint>> InsertionPoints;
};

} // namespace thimble

#endif // THIMBLE_AST_ATOMICFIX_H
