//===--- Renumbering.h - New rows for those of a unit -----------*- C++ -*-===//

#ifndef THIMBLE_IR_RENUMBERING_H
#define THIMBLE_IR_RENUMBERING_H

#include "ir/Function.h"

namespace thimble {

/// A visitor for \c forEachId. An empty table leaves its kind of Id as it is.
struct Renumbering {
  std::vector<FileId> Files;
  std::vector<TextId> Texts;
  std::vector<TypeId> Types;
  std::vector<VariableId> Variables;
  std::vector<SymbolId> Symbols;

  template <typename T>
  static void map(Id<T> &At, const std::vector<Id<T>> &Rows) {
    if (At.Index < Rows.size())
      At = Rows[At.Index];
  }
  void operator()(FileId &At) const { map(At, Files); }
  void operator()(TextId &At) const { map(At, Texts); }
  void operator()(TypeId &At) const { map(At, Types); }
  void operator()(VariableId &At) const { map(At, Variables); }
  void operator()(SymbolId &At) const { map(At, Symbols); }
  template <typename T> void operator()(Id<T> &) const {}
};

} // namespace thimble

#endif // THIMBLE_IR_RENUMBERING_H
