#include "model/text.h"

#include "core/text.h"

#include <iconv.h>
#include <string.h>

static bool is_utf8(const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        uint32_t character = (uint8_t)bytes[at];
        size_t length = character < 0x80 ? 1 : eggs_text_decode(bytes + at, size - at, &character);
        if (character == EGGS_REPLACEMENT_CHARACTER && memchr(bytes + at, 0xbd, length) == NULL) {
            return false;
        }
        at += length;
    }
    return true;
}

/* NULL for UTF-8. Without a mark, UTF-16 shows by the zero in its first character. */
static const char *guess_encoding(const char *bytes, size_t size) {
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))) {
        return "UTF-16LE";
    }
    if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))) {
        return "UTF-16BE";
    }
    return is_utf8(bytes, size) ? NULL : "WINDOWS-1252";
}

/* What makes no sense in the encoding is skipped. */
static void convert(const char *encoding, const char *bytes, size_t size, EggsBuffer *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        eggs_buffer_append(text, bytes, size);
        return;
    }
    char *input = (char *)bytes;
    size_t room = size * 3;
    char *output = eggs_buffer_extend(text, room);
    size_t unit = encoding[0] == 'U' ? 2 : 1;
    while (iconv(converter, &input, &size, &output, &room) == (size_t)-1 && size >= unit) {
        input += unit;
        size -= unit;
    }
    eggs_buffer_truncate(text, text->size - room);
    iconv_close(converter);
}

void eggs_import_plain_text(const char *bytes, size_t size, EggsBuffer *text) {
    static const char mark[] = "\xef\xbb\xbf";
    size_t start = text->size;
    const char *encoding = guess_encoding(bytes, size);
    if (encoding) {
        convert(encoding, bytes, size, text);
    } else {
        eggs_buffer_append(text, bytes, size);
    }
    eggs_buffer_append_text(text, "\n");
    size_t from =
        start + (strncmp(text->bytes + start, mark, strlen(mark)) == 0 ? strlen(mark) : 0);
    size_t to = start;
    for (; from < text->size; from++) {
        if (text->bytes[from] != '\r') {
            text->bytes[to++] = text->bytes[from];
        } else if (text->bytes[from + 1] != '\n') {
            text->bytes[to++] = '\n';
        }
    }
    eggs_buffer_truncate(text, to);
}
