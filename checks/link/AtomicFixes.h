//===--- AtomicFixes.h - Withdraws fixes that break a copy ------*- C++ -*-===//

#ifndef THIMBLE_LINK_ATOMICFIXES_H
#define THIMBLE_LINK_ATOMICFIXES_H

namespace thimble {

struct Unit;

/// An atomic member deletes the implicit copy operations of its class. This
/// clears \c Variable::Fix in each class that \p Program, or a library template
/// that it uses, may copy.
void removeFixesOfCopiedClasses(Unit &Program);

} // namespace thimble

#endif // THIMBLE_LINK_ATOMICFIXES_H
