#include "core/number.h"
#include "md5/md5.h"
#include "model/text.h"

#include <stdarg.h>
#include <stdio.h>

enum { VERSION = 10, MOST_SHOWN = 40 };

bool eggs_md5_fail(EggsMd5Text *text, const char *format, ...) {
    if (!text->failed) {
        char cause[sizeof text->error->cause];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(cause, sizeof cause, format, arguments);
        va_end(arguments);
        eggs_error_set(text->error, EGGS_ERROR_SYNTAX, text->path, text->line, "%s", cause);
    }
    text->failed = true;
    text->next = "";
    return false;
}

/* Moves to the next word and returns its length, which is 0 at the end. */
static size_t peek(EggsMd5Text *text) {
    for (;;) {
        text->next += strspn(text->next, " \t");
        if (text->next[0] == '/' && text->next[1] == '/') {
            text->next += strcspn(text->next, "\n");
        }
        if (*text->next != '\n') {
            break;
        }
        text->next++;
        text->line += *text->next != '\0';
    }
    if (*text->next == '"') {
        size_t length = strcspn(text->next + 1, "\"\n") + 1;
        return length + (text->next[length] == '"');
    }
    size_t length = strcspn(text->next, " \t\n(){}\"");
    return length > 0 || !*text->next ? length : 1;
}

static void fail_to_find(EggsMd5Text *text, const char *wanted) {
    size_t length = peek(text);
    if (length == 0) {
        eggs_md5_fail(text, "expected %s, but the file is cut off", wanted);
    } else {
        eggs_md5_fail(text, "expected %s, not '%.*s'", wanted,
                      length < MOST_SHOWN ? (int)length : MOST_SHOWN, text->next);
    }
}

bool eggs_md5_accept(EggsMd5Text *text, const char *word) {
    size_t length = peek(text);
    bool same = length == strlen(word) && memcmp(text->next, word, length) == 0;
    text->next += same ? length : 0;
    return same;
}

void eggs_md5_expect(EggsMd5Text *text, const char *word) {
    if (!eggs_md5_accept(text, word) && !text->failed) {
        fail_to_find(text, eggs_arena_format(text->arena, "'%s'", word));
    }
}

bool eggs_md5_ended(EggsMd5Text *text) {
    return peek(text) == 0;
}

bool eggs_md5_block_ended(EggsMd5Text *text) {
    if (eggs_md5_ended(text)) {
        fail_to_find(text, "'}'");
        return true;
    }
    return eggs_md5_accept(text, "}");
}

void eggs_md5_skip(EggsMd5Text *text) {
    int line = text->line;
    for (size_t length = peek(text); length > 0 && text->line == line; length = peek(text)) {
        if (eggs_md5_accept(text, "{")) {
            while (!eggs_md5_block_ended(text)) {
                size_t word_length = peek(text);
                text->next += word_length;
            }
            return;
        }
        text->next += length;
    }
}

const char *eggs_md5_name(EggsMd5Text *text) {
    size_t length = peek(text);
    if (length < 2 || text->next[0] != '"' || text->next[length - 1] != '"') {
        fail_to_find(text, "a name in quotes");
        return "";
    }
    char *name = memcpy(EGGS_ARENA_NEW(text->arena, char, length), text->next + 1, length - 2);
    text->next += length;
    return name;
}

float eggs_md5_number(EggsMd5Text *text) {
    size_t length = peek(text);
    float value = 0;
    if (eggs_number_read_float(text->next, &value) != text->next + length) {
        fail_to_find(text, "a finite number");
        return 0;
    }
    text->next += length;
    return value;
}

int eggs_md5_whole(EggsMd5Text *text, int low, int high, const char *what) {
    size_t length = peek(text);
    int64_t value = 0;
    if (eggs_number_read_int(text->next, &value) != text->next + length || value < low ||
        value > high) {
        fail_to_find(text, eggs_arena_format(text->arena, "%s from %d to %d", what, low, high));
        return 0;
    }
    text->next += length;
    return (int)value;
}

EggsVec3 eggs_md5_vector(EggsMd5Text *text) {
    EggsVec3 vector;
    eggs_md5_expect(text, "(");
    vector.x = eggs_md5_number(text);
    vector.y = eggs_md5_number(text);
    vector.z = eggs_md5_number(text);
    eggs_md5_expect(text, ")");
    return vector;
}

EggsTransform eggs_md5_transform(EggsVec3 position, EggsVec3 rotation) {
    float w = -sqrtf(eggs_max(1 - eggs_vec3_dot(rotation, rotation), 0));
    return (EggsTransform){position,
                           eggs_quat_normalize((EggsQuat){rotation.x, rotation.y, rotation.z, w}),
                           {1, 1, 1}};
}

EggsMd5Text eggs_md5_open(EggsDraft *draft, const char *path, const char *bytes, size_t size,
                          EggsError *error) {
    EggsMd5Text text = {.path = path, .error = error, .arena = draft->job->arena, .line = 1};
    eggs_import_plain_text(bytes, size, &text.text);
    text.next = text.text.bytes;
    eggs_md5_expect(&text, "MD5Version");
    int version = eggs_md5_whole(&text, 0, INT32_MAX, "a version");
    if (version != VERSION) {
        eggs_md5_fail(&text, "it is MD5 version %d, and EGGS reads %d", version, VERSION);
    }
    return text;
}
