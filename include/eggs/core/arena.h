/* Arenas: memory that is handed out quickly and freed all at once. One thread at a time. */
#ifndef EGGS_CORE_ARENA_H
#define EGGS_CORE_ARENA_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

typedef struct EggsArena EggsArena;

EggsArena *eggs_arena_create(void);

/* Frees the arena and all that came from it. NULL is allowed. */
void eggs_arena_destroy(EggsArena *arena);

/* Takes back all that came from the arena but keeps the memory, so that using it in the same way
 * again allocates nothing. */
void eggs_arena_reset(EggsArena *arena);

/* Room for `count` things of `size` bytes, zeroed and aligned for any type. Never NULL. */
void *eggs_arena_alloc(EggsArena *arena, size_t count, size_t size);

/* A copy of `text`, and formatted text, that last as long as the arena's other memory. */
char *eggs_arena_copy_text(EggsArena *arena, const char *text);
char *eggs_arena_format(EggsArena *arena, const char *format, ...) EGGS_PRINTF(2, 3);

#define EGGS_ARENA_NEW(arena, type, count)                                                         \
    ((type *)eggs_arena_alloc(arena, (size_t)(count), sizeof(type)))

EGGS_END_C

#endif
