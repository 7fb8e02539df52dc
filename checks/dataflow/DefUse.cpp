//===--- DefUse.cpp - Reaching values within a function -------------------===//

#include "dataflow/DefUse.h"
#include "dataflow/Limits.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace thimble {

static ValueRef getCopySource(ValueRef T) {
  if (T.is(ValueKind::Pointee) && T.getBase().getLocal())
    T = T.getBase();
  if (const Local *Named = T.getLocal()) {
    if (Named->IsReassigned)
      return {};
    if (Named->Kind == LocalKind::Capture)
      return T.Context->Creator.getOperand(Named->Capture);
    if (Named->Kind == LocalKind::Variable)
      return T.Context->getValue(Named->Definition);
    bool IsKnown =
        T->Local.Index < 32 && T.Context->KnownParameters >> T->Local.Index & 1;
    return IsKnown ? T.Context->Creator.getOperand(T->Local.Index) : ValueRef();
  }
  InstructionRef Made = T.getInstruction();
  return Made && Made->IsCopy ? Made.getOperand(1) : ValueRef();
}

ValueRef getOrigin(ValueRef T) {
  for (unsigned Step = 0; Step < limits::CopyChainLength; ++Step) {
    ValueRef Previous = getCopySource(T);
    if (!Previous)
      break;
    T = Previous;
  }
  return T;
}

static std::optional<int64_t> evaluate(ValueRef T, unsigned Depth) {
  T = getOrigin(T);
  if (T.is(ValueKind::Constant))
    return T->Number;
  if (!T.is(ValueKind::Operator) || Depth == limits::ExpressionDepth)
    return std::nullopt;
  std::optional<int64_t> Left = evaluate(T.getBase(), Depth + 1);
  if (Left && T.is(Operator::Not))
    return !*Left;
  std::optional<int64_t> Right =
      Left ? evaluate(T.getOther(), Depth + 1) : std::nullopt;
  if (!Right)
    return std::nullopt;
  switch (T->Op) {
  case Operator::Equal:
    return *Left == *Right;
  case Operator::Unequal:
    return *Left != *Right;
  case Operator::Less:
    return *Left < *Right;
  case Operator::LessOrEqual:
    return *Left <= *Right;
  default:
    return std::nullopt;
  }
}

std::optional<int64_t> getConstant(ValueRef T) {
  T = getOrigin(T);
  // A duration that is constructed from a number at run time.
  if (InstructionRef Made = T.getInstruction();
      Made.getCallee() &&
      Made.getCallee()->Name == "std::chrono::duration::duration")
    T = Made.getOperand(1);
  return evaluate(T, 0);
}

std::string_view getStringLiteral(ValueRef T) {
  T = getOrigin(T);
  if (InstructionRef Made = T.getInstruction();
      Made.getCallee() && Made.getCallee()->Kind == SymbolKind::Constructor)
    T = getOrigin(Made.getOperand(1));
  return T.is(ValueKind::String) ? T.Context->Facts->Texts[T->Text]
                                 : std::string_view();
}

bool refersToName(ValueRef T, StringRef Name) {
  SmallVector<ValueRef> Pending{T};
  for (unsigned Step = 0; Step < limits::CopyChainLength && !Pending.empty();
       ++Step) {
    ValueRef Next = getOrigin(Pending.pop_back_val());
    if (!Next)
      continue;
    const Unit &Facts = *Next.Context->Facts;
    if (Next->Text && (Next.is(ValueKind::String)
                           ? StringRef(Facts.Texts[Next->Text]).contains(Name)
                           : Facts.Texts[Next->Text] == Name))
      return true;
    if (Next.is(ValueKind::Global) &&
        StringRef(Facts.Variables[Next->Variable].Name).rsplit("::").second ==
            Name)
      return true;
    if (Next.is(ValueKind::Global) &&
        Facts.Variables[Next->Variable].Name == Name)
      return true;
    // 'flags & ~O_NONBLOCK' does not have that flag.
    if (Next.is(Operator::Arithmetic) && !Next.getOther())
      continue;
    if (Next.is(ValueKind::Operator) || Next.is(ValueKind::Pointee))
      Pending.append({Next.getBase(), Next.getOther()});
    if (const Symbol *Callee = Next.getInstruction().getCallee();
        Callee && Callee->IsLibrary) {
      if (StringRef(Callee->Name).rsplit("::").second == Name)
        return true;
      append_range(Pending, Next.getInstruction().arguments());
    }
    // Flags that are accumulated by assignments: 'flags |= O_NONBLOCK'.
    if (Next.getLocal() && Next.getLocal()->IsReassigned)
      for (InstructionRef S : Next.Context->instructions())
        if (S->Kind >= InstructionKind::Initialize &&
            S->Kind <= InstructionKind::Update && S.getOperand(0) == Next)
          Pending.push_back(S.getOperand(1));
  }
  return false;
}

bool refersToName(const FunctionContext &Context, StringRef Name) {
  return any_of(Context.Body->Values, [&](const Value &V) {
    return V.Kind == ValueKind::Constant && V.Text &&
           StringRef(Context.Facts->Texts[V.Text]).ends_with(Name);
  });
}

ValueRef getBaseVariable(ValueRef T) {
  for (unsigned Step = 0; T && Step < limits::CopyChainLength; ++Step) {
    if (T->Variable || T->Local)
      return T;
    InstructionRef Made = T.getInstruction();
    T = T.is(ValueKind::Operator) ? ValueRef()
        : Made.getModel()         ? Made.getSubject()
                                  : T.getBase();
  }
  return {};
}

