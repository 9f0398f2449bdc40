/* The heap. Nothing here returns NULL: running out of memory aborts, so hold sizes that come from
 * files to a limit first. */
#ifndef EGGS_CORE_MEMORY_H
#define EGGS_CORE_MEMORY_H

#include "eggs/core/base.h"

/* Zeroed room for `count` things of `size` bytes. */
__attribute__((returns_nonnull)) void *eggs_alloc(size_t count, size_t size);

/* Grows or shrinks; what is new is not zeroed. */
__attribute__((returns_nonnull)) void *eggs_resize(void *memory, size_t count, size_t size);
void eggs_free(void *memory);

__attribute__((returns_nonnull)) void *eggs_copy(const void *memory, size_t count, size_t size);
__attribute__((returns_nonnull)) char *eggs_copy_text(const char *text);

#define EGGS_NEW(type, count) ((type *)eggs_alloc((size_t)(count), sizeof(type)))

#endif
