//===--- VendoredCode.cpp - Copies of modelled libraries ------------------===//

#include "link/VendoredCode.h"
#include "catalog/Catalog.h"
#include "ir/Unit.h"

using namespace llvm;

namespace thimble {

/// Whether the program declares something in \p Namespace that has a model.
static bool declaresModelledName(const Unit &Linked, StringRef Namespace,
                                 const Catalog &Library) {
  auto HasModel = [&](const Declaration &D) {
    if (!isInNamespace(D.Name, Namespace))
      return false;
    const std::string Normalized = Library.normalize(D.Name);
    const auto [Scope, Name] = splitName(Normalized);
    std::vector<const Entry *> Models;
    Library.findFunctions(Scope, Name, Models);
    return !Models.empty() || Library.findType(Normalized);
  };
  return any_of(Linked.Types, HasModel) || any_of(Linked.Symbols, HasModel);
}

static void markNamespace(Unit &Linked, const std::vector<bool> &IsMainFile,
                          StringRef Namespace) {
  auto IsInside = [&](const Declaration &D) {
    return !D.IsLibrary && isInNamespace(D.Name, Namespace);
  };
  if (any_of(Linked.Symbols, [&](const Symbol &S) {
        return S.Defined &&
               (S.IsCompiledOnce || IsMainFile[S.Defined.File.Index]) &&
               IsInside(S);
      }))
    return;
  auto Mark = [&](auto &Rows) {
    for (Declaration &D : Rows)
      D.IsLibrary |= IsInside(D);
  };
  Mark(Linked.Types);
  Mark(Linked.Variables);
  Mark(Linked.Symbols);
}

void removeVendoredCode(Unit &Linked, const std::vector<bool> &IsMainFile,
                        const Catalog &Library) {
  for (const CatalogFile &File : Library.files()) {
    // A user's file names the namespaces of this very program.
    const bool IsBuiltIn =
        any_of(File.Functions, std::mem_fn(&Entry::IsBuiltIn));
    if (!IsBuiltIn || any_of(File.Namespaces, [&](StringRef Namespace) {
          return declaresModelledName(Linked, Namespace, Library);
        }))
      for (StringRef Namespace : File.Namespaces)
        markNamespace(Linked, IsMainFile, Namespace);
  }
  erase_if(Linked.Functions, [&](const Function &F) {
    return Linked.Symbols[F.Symbol].IsLibrary;
  });
}

} // namespace thimble