const Local *getLocalStorage(ValueRef T) {
  while (T.is(ValueKind::Field) || T.is(ValueKind::Element))
    T = T.getBase();
  return T.getLocal() && !T.getLocal()->IsReference ? T.getLocal() : nullptr;
}

/// Returns the local that \p T is, is part of or points into, or null.
static ValueRef getBaseLocal(ValueRef T) {
  T = getBaseVariable(T);
  while (T.is(ValueKind::Field))
    T = getBaseVariable(T.getBase());
  return T.getLocal() ? T : ValueRef();
}

struct DefUseIndex {
  /// The values that are stored or inserted into each local.
  DenseMap<const Value *, SmallVector<ValueRef, 2>> Stored;
  /// The inputs of all branch conditions, or none before the first query.
  std::optional<DenseSet<const Value *>> ConditionInputs;
};

static DefUseIndex &getIndex(const FunctionContext &Context) {
  if (!Context.DefUse) {
    Context.DefUse = std::make_shared<DefUseIndex>();
    for (InstructionRef S : Context.instructions())
      if (S.is(InstructionKind::Initialize) || S.is(InstructionKind::Assign) ||
          S.does(Action::Inserts))
        if (ValueRef Target = getBaseLocal(S.getOperand(0)))
          append_range(Context.DefUse->Stored[Target.V], S.arguments());
  }
  return *Context.DefUse;
}

static bool walkAllInputs(SmallVector<ValueRef> Pending,
                          function_ref<Walk(ValueRef)> Visit) {
  SmallPtrSet<const Value *, 16> Seen;
  while (!Pending.empty()) {
    ValueRef Next = Pending.pop_back_val();
    if (!Next || !Seen.insert(Next.V).second)
      continue;
    Walk Choice = Visit(Next);
    if (Choice == Walk::Stop)
      return true;
    if (Choice == Walk::Skip)
      continue;
    Pending.append({Next.getBase(), Next.getOther()});
    if (InstructionRef Made = Next.getInstruction())
      for (ValueId Operand : Made->Operands)
        Pending.push_back(Next.Context->getValue(Operand));
    if (Next.getLocal() && Next.getLocal()->Kind == LocalKind::Variable) {
      const auto &Stored = getIndex(*Next.Context).Stored;
      if (auto Found = Stored.find(Next.V); Found != Stored.end())
        append_range(Pending, Found->second);
    }
  }
  return false;
}

bool walkInputs(ValueRef T, function_ref<Walk(ValueRef)> Visit) {
  return walkAllInputs({T}, Visit);
}

bool flowsIntoCondition(ValueRef Part) {
  if (!Part)
    return false;
  auto &Inputs = getIndex(*Part.Context).ConditionInputs;
  if (!Inputs) {
    Inputs.emplace();
    SmallVector<ValueRef> Conditions;
    for (const Block &Branch : Part.Context->Body->Blocks)
      if (Branch.Condition)
        Conditions.push_back(Part.Context->getValue(Branch.Condition));
    walkAllInputs(std::move(Conditions), [&](ValueRef Input) {
      Inputs->insert(Input.V);
      return Walk::Descend;
    });
  }
  return Inputs->contains(Part.V);
}

bool anyInput(ValueRef Whole, function_ref<bool(ValueRef)> Predicate) {
  return walkInputs(Whole, [&](ValueRef Part) {
    return Predicate(Part) ? Walk::Stop : Walk::Descend;
  });
}

bool flowsInto(ValueRef Part, ValueRef Whole) {
  return anyInput(Whole, [&](ValueRef Each) { return Each == Part; });
}

/// Returns the last value assigned to the local \p T in \p Within, or else
/// \p T.
static ValueRef latestValue(ValueRef T, const Block &Within) {
  if (T.getLocal() && T.getLocal()->IsReassigned)
    for (InstructionRef S : reverse(T.Context->instructions(Within)))
      if ((S.is(InstructionKind::Assign) ||
           S.is(InstructionKind::Initialize)) &&
          S.getOperand(0) == T)
        return S.getOperand(1);
  return T;
}

ZeroTest getZeroTest(const FunctionContext &Context, const Block &Branch) {
  ZeroTest Result{Context.getValue(Branch.Condition)};
  for (unsigned Step = 0; Result.Subject && Step < limits::CopyChainLength;
       ++Step) {
    ValueRef T = Result.Subject =
        getOrigin(latestValue(Result.Subject, Branch));
    if (T.is(Operator::Not)) {
      Result = {T.getBase(), 1 - Result.WhenZero};
      continue;
    }
    if (!T.is(ValueKind::Operator) || T->Op < Operator::Equal ||
        T->Op > Operator::LessOrEqual)
      break;
    std::optional<int64_t> Left = getConstant(T.getBase()),
                           Right = getConstant(T.getOther());
    if (Left.has_value() == Right.has_value())
      break;
    // An error code other than zero, or a negative one, counts as "not zero".
    bool IsZero = (Left ? *Left : *Right) == 0;
    if (!IsZero && T->Op >= Operator::Less)
      break;
    bool TrueMeansZero = T.is(Operator::Equal) ? IsZero
                         : T.is(Operator::Unequal)
                             ? !IsZero
                             : T.is(Operator::LessOrEqual);
    Result = {Left ? T.getOther() : T.getBase(),
              TrueMeansZero ? 1 - Result.WhenZero : Result.WhenZero};
  }
  return Result;
}

} // namespace thimble
