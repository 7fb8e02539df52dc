//===--- VendoredCode.h - Copies of modelled libraries ----------*- C++ -*-===//

#ifndef THIMBLE_LINK_VENDOREDCODE_H
#define THIMBLE_LINK_VENDOREDCODE_H

#include <vector>

namespace thimble {

class Catalog;
struct Unit;

/// Marks the declarations in the namespaces of \p Library as library code and
/// drops their bodies, unless the program implements that library or only uses
/// the same name. \p IsMainFile has an element for each file of \p Linked.
void removeVendoredCode(Unit &Linked, const std::vector<bool> &IsMainFile,
                        const Catalog &Library);

} // namespace thimble

#endif // THIMBLE_LINK_VENDOREDCODE_H
