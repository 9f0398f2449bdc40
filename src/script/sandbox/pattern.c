#include "script/sandbox/pattern.h"

#include <string.h>

enum { MOST_DEPTH = 200 };

/* A place in the text and one in the pattern. `text` is NULL after a failure. */
typedef struct Cursor {
    const char *text, *pattern;
} Cursor;

static const char *match_rest(EggsMatcher *matcher, Cursor cursor);

static const char *refuse(EggsMatcher *matcher, const char *mistake) {
    matcher->mistake = mistake;
    return NULL;
}

static bool spend(EggsMatcher *matcher, ptrdiff_t steps) {
    matcher->steps_left -= steps;
    return matcher->steps_left >= 0 && !matcher->mistake;
}

static bool within(int byte, int low, int high) {
    return byte >= low && byte <= high;
}

/* Of ASCII, whatever the locale: 1 or 0, or -1 if the small letter names no class. */
static int in_named_class(int byte, int letter) {
    bool alphabetic = within(byte | 0x20, 'a', 'z');
    bool digit = within(byte, '0', '9');
    switch (letter) {
    case 'a':
        return alphabetic;
    case 'c':
        return byte < ' ' || byte == 0x7f;
    case 'd':
        return digit;
    case 'g':
        return within(byte, '!', '~');
    case 'l':
        return within(byte, 'a', 'z');
    case 'p':
        return within(byte, '!', '~') && !alphabetic && !digit;
    case 's':
        return byte == ' ' || within(byte, '\t', '\r');
    case 'u':
        return within(byte, 'A', 'Z');
    case 'w':
        return alphabetic || digit;
    case 'x':
        return digit || within(byte | 0x20, 'a', 'f');
    default:
        return -1;
    }
}

static bool in_escape(int byte, unsigned char escaped) {
    bool capital = within(escaped, 'A', 'Z');
    int member = in_named_class(byte, capital ? escaped | 0x20 : escaped);
    return member < 0 ? byte == escaped : member != capital;
}

/* `set` is at the '[', and `close` at the ']'. */
static bool in_set(int byte, const char *set, const char *close) {
    bool negated = set[1] == '^';
    for (const char *item = set + 1 + negated; item < close; item++) {
        bool member;
        if (*item == '%') {
            member = in_escape(byte, (unsigned char)*++item);
        } else if (item + 2 < close && item[1] == '-') {
            member = within(byte, (unsigned char)item[0], (unsigned char)item[2]);
            item += 2;
        } else {
            member = byte == (unsigned char)*item;
        }
        if (member) {
            return !negated;
        }
    }
    return negated;
}

/* Just past the class that starts here: a byte, a dot, an escape or a set. */
static const char *class_end(EggsMatcher *matcher, const char *class) {
    const char *end = matcher->pattern_end;
    if (*class == '%') {
        return class + 1 < end ? class + 2 : refuse(matcher, "malformed pattern (ends with '%')");
    }
    if (*class != '[') {
        return class + 1;
    }
    const char *first = class + 1 + (class + 1 < end && class[1] == '^');
    for (const char *item = first; item < end; item++) {
        if (*item == ']' && item > first) {
            return spend(matcher, item - first) ? item + 1 : NULL;
        }
        item += *item == '%' && item + 1 < end;
    }
    return refuse(matcher, "malformed pattern (missing ']')");
}

static bool takes(EggsMatcher *matcher, const char *text, const char *class, const char *end) {
    if (text == matcher->text_end || !spend(matcher, end - class)) {
        return false;
    }
    unsigned char byte = (unsigned char)*text;
    switch (*class) {
    case '.':
        return true;
    case '%':
        return in_escape(byte, (unsigned char)class[1]);
    case '[':
        return in_set(byte, class, end - 1);
    default:
        return *class == *text;
    }
}

static const char *repeat_lazily(EggsMatcher *matcher, Cursor cursor, const char *end) {
    for (;; cursor.text++) {
        const char *found = match_rest(matcher, (Cursor){cursor.text, end + 1});
        if (found || !takes(matcher, cursor.text, cursor.pattern, end)) {
            return found;
        }
    }
}

static const char *repeat_greedily(EggsMatcher *matcher, Cursor cursor, const char *end) {
    ptrdiff_t least = *end == '+';
    ptrdiff_t most = *end == '?' ? 1 : PTRDIFF_MAX;
    ptrdiff_t count = 0;
    while (count < most && takes(matcher, cursor.text + count, cursor.pattern, end)) {
        count++;
    }
    const char *found = NULL;
    for (; count >= least && !found && spend(matcher, 1); count--) {
        found = match_rest(matcher, (Cursor){cursor.text + count, end + 1});
    }
    return found;
}

static const char *open_capture(EggsMatcher *matcher, Cursor cursor) {
    if (matcher->capture_count == EGGS_PATTERN_MAX_CAPTURES) {
        return refuse(matcher, "too many captures");
    }
    bool position = cursor.pattern + 1 < matcher->pattern_end && cursor.pattern[1] == ')';
    matcher->captures[matcher->capture_count++] =
        (EggsCapture){cursor.text, position ? EGGS_CAPTURE_POSITION : EGGS_CAPTURE_OPEN};
    const char *found = match_rest(matcher, (Cursor){cursor.text, cursor.pattern + 1 + position});
    matcher->capture_count -= !found;
    return found;
}

