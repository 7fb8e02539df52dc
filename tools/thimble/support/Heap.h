//===--- Heap.h - Memory that is cheap to touch and to fork -----*- C++ -*-===//

#ifndef THIMBLE_SUPPORT_HEAP_H
#define THIMBLE_SUPPORT_HEAP_H

namespace thimble {

/// Makes the allocator retain freed memory and use huge pages. Both avoid page
/// faults, here and in every fork.
void tuneHeap();

} // namespace thimble

#endif // THIMBLE_SUPPORT_HEAP_H
