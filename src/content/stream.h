/* Cooked bytes. One function describes a format by passing each field through a stream, which
 * either writes it or reads it, so the two directions cannot disagree. After a read past the end,
 * `failed` is set and everything reads as zero or empty. Numbers are in the machine's order. */
#ifndef EGGS_CONTENT_STREAM_H
#define EGGS_CONTENT_STREAM_H

#include "core/buffer.h"
#include "eggs/core/arena.h"

typedef struct EggsStream {
    EggsBuffer *output; /* set this to write, or the next three to read */
    const char *bytes;
    size_t size;
    EggsArena *arena;
    size_t position;
    bool failed;
} EggsStream;

void eggs_stream_bytes(EggsStream *stream, void *value, size_t size);
void eggs_stream_flag(EggsStream *stream, bool *flag);

/* A number of things that follow, so it is neither negative nor more than the bytes left. */
void eggs_stream_count(EggsStream *stream, int *count);

/* What these read stays in the stream's bytes. An array of nothing is NULL. */
void eggs_stream_text(EggsStream *stream, const char **text);
const void *eggs_stream_array(EggsStream *stream, const void *items, size_t count, size_t size);

/* A count, and the structs whose fields the caller passes next: `items` when writing, and zeroed
 * ones from the arena when reading. */
void *eggs_stream_records(EggsStream *stream, const void *items, int *count, size_t size);

/* For a value with no pointers, padding or bools. */
#define EGGS_STREAM_VALUE(stream, value) eggs_stream_bytes(stream, &(value), sizeof(value))

#define EGGS_STREAM_ARRAY(stream, items, count)                                                    \
    ((items) = eggs_stream_array(stream, items, (size_t)(count), sizeof *(items)))

#endif
