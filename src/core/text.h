/* Small helpers for UTF-8 text. Letter case means that of ASCII, whatever the locale. */
#ifndef EGGS_CORE_TEXT_H
#define EGGS_CORE_TEXT_H

#include "eggs/core/base.h"

#define EGGS_REPLACEMENT_CHARACTER 0xfffdu

/* Copies as many whole characters as fit, and returns whether all did. */
bool eggs_text_copy(char *to, size_t capacity, const char *from);

char eggs_text_lower(char letter);
bool eggs_text_equal_any_case(const char *a, const char *b);
bool eggs_text_ends_any_case(const char *text, const char *ending);

/* Reads one character from the `size` bytes at `text`, of which there must be at least one, and
 * returns how many it took. Invalid bytes give EGGS_REPLACEMENT_CHARACTER. */
size_t eggs_text_decode(const char *text, size_t size, uint32_t *character);

/* For "did you mean": start with {.wanted = name}, offer each known name, and read `best`, which
 * stays NULL unless one was near enough to be a slip of the fingers. */
typedef struct EggsNearName {
    const char *wanted;
    const char *best;
    int distance;
} EggsNearName;

void eggs_near_name_offer(EggsNearName *near, const char *name);

/* The edits between two texts, in any case, over their first 64 bytes; a swap counts as one. */
int eggs_text_distance(const char *a, const char *b);

#endif
