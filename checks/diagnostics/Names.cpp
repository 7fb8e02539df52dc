//===--- Names.cpp - Names for messages -----------------------------------===//

#include "diagnostics/Names.h"
#include "pointer/MutexIdentity.h"

using namespace llvm;

namespace thimble {

std::string quote(StringRef Name) { return ("'" + Name + "'").str(); }

static std::string quoteUnqualified(StringRef Qualified, bool KeepsClass) {
  auto [Scope, Name] = splitName(Qualified);
  return quote(KeepsClass && !Scope.empty()
                   ? (splitName(Scope).second + "::" + Name).str()
                   : Name.str());
}

std::string quoteName(const Symbol &Function) {
  if (Function.Kind == SymbolKind::Lambda)
    return "a lambda";
  return Function.Kind == SymbolKind::Initializer
             ? Function.Name
             : quoteUnqualified(Function.Name,
                                Function.Owner && !Function.IsLibrary);
}

std::string quoteName(const FunctionContext &Context) {
  bool IsNested = Context.is(SymbolKind::Lambda) &&
                  !Context.getOutermost().is(SymbolKind::Lambda);
  return IsNested ? "a lambda in " + quoteName(Context.getOutermost())
                  : quoteName(Context.getSymbol());
}

std::string quoteName(const Variable &Named) {
  return quoteUnqualified(Named.Name, /*KeepsClass=*/false);
}

std::string quoteName(InstructionRef S) {
  if (S.is(InstructionKind::Destroy) && S.calls().empty()) {
    const Type &Destroyed = S.Context->Facts->Types[S.getOperand(0).getType()];
    return quote(("~" + splitName(Destroyed.Name).second).str());
  }
  if (const Symbol *Callee = S.getCallee();
      Callee &&
      !(S.does(Action::Invokes) && Callee->Name.ends_with("operator()")))
    return quoteName(*Callee);
  if (S.calls().size() == 1 || S.is(InstructionKind::Destroy))
    return quoteName(S.calls().front().Target->getSymbol());
  return S.is(InstructionKind::Call) ? "a callback" : "an assignment";
}

std::string quoteMutexName(const Program &P, AccessPath Mutex) {
  std::string Name = P.get<MutexAnalysis>().getName(Mutex);
  return Name.empty() ? "a mutex" : quote(Name);
}

} // namespace thimble
