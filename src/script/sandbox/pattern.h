/* Lua's patterns, matched within a number of steps. Lua's own matcher cannot be stopped, and a
 * short pattern can keep it busy for years. */
#ifndef EGGS_SCRIPT_SANDBOX_PATTERN_H
#define EGGS_SCRIPT_SANDBOX_PATTERN_H

#include "eggs/core/base.h"

#define EGGS_PATTERN_MAX_CAPTURES 32

/* Lengths that are not lengths. */
enum { EGGS_CAPTURE_OPEN = -1, EGGS_CAPTURE_POSITION = -2 };

typedef struct EggsCapture {
    const char *start;
    ptrdiff_t length;
} EggsCapture;

typedef struct EggsMatcher {
    const char *text, *text_end;
    const char *pattern, *pattern_end; /* without a leading anchor */
    int64_t steps_left;                /* below 0 if they ran out */
    const char *mistake;               /* in the pattern, or NULL */
    EggsCapture captures[EGGS_PATTERN_MAX_CAPTURES];
    int capture_count;
    int depth;
} EggsMatcher;

/* The end of a match that starts exactly at `at`, or NULL. */
const char *eggs_pattern_match(EggsMatcher *matcher, const char *at);

#endif
