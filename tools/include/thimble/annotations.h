/*===--- annotations.h - Tell Thimble what you intend --------------*- C -*-===*
 *
 * For C and C++. Put a macro before a declaration, or between 'class' and the
 * class's name. Under any compiler but Clang they expand to nothing.
 *
 *===----------------------------------------------------------------------===*/

#ifndef THIMBLE_ANNOTATIONS_H
#define THIMBLE_ANNOTATIONS_H

#ifdef __clang__
#define THIMBLE_ANNOTATE(name) __attribute__((annotate("thimble::" name)))
#else
#define THIMBLE_ANNOTATE(name)
#endif

/** The function can block, although Thimble cannot see that. */
#define THIMBLE_BLOCKING THIMBLE_ANNOTATE("blocking")

/** The function does not block, whatever it calls. */
#define THIMBLE_NON_BLOCKING THIMBLE_ANNOTATE("non_blocking")

/** Waiting in this function, or under this mutex, is intended. */
#define THIMBLE_BLOCKS_ON_PURPOSE THIMBLE_ANNOTATE("blocks_on_purpose")

/** The class, variable or function is safe to use from several threads. */
#define THIMBLE_THREAD_SAFE THIMBLE_ANNOTATE("thread_safe")

/** The class, variable or function is used by one thread only. */
#define THIMBLE_CONFINED THIMBLE_ANNOTATE("confined")

/** Something else limits the work of this queue, class or function. */
#define THIMBLE_BOUNDED THIMBLE_ANNOTATE("bounded")

/** The function runs, or the variable is written, before any task starts. */
#define THIMBLE_STARTUP_ONLY THIMBLE_ANNOTATE("startup_only")

#endif /* THIMBLE_ANNOTATIONS_H */
