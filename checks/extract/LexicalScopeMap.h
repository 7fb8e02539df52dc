//===--- LexicalScopeMap.h - The scope of each statement -------*- C++ -*-===//

#ifndef THIMBLE_EXTRACT_LEXICALSCOPEMAP_H
#define THIMBLE_EXTRACT_LEXICALSCOPEMAP_H

#include "ir/Function.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class CXXRecordDecl;
class Decl;
class LambdaExpr;
class Stmt;
} // namespace clang

namespace thimble {

class UnitBuilder;

/// The lexical context of a statement, which the CFG does not preserve.
struct LexicalScope {
  RegionId Region;
  bool IsDiscarded = false;
  bool IsSilenced = false;
  bool IsElided = false; ///< A temporary whose copy, and so its end, is elided.
  bool IsAtomic = false; ///< Inside '#pragma omp atomic'.
};

/// A lexical walk over the code that the user wrote for one function. It leaves
/// out the bodies of lambdas and of OpenMP directives, and the calls that drive
/// a coroutine.
class LexicalScopeMap {
public:
  LexicalScopeMap(UnitBuilder &Tables, Table<Region> &Regions)
      : Tables(Tables), Regions(Regions) {}

  void add(const clang::Stmt *Root, LexicalScope Scope = {});

  /// Null for a statement that the walk left out.
  const LexicalScope *find(const clang::Stmt *S) const;
  RegionId getRegion(const clang::Decl *Variable) const {
    return VariableRegions.lookup(Variable);
  }
  bool declares(const clang::Decl &Variable) const {
    return VariableRegions.contains(&Variable);
  }
  RegionId getHandler(const clang::Stmt *Catch) const {
    return Handlers.lookup(Catch);
  }
  /// Whether the variable is mentioned other than to read or assign it.
  bool isAliased(const clang::Decl *Variable) const {
    return AliasingUseCounts.lookup(Variable) > 0;
  }
  bool hasErrors() const { return HasErrors; }

private:
  void push(const clang::Stmt *S, LexicalScope Scope);
  void pushChildren(const clang::Stmt &S, LexicalScope Scope);
  bool pushControl(const clang::Stmt &S, LexicalScope Scope);
  void countUses(const clang::Stmt &S);
  RegionId openRegion(RegionKind Kind, const clang::Stmt &S, RegionId Parent);

  UnitBuilder &Tables;
  Table<Region> &Regions;
  std::vector<std::pair<const clang::Stmt *, LexicalScope>> Pending;
  llvm::DenseMap<const clang::Stmt *, LexicalScope> StatementScopes;
  llvm::DenseMap<const clang::Stmt *, RegionId> Handlers;
  llvm::DenseMap<const clang::Decl *, RegionId> VariableRegions;
  llvm::DenseMap<const clang::Decl *, int> AliasingUseCounts;
  bool HasErrors = false;
};

} // namespace thimble

#endif // THIMBLE_EXTRACT_LEXICALSCOPEMAP_H
