#include "core/number.h"

#include <errno.h>
#include <float.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Made once and never changed. */
static locale_t plain_locale;
static pthread_once_t plain_locale_once = PTHREAD_ONCE_INIT;

static void create_plain_locale(void) {
    plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

static locale_t plain(void) {
    pthread_once(&plain_locale_once, create_plain_locale);
    return plain_locale;
}

static bool reads_back(const char *text, double value, bool single) {
    return single ? strtof(text, NULL) == (float)value : strtod(text, NULL) == value;
}

static EggsNumberText shortest_text(double value, bool single) {
    /* %g drops trailing zeros, and any text of this few digits comes back as it went in. */
    int digits = single ? FLT_DIG : DBL_DIG;
    int most_digits = single ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG;
    const double written_in_full_below = 1e9;
    EggsNumberText number;
    locale_t previous = uselocale(plain());
    if (value == floor(value) && fabs(value) < written_in_full_below) {
        snprintf(number.text, sizeof number.text, "%.0f", value);
    } else {
        do {
            snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        } while (digits++ < most_digits && !reads_back(number.text, value, single));
    }
    uselocale(previous);
    return number;
}

EggsNumberText eggs_number_float_text(float value) {
    return shortest_text(value, true);
}

EggsNumberText eggs_number_double_text(double value) {
    return shortest_text(value, false);
}

EggsNumberText eggs_number_fixed_text(double value, int decimals) {
    EggsNumberText number;
    locale_t previous = uselocale(plain());
    int length = snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    uselocale(previous);
    return length < (int)sizeof number.text ? number : shortest_text(value, false);
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *after_sign(const char *text) {
    return text + (*text == '+' || *text == '-');
}

/* Keeps from strtod what it would take but we do not: spaces, "nan", "inf" and hexadecimal. */
static bool starts_with_decimal(const char *text) {
    text = after_sign(text);
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X')) {
        return false;
    }
    return is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]));
}

const char *eggs_number_read_float(const char *text, float *value) {
    char *end = NULL;
    float read = starts_with_decimal(text) ? strtof_l(text, &end, plain()) : NAN;
    if (!isfinite(read)) {
        return NULL;
    }
    *value = read;
    return end;
}

const char *eggs_number_read_double(const char *text, double *value) {
    char *end = NULL;
    double read = starts_with_decimal(text) ? strtod_l(text, &end, plain()) : (double)NAN;
    if (!isfinite(read)) {
        return NULL;
    }
    *value = read;
    return end;
}

const char *eggs_number_read_int(const char *text, int64_t *value) {
    if (!is_digit(*after_sign(text))) {
        return NULL;
    }
    char *end = NULL;
    errno = 0;
    long long read = strtoll_l(text, &end, 10, plain());
    if (errno) {
        return NULL;
    }
    *value = read;
    return end;
}
