//===--- UnitBuilder.h - Fills the declaration tables of a unit -*- C++ -*-===//

#ifndef THIMBLE_EXTRACT_UNITBUILDER_H
#define THIMBLE_EXTRACT_UNITBUILDER_H

#include "ast/AtomicFix.h"
#include "extract/Names.h"
#include "ir/Unit.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace thimble {

/// Gives each declaration its row in the unit, on first mention.
class UnitBuilder {
public:
  explicit UnitBuilder(clang::ASTContext &Context);

  clang::ASTContext &getContext() const { return Context; }
  Unit &getUnit() { return Output; }

  Location locate(clang::SourceLocation At);
  /// An explicit instantiation moves a class, but not its template.
  Location locate(const clang::RecordDecl &Record);
  TextId getText(llvm::StringRef Text);
  TypeId getType(clang::QualType T);
  TypeId getType(const clang::CXXRecordDecl &Record);
  /// \p D is a field, or a variable with static or thread storage.
  VariableId getVariable(const clang::ValueDecl &D);
  SymbolId getSymbol(const clang::FunctionDecl &D);

  /// A library function that has no declaration: an OpenMP directive, or a
  /// function object such as std::ranges::sort.
  SymbolId getLibraryFunction(llvm::StringRef Name);
  /// A global that the compiler's runtime defines, of the class \p TypeName.
  VariableId getRuntimeVariable(llvm::StringRef Name, llvm::StringRef TypeName);

  /// The destructor and the default constructor of a class, declared or not.
  /// Clang declares implicit ones only on use, which may be in library code.
  SymbolId getDestructor(const clang::CXXRecordDecl &Record);
  SymbolId getDefaultConstructor(const clang::CXXRecordDecl &Record);

  /// Completes the referenced types and returns the unit.
  Unit finish();

private:
  /// Returns \c Location::Macro for \p At, and adds its rows.
  uint32_t addMacroLines(clang::SourceLocation At);
  bool mayHaveNoLint(clang::SourceLocation At);
  /// Whether \p D is library code. A class that this unit implements is not,
  /// nor are its data members and virtual methods.
  bool isLibraryDeclaration(const clang::NamedDecl &D);
  void describe(Declaration &Into, const clang::NamedDecl &D);
  SymbolId getSpecialMember(const clang::CXXRecordDecl &Record, SymbolKind Kind,
                            const clang::CXXMethodDecl *Declared);
  std::string getLibraryKey(const clang::FunctionDecl &D);
  void describeFunction(SymbolId Id, const clang::FunctionDecl &D);
  void completeType(TypeId Id, const clang::Type &T);
  void completeRecord(Type &Into, const clang::RecordDecl &Record);
  AtomicFixSite getAtomicFixSite(const clang::FieldDecl &Field);

  clang::ASTContext &Context;
  KeyGenerator Keys;
  AtomicFixFinder AtomicFixes;
  Unit Output;
  llvm::DenseMap<clang::FileID, FileId> FilesById;
  /// The ranges of lines that each file's NOLINT comments may cover.
  llvm::DenseMap<clang::FileID, std::vector<std::pair<unsigned, unsigned>>>
      NoLintLines;
  llvm::DenseSet<uint32_t> MacroKeys;
  llvm::DenseMap<const clang::Type *, TypeId> TypesByNode;
  llvm::DenseMap<const clang::Decl *, VariableId> VariablesByDecl;
  llvm::DenseMap<const clang::Decl *, SymbolId> SymbolsByDecl;
  llvm::StringMap<FileId> FilesByPath;
  llvm::StringMap<TextId> Texts;
  llvm::StringMap<TypeId> TypesByKey;
  llvm::StringMap<SymbolId> SymbolsByKey;
  llvm::StringMap<VariableId> RuntimeVariables;
  llvm::DenseMap<const clang::CXXRecordDecl *, bool> IsImplementedClass;
  std::vector<std::pair<TypeId, const clang::Type *>> IncompleteTypes;
};

/// The call operators of a class, with each instantiation of a generic one.
llvm::SmallVector<const clang::FunctionDecl *, 1>
getCallOperators(const clang::CXXRecordDecl &Record);

/// Whether the class only declares \p Method, and some unit has to define it.
bool isDefinedOutOfLine(const clang::CXXMethodDecl &Method);

/// The constructor that takes no parameters, if the class declares one.
const clang::CXXConstructorDecl *
findNullaryConstructor(const clang::CXXRecordDecl &Record);

} // namespace thimble

#endif // THIMBLE_EXTRACT_UNITBUILDER_H
