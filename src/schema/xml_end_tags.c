/* Names may have any letter case, but to Expat <scene> does not match </Scene>. */
#include "schema/xml.h"

#include "core/text.h"

#include <string.h>

static size_t name_length(const char *name) {
    return strcspn(name, " \t\r\n/>");
}

/* The '>' that ends the markup starting at `start`, or NULL. */
static char *markup_end(char *start) {
    static const char *const brackets[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (int i = 0; i < EGGS_COUNT(brackets); i++) {
        if (strncmp(start, brackets[i][0], strlen(brackets[i][0])) == 0) {
            char *close = strstr(start, brackets[i][1]);
            return close ? close + strlen(brackets[i][1]) - 1 : NULL;
        }
    }
    char *at = strpbrk(start, "\"'>");
    while (at && *at != '>') {
        at = strchr(at + 1, *at);
        at = at ? strpbrk(at + 1, "\"'>") : NULL;
    }
    return at;
}

static bool match_name(char *name, const char *model) {
    size_t length = name_length(model);
    if (name_length(name) != length || memcmp(name, model, length) == 0) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (eggs_text_lower(name[i]) != eggs_text_lower(model[i])) {
            return false;
        }
    }
    memcpy(name, model, length);
    return true;
}

bool eggs_xml_match_end_tags(char *text) {
    const char *open[EGGS_XML_MAX_DEPTH];
    int depth = 0;
    bool changed = false;
    for (char *start = strchr(text, '<'); start;) {
        char *end = markup_end(start);
        if (!end) {
            break;
        }
        if (start[1] == '/' && depth > 0) {
            changed |= match_name(start + 2, open[--depth]);
        } else if (!strchr("/!?", start[1]) && end[-1] != '/') {
            if (depth == EGGS_XML_MAX_DEPTH) {
                break;
            }
            open[depth++] = start + 1;
        }
        start = strchr(end, '<');
    }
    return changed;
}
