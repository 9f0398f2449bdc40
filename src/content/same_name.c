/* Windows and macOS take names for the same in any letter case, and macOS writes an accent as a
 * character of its own. Latin, Greek and Cyrillic letters are matched here as they are there. */
#include "content/resolve.h"

typedef struct Letter {
    uint32_t base;
    uint32_t accent; /* a combining character, or 0 */
} Letter;

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f, FIRST_COMPOSED = 0xe0, LAST_COMPOSED = 0xff };

/* For each small letter of Latin-1, its base and its accent's distance from FIRST_ACCENT. */
static const char bases[] = "aaaaaa-ceeeeiiii-nooooo--uuuuy-y";
static const uint8_t accents[] = {0, 1, 2, 3, 8, 10, 0, 39, 0, 1, 2, 8, 0, 1, 2, 8,
                                  0, 3, 0, 1, 2, 3,  8, 0,  0, 0, 1, 2, 8, 1, 0, 8};

/* Every letter that is folded takes two bytes at most. Other bytes stand for themselves. */
static uint32_t read_character(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] >> 5 == 6 && bytes[1] >> 6 == 2) {
        *text += 2;
        return (bytes[0] & 0x1fu) << 6 | (bytes[1] & 0x3fu);
    }
    *text += bytes[0] != 0;
    return bytes[0] < 0x80 ? bytes[0] : bytes[0] | 0x10000u;
}

static uint32_t lower(uint32_t c) {
    if ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7) ||
        (c >= 0x391 && c <= 0x3ab) || (c >= 0x410 && c <= 0x42f)) {
        return c + 0x20;
    }
    if (c >= 0x400 && c <= 0x40f) {
        return c + 0x50;
    }
    /* In Latin Extended-A each capital comes just before its small letter. */
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14a && c <= 0x177)) {
        return c | 1;
    }
    return (c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e) ? c + (c & 1) : c;
}

static Letter read_letter(const char **text) {
    uint32_t base = lower(read_character(text));
    if (base >= FIRST_COMPOSED && base <= LAST_COMPOSED && bases[base - FIRST_COMPOSED] != '-') {
        return (Letter){(uint8_t)bases[base - FIRST_COMPOSED],
                        (uint32_t)FIRST_ACCENT + accents[base - FIRST_COMPOSED]};
    }
    const char *after = *text;
    uint32_t next = read_character(&after);
    if (next < FIRST_ACCENT || next > LAST_ACCENT) {
        return (Letter){base, 0};
    }
    *text = after;
    return (Letter){base, next};
}

bool eggs_resolve_same_name(const char *a, const char *b) {
    while (*a && *b) {
        Letter first = read_letter(&a);
        Letter second = read_letter(&b);
        if (first.base != second.base || first.accent != second.accent) {
            return false;
        }
    }
    return !*a && !*b;
}
