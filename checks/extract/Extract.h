//===--- Extract.h - From Clang's AST to facts ------------------*- C++ -*-===//

#ifndef THIMBLE_EXTRACT_EXTRACT_H
#define THIMBLE_EXTRACT_EXTRACT_H

namespace clang {
class ASTContext;
class CXXRecordDecl;
class Decl;
class FunctionDecl;
class LangOptions;
class SourceLocation;
class SourceManager;
} // namespace clang

namespace thimble {

struct Unit;

/// Whether \p D comes from a system header, or from a vendored copy of a
/// well-known library. The body of such a function is never read.
bool isLibraryCode(const clang::Decl &D);

/// Whether another unit can treat the library declaration \p D as project code:
/// it is neither part of a template nor of the standard library.
bool isLinkableToProject(const clang::Decl &D);

/// Whether \p D is written in a source file and not in a header. The files that
/// a unity build includes are source files.
bool isInSourceFile(const clang::Decl &D);

/// The class that a library function constructs from its arguments, if any.
/// Facts need its definition.
const clang::CXXRecordDecl *
getForwardedClass(const clang::FunctionDecl &Callee);

/// Whether the string at \p At comes from __FILE__, __TIME__ or a similar
/// macro. Facts do not hold such text, which differs from one parse to the
/// next.
bool isBuiltInText(clang::SourceLocation At,
                   const clang::SourceManager &Sources,
                   const clang::LangOptions &Language);

/// The facts of every function outside library code that has a body, template
/// instantiations included. Functions with errors are left out. The result
/// depends on no option and no catalogue file.
Unit extractFacts(clang::ASTContext &Context);

} // namespace thimble

#endif // THIMBLE_EXTRACT_EXTRACT_H
