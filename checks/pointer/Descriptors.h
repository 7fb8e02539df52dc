//===--- Descriptors.h - Classifies file descriptors ------------*- C++ -*-===//

#ifndef THIMBLE_POINTER_DESCRIPTORS_H
#define THIMBLE_POINTER_DESCRIPTORS_H

#include "pointer/ValueFlowGraph.h"

namespace thimble {

/// A value is a socket if it flows from a call that creates or uses one. The
/// other queries over-approximate: they hold for every possible alias of a
/// descriptor that a call configures.
class DescriptorAnalysis {
public:
  explicit DescriptorAnalysis(const Program &P);

  bool isSocket(ValueRef Handle) const {
    return Values.contains(Sockets, Handle);
  }
  bool isSocket(VariableId Id) const {
    return Sockets.contains(Values.getNode(Id));
  }
  bool isNonBlocking(ValueRef Handle) const {
    return Values.contains(NonBlocking, Handle);
  }
  bool isDatagram(ValueRef Handle) const {
    return Values.contains(Datagrams, Handle);
  }

private:
  const ValueFlowGraph &Values;
  ValueFlowGraph::Nodes Sockets, NonBlocking, Datagrams;
};

} // namespace thimble

#endif // THIMBLE_POINTER_DESCRIPTORS_H