static const char *close_capture(EggsMatcher *matcher, Cursor cursor) {
    for (int i = matcher->capture_count - 1; i >= 0; i--) {
        EggsCapture *capture = &matcher->captures[i];
        if (capture->length == EGGS_CAPTURE_OPEN) {
            capture->length = cursor.text - capture->start;
            const char *found = match_rest(matcher, (Cursor){cursor.text, cursor.pattern + 1});
            capture->length = found ? capture->length : EGGS_CAPTURE_OPEN;
            return found;
        }
    }
    return refuse(matcher, "invalid pattern capture");
}

/* %bxy */
static Cursor pass_balanced(EggsMatcher *matcher, Cursor cursor) {
    if (matcher->pattern_end - cursor.pattern < 4) {
        return (Cursor){refuse(matcher, "malformed pattern (missing arguments to '%b')")};
    }
    if (cursor.text == matcher->text_end || *cursor.text != cursor.pattern[2]) {
        return (Cursor){0};
    }
    int open = 1;
    for (const char *at = cursor.text + 1; at < matcher->text_end && spend(matcher, 1); at++) {
        open += *at == cursor.pattern[3] ? -1 : *at == cursor.pattern[2];
        if (open == 0) {
            return (Cursor){at + 1, cursor.pattern + 4};
        }
    }
    return (Cursor){0};
}

/* %f[set] */
static Cursor pass_frontier(EggsMatcher *matcher, Cursor cursor) {
    const char *set = cursor.pattern + 2;
    const char *end = set < matcher->pattern_end && *set == '['
                          ? class_end(matcher, set)
                          : refuse(matcher, "missing '[' after '%f' in pattern");
    unsigned char before = cursor.text > matcher->text ? (unsigned char)cursor.text[-1] : 0;
    unsigned char after = cursor.text < matcher->text_end ? (unsigned char)*cursor.text : 0;
    bool crosses = end && !in_set(before, set, end - 1) && in_set(after, set, end - 1);
    return crosses ? (Cursor){cursor.text, end} : (Cursor){0};
}

/* %1 */
static Cursor pass_repeat(EggsMatcher *matcher, Cursor cursor) {
    int index = cursor.pattern[1] - '1';
    if (index < 0 || index >= matcher->capture_count ||
        matcher->captures[index].length == EGGS_CAPTURE_OPEN) {
        return (Cursor){refuse(matcher, "invalid capture index in pattern")};
    }
    EggsCapture capture = matcher->captures[index];
    bool same = capture.length >= 0 && capture.length <= matcher->text_end - cursor.text &&
                spend(matcher, capture.length) &&
                memcmp(capture.start, cursor.text, (size_t)capture.length) == 0;
    return same ? (Cursor){cursor.text + capture.length, cursor.pattern + 2} : (Cursor){0};
}

/* Ends the pattern with what a call for all the rest of it found. */
static Cursor finished(const EggsMatcher *matcher, const char *found) {
    return (Cursor){found, matcher->pattern_end};
}

static Cursor pass_class(EggsMatcher *matcher, Cursor cursor) {
    const char *end = class_end(matcher, cursor.pattern);
    if (!end) {
        return (Cursor){0};
    }
    int suffix = end < matcher->pattern_end ? *end : 0;
    if (suffix == '-') {
        return finished(matcher, repeat_lazily(matcher, cursor, end));
    }
    if (suffix == '*' || suffix == '+' || suffix == '?') {
        return finished(matcher, repeat_greedily(matcher, cursor, end));
    }
    return takes(matcher, cursor.text, cursor.pattern, end) ? (Cursor){cursor.text + 1, end}
                                                            : (Cursor){0};
}

static Cursor pass_item(EggsMatcher *matcher, Cursor cursor) {
    bool last = cursor.pattern + 1 == matcher->pattern_end;
    int escaped = *cursor.pattern == '%' && !last ? cursor.pattern[1] : 0;
    if (*cursor.pattern == '(') {
        return finished(matcher, open_capture(matcher, cursor));
    }
    if (*cursor.pattern == ')') {
        return finished(matcher, close_capture(matcher, cursor));
    }
    if (*cursor.pattern == '$' && last) {
        return finished(matcher, cursor.text == matcher->text_end ? cursor.text : NULL);
    }
    if (escaped == 'b') {
        return pass_balanced(matcher, cursor);
    }
    if (escaped == 'f') {
        return pass_frontier(matcher, cursor);
    }
    return within(escaped, '0', '9') ? pass_repeat(matcher, cursor) : pass_class(matcher, cursor);
}

static const char *match_rest(EggsMatcher *matcher, Cursor cursor) {
    if (matcher->depth == MOST_DEPTH) {
        return refuse(matcher, "pattern too complex");
    }
    matcher->depth++;
    while (cursor.text && cursor.pattern < matcher->pattern_end) {
        cursor = spend(matcher, 1) ? pass_item(matcher, cursor) : (Cursor){0};
    }
    matcher->depth--;
    return spend(matcher, 1) ? cursor.text : NULL;
}

const char *eggs_pattern_match(EggsMatcher *matcher, const char *at) {
    matcher->capture_count = 0;
    matcher->depth = 0;
    return match_rest(matcher, (Cursor){at, matcher->pattern});
}
