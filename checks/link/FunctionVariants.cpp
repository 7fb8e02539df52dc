//===--- FunctionVariants.cpp - One body for several definitions ----------===//

#include "link/FunctionVariants.h"
#include "ir/Members.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace thimble {

namespace {

/// A visitor for \c forEachId that moves the rows of a variant behind those of
/// \c Merged. The parameters are shared.
struct Relocation {
  const Function &Merged;

  template <typename T> static void shift(Id<T> &At, size_t Offset) {
    if (At)
      At.Index += Offset;
  }
  void operator()(LocalId &At) const {
    if (At.Index > Merged.Parameters)
      shift(At, Merged.Locals.size() - Merged.Parameters - 1);
  }
  void operator()(ValueId &At) const { shift(At, Merged.Values.size()); }
  void operator()(InstructionId &At) const {
    shift(At, Merged.Instructions.size());
  }
  void operator()(BlockId &At) const { shift(At, Merged.Blocks.size()); }
  void operator()(RegionId &At) const { shift(At, Merged.Regions.size()); }
  template <typename T> void operator()(Id<T> &) const {}
};

} // namespace

/// Appends \p Variant to \p Merged, and returns its exit block.
static BlockId appendVariant(Function &Merged, Function Variant) {
  forEachId(Variant, Relocation{Merged});
  for (Block &B : Variant.Blocks) {
    B.First += Merged.Instructions.size();
    B.End += Merged.Instructions.size();
  }
  for (auto [Shared, Own] :
       zip(Merged.Locals,
           ArrayRef<Local>(Variant.Locals).take_front(Merged.Parameters + 1))) {
    Shared.IsReference |= Own.IsReference;
    Shared.IsUsed |= Own.IsUsed;
    Shared.IsReassigned |= Own.IsReassigned;
  }
  Merged.Blocks.front().Successors.emplace_back(Merged.Blocks.size());
  append_range(Merged.Locals,
               drop_begin(Variant.Locals, Merged.Parameters + 1));
  append_range(Merged.Values, Variant.Values);
  append_range(Merged.Instructions, Variant.Instructions);
  append_range(Merged.Blocks, Variant.Blocks);
  append_range(Merged.Regions, Variant.Regions);
  return Variant.Exit;
}

Function mergeVariants(std::vector<Function> Variants) {
  if (Variants.size() == 1)
    return std::move(Variants.front());
  const Function &First = Variants.front();
  Function Merged{.Symbol = First.Symbol,
                  .ResultType = First.ResultType,
                  .LastLine = First.LastLine,
                  .Parameters = First.Parameters,
                  .OnException = First.OnException,
                  .IsCoroutine = First.IsCoroutine};
  Merged.Locals.assign(First.Locals.begin(),
                       First.Locals.begin() + First.Parameters + 1);
  Merged.Blocks.emplace_back();
  SmallVector<BlockId> Exits;
  for (Function &Variant : Variants)
    if (Variant.Parameters == Merged.Parameters)
      if (BlockId Exit = appendVariant(Merged, std::move(Variant)))
        Exits.push_back(Exit);
  const uint32_t End = Merged.Instructions.size();
  if (!Exits.empty())
    Merged.Exit = Merged.Blocks.add({.First = End, .End = End});
  for (BlockId Exit : Exits)
    Merged.Blocks[Exit].Successors.push_back(Merged.Exit);
  return Merged;
}

} // namespace thimble
