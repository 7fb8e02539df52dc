//===--- Dominators.cpp - Dominance and control dependence ----------------===//

#include "dataflow/Dominators.h"
#include "dataflow/ControlFlow.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

using namespace llvm;

namespace {

struct Graph;

/// A block in the form that LLVM's graph algorithms take.
struct Node {
  Graph *Parent = nullptr;
  SmallVector<Node *, 2> Successors, Predecessors;

  Graph *getParent() const { return Parent; }
  void printAsOperand(raw_ostream &, bool) const {}
};

struct Graph {
  std::vector<Node> Nodes;

  explicit Graph(size_t Size) : Nodes(Size, Node{this}) {}
  Node &front() { return Nodes.front(); }
  thimble::BlockId getId(const Node *Block) const {
    return Block ? thimble::BlockId(Block - Nodes.data()) : thimble::BlockId();
  }
  void addEdge(size_t From, size_t To) {
    Nodes[From].Successors.push_back(&Nodes[To]);
    Nodes[To].Predecessors.push_back(&Nodes[From]);
  }
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): GraphTraits fixes these names.
template <> struct llvm::GraphTraits<Node *> {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;

  static Node *getEntryNode(Node *Entry) { return Entry; }
  static Node **child_begin(Node *Block) { return Block->Successors.begin(); }
  static Node **child_end(Node *Block) { return Block->Successors.end(); }
};

template <> struct llvm::GraphTraits<Inverse<Node *>> {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;

  static Node **child_begin(Node *Block) { return Block->Predecessors.begin(); }
  static Node **child_end(Node *Block) { return Block->Predecessors.end(); }
};

template <> struct llvm::GraphTraits<Graph *> : GraphTraits<Node *> {
  using nodes_iterator = pointer_iterator<std::vector<Node>::iterator>;

  static Node *getEntryNode(Graph *Whole) { return &Whole->front(); }
  static nodes_iterator nodes_begin(Graph *Whole) {
    return nodes_iterator(Whole->Nodes.begin());
  }
  static nodes_iterator nodes_end(Graph *Whole) {
    return nodes_iterator(Whole->Nodes.end());
  }
};
// NOLINTEND(readability-identifier-naming)

namespace thimble {

/// Builds the tree of \p CFG, and calls \p Store with each block in it, the
/// block's parent and its depth-first numbers.
template <bool IsPostDominator, typename Callback>
static void buildTree(Graph &CFG, Callback Store) {
  DominatorTreeBase<Node, IsPostDominator> Tree;
  Tree.recalculate(CFG);
  Tree.updateDFSNumbers();
  for (Node &Block : CFG.Nodes)
    if (const DomTreeNodeBase<Node> *Entry = Tree.getNode(&Block))
      Store(
          CFG.getId(&Block),
          CFG.getId(Entry->getIDom() ? Entry->getIDom()->getBlock() : nullptr),
          Entry->getDFSNumIn(), Entry->getDFSNumOut());
}

const Dominators &Dominators::get(const FunctionContext &Context) {
  if (!Context.Dominance)
    Context.Dominance = std::make_shared<Dominators>(Context);
  return *Context.Dominance;
}

Dominators::Dominators(const FunctionContext &Context)
    : Blocks(Context.Body->Blocks.size()) {
  addEdges(Context);
  computeDominators();
  computePostDominators(Context);
  computeControlDependences(Context);
}

void Dominators::addEdges(const FunctionContext &Context) {
  for (const Block &B : Context.Body->Blocks) {
    BlockId From = Context.Body->Blocks.getId(B);
    auto AddEdge = [&](BlockId To) {
      if (To && !Context.isDead(From) && !Context.isDead(To) &&
          !is_contained(Blocks[From].Successors, To)) {
        Blocks[From].Successors.push_back(To);
        Blocks[To].Predecessors.push_back(From);
      }
    };
    for_each(B.Successors, AddEdge);
    for (InstructionRef S : Context.instructions(B))
      if (const Region *Try = getEnclosingRegion(S, RegionKind::Try))
        for (const Region *Handler : getHandlers(Context, *Try))
          AddEdge(Handler->Entry);
  }
}

void Dominators::computeDominators() {
  Graph CFG(Blocks.size());
  for (auto [From, Info] : enumerate(Blocks))
    for (BlockId To : Info.Successors)
      CFG.addEdge(From, To.Index);
  buildTree<false>(
      CFG, [&](BlockId B, BlockId Parent, uint32_t First, uint32_t Last) {
        Blocks[B].Dominator = Parent;
        Blocks[B].Forward = {First, Last};
      });
}

void Dominators::computePostDominators(const FunctionContext &Context) {
  const Function &F = *Context.Body;
  // A block aborts if every path from it ends in a throw or in a call that does
  // not return. Successors come later, back edges aside.
  BitVector Aborts(Blocks.size());
  auto IsAborting = [&](BlockId B) { return Aborts.test(B.Index); };
  for (const Block &B : reverse(F.Blocks))
    Aborts[F.Blocks.getId(B).Index] =
        F.Blocks.getId(B) != F.Exit && all_of(B.Successors, IsAborting);

  Graph CFG(Blocks.size());
  for (auto [From, B] : enumerate(F.Blocks))
    for (BlockId To : B.Successors)
      if (!Context.isDead(BlockId(From)) && !Context.isDead(To) &&
          Aborts[From] == Aborts[To.Index])
        CFG.addEdge(From, To.Index);
  buildTree<true>(
      CFG, [&](BlockId B, BlockId Parent, uint32_t First, uint32_t Last) {
        Blocks[B].PostDominator = Parent;
        Blocks[B].Backward = {First, Last};
      });
}

void Dominators::computeControlDependences(const FunctionContext &Context) {
  const Function &F = *Context.Body;
  for (const Block &B : F.Blocks) {
    BlockId Branch = F.Blocks.getId(B), Join = Blocks[Branch].PostDominator;
    if (!B.Condition || B.Successors.size() != 2 || Context.isDead(Branch) ||
        any_of(B.Successors, [&](BlockId To) { return Context.isDead(To); }))
      continue;
    for (unsigned Index : {0U, 1U}) {
      BlockId Taken = B.Successors[Index], Other = B.Successors[1 - Index];
      bool FollowsEarlyReturn = Other < Taken && (!Join || Join == F.Exit);
      // The branch post-dominates the body of the loop that it controls.
      bool ContinuesLoop = postDominates(Branch, Taken);
      for (BlockId Dependent = Taken; Dependent && Dependent != Join;
           Dependent = Blocks[Dependent].PostDominator) {
        Blocks[Dependent].Dependences.push_back({Branch, Index});
        Blocks[Dependent].IsConditional |=
            Dependent > Branch && (Blocks[Branch].IsConditional ||
                                   !(FollowsEarlyReturn || ContinuesLoop));
      }
    }
  }
}

bool Dominators::reaches(BlockId From, BlockId To, bool WithBackEdges) const {
  auto [Known, IsNew] =
      Reachable.try_emplace({From.Index, WithBackEdges}, Blocks.size());
  BitVector &Reached = Known->second;
  SmallVector<BlockId> Worklist(IsNew, From);
  while (!Worklist.empty()) {
    BlockId Current = Worklist.pop_back_val();
    for (BlockId Next : Blocks[Current].Successors)
      if (!Reached[Next.Index] &&
          (WithBackEdges || !dominates(Next, Current))) {
        Reached.set(Next.Index);
        Worklist.push_back(Next);
      }
  }
  return Reached[To.Index];
}

} // namespace thimble
