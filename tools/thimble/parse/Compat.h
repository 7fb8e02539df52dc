//===--- Compat.h - Frontend APIs that differ in LLVM 19 --------*- C++ -*-===//

#ifndef THIMBLE_PARSE_COMPAT_H
#define THIMBLE_PARSE_COMPAT_H

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Config/llvm-config.h"

namespace thimble {

namespace compat {

/// \p Generator is \c clang::PCHGenerator, whose header is slow to compile.
template <typename Generator, typename Buffer>
std::unique_ptr<Generator> createPCHGenerator(clang::CompilerInstance &Compiler,
                                              std::shared_ptr<Buffer> Output) {
  return std::make_unique<Generator>(
      Compiler.getPreprocessor(), Compiler.getModuleCache(), "-", "",
      std::move(Output),
#if LLVM_VERSION_MAJOR >= 22
      Compiler.getCodeGenOpts(),
#endif
      Compiler.getFrontendOpts().ModuleFileExtensions,
      /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false);
}

using Directives =
    std::optional<llvm::ArrayRef<clang::dependency_directives_scan::Directive>>;

/// Makes a preprocessor read only the directives of a file, if a function
/// returns them. It must outlive the preprocessing.
class DirectivesHook final
#if LLVM_VERSION_MAJOR >= 22
    : public clang::DependencyDirectivesGetter
#endif
{
public:
  using Getter = std::function<Directives(clang::FileEntryRef)>;

#if LLVM_VERSION_MAJOR >= 22
  DirectivesHook(clang::Preprocessor &PP, Getter Get) : Get(std::move(Get)) {
    PP.setDependencyDirectivesGetter(*this);
  }

private:
  std::unique_ptr<DependencyDirectivesGetter>
  cloneFor(clang::FileManager &) override {
    return std::make_unique<DirectivesHook>(*this);
  }
  Directives operator()(clang::FileEntryRef File) override { return Get(File); }

  Getter Get;
#else
  DirectivesHook(clang::Preprocessor &PP, Getter Get) {
    PP.getPreprocessorOpts().DependencyDirectivesForFile = std::move(Get);
  }
#endif
};

} // namespace compat

} // namespace thimble

#endif // THIMBLE_PARSE_COMPAT_H
