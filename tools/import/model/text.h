/* Text files as people save them. */
#ifndef TOOLS_IMPORT_MODEL_TEXT_H
#define TOOLS_IMPORT_MODEL_TEXT_H

#include "core/buffer.h"

/* Appends the bytes as UTF-8 with no byte-order mark and with \n for each line's end, the last
 * line's too. They may be UTF-8, UTF-16, or Windows-1252. */
void eggs_import_plain_text(const char *bytes, size_t size, EggsBuffer *text);

#endif
