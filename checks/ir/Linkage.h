//===--- Linkage.h - The external names of one unit -------------*- C++ -*-===//

#ifndef THIMBLE_IR_LINKAGE_H
#define THIMBLE_IR_LINKAGE_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace thimble {

struct Unit;

/// External names by which units find each other. They point into the unit.
struct Linkage {
  /// Functions with a body here, and the virtual methods that they override.
  std::vector<llvm::StringRef> Defined;
  /// Functions that this unit calls or takes the address of, and that
  /// have no body here or are virtual.
  std::vector<llvm::StringRef> Needed;
  /// Project fields and globals that this unit's functions touch.
  std::vector<llvm::StringRef> Data;
};

Linkage getLinkage(const Unit &U);

} // namespace thimble

#endif // THIMBLE_IR_LINKAGE_H
