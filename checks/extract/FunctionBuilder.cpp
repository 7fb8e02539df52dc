//===--- FunctionBuilder.cpp - The tables of one function -----------------===//

#include "extract/FunctionBuilder.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace thimble {

FunctionBuilder::FunctionBuilder(UnitBuilder &Tables, Closures &Lambdas)
    : Tables(Tables), Context(Tables.getContext()), Lambdas(Lambdas),
      Scopes(Tables, F.Regions) {}

void FunctionBuilder::begin(SymbolId Name, QualType This) {
  F.Symbol = Name;
  F.ResultType = Tables.getType(Context.VoidTy);
  F.Locals.add({.Name = Tables.getText("this"),
                .Type = Tables.getType(This),
                .Kind = LocalKind::Parameter});
}

Function FunctionBuilder::finishStraightLine() {
  F.Exit = F.Blocks.add({.End = uint32_t(F.Instructions.size())});
  return finish();
}

Function FunctionBuilder::finish() {
  // Another function may change a number whose address it was given.
  for (auto [D, Id] : Locals) {
    QualType T = cast<ValueDecl>(D)->getType();
    if (T->isIntegralOrEnumerationType() && !T.isConstQualified() &&
        Scopes.isAliased(D))
      F.Locals[Id].IsReassigned = true;
  }
  for (Local &Each : F.Locals)
    if (Each.IsReassigned)
      Each.Definition = {};
  for (auto [Index, Each] : llvm::enumerate(F.Blocks))
    for (uint32_t I = Each.First; I < Each.End; ++I)
      F.Instructions[InstructionId(I)].Block = BlockId(Index);
  return std::move(F);
}

LocalId FunctionBuilder::declare(const ValueDecl &D, LocalKind Kind) {
  LocalId &Id = Locals[&D];
  if (!Id)
    Id = F.Locals.add(
        {.Name = Tables.getText(D.getIdentifier() ? D.getName() : ""),
         .Type = Tables.getType(D.getType()),
         .Declared = Tables.locate(D.getLocation()),
         .Kind = Kind,
         .IsReference = D.getType()->isReferenceType()});
  return Id;
}

ValueId FunctionBuilder::add(const Value &V) {
  bool IsLValue = V.Kind == ValueKind::Local || V.Kind == ValueKind::Global ||
                  V.Kind == ValueKind::Field || V.Kind == ValueKind::Pointee;
  if (!IsLValue)
    return F.Values.add(V);
  ValueId &Known = LValues[{unsigned(V.Kind), V.Base.Index,
                            V.Local ? V.Local.Index : V.Variable.Index}];
  if (!Known)
    Known = F.Values.add(V);
  return Known;
}

ValueId FunctionBuilder::createUnknown(QualType T) {
  return add({.Type = Tables.getType(T)});
}

ValueId FunctionBuilder::createConstant(int64_t Number, QualType T,
                                        StringRef Name) {
  return add({.Kind = ValueKind::Constant,
              .Type = Tables.getType(T),
              .Text = Name.empty() ? TextId() : Tables.getText(Name),
              .Number = Number});
}

ValueId FunctionBuilder::getLocal(LocalId Id) {
  return add(
      {.Kind = ValueKind::Local, .Type = F.Locals[Id].Type, .Local = Id});
}

ValueId FunctionBuilder::getThis() {
  // Local 0 has the class's type, and stands for the object as a reference
  // does.
  F.Locals.front().IsReference = true;
  return getLocal(LocalId(0));
}

ValueId FunctionBuilder::getPointee(ValueId Pointer, QualType T) {
  if (!T->isReferenceType() &&
      (!T->isPointerType() || T->isFunctionPointerType()))
    return Pointer;
  return add({.Kind = ValueKind::Pointee,
              .Type = Tables.getType(T->getPointeeType()),
              .Base = Pointer});
}

ValueId FunctionBuilder::getField(ValueId Object, const FieldDecl &Field) {
  return add({.Kind = ValueKind::Field,
              .Type = Tables.getType(Field.getType()),
              .Base = Object,
              .Variable = Tables.getVariable(Field)});
}

ValueId FunctionBuilder::getGlobal(const VarDecl &D) {
  return add({.Kind = ValueKind::Global,
              .Type = Tables.getType(D.getType()),
              .Variable = Tables.getVariable(D)});
}

InstructionId FunctionBuilder::emit(InstructionKind Kind, SourceLocation At,
                                    ArrayRef<ValueId> Operands) {
  return F.Instructions.add(
      {.Kind = Kind,
       .At = Tables.locate(UsedAt.isValid() ? UsedAt : At),
       .Region = CurrentScope.Region,
       .Operands = SmallVector<ValueId, 3>(Operands),
       .IsDiscarded = CurrentScope.IsDiscarded,
       .IsSilenced = CurrentScope.IsSilenced});
}

ValueId FunctionBuilder::createResult(InstructionId Id, QualType T) {
  ValueId Result = add({.Kind = ValueKind::Result,
                        .Type = Tables.getType(T),
                        .Instruction = Id});
  F.Instructions[Id].Result = Result;
  return getPointee(Result, T);
}

void FunctionBuilder::write(InstructionKind Kind, SourceLocation At,
                            ValueId Target, ValueId Source) {
  // An atomic update cannot race.
  if (!CurrentScope.IsAtomic)
    emit(Kind, At, {Target, Source});
  LocalId Id = F.Values[Target].Local;
  if (!Id || (F.Locals[Id].IsReference && Kind != InstructionKind::Initialize))
    return;
  Local &Written = F.Locals[Id];
  // A pointer keeps to one object when it is only stepped, or starts as null.
  bool IsPointer =
      Tables.getUnit().Types[Written.Type].Form == TypeForm::Pointer;
  bool IsOverwrite =
      Kind == InstructionKind::Initialize || Kind == InstructionKind::Assign;
  if (IsPointer &&
      (!IsOverwrite || F.Values[Source].Kind == ValueKind::Constant))
    return;
  Written.IsReassigned |=
      !IsOverwrite || Written.Definition || Written.Kind != LocalKind::Variable;
  Written.Definition = Source;
}

void FunctionBuilder::initialize(ValueId Target, QualType T, const Expr &Init,
                                 SourceLocation At) {
  ValueId Source = getValue(&Init);
  if (InstructionId Made = F.Values[Source].Instruction;
      Made && !T->isReferenceType() && !T->isPointerType()) {
    // A constructor works on the variable itself.
    auto &Operands = F.Instructions[Made].Operands;
    if (!Operands.empty() && Operands.front() == Source)
      Operands.front() = Target;
  }
  write(InstructionKind::Initialize, At, Target, Source);
}

void FunctionBuilder::destroy(ValueId Object, QualType T, SourceLocation At) {
  const CXXRecordDecl *Record =
      Context.getBaseElementType(T.getNonReferenceType())->getAsCXXRecordDecl();
  if (Record && Record->hasDefinition() && Record->hasNonTrivialDestructor() &&
      !isNamed(Record, "basic_string"))
    emit(InstructionKind::Destroy, At, {Object});
}

} // namespace thimble
