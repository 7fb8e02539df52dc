//===--- FunctionVariants.h - One body for several definitions --*- C++ -*-===//

#ifndef THIMBLE_LINK_FUNCTIONVARIANTS_H
#define THIMBLE_LINK_FUNCTIONVARIANTS_H

#include "ir/Function.h"

namespace thimble {

/// Returns a function that runs any one of \p Variants, which is not empty and
/// whose Ids refer to the same tables. A variant that takes other parameters
/// than the first is left out.
Function mergeVariants(std::vector<Function> Variants);

} // namespace thimble

#endif // THIMBLE_LINK_FUNCTIONVARIANTS_H
