#include "content/stream.h"

#include <string.h>

enum { ALIGNMENT = 16 };

static const char *take(EggsStream *stream, size_t count, size_t size) {
    if (stream->failed || count > (stream->size - stream->position) / size) {
        stream->failed = true;
        return NULL;
    }
    const char *bytes = stream->bytes + stream->position;
    stream->position += count * size;
    return bytes;
}

void eggs_stream_bytes(EggsStream *stream, void *value, size_t size) {
    if (stream->output) {
        eggs_buffer_append(stream->output, value, size);
        return;
    }
    const char *bytes = take(stream, size, 1);
    if (bytes) {
        memcpy(value, bytes, size);
    } else {
        memset(value, 0, size);
    }
}

void eggs_stream_flag(EggsStream *stream, bool *flag) {
    uint8_t byte = *flag;
    EGGS_STREAM_VALUE(stream, byte);
    *flag = byte != 0;
}

void eggs_stream_count(EggsStream *stream, int *count) {
    EGGS_STREAM_VALUE(stream, *count);
    if (!stream->output && (*count < 0 || (size_t)*count > stream->size - stream->position)) {
        stream->failed = true;
        *count = 0;
    }
}

void eggs_stream_text(EggsStream *stream, const char **text) {
    if (stream->output) {
        eggs_buffer_append(stream->output, *text, strlen(*text) + 1);
        return;
    }
    size_t length = strnlen(stream->bytes + stream->position, stream->size - stream->position);
    const char *bytes = take(stream, length + 1, 1);
    *text = bytes ? bytes : "";
}

const void *eggs_stream_array(EggsStream *stream, const void *items, size_t count, size_t size) {
    if (count == 0) {
        return NULL;
    }
    size_t position = stream->output ? stream->output->size : stream->position;
    char padding[ALIGNMENT] = {0};
    eggs_stream_bytes(stream, padding, (ALIGNMENT - position % ALIGNMENT) % ALIGNMENT);
    if (stream->output) {
        eggs_buffer_append(stream->output, items, count * size);
        return items;
    }
    return take(stream, count, size);
}

void *eggs_stream_records(EggsStream *stream, const void *items, int *count, size_t size) {
    eggs_stream_count(stream, count);
    return stream->output ? (void *)items : eggs_arena_alloc(stream->arena, (size_t)*count, size);
}
