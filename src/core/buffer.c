#include "core/buffer.h"

#include "core/check.h"
#include "core/memory.h"
#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *eggs_buffer_extend(EggsBuffer *buffer, size_t size) {
    enum { LEAST_CAPACITY = 64 };
    EGGS_CHECK(size < SIZE_MAX / 4, "out of memory");
    size_t wanted = buffer->size + size + 1;
    if (wanted > buffer->capacity) {
        size_t doubled = buffer->capacity ? buffer->capacity * 2 : LEAST_CAPACITY;
        buffer->capacity = wanted > doubled ? wanted : doubled;
        buffer->bytes = eggs_resize(buffer->bytes, buffer->capacity, 1);
    }
    char *start = buffer->bytes + buffer->size;
    buffer->size += size;
    start[size] = '\0';
    return start;
}

void eggs_buffer_append(EggsBuffer *buffer, const void *bytes, size_t size) {
    void *start = eggs_buffer_extend(buffer, size);
    if (size) {
        memcpy(start, bytes, size);
    }
}

void eggs_buffer_append_text(EggsBuffer *buffer, const char *text) {
    eggs_buffer_append(buffer, text, strlen(text));
}

void eggs_buffer_format(EggsBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length > 0 ? (size_t)length : 0;
    char *start = eggs_buffer_extend(buffer, size);
    va_start(arguments, format);
    vsnprintf(start, size + 1, format, arguments);
    va_end(arguments);
}

void eggs_buffer_append_json(EggsBuffer *buffer, const char *text) {
    eggs_buffer_append_text(buffer, "\"");
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        size_t size = eggs_text_decode(text, left, &character);
        if (character == '"' || character == '\\') {
            eggs_buffer_format(buffer, "\\%c", (char)character);
        } else if (character < ' ' || character == EGGS_REPLACEMENT_CHARACTER) {
            eggs_buffer_format(buffer, "\\u%04x", character);
        } else {
            eggs_buffer_append(buffer, text, size);
        }
        text += size;
        left -= size;
    }
    eggs_buffer_append_text(buffer, "\"");
}

void eggs_buffer_truncate(EggsBuffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->bytes[size] = '\0';
    }
}

const char *eggs_buffer_text(const EggsBuffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void eggs_buffer_free(EggsBuffer *buffer) {
    eggs_free(buffer->bytes);
    *buffer = (EggsBuffer){0};
}
