//===--- Heap.cpp - Memory that is cheap to touch and to fork -------------===//

#include "support/Heap.h"
#include <climits>
#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace thimble {

void tuneHeap() {
#ifdef __GLIBC__
  constexpr size_t HugePage = size_t(2) << 20;
  constexpr size_t Reserved = 1024 * HugePage;
  ::mallopt(M_TRIM_THRESHOLD, INT_MAX);
  ::mallopt(M_MMAP_MAX, 0);
  // The advice outlives the block, and covers what is allocated there next.
  void *Block = std::aligned_alloc(HugePage, Reserved);
  if (Block)
    ::madvise(Block, Reserved, MADV_HUGEPAGE);
  std::free(Block);
#endif
}

} // namespace thimble
