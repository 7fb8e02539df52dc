//===--- ControlFlow.cpp - Order of instructions in a function ------------===//

#include "dataflow/ControlFlow.h"
#include "dataflow/Dominators.h"

using namespace llvm;

namespace thimble {

SmallVector<const Region *, 4> getEnclosingRegions(InstructionRef S) {
  SmallVector<const Region *, 4> Regions;
  for (RegionId Id = S->Region; Id; Id = Regions.back()->Parent)
    Regions.push_back(&S.Context->Body->Regions[Id]);
  return Regions;
}

bool isInside(InstructionRef S, const Region &Outer) {
  return is_contained(getEnclosingRegions(S), &Outer);
}

const Region *getEnclosingRegion(InstructionRef S, RegionKind Kind) {
  for (const Region *Each : getEnclosingRegions(S))
    if (Each->Kind == Kind)
      return Each;
  return nullptr;
}

bool isLoop(const Region *Each) {
  return Each->Kind == RegionKind::Loop ||
         Each->Kind == RegionKind::CountedLoop;
}

bool isInLoop(InstructionRef S) {
  return any_of(getEnclosingRegions(S), isLoop);
}

SmallVector<const Region *, 2> getHandlers(const FunctionContext &Context,
                                           const Region &Try) {
  // They follow their try block in the table.
  const Table<Region> &All = Context.Body->Regions;
  SmallVector<const Region *, 2> Handlers;
  for (const Region *Next = &Try + 1;
       Next != All.data() + All.size() && Next->Try == All.getId(Try); ++Next)
    Handlers.push_back(Next);
  return Handlers;
}

BitVector getReachableBlocks(const FunctionContext &Context, BlockId From,
                             function_ref<bool(BlockId)> Avoid) {
  BitVector Reached(Context.Body->Blocks.size());
  SmallVector<BlockId> Worklist{From};
  while (!Worklist.empty()) {
    BlockId Next = Worklist.pop_back_val();
    if (Reached[Next.Index] || Context.isDead(Next) || (Avoid && Avoid(Next)))
      continue;
    Reached.set(Next.Index);
    append_range(Worklist, Context.Body->Blocks[Next].Successors);
  }
  return Reached;
}

BitVector getReachingBlocks(const FunctionContext &Context, BlockId To) {
  const Dominators &Tree = Dominators::get(Context);
  BitVector Reaches(Context.Body->Blocks.size());
  Reaches.set(To.Index);
  for (SmallVector<BlockId> Worklist{To}; !Worklist.empty();) {
    BlockId Current = Worklist.pop_back_val();
    for (BlockId Previous : Tree.getPredecessors(Current))
      if (!Reaches[Previous.Index] &&
          is_contained(Context.Body->Blocks[Previous].Successors, Current)) {
        Reaches.set(Previous.Index);
        Worklist.push_back(Previous);
      }
  }
  return Reaches;
}

static bool precedesInBlock(InstructionRef Earlier, InstructionRef Later) {
  return Earlier->Block == Later->Block && Earlier.Inst < Later.Inst;
}

bool dominates(InstructionRef Earlier, InstructionRef Later) {
  return Earlier->Block == Later->Block
             ? precedesInBlock(Earlier, Later)
             : Dominators::get(*Later.Context)
                   .dominates(Earlier->Block, Later->Block);
}

bool postDominates(InstructionRef Later, InstructionRef Earlier) {
  return Earlier->Block == Later->Block
             ? precedesInBlock(Earlier, Later)
             : Dominators::get(*Later.Context)
                   .postDominates(Later->Block, Earlier->Block);
}

bool mayPrecede(InstructionRef Earlier, InstructionRef Later) {
  return Earlier->Block == Later->Block
             ? precedesInBlock(Earlier, Later)
             : Dominators::get(*Later.Context)
                   .reaches(Earlier->Block, Later->Block,
                            /*WithBackEdges=*/false);
}

bool canFollow(InstructionRef Earlier, InstructionRef Later) {
  return precedesInBlock(Earlier, Later) ||
         Dominators::get(*Later.Context)
             .reaches(Earlier->Block, Later->Block, /*WithBackEdges=*/true);
}

bool isConditional(InstructionRef S) {
  return S->Block.Index != 0 &&
         Dominators::get(*S.Context).isConditional(S->Block);
}

} // namespace thimble
