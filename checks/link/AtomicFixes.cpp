//===--- AtomicFixes.cpp - Withdraws fixes that break a copy --------------===//

#include "link/AtomicFixes.h"
#include "ir/Unit.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace thimble {

void removeFixesOfCopiedClasses(Unit &Program) {
  std::vector<bool> MayBeCopied(Program.Types.size());
  const auto Mark = [&](TypeId Id) {
    if (Id)
      MayBeCopied[Id.Index] = true;
  };
  for (const Type &Each : Program.Types) {
    for_each(Each.Bases, Mark);
    if (Each.Form == TypeForm::Record || Each.Form == TypeForm::Array)
      for_each(Each.Arguments, Mark);
  }
  for (const Variable &Each : Program.Variables)
    if (Each.Kind == Storage::Field && !Each.IsReference)
      Mark(Each.Type);
  for (const Function &Body : Program.Functions)
    for (const Instruction &Each : Body.Instructions)
      if (Each.IsCopy || Each.Kind == InstructionKind::Assign ||
          (Each.Callee && Program.Symbols[Each.Callee].IsLibrary))
        for (const ValueId Operand : Each.Operands)
          if (Operand)
            Mark(Body.Values[Operand].Type);
  for (Variable &Each : Program.Variables)
    if (Each.Fix.IsOwnerCopyable && MayBeCopied[Each.Owner.Index])
      Each.Fix = {};
}

} // namespace thimble
