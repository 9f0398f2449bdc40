/* Guesses at the slip behind what Expat calls an invalid token. */
#include "schema/xml.h"

#include "schema/numbers.h"

#include <string.h>

const char *eggs_xml_token_hint(const EggsBuffer *source, ptrdiff_t index, bool before_root) {
    if (index < 0 || (size_t)index >= source->size) {
        return "";
    }
    const char *at = source->bytes + index;
    const char *before = at;
    while (before > source->bytes && !strchr("&<>\"' \t\r\n", before[-1])) {
        before--;
    }
    if (before_root && !memchr(source->bytes, '<', (size_t)index)) {
        return "; this is not an XML file";
    }
    if (before > source->bytes && before[-1] == '&') {
        return "; write a plain & as &amp;";
    }
    if (strncmp(at, "\xe2\x80\x9c", 3) == 0 || strncmp(at, "\xe2\x80\x9d", 3) == 0 ||
        strncmp(at, "\xe2\x80\x98", 3) == 0 || strncmp(at, "\xe2\x80\x9e", 3) == 0) {
        return "; values need straight quotes, not curly ones";
    }
    if ((unsigned char)*at < ' ' && !eggs_xml_is_space(*at)) {
        return "; there is a control character here";
    }
    if (!eggs_xml_is_space(*at) && eggs_numbers_space(at) > 0) {
        return "; there is a no-break or other special space here, where XML needs a plain one";
    }
    if (*at == '<') {
        return "; a quote or a > is missing before this <, or it should be written &lt;";
    }
    if (index >= 2 && at[-1] == '-' && at[-2] == '-') {
        return "; a comment cannot hold --";
    }
    return index >= 1 && at[-1] == '=' ? "; a value needs quotes around it" : "";
}
