//===--- LibraryUse.cpp - The library headers that a file reads -----------===//

#include "parse/LibraryUse.h"
#include <algorithm>

namespace thimble {

const LibraryHeader *LibraryUse::findHeader(uint64_t Id) const {
  const auto Found =
      std::ranges::lower_bound(Headers, Id, {}, &LibraryHeader::Id);
  return Found != Headers.end() && Found->Id == Id ? &*Found : nullptr;
}

bool LibraryUse::isCompatibleWith(const LibraryUse &Other) const {
  return Dialect == Other.Dialect &&
         std::ranges::all_of(Headers, [&](const LibraryHeader &Header) {
           const LibraryHeader *Same = Other.findHeader(Header.Id);
           return !Same || Same->Macros == Header.Macros;
         });
}

} // namespace thimble
