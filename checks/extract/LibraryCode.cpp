//===--- LibraryCode.cpp - Project code and library code ------------------===//

#include "extract/Extract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace thimble {

namespace {

/// A library with so much code in headers that a vendored copy is not read.
struct VendoredLibrary {
  llvm::StringLiteral Namespace;
  /// For a namespace that projects use too: the stem of a directory or file in
  /// the path of each of the library's headers.
  llvm::StringLiteral PathStem = "";
};

} // namespace

static constexpr VendoredLibrary VendoredLibraries[] = {
    {"Catch"},          {"Eigen"},
    {"absl", "absl"},   {"asio", "asio"},
    {"boost", "boost"}, {"doctest"},
    {"fmt", "fmt"},     {"folly", "folly"},
    {"grpc", "grpcpp"}, {"httplib", "httplib"},
    {"moodycamel"},     {"msgpack", "msgpack"},
    {"nlohmann"},       {"oneapi", "oneapi"},
    {"rapidjson"},      {"tbb", "tbb"}};

/// Returns the names of the two outermost namespaces around \p D.
static std::pair<StringRef, StringRef> getOuterNamespaces(const Decl &D) {
  StringRef Outer, Inner;
  const auto *Context =
      isa<NamespaceDecl>(D) ? cast<DeclContext>(&D) : D.getDeclContext();
  for (; Context; Context = Context->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Context))
      Inner = std::exchange(Outer, Namespace->getName());
  return {Outer, Inner};
}

static bool isInVendoredLibrary(const Decl &D, StringRef File) {
  const auto [Outer, Inner] = getOuterNamespaces(D);
  if (Outer == "google")
    return Inner == "protobuf";
  return llvm::any_of(VendoredLibraries, [&](const VendoredLibrary &Library) {
    return Library.Namespace == Outer &&
           (Library.PathStem.empty() ||
            std::any_of(path::begin(File), path::end(File),
                        [&](StringRef Component) {
                          return path::stem(Component) == Library.PathStem;
                        }));
  });
}

static driver::types::ID getFileType(StringRef File) {
  return driver::types::lookupTypeForExtension(path::extension(File).substr(1));
}

bool isInSourceFile(const Decl &D) {
  using namespace driver::types;
  const SourceManager &Sources = D.getASTContext().getSourceManager();
  const SourceLocation At = Sources.getExpansionLoc(D.getLocation());
  const ID Type = getFileType(Sources.getFilename(At));
  return Sources.isWrittenInMainFile(At)
             ? Type == TY_INVALID || !onlyPrecompileType(Type)
             : Type == TY_C || Type == TY_CXX;
}

bool isLibraryCode(const Decl &D) {
  // A built-in function is declared where it is first used.
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && D.isImplicit() && Function->getBuiltinID())
    return true;
  const SourceManager &Sources = D.getASTContext().getSourceManager();
  const SourceLocation At = Sources.getExpansionLoc(D.getLocation());
  if (At.isInvalid() || Sources.isInSystemHeader(At))
    return true;
  return isInVendoredLibrary(D, Sources.getFilename(At)) &&
         !Sources.isWrittenInMainFile(At) && !isInSourceFile(D);
}

bool isLinkableToProject(const Decl &D) {
  const StringRef Namespace = getOuterNamespaces(D).first;
  if (Namespace == "std" || Namespace.starts_with("__") || D.isTemplated() ||
      D.isImplicit())
    return false;
  for (const auto *Context = dyn_cast<DeclContext>(&D); Context;
       Context = Context->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Context);
    if (isa<ClassTemplateSpecializationDecl>(Context) ||
        (Function && (Function != &D || Function->getPrimaryTemplate() ||
                      Function->isTemplateInstantiation())))
      return false;
  }
  return true;
}

} // namespace thimble
