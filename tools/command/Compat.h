//===--- Compat.h - Differences between LLVM versions -----------*- C++ -*-===//

#ifndef THIMBLE_COMMAND_COMPAT_H
#define THIMBLE_COMMAND_COMPAT_H

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Options/Options.h"
#else
#include "clang/Driver/Options.h"
#endif

namespace thimble::compat {

#if LLVM_VERSION_MAJOR >= 22
namespace options = clang::options;
using clang::getDriverOptTable;
#else
namespace options = clang::driver::options;
using clang::driver::getDriverOptTable;
#endif

inline std::unique_ptr<clang::CompilerInstance>
createCompiler(std::shared_ptr<clang::CompilerInvocation> Invocation,
               llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
               clang::DiagnosticConsumer &Diagnostics) {
#if LLVM_VERSION_MAJOR >= 22
  auto Compiler =
      std::make_unique<clang::CompilerInstance>(std::move(Invocation));
  Compiler->createVirtualFileSystem(std::move(Files), &Diagnostics);
  Compiler->createDiagnostics(&Diagnostics, /*ShouldOwnClient=*/false);
  Compiler->createFileManager();
#else
  auto Compiler = std::make_unique<clang::CompilerInstance>();
  Compiler->setInvocation(std::move(Invocation));
  Compiler->createDiagnostics(&Diagnostics, /*ShouldOwnClient=*/false);
  Compiler->createFileManager(clang::createVFSFromCompilerInvocation(
      Compiler->getInvocation(), Compiler->getDiagnostics(), std::move(Files)));
#endif
  return Compiler;
}

} // namespace thimble::compat

#endif // THIMBLE_COMMAND_COMPAT_H
