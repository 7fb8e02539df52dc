//===--- BlockGraph.cpp - The basic blocks of a function ------------------===//

#include "ast/BlockGraph.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Analysis/CFG.h"

using namespace clang;

namespace thimble {

/// How many destructors a jump runs in its own block, at its own location.
static constexpr size_t MaxUnsharedDestructors = 32;

namespace {

/// Node N is the CFG block with ID N. Further nodes follow those.
class BlockGraphBuilder {
public:
  explicit BlockGraphBuilder(const CFG &Graph);

  std::vector<BlockNode> takeInReversePostOrder();

private:
  void addBlock(const CFGBlock &Source);
  void splitSwitch(const CFGBlock &Source, const SwitchStmt &Switch);
  void shareDestructors(const CFGBlock &Source, size_t FirstDestructor);

  const CFG &Graph;
  std::vector<BlockNode> Nodes;
  /// By destroyed variable, target of the jump, and returned variable.
  llvm::DenseMap<std::tuple<const VarDecl *, size_t, const VarDecl *>, size_t>
      DestructorNodes;
};

} // namespace

BlockGraphBuilder::BlockGraphBuilder(const CFG &Graph)
    : Graph(Graph), Nodes(Graph.getNumBlockIDs()) {
  for (const CFGBlock *Source : Graph)
    addBlock(*Source);
}

static bool isThrow(const CFGElement &Element) {
  std::optional<CFGStmt> S = Element.getAs<CFGStmt>();
  return S && isa<CXXThrowExpr>(S->getStmt());
}

void BlockGraphBuilder::addBlock(const CFGBlock &Source) {
  BlockNode &Node = Nodes[Source.getBlockID()];
  Node = {.Source = &Source, .End = Source.size()};
  if (Source.hasNoReturnElement() || llvm::any_of(Source, isThrow))
    return;
  if (const auto *Switch =
          dyn_cast_or_null<SwitchStmt>(Source.getTerminatorStmt()))
    return splitSwitch(Source, *Switch);
  for (const CFGBlock *Target : Source.succs())
    if (Target)
      Node.Successors.push_back(Target->getBlockID());
  size_t FirstDestructor = Source.size();
  while (FirstDestructor > 0 && Source[FirstDestructor - 1].getKind() ==
                                    CFGElement::AutomaticObjectDtor)
    --FirstDestructor;
  if (Node.Successors.size() == 1 &&
      Source.size() - FirstDestructor > MaxUnsharedDestructors)
    shareDestructors(Source, FirstDestructor);
}

void BlockGraphBuilder::splitSwitch(const CFGBlock &Source,
                                    const SwitchStmt &Switch) {
  // Clang lists the cases in reverse, and then the default. An unreachable
  // successor is null.
  SmallVector<const CFGBlock *> Targets(Source.succs());
  const CFGBlock *Default = Targets.pop_back_val();
  llvm::erase(Targets, nullptr);
  if (!Default && !Targets.empty()) {
    Default = Targets.front();
    Targets.erase(Targets.begin());
  }
  if (!Default)
    return;
  size_t Next = Default->getBlockID();
  for (const CFGBlock *Target : Targets) {
    Nodes.push_back({.Switch = &Switch,
                     .Case = cast<CaseStmt>(Target->getLabel()),
                     .Successors = {Target->getBlockID(), Next}});
    Next = Nodes.size() - 1;
  }
  Nodes[Source.getBlockID()].Successors = {Next};
}

void BlockGraphBuilder::shareDestructors(const CFGBlock &Source,
                                         size_t FirstDestructor) {
  auto GetDestructor = [&](size_t Index) {
    return Source[Index].castAs<CFGAutomaticObjDtor>();
  };
  const size_t FirstShared = FirstDestructor + MaxUnsharedDestructors;
  const VarDecl *Returned =
      getReturnedVariable(GetDestructor(FirstShared).getTriggerStmt());
  for (size_t Index = FirstDestructor; Index < FirstShared; ++Index)
    if (GetDestructor(Index).getVarDecl() == Returned)
      Returned = nullptr;

  size_t Previous = Source.getBlockID();
  const size_t Target = Nodes[Previous].Successors.front();
  Nodes[Previous].End = FirstShared;
  for (size_t Index = FirstShared; Index < Source.size(); ++Index) {
    auto [Known, IsNew] = DestructorNodes.try_emplace(
        {GetDestructor(Index).getVarDecl(), Target, Returned}, Nodes.size());
    Nodes[Previous].Successors = {Known->second};
    if (!IsNew)
      return;
    Previous = Nodes.size();
    Nodes.push_back({.Source = &Source,
                     .First = Index,
                     .End = Index + 1,
                     .Successors = {Target}});
  }
}

std::vector<BlockNode> BlockGraphBuilder::takeInReversePostOrder() {
  std::vector<size_t> Order, Roots{Graph.getEntry().getBlockID()};
  for (const CFGBlock *Each : llvm::reverse(Graph))
    if (isa_and_nonnull<CXXCatchStmt>(Each->getLabel()))
      Roots.push_back(Each->getBlockID());
  std::vector<bool> IsVisited(Nodes.size());
  std::vector<std::pair<size_t, size_t>> Stack;
  auto Visit = [&](size_t Node) {
    if (!IsVisited[Node])
      Stack.emplace_back(Node, Nodes[Node].Successors.size());
    IsVisited[Node] = true;
  };
  for (size_t Root : Roots) {
    const size_t Start = Order.size();
    for (Visit(Root); !Stack.empty();) {
      if (auto &[Node, UnvisitedCount] = Stack.back(); UnvisitedCount > 0) {
        Visit(Nodes[Node].Successors[--UnvisitedCount]);
      } else {
        Order.push_back(Node);
        Stack.pop_back();
      }
    }
    std::reverse(Order.begin() + Start, Order.end());
  }

  std::vector<size_t> Ranks(Nodes.size());
  for (auto [Rank, Node] : llvm::enumerate(Order))
    Ranks[Node] = Rank;
  std::vector<BlockNode> Sorted;
  for (size_t Node : Order)
    for (size_t &Target :
         Sorted.emplace_back(std::move(Nodes[Node])).Successors)
      Target = Ranks[Target];
  return Sorted;
}

std::vector<BlockNode> buildBlockGraph(const CFG &Graph) {
  return BlockGraphBuilder(Graph).takeInReversePostOrder();
}

const VarDecl *getReturnedVariable(const Stmt *S) {
  const auto *Return = dyn_cast_or_null<ReturnStmt>(S);
  const Expr *Returned = Return ? Return->getRetValue() : nullptr;
  const auto *Copy =
      Returned ? dyn_cast<CXXConstructExpr>(Returned->IgnoreImplicit())
               : nullptr;
  if (!Copy || !Copy->getConstructor()->isCopyOrMoveConstructor())
    return nullptr;
  const Expr *Source = Copy->getArg(0)->IgnoreParenImpCasts();
  if (const auto *Call = dyn_cast<CallExpr>(Source);
      Call && Call->isCallToStdMove())
    Source = Call->getArg(0)->IgnoreParenImpCasts();
  const auto *Reference = dyn_cast<DeclRefExpr>(Source);
  return Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
}

} // namespace thimble
