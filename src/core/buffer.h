/* A growing run of bytes that is always followed by a zero, so it serves as text too. Zeroed memory
 * is an empty buffer, whose `bytes` is NULL. */
#ifndef EGGS_CORE_BUFFER_H
#define EGGS_CORE_BUFFER_H

#include "eggs/core/base.h"

typedef struct EggsBuffer {
    char *bytes;
    size_t size;
    size_t capacity;
} EggsBuffer;

/* Adds `size` bytes for the caller to fill, and returns them. */
void *eggs_buffer_extend(EggsBuffer *buffer, size_t size);
void eggs_buffer_append(EggsBuffer *buffer, const void *bytes, size_t size);
void eggs_buffer_append_text(EggsBuffer *buffer, const char *text);

/* Not for fractions, which printf writes by the locale: see core/number.h. */
void eggs_buffer_format(EggsBuffer *buffer, const char *format, ...) EGGS_PRINTF(2, 3);

/* Adds `text` as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD. */
void eggs_buffer_append_json(EggsBuffer *buffer, const char *text);

/* Keeps the first `size` bytes, and the memory. */
void eggs_buffer_truncate(EggsBuffer *buffer, size_t size);

/* The contents as text; never NULL. */
const char *eggs_buffer_text(const EggsBuffer *buffer);
void eggs_buffer_free(EggsBuffer *buffer);

#endif
