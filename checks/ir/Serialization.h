//===--- Serialization.h - The stored form of a unit's facts ----*- C++ -*-===//

#ifndef THIMBLE_IR_SERIALIZATION_H
#define THIMBLE_IR_SERIALIZATION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace thimble {

struct Unit;

/// Equal units give equal bytes. Only the build that wrote them can read them.
std::string serializeUnit(const Unit &U);

/// Fails on damaged input. Every index in a unit that it returns is in range.
llvm::Expected<Unit> deserializeUnit(llvm::StringRef Bytes);

} // namespace thimble

#endif // THIMBLE_IR_SERIALIZATION_H
