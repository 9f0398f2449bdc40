/* A game's shader cooks to its own text, ended by a zero: only a graphics driver can compile it. */
#include "import.h"

#include <string.h>

enum { MOST_BYTES = 1 << 20 };

bool eggs_import_shader(EggsImport *job, EggsError *error) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    EggsBuffer source = {0};
    if (!eggs_import_read(job, job->source, &source, error)) {
        return false;
    }
    const char *text = eggs_buffer_text(&source);
    bool cooked = false;
    if (source.size > MOST_BYTES) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, job->source, 0, "a shader may have 1 MiB at most");
    } else if (strlen(text) != source.size) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, job->source, 0,
                       "it has zero bytes: save a shader as UTF-8 text");
    } else {
        size_t mark = strlen(byte_order_mark);
        text += strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
        eggs_buffer_append(&job->cooked, text, strlen(text) + 1);
        cooked = true;
    }
    eggs_buffer_free(&source);
    return cooked;
}
