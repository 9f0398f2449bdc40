/* A few numbers as people type them: between spaces of any kind, commas or semicolons, perhaps in
 * brackets, and with decimal commas where only that reading fits. */
#ifndef EGGS_SCHEMA_NUMBERS_H
#define EGGS_SCHEMA_NUMBERS_H

#include "eggs/core/error.h"

#define EGGS_NUMBERS_MAX 4

typedef struct EggsNumbers {
    int count;
    float values[EGGS_NUMBERS_MAX]; /* each read directly, since rounding twice can be wrong */
    double exact[EGGS_NUMBERS_MAX];
    bool only_commas; /* nothing else stood between them, so one may have been a decimal comma */
} EggsNumbers;

/* Reads from `least` to `most` numbers. The error has a cause alone. */
bool eggs_numbers_read(const char *text, int least, int most, EggsNumbers *numbers,
                       EggsError *error);

/* The length of the white space, of any kind, at the start of `text`. */
size_t eggs_numbers_space(const char *text);

#endif
