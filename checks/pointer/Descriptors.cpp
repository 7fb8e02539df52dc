//===--- Descriptors.cpp - Classifies file descriptors --------------------===//

#include "pointer/Descriptors.h"

using namespace llvm;

namespace thimble {

static std::vector<ValueFlowGraph::Node> collectSeeds(const Program &P,
                                                      Action Mark) {
  std::vector<ValueFlowGraph::Node> Seeds;
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (S.does(Mark)) {
        append_range(Seeds, P.getValueFlow().getNodes(S.getSubject()));
        if (Mark == Action::UsesSocket && S.does(Action::Receives)) // 'accept'
          append_range(Seeds, P.getValueFlow().getNodes(S.getResult()));
      }
  return Seeds;
}

DescriptorAnalysis::DescriptorAnalysis(const Program &P)
    : Values(P.getValueFlow()),
      Sockets(Values.getReachableNodes(collectSeeds(P, Action::UsesSocket))),
      NonBlocking(Values.getAliases(collectSeeds(P, Action::MakesNonBlocking))),
      Datagrams(Values.getAliases(collectSeeds(P, Action::MakesDatagram))) {}

} // namespace thimble
