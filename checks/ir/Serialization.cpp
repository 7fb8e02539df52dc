//===--- Serialization.cpp - The stored form of a unit's facts ------------===//

#include "ir/Serialization.h"
#include "ir/Codec.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace thimble {

static constexpr StringLiteral Magic = "thimble-facts\n";

namespace {

/// Checks each Id against the size of its table.
struct RangeCheck {
  const Unit &U;
  const Function &F;
  bool &IsValid;

  size_t limit(FileId) const { return U.Files.size(); }
  size_t limit(TextId) const { return U.Texts.size(); }
  size_t limit(TypeId) const { return U.Types.size(); }
  size_t limit(VariableId) const { return U.Variables.size(); }
  size_t limit(SymbolId) const { return U.Symbols.size(); }
  size_t limit(LocalId) const { return F.Locals.size(); }
  size_t limit(ValueId) const { return F.Values.size(); }
  size_t limit(InstructionId) const { return F.Instructions.size(); }
  size_t limit(BlockId) const { return F.Blocks.size(); }
  size_t limit(RegionId) const { return F.Regions.size(); }

  template <typename T> void operator()(Id<T> At) const {
    IsValid &= !At || At.Index < limit(At);
  }
};

} // namespace

static bool isConsistent(Unit &U) {
  bool IsValid = !U.Files.empty();
  Function Nothing;
  RangeCheck Declarations{U, Nothing, IsValid};
  forEachId(U.Types, Declarations);
  forEachId(U.Variables, Declarations);
  forEachId(U.Symbols, Declarations);
  forEachId(U.Warnings, Declarations);
  forEachId(U.MacroLines, Declarations);
  for (const FileSpelling &Spelling : U.Spellings)
    IsValid &= Spelling.File.Index < U.Files.size();
  for (const Symbol &S : U.Symbols)
    IsValid &= !is_contained(S.Overrides, SymbolId());
  for (const Type &T : U.Types)
    IsValid &= !is_contained(T.Fields, VariableId()) &&
               !is_contained(T.CallOperators, SymbolId());
  for (Function &F : U.Functions) {
    forEachId(F, RangeCheck{U, F, IsValid});
    IsValid &= F.Symbol && !F.Blocks.empty() && F.Parameters < F.Locals.size();
    for (const Block &B : F.Blocks)
      IsValid &= B.First <= B.End && B.End <= F.Instructions.size();
  }
  return IsValid;
}

std::string serializeUnit(const Unit &U) {
  Writer Out;
  Out.Bytes = Magic;
  Out.write(const_cast<Unit &>(U)); // The member lists are not const.
  return std::move(Out.Bytes);
}

Expected<Unit> deserializeUnit(StringRef Bytes) {
  if (!Bytes.consume_front(Magic))
    return createStringError("not a Thimble facts file");
  Unit U;
  Reader In(Bytes);
  In.read(U);
  if (!In.isComplete() || !isConsistent(U))
    return createStringError("the facts are damaged");
  return U;
}

} // namespace thimble
