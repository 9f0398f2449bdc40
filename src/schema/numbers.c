#include "schema/numbers.h"

#include "core/number.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

enum { WORD_BYTES = 400, MINUS_SIGN = 0x2212, EN_DASH = 0x2013, THOUSAND_DIGITS = 3 };

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static size_t decode(const char *text, uint32_t *character) {
    *character = (unsigned char)*text;
    return *character < 0x80 ? 1 : eggs_text_decode(text, strnlen(text, 4), character);
}

static bool is_space(uint32_t character) {
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xa0 ||
           (character >= 0x2000 && character <= 0x200b) || character == 0x202f ||
           character == 0x205f || character == 0x3000 || character == 0xfeff;
}

size_t eggs_numbers_space(const char *text) {
    size_t length = 0;
    for (;;) {
        uint32_t character = 0;
        size_t step = decode(text + length, &character);
        if (!is_space(character)) {
            return length;
        }
        length += step;
    }
}

/* Copies one number's text in its plain spelling, and returns what follows. */
static const char *take_word(const char *text, bool decimal_commas, char word[WORD_BYTES]) {
    size_t length = 0;
    while (*text && length + 4 < WORD_BYTES) {
        uint32_t character = 0;
        size_t step = decode(text, &character);
        if (decimal_commas && *text == ',' && length > 0 && is_digit(word[length - 1]) &&
            is_digit(text[1])) {
            word[length++] = '.';
        } else if (character == MINUS_SIGN || character == EN_DASH) {
            word[length++] = '-';
        } else if (is_space(character) || strchr(",;)]", *text)) {
            break;
        } else {
            memcpy(word + length, text, step);
            length += step;
        }
        text += step;
    }
    word[length] = 0;
    return text;
}

static bool add_number(const char *word, EggsNumbers *numbers, EggsError *error) {
    if (!word[0]) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "a number is missing");
    }
    const char *digits = word + (word[0] == '+' && word[1] != '-' && word[1] != '+');
    double exact = 0;
    const char *end = eggs_number_read_double(digits, &exact);
    if (!end || *end) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "\"%.40s\" is not a finite number",
                              word);
    }
    float value = 0;
    if (!eggs_number_read_float(digits, &value) || !isfinite(value)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%.40s is too large a number",
                              word);
    }
    if (numbers->count < EGGS_NUMBERS_MAX) {
        /* Adding zero turns -0 into 0, so that equal values have equal bits. */
        numbers->values[numbers->count] = value + 0.0f;
        numbers->exact[numbers->count] = exact + 0.0;
    }
    numbers->count++;
    return true;
}

static bool read_all(const char *text, bool decimal_commas, EggsNumbers *numbers,
                     EggsError *error) {
    *numbers = (EggsNumbers){.only_commas = true};
    text += eggs_numbers_space(text);
    char closing = *text == '(' ? ')' : *text == '[' ? ']' : 0;
    text += closing != 0;
    text += eggs_numbers_space(text);
    while (*text && *text != closing) {
        char word[WORD_BYTES];
        text = take_word(text, decimal_commas, word);
        if (strlen(word) + 4 >= WORD_BYTES) {
            return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "a number is too long");
        }
        if (!add_number(word, numbers, error)) {
            return false;
        }
        numbers->only_commas &= !*text || (*text == ',' && (is_digit(text[1]) || text[1] == '-'));
        numbers->only_commas &= !strchr(word, '.');
        text += eggs_numbers_space(text);
        text += *text == ',' || *text == ';';
        text += eggs_numbers_space(text);
    }
    if (*text != closing || (closing && text[1 + eggs_numbers_space(text + 1)])) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the brackets do not match");
    }
    return true;
}

static bool has_comma_between_digits(const char *text) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        if (comma > text && is_digit(comma[-1]) && is_digit(comma[1])) {
            return true;
        }
    }
    return false;
}

/* As in 1,500, which is one and a half to some people and fifteen hundred to others. */
static bool may_group_thousands(const char *text) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        const char *first = comma;
        while (first > text && is_digit(first[-1])) {
            first--;
        }
        if (first < comma && comma - first <= THOUSAND_DIGITS && *first != '0' &&
            strspn(comma + 1, "0123456789") == THOUSAND_DIGITS) {
            return true;
        }
    }
    return false;
}

static bool refuse_count(int found, int least, int most, bool commas, EggsError *error) {
    const char *hint = commas ? "; if a comma here is a decimal comma, write a point instead" : "";
    if (least < most) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "expected %d or %d numbers, but found %d%s", least, most, found,
                              hint);
    }
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected %d number%s, but found %d%s",
                          least, least == 1 ? "" : "s", found, hint);
}

bool eggs_numbers_read(const char *text, int least, int most, EggsNumbers *numbers,
                       EggsError *error) {
    bool commas = has_comma_between_digits(text);
    if (commas && !strchr(text, '.') && read_all(text, true, numbers, NULL) &&
        numbers->count >= least && numbers->count <= most) {
        if (may_group_thousands(text)) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "the comma may be a decimal comma or mark thousands; write a "
                                  "point, or leave it out");
        }
        return true;
    }
    if (!read_all(text, false, numbers, error)) {
        return false;
    }
    if (numbers->count < least || numbers->count > most) {
        return refuse_count(numbers->count, least, most, commas, error);
    }
    return true;
}
