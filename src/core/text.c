#include "core/text.h"

#include <string.h>

enum { LONGEST_COMPARED = 64 };

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool eggs_text_copy(char *to, size_t capacity, const char *from) {
    size_t size = strnlen(from, capacity);
    bool fits = size < capacity;
    if (!fits) {
        size = capacity - 1;
        while (size > 0 && is_continuation(from[size])) {
            size--;
        }
    }
    memmove(to, from, size);
    to[size] = '\0';
    return fits;
}

char eggs_text_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool eggs_text_equal_any_case(const char *a, const char *b) {
    while (*a && eggs_text_lower(*a) == eggs_text_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool eggs_text_ends_any_case(const char *text, const char *ending) {
    size_t length = strlen(text);
    size_t ending_length = strlen(ending);
    return length >= ending_length &&
           eggs_text_equal_any_case(text + length - ending_length, ending);
}

size_t eggs_text_decode(const char *text, size_t size, uint32_t *character) {
    static const uint32_t least_by_length[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)text[0];
    *character = value < 0x80 ? value : EGGS_REPLACEMENT_CHARACTER;
    if (value < 0xc2 || value > 0xf4) {
        return 1;
    }
    size_t length = 2U + (value >= 0xe0) + (value >= 0xf0);
    value &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (i == size || !is_continuation(text[i])) {
            return i;
        }
        value = value << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    bool surrogate = value >= 0xd800 && value <= 0xdfff;
    if (value >= least_by_length[length] && value <= 0x10ffff && !surrogate) {
        *character = value;
    }
    return length;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return eggs_text_lower(a) == eggs_text_lower(b);
}

int eggs_text_distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST_COMPARED);
    int columns = (int)strnlen(b, LONGEST_COMPARED);
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int best = least(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = least(best, edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = least(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

void eggs_near_name_offer(EggsNearName *near, const char *name) {
    int allowed = least(4, 1 + (int)strnlen(near->wanted, LONGEST_COMPARED) / 4);
    int distance = eggs_text_distance(near->wanted, name);
    if (distance <= allowed && (!near->best || distance < near->distance)) {
        near->best = name;
        near->distance = distance;
    }
}
