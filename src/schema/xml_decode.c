/* Finds a file's encoding from its bytes. Editors change encodings without touching the
 * declaration, so that is believed only where the bytes leave the question open. */
#include "schema/xml.h"

#include "core/text.h"

#include <iconv.h>
#include <string.h>

enum { ENCODING_NAME_BYTES = 40, UTF8_MAX_BYTES = 4, DOS_END_OF_FILE = 0x1a };

static const char utf8_mark[] = "\xef\xbb\xbf";

/* Bytes 0x80 to 0x9f of Windows-1252; the rest are their own code points. */
static const uint16_t windows_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

static const char *wide_encoding(const unsigned char *bytes, size_t size) {
    if (size < 4) {
        return NULL;
    }
    bool little_mark = bytes[0] == 0xff && bytes[1] == 0xfe;
    bool big_mark = bytes[0] == 0xfe && bytes[1] == 0xff;
    if (little_mark || (bytes[0] && !bytes[1])) {
        return bytes[2] || bytes[3] ? "UTF-16LE" : "UTF-32LE";
    }
    if (big_mark || (!bytes[0] && bytes[1])) {
        return "UTF-16BE";
    }
    return !bytes[0] && bytes[3] ? "UTF-32BE" : NULL;
}

/* On failure, `text` holds what came before the fault. */
static bool convert(const char *encoding, const unsigned char *bytes, size_t size,
                    EggsBuffer *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t room = size * UTF8_MAX_BYTES;
    char *from = (char *)bytes;
    char *to = eggs_buffer_extend(text, room);
    bool converted = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    eggs_buffer_truncate(text, text->size - room);
    iconv_close(converter);
    return converted;
}

/* The length of the UTF-8 character here, or 0 if there is none. */
static size_t utf8_length(const unsigned char *bytes, size_t size) {
    if (bytes[0] < 0x80) {
        return 1;
    }
    uint32_t character = 0;
    size_t length = eggs_text_decode((const char *)bytes, size, &character);
    bool real_mark = length == 3 && memcmp(bytes, "\xef\xbf\xbd", 3) == 0;
    return character != EGGS_REPLACEMENT_CHARACTER || real_mark ? length : 0;
}

static bool is_utf8(const unsigned char *bytes, size_t size) {
    size_t length = 1;
    for (size_t i = 0; i < size && length > 0; i += length) {
        length = utf8_length(bytes + i, size - i);
    }
    return length > 0;
}

static void append_windows_1252(EggsBuffer *text, unsigned char byte) {
    unsigned character = byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
    unsigned char encoded[] = {(unsigned char)(0xe0 | character >> 12),
                               (unsigned char)(0x80 | (character >> 6 & 0x3f)),
                               (unsigned char)(0x80 | (character & 0x3f))};
    size_t skipped = character < 0x800 ? 1 : 0;
    encoded[1] |= skipped ? 0xc0 : 0;
    eggs_buffer_append(text, encoded + skipped, sizeof encoded - skipped);
}

/* With `mixed`, what is valid UTF-8 stays so, as in a file that two editors have had. */
static void convert_windows_1252(const unsigned char *bytes, size_t size, bool mixed,
                                 EggsBuffer *text) {
    for (size_t i = 0; i < size;) {
        size_t length = mixed || bytes[i] < 0x80 ? utf8_length(bytes + i, size - i) : 0;
        if (length > 0) {
            eggs_buffer_append(text, bytes + i, length);
            i += length;
        } else {
            append_windows_1252(text, bytes[i++]);
        }
    }
}

/* Finds the declaration behind any marks, space and comments. Returns its start and sets `end`. */
static char *find_declaration(char *text, char **end) {
    for (char *close = NULL;; text = close + 3) {
        while (eggs_xml_is_space(*text) || strncmp(text, utf8_mark, 3) == 0) {
            size_t length = eggs_xml_is_space(*text) ? 1 : 3;
            if (length == 3) {
                memset(text, ' ', length);
            }
            text += length;
        }
        close = strncmp(text, "<!--", 4) == 0 ? strstr(text, "-->") : NULL;
        if (!close) {
            break;
        }
    }
    char start[sizeof "<?xml"];
    eggs_text_copy(start, sizeof start, text);
    bool found = eggs_text_equal_any_case(start, "<?xml") &&
                 (eggs_xml_is_space(text[strlen(start)]) || text[strlen(start)] == '?');
    *end = found ? strchr(text, '>') : NULL;
    return *end ? text : NULL;
}

/* Gives it in lower case, or empty. */
static void declared_encoding(char *text, char name[ENCODING_NAME_BYTES]) {
    char *end = NULL;
    const char *start = find_declaration(text, &end);
    const char *key = start ? memmem(start, (size_t)(end - start), "encoding", 8) : NULL;
    const char *quote = key ? strpbrk(key, "\"'") : NULL;
    size_t length = 0;
    while (quote && length + 1 < ENCODING_NAME_BYTES && quote + 1 + length < end &&
           !strchr("\"'/", quote[1 + length])) {
        name[length] = eggs_text_lower(quote[1 + length]);
        length++;
    }
    name[length] = 0;
}

static void convert_narrow(const unsigned char *bytes, size_t size, EggsBuffer *text) {
    eggs_buffer_append(text, bytes, size);
    if (is_utf8(bytes, size)) {
        return;
    }
    char name[ENCODING_NAME_BYTES];
    declared_encoding(text->bytes, name);
    eggs_buffer_truncate(text, 0);
    bool unicode = !name[0] || strncmp(name, "utf", 3) == 0 || strncmp(name, "ucs", 3) == 0 ||
                   strcmp(name, "unicode") == 0;
    /* Files that say Latin-1 are nearly always Windows-1252, which adds to it. */
    bool western = strcmp(name, "iso-8859-1") == 0 || strcmp(name, "latin1") == 0;
    if (unicode || western || !convert(name, bytes, size, text)) {
        eggs_buffer_truncate(text, 0);
        convert_windows_1252(bytes, size, unicode, text);
    }
}

static int last_line(const EggsBuffer *text) {
    int line = 1;
    for (size_t i = 0; i < text->size; i++) {
        line += text->bytes[i] == '\n';
    }
    return line;
}

bool eggs_xml_decode(const char *path, const unsigned char *bytes, size_t size, EggsBuffer *text,
                     EggsError *error) {
    const char *wide = wide_encoding(bytes, size);
    if (wide && !convert(wide, bytes, size, text)) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, path, last_line(text),
                              "the file starts as %s text, but is cut off or is not text", wide);
    }
    if (!wide && size > 0) {
        convert_narrow(bytes, size, text);
    }
    size_t kept = text->size;
    while (kept > 0 && (!text->bytes[kept - 1] || text->bytes[kept - 1] == DOS_END_OF_FILE)) {
        kept--;
    }
    if (kept == 0) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 1, "the file is empty");
    }
    eggs_buffer_truncate(text, kept);
    char *end = NULL;
    for (char *at = find_declaration(text->bytes, &end); at && at <= end; at++) {
        if (!eggs_xml_is_space(*at)) {
            *at = ' ';
        }
    }
    return true;
}
