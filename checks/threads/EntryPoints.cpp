//===--- EntryPoints.cpp - Where execution can start ----------------------===//

#include "threads/EntryPoints.h"

using namespace llvm;

namespace thimble {

bool EntryPointAnalysis::isProductionCall(const Call &Edge) const {
  const FunctionContext &Caller = *Edge.At.Context;
  return Caller.IsDispatcher || Edge.Target->IsDispatcher ||
         !P.isTestCode(Caller.getSymbol().Defined) ||
         P.isTestCode(Edge.Target->getSymbol().Defined);
}

bool EntryPointAnalysis::hasUnseenCallers(
    const FunctionContext &Context) const {
  const Symbol &Function = Context.getOutermost().getSymbol();
  return Function.Owner && Function.IsPrivate &&
         !T.hasAllMethodBodies(Function.Owner);
}

double EntryPointAnalysis::getFileUsage(const FunctionContext &Context) const {
  FileId File = Context.getSymbol().Defined.File;
  return File && Counts[File].Total
             ? double(Counts[File].Used) / Counts[File].Total
             : 0;
}

double
EntryPointAnalysis::getCalledFraction(const FunctionContext &Context) const {
  FileId File = Context.getSymbol().Defined.File;
  return File && Counts[File].Public
             ? double(Counts[File].Called) / Counts[File].Public
             : 0;
}

void EntryPointAnalysis::markUsed(
    std::vector<const FunctionContext *> Worklist) {
  while (!Worklist.empty()) {
    const FunctionContext &Context = *Worklist.back();
    Worklist.pop_back();
    if (!std::exchange(IsUsed[Context], true))
      for (const Call &Edge : Context.Calls)
        if (isProductionCall(Edge))
          Worklist.push_back(Edge.Target);
  }
}

static BitVector findAddressTakenFunctions(const Program &P) {
  BitVector IsAddressTaken(P.getIR().Symbols.size());
  for (const Function &F : P.getIR().Functions)
    for (const Value &V : F.Values)
      if (V.Kind == ValueKind::Function)
        IsAddressTaken.set(V.Symbol.Index);
  return IsAddressTaken;
}

EntryPointAnalysis::EntryPointAnalysis(const Program &P, const TypeInfo &T)
    : P(P), T(T), IsExternalEntry(P), IsUncalled(P), IsUsed(P),
      Counts(P.getIR().Files.size()) {
  std::vector<const FunctionContext *> Roots;
  for (const FunctionContext &Context : P.contexts())
    if (Context.isMain())
      Roots.push_back(&Context);
  markUsed(std::exchange(Roots, {}));
  for (const FunctionContext &Context : P.contexts())
    if (const Symbol &Function = Context.getSymbol();
        Function.Defined && !Function.IsImplicit &&
        !Context.is(SymbolKind::Initializer)) {
      ++Counts[Function.Defined.File].Total;
      Counts[Function.Defined.File].Used += IsUsed[Context];
    }

  const BitVector IsAddressTaken = findAddressTakenFunctions(P);
  for (const FunctionContext &Context : P.contexts()) {
    const Symbol &Function = Context.getSymbol();
    if (Context.is(SymbolKind::Initializer))
      Roots.push_back(&Context);
    if (Context.isMain() || Context.is(SymbolKind::Initializer) ||
        any_of(Context.Callers, [&](const Call *Edge) {
          return Edge->At.Context != &Context && isProductionCall(*Edge);
        }))
      continue;
    bool IsCallback = Context.is(SymbolKind::Lambda) ||
                      IsAddressTaken[Context.Body->Symbol.Index] ||
                      any_of(Function.Overrides,
                             [&](SymbolId Base) { return P[Base].IsLibrary; });
    bool IsExported = (!Function.IsPrivate || hasUnseenCallers(Context)) &&
                      (!Function.IsInternal || Function.Owner);
    IsExternalEntry[Context] = IsCallback || IsExported;
    IsUncalled[Context] = !IsCallback && !Function.IsVirtual;
    if (IsCallback || (IsExported && getFileUsage(Context) == 0))
      Roots.push_back(&Context);
  }
  markUsed(std::move(Roots));
  for (const FunctionContext &Context : P.contexts())
    if (const Symbol &Function = Context.getSymbol();
        Function.Defined && Function.IsCompiledOnce && !Function.IsPrivate &&
        !Function.IsInternal && !Context.Creator) {
      ++Counts[Function.Defined.File].Public;
      Counts[Function.Defined.File].Called += !IsUncalled[Context];
    }
}

} // namespace thimble
