#include "eggs/core/error.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>

bool eggs_error_set(EggsError *error, EggsErrorCode code, const char *file, int line,
                    const char *format, ...) {
    if (!error) {
        return false;
    }
    EggsError made = {.code = code, .line = line};
    eggs_text_copy(made.file, sizeof made.file, file ? file : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

bool eggs_error_locate(EggsError *error, const char *file, int line) {
    if (!error) {
        return false;
    }
    char text[sizeof error->cause];
    eggs_error_text(error, text, sizeof text);
    return eggs_error_set(error, error->code, file, line, "%s", text);
}

const char *eggs_error_text(const EggsError *error, char *text, size_t capacity) {
    if (error->file[0] && error->line > 0) {
        snprintf(text, capacity, "%s:%d: %s", error->file, error->line, error->cause);
    } else if (error->file[0]) {
        snprintf(text, capacity, "%s: %s", error->file, error->cause);
    } else {
        snprintf(text, capacity, "%s", error->cause);
    }
    return text;
}
