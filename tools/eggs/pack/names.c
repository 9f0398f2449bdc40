#include "pack/names.h"

enum { SHORTEST_NAME = 3, LONGEST_NAME = 1024 };

static void add(EggsFileList *names, const char *text, size_t length, const char *ending) {
    if (length > 0 && length <= LONGEST_NAME) {
        EggsBuffer name = {0};
        eggs_buffer_format(&name, "%.*s%s", (int)length, text, ending);
        EGGS_ARRAY_PUSH(names, name.bytes);
    }
}

static void add_lua_string(EggsFileList *names, const char *text, size_t length,
                           const char *after) {
    if (length == 0 || length > LONGEST_NAME) {
        return;
    }
    add(names, text, length, "");
    after += strspn(after, " \t\r\n");
    if (strncmp(after, "..", 2) == 0) {
        add(names, text, length, "%s");
    }
    add(names, text, length, strncmp(after, "..", 2) == 0 ? "%s.lua" : ".lua");
    char *module = names->items[names->count - 1];
    for (size_t i = 0; i < length; i++) {
        if (module[i] == '.') {
            module[i] = '/';
        }
    }
}

/* Past a long string or comment that starts here, such as [==[ ... ]==], or NULL if none does. */
static const char *skip_long(const char *text, const char **inside, size_t *length) {
    size_t level = text[0] == '[' ? strspn(text + 1, "=") : 0;
    if (text[0] != '[' || text[1 + level] != '[') {
        return NULL;
    }
    *inside = text + level + 2;
    const char *end = *inside;
    while (*end && !(end[0] == ']' && strspn(end + 1, "=") == level && end[1 + level] == ']')) {
        end++;
    }
    *length = (size_t)(end - *inside);
    return *end ? end + level + 2 : end;
}

void names_from_lua(const char *text, EggsFileList *names) {
    while (*text) {
        bool comment = text[0] == '-' && text[1] == '-';
        const char *inside = NULL;
        size_t length = 0;
        const char *after = skip_long(comment ? text + 2 : text, &inside, &length);
        if (comment) {
            after = after ? after : text + strcspn(text, "\r\n");
        } else if (after) {
            add_lua_string(names, inside, length, after);
        } else if (*text == '"' || *text == '\'') {
            const char *end = text + 1;
            while (*end && *end != *text) {
                end += end[0] == '\\' && end[1] ? 2 : 1;
            }
            after = *end ? end + 1 : end;
            add_lua_string(names, text + 1, (size_t)(end - text - 1), after);
        }
        text = after ? after : text + 1;
    }
}

void names_from_bytes(const char *bytes, size_t size, EggsFileList *names) {
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\0' && i - start >= SHORTEST_NAME) {
            add(names, bytes + start, i - start, "");
        }
        start = (unsigned char)bytes[i] < ' ' ? i + 1 : start;
    }
}

bool names_pattern_of(const char *format, char pattern[EGGS_PATH_MAX]) {
    size_t plain = strcspn(format, "%");
    if (!format[plain] || plain < SHORTEST_NAME || strpbrk(format, "*?[\\") ||
        strlen(format) >= EGGS_PATH_MAX) {
        return false;
    }
    while (*format) {
        if (*format == '%') {
            format += 1 + strspn(format + 1, "0123456789.-+lzh");
            format += *format != '\0';
            *pattern++ = '*';
        } else {
            *pattern++ = *format++;
        }
    }
    *pattern = '\0';
    return true;
}
