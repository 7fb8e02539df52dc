//===--- Linkage.cpp - What ties one unit to the others -------------------===//

#include "ir/Linkage.h"
#include "ir/Unit.h"
#include "llvm/ADT/STLExtras.h"

namespace thimble {

static void addKey(std::vector<llvm::StringRef> &Keys, const Declaration &D) {
  if (!D.IsInternal && !D.IsLibrary)
    Keys.push_back(D.Key);
}

Linkage getLinkage(const Unit &U) {
  Linkage Result;
  std::vector<bool> HasBody(U.Symbols.size());
  for (const Function &F : U.Functions)
    HasBody[F.Symbol.Index] = true;
  auto Need = [&](SymbolId Id) {
    // The project can define a function that a system header declares.
    if (Id && !U.Symbols[Id].IsInternal &&
        (!HasBody[Id.Index] || U.Symbols[Id].IsVirtual))
      Result.Needed.push_back(U.Symbols[Id].Key);
  };
  for (const Function &F : U.Functions) {
    addKey(Result.Defined, U.Symbols[F.Symbol]);
    for (SymbolId Overridden : U.Symbols[F.Symbol].Overrides)
      addKey(Result.Defined, U.Symbols[Overridden]);
    for (const Instruction &E : F.Instructions)
      Need(E.Callee);
    for (const Value &V : F.Values) {
      Need(V.Symbol);
      if (V.Variable)
        addKey(Result.Data, U.Variables[V.Variable]);
    }
  }
  // Library code may destroy any class that the unit names.
  for (const Type &T : U.Types)
    Need(T.Destructor);
  for (auto *Keys : {&Result.Defined, &Result.Needed, &Result.Data}) {
    llvm::sort(*Keys);
    Keys->erase(llvm::unique(*Keys), Keys->end());
  }
  return Result;
}

} // namespace thimble
