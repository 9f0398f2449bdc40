/* Numbers to text and back, whatever the locale. */
#ifndef EGGS_CORE_NUMBER_H
#define EGGS_CORE_NUMBER_H

#include "eggs/core/base.h"

typedef struct EggsNumberText {
    char text[40];
} EggsNumberText;

/* The shortest text that reads back as exactly this value: "0.1", "100", "1e-12". */
EggsNumberText eggs_number_float_text(float value);
EggsNumberText eggs_number_double_text(double value);

/* With this many digits after the point. */
EggsNumberText eggs_number_fixed_text(double value, int decimals);

/* Each reads a decimal number at the very start of `text`, and returns what follows it, or NULL if
 * there is none or it does not fit. NaN, infinity and hexadecimal are not numbers. */
const char *eggs_number_read_float(const char *text, float *value);
const char *eggs_number_read_double(const char *text, double *value);
const char *eggs_number_read_int(const char *text, int64_t *value);

#endif
